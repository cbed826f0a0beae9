#pragma once

#include <knightpath/meet.hpp>
#include <span>

#include "plan/planner.hpp"

// The best meeting square on any board, by comparing distance fields.
namespace knightpath {

/// The turns or the total, from each piece's moves; nothing if one cannot come.
std::optional<Int128> meeting_cost(std::span<const Moves> moves, Minimize minimize);

/// A box that holds a best square, if moves are reversible and every piece can reach the first, in
/// as many moves as `from_first` says.
Box meeting_candidates(const MoveGraph& graph, std::span<const Square> pieces,
                       std::span<const Moves> from_first, Minimize minimize);

/// For the same pieces, and that box.
Square best_square_by_fields(Planner& planner, std::span<const Square> pieces,
                             const Box& candidates, Minimize minimize);

/// For moves that cannot all be taken back, so that pieces may meet though neither can reach the
/// other. Nothing if they cannot meet.
std::optional<Square> best_square_one_way(Planner& planner, std::span<const Square> pieces,
                                          Minimize minimize);

}  // namespace knightpath
