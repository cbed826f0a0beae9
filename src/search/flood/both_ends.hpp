#pragma once

#include "search/flood/landmarks.hpp"

namespace knightpath::search {

/// Floods from both ends, in under half a byte a square for a leaper. The window is as for `Flood`.
/// Landmarks, if there are any, make it quicker.
Moves flood_distance(const MoveGraph& graph, const Box& window, Square from, Square to,
                     const Landmarks* landmarks, Budget& budget);

double flood_distance_bytes(const MoveGraph& graph, const Box& window);

}  // namespace knightpath::search
