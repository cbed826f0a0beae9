#pragma once

#include <knightpath/meet.hpp>

#include "plan/planner.hpp"

namespace knightpath {

/// A meeting square and each piece's distance from it.
struct MeetingPoint {
  Square square;
  std::vector<Moves> moves;
};

/// The turns that two pieces this many moves apart need, if their moves are reversible.
constexpr Moves turns_for_two(std::int64_t distance, const MeetRules& rules) {
  return rules.wait || !is_odd(distance) ? Moves{(distance + 1) / 2} : std::nullopt;
}

/// Nothing if the pieces cannot all meet. There is at least one, and the rules are sound.
std::optional<MeetingPoint> best_meeting_point(Planner& planner, std::span<const Square> pieces,
                                               const MeetRules& rules);

}  // namespace knightpath
