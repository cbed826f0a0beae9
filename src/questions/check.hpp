#pragma once

#include <knightpath/route.hpp>
#include <span>

#include "support/arithmetic.hpp"

namespace knightpath::query {

struct Verdict {
  enum class Kind : std::uint8_t { shortest, not_a_jump, blocked, not_shortest };

  Kind kind = Kind::shortest;
  /// The fewest moves between the route's ends.
  Moves shortest;
  /// The first move at fault, counted from 1; 0 for a start that is itself blocked.
  std::size_t fault = 0;
  /// For a route that is not shortest: where that move could have gone, unless it was made from the
  /// end itself.
  std::optional<Square> better = std::nullopt;
};

/// Judges a route of at least one square. An illegal move is found before a wasted one.
Verdict check_route(const Board& board, std::span<const Square> squares, const Options& options);

}  // namespace knightpath::query
