#pragma once

#include <optional>

#include "board/move_graph.hpp"
#include "support/budget.hpp"

// The parts of a board that a search must cover to be exact. See docs/methods.md.
namespace knightpath {

/// Small boards and bitmaps are searched whole: every window of theirs is the board itself.
bool is_searched_whole(const Terrain& terrain);

/// Whether `window_round` is exact. For other pieces than leapers, an edge or a wall may force a
/// detour of any length.
bool has_exact_windows(const MoveGraph& graph);

/// If windows are exact, it holds a shortest route between any two squares of `core` that have one.
Box window_round(const MoveGraph& graph, const Box& core, Budget& budget);

/// Holds every square at most `moves` from one of `sources`.
Box reach_window(const MoveGraph& graph, const Box& sources, std::int64_t moves);

/// Holds every route of at most `moves` moves between the two squares.
Box routes_window(const MoveGraph& graph, Square from, Square to, std::int64_t moves);

/// How far below zero the window of a folded search reaches by default, and always past the target.
std::int64_t usual_dip(const Piece& piece);

/// A question about two squares as a search sees it. On the open infinite board the start is moved
/// to 0,0 and, for a symmetric piece, the target is folded into the first quadrant; elsewhere
/// nothing moves.
struct Frame {
  Square from;
  Square to;
  Box window;
  Square origin = {0, 0};
  Offset signs = {1, 1};

  [[nodiscard]] Square unfold(Square square) const {
    return origin + Offset{square.x * signs.dx, square.y * signs.dy};
  }
};

Frame frame_search(const MoveGraph& graph, Square from, Square to, Budget& budget,
                   std::optional<std::int64_t> dip = std::nullopt);

}  // namespace knightpath
