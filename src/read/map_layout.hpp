#pragma once

#include <cstddef>
#include <string_view>
#include <vector>

namespace knightpath::text {

struct MapLine {
  std::size_t number;
  std::string_view text;
};

/// The lines of a map file that hold its cells, which are known to form a rectangle.
struct MapLayout {
  bool is_moving_ai = false;
  /// Whether the characters of `cell_separators` stand between cells and are not cells.
  bool is_separated = false;
  std::size_t width = 0;
  std::vector<MapLine> rows;
};

inline constexpr std::string_view cell_separators = " \t,;[]\"'";

/// `has_own_walls` lets digits and spaces be cells. Throws `InvalidInput`, naming the line, for a
/// map that is ragged, cut off or at odds with its stated size.
MapLayout find_map_layout(std::string_view text, bool has_own_walls);

}  // namespace knightpath::text
