#include "board/open_grid.hpp"

#include <algorithm>

namespace knightpath {

OpenGrid::OpenGrid(const Box& box) : tiling_(box) {
  const auto width = static_cast<std::size_t>(box.width());
  const auto height = static_cast<std::size_t>(box.height());
  for (std::size_t colour = 0; colour < 2; ++colour) {
    planes_[colour].resize(tiling_.words());
    for (std::size_t column = 0; column < tiling_.columns(); ++column) {
      const std::size_t squares = std::min(Tiling::side, width - column * Tiling::side);
      std::uint16_t* words = &planes_[colour][tiling_.tile(column, 0) * Tiling::side];
      for (std::size_t y = 0; y < height; ++y) {
        const std::size_t first_x = (colour + y) % 2;
        words[y] = static_cast<std::uint16_t>((1U << ((squares + 1 - first_x) / 2)) - 1);
      }
    }
  }
}

}  // namespace knightpath
