#pragma once

#include <string>
#include <string_view>

namespace knightpath::text {

/// The FEN within a web address, a PGN tag or an engine's command, less what crazyhouse adds.
/// Throws `InvalidInput` if moves follow it, since they would make it another position.
std::string bare_fen(std::string_view text);

}  // namespace knightpath::text
