#pragma once

#include <knightpath/detail/fault.hpp>
#include <string>

namespace knightpath::cli {

/// What is wrong, and then the flag that would mend it.
std::string with_advice(const Fault& fault);

}  // namespace knightpath::cli
