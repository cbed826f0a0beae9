#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <string>
#include <string_view>

#include "read/notation.hpp"
#include "text/source.hpp"

// The forms of a route that are not a list of squares: chess moves, and the answer that there is
// none.
namespace knightpath::text {

/// A move in UCI, such as `a1b3`, or in SAN, such as `Nb3` or `Naxb3+`.
struct ChessMove {
  std::string_view text;
  /// As much of the name of the square that it leaves as the move gives.
  std::string_view origin;
  TypedSquare to;
  /// SAN's letter for the piece. UCI has none.
  std::optional<char> piece;
};

/// `-1`, or the JSON that `knight path` prints when there is no route.
bool says_no_route(std::string_view text);

/// Whether the text begins with a move or with a PGN tag.
bool starts_with_moves(std::string_view text);

/// Skips PGN's tags, comments, variations, move numbers, null moves and result. Throws
/// `InvalidInput` for any other word that is not a move.
void for_each_chess_move(std::string_view text, const std::function<void(const ChessMove&)>& take);

/// The first few thousand bytes of a source, which will then give them again.
std::string peek_at(TextSource& source);

}  // namespace knightpath::text
