#pragma once

#include <vector>

#include "read/notation.hpp"
#include "text/source.hpp"

// Lists of squares in any notation. Each reader throws `InvalidInput`.
namespace knightpath::text {

/// Squares in a row, as in `a1 b3`, `a1-b3`, `0,0 -> 2,1`, `[[0,0],[2,1]]`, or the route in the
/// JSON that `knight path` prints. Outside JSON, a square stays on one line.
std::vector<TypedSquare> parse_squares(std::string_view text);

enum class PerLine : std::uint8_t { one, many };

/// A file of squares, which may begin like a batch file: with titles, a count or a header.
std::vector<TypedSquare> read_squares(TextSource source, PerLine per_line, bool letters_are_squares,
                                      const std::function<void(const std::string&)>& warn);

}  // namespace knightpath::text
