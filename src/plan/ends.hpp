#pragma once

#include "board/terrain.hpp"
#include "formula/leaper_plane.hpp"
#include "support/limits.hpp"

namespace knightpath::query {

/// How every question about two squares begins. Throws for a bad square or a stop, and returns
/// false if it is plain that there is no route: an end is a wall, or no board at all has one.
inline bool admit_ends(const Terrain& terrain, Square from, Square to, const Options& options) {
  throw_if_stopped(options);
  terrain.require_on_board(from);
  terrain.require_on_board(to);
  if (terrain.is_wall(from) || terrain.is_wall(to)) return false;
  return options.piece == knight || options.method == Method::bfs ||
         formula::LeaperPlane(options.piece).connects(to - from);
}

}  // namespace knightpath::query
