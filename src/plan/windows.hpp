#pragma once

#include <knightpath/leaper.hpp>
#include <optional>

#include "board/terrain.hpp"

// The parts of a board that a search must cover to be exact. See docs/methods.md.
namespace knightpath::query {

/// Small boards and bitmaps are searched whole: every window of theirs is the board itself.
bool is_searched_whole(const Terrain& terrain);

/// Holds a shortest route between any two squares of `core` that have one.
Box exact_window(const Terrain& terrain, const Box& core, Leaper piece);

/// Holds every square at most `moves` from `source`.
Box reach_window(const Terrain& terrain, Square source, std::int64_t moves, Leaper piece);

/// Holds every route of `moves` moves between the two squares.
Box corridor_window(const Terrain& terrain, Square from, Square to, std::int64_t moves,
                    Leaper piece);

/// How far below zero the window of a folded search reaches by default, and always past the target.
constexpr std::int64_t usual_dip(Leaper piece) {
  return piece == knight ? 2 : piece.a() + piece.b();
}

/// A question about two squares as a search sees it. On the open infinite board the start is moved
/// to 0,0 and the target is folded into the first quadrant; elsewhere nothing moves.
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

Frame frame_search(const Terrain& terrain, Square from, Square to, Leaper piece,
                   std::optional<std::int64_t> dip = std::nullopt);

}  // namespace knightpath::query
