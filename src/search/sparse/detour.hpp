#pragma once

#include <optional>

#include "search/sparse/waypoints.hpp"

namespace knightpath::search {

/// Settles a question whose shortest open-board routes run in a narrow band that walls block. Any
/// route that is one move longer is then shortest; two moves, if all routes have one parity.
/// Nothing if it cannot show the block, or finds no such route. The cost does not follow the
/// distance.
std::optional<Waypoints> detour_round_walls(const MoveGraph& graph, const OpenBoard& open,
                                            Square from, Square to, const Allowance& allowance);

}  // namespace knightpath::search
