#pragma once

#include <knightpath/options.hpp>

#include "board/terrain.hpp"

namespace knightpath::search {

/// Whether listed walls shut `end` in, away from `other`. Floods ever larger squares round it, as
/// long as so many walls could enclose them and a flood takes at most `most_bytes`.
/// False is no proof that it is free.
bool is_caged(const Terrain& terrain, Square end, Square other, double most_bytes,
              const Options& options);

}  // namespace knightpath::search
