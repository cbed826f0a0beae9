#pragma once

#include <cstddef>
#include <knightpath/meet.hpp>
#include <vector>

#include "support/access.hpp"
#include "support/arithmetic.hpp"

namespace knightpath {

inline constexpr std::size_t most_meeting_pieces = 100'000;

/// What a `Meeting` holds.
struct detail::MeetingData {
  Board board;
  Options options;
  std::vector<Square> pieces;
  bool wait;
  Square square;
  std::int64_t turns;
  Int128 moves;
};

/// `Meeting::moves`, whatever its size.
inline Int128 exact_moves(const Meeting& meeting) { return Access::data(meeting)->moves; }

namespace query {

/// The turns that two pieces this many moves apart need, if they can meet at all.
constexpr Moves turns_for_two(std::int64_t distance, const MeetRules& rules) {
  return rules.wait || !is_odd(distance) ? Moves{(distance + 1) / 2} : std::nullopt;
}

}  // namespace query
}  // namespace knightpath
