#pragma once

#include <optional>

#include "search/sparse/waypoints.hpp"

namespace knightpath::search {

/// Settles a question whose shortest open-board routes run in a narrow band that walls block. A
/// leaper's routes all have one parity, so then any route that is two moves longer is shortest.
/// Nothing if it cannot show the block, or finds no such route. The cost does not follow the
/// distance.
std::optional<Waypoints> detour_round_walls(const MoveGraph& graph, const OpenBoard& open,
                                            Square from, Square to, Budget& budget);

}  // namespace knightpath::search
