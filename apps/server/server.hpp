#pragma once

#include <functional>
#include <string>

namespace knightpath::explorer {

/// Serves the page on 127.0.0.1 until the process ends. Port 0 is any free one. `on_ready` is given
/// the address once it accepts connections. Throws `InvalidInput` if the port cannot be had.
void serve(int port, const std::function<void(const std::string&)>& on_ready);

}  // namespace knightpath::explorer
