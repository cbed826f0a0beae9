#pragma once

#include <knightpath/route.hpp>
#include <optional>

#include "board/box.hpp"

namespace knightpath::query {

/// A shortest route between two open squares among listed walls; empty if there is none. Returns
/// nothing if the caller should search `window` instead, which would take it `window_bytes`.
std::optional<Route> guided_route(const Board& board, Square from, Square to, const Box& window,
                                  double window_bytes, const Options& options);

/// The open board, if no wall lies on a shortest route between the squares; else the board itself.
Board without_idle_walls(const Board& board, Square from, Square to, const Options& options);

}  // namespace knightpath::query
