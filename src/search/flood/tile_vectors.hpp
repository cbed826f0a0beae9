// A tile's rows as vectors. Highway has this header read once for each instruction set, and flips
// HWY_TARGET_TOGGLE in between.
#if defined(KNIGHTPATH_TILE_VECTORS) == defined(HWY_TARGET_TOGGLE)
#ifdef KNIGHTPATH_TILE_VECTORS
#undef KNIGHTPATH_TILE_VECTORS
#else
#define KNIGHTPATH_TILE_VECTORS
#endif

#include <hwy/highway.h>

#include <array>
#include <cstdint>

#include "board/open_grid.hpp"

HWY_BEFORE_NAMESPACE();
namespace knightpath::search::HWY_NAMESPACE {

namespace hn = hwy::HWY_NAMESPACE;

inline constexpr std::size_t side = Tiling::side;

// One lane is one row of a tile.
using Tag = hn::CappedTag<std::uint16_t, side>;
using Rows = hn::Vec<Tag>;

/// Loaded from `colour + row`, this is all ones in the rows where that colour has odd x.
inline constexpr auto odd_x_rows = [] {
  std::array<std::uint16_t, side + 1> rows{};
  for (std::size_t row = 1; row < rows.size(); row += 2) rows[row] = 0xFFFF;
  return rows;
}();

HWY_INLINE void merge_into(std::uint16_t* words, Rows rows) {
  hn::StoreU(hn::Or(hn::LoadU(Tag(), words), rows), Tag(), words);
}

}  // namespace knightpath::search::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
