#pragma once

#include <knightpath/geometry.hpp>
#include <knightpath/jumps.hpp>
#include <string_view>

// The command's notation. Each function throws `InvalidInput` for text that it cannot read.
namespace knightpath {

/// `3,4`, `(3, 4)`, `[3,4]`, `3 4`, or a chess name, for which a1 is 1,1.
[[nodiscard]] Square parse_square(std::string_view text);

/// A name such as `zebra` or `xiangqi-horse`, two steps such as `2,3`, or several leapers joined by
/// `+`. It is for `Options::jumps`.
[[nodiscard]] Jumps parse_piece(std::string_view text);

}  // namespace knightpath
