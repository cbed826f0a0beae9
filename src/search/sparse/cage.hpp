#pragma once

#include "board/descent.hpp"

// Proofs, from a small search, that listed walls leave no route. False is no proof that there is
// one.
namespace knightpath::search {

/// Whether the walls shut `end` in, away from `other`. Floods ever larger squares round it, as long
/// as so many walls could enclose them and a flood takes at most `most_bytes`.
bool is_caged(const MoveGraph& graph, Square end, Square other, double most_bytes, Budget& budget);

/// Whether some clump of walls between the two squares cuts a narrow board in two.
/// `open_distance`, unless null, rules out squares that are not joined to the ends even with no
/// walls.
bool is_cut_off(const MoveGraph& graph, const DistanceMap& open_distance, Square from, Square to,
                Budget& budget);

}  // namespace knightpath::search
