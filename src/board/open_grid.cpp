#include "board/open_grid.hpp"

#include <algorithm>

namespace knightpath {

OpenGrid::OpenGrid(const Box& box, Budget* budget) : tiling_(box), words_(2 * tiling_.words()) {
  const auto width = static_cast<std::size_t>(box.width());
  const auto height = static_cast<std::size_t>(box.height());
  for (std::size_t colour = 0; colour < 2; ++colour) {
    for (std::size_t column = 0; column < tiling_.columns(); ++column) {
      if (budget != nullptr) budget->spend(tiling_.rows());
      const std::size_t squares = std::min(Tiling::side, width - column * Tiling::side);
      std::uint16_t* words =
          &words_[colour * tiling_.words() + tiling_.tile(column, 0) * Tiling::side];
      for (std::size_t y = 0; y < height; ++y) {
        const std::size_t first_x = (colour + y) % 2;
        words[y] = static_cast<std::uint16_t>((1U << ((squares + 1 - first_x) / 2)) - 1);
      }
    }
  }
}

OpenGrid::OpenGrid(const OpenGrid& other)
    : tiling_(other.tiling_), words_(2 * tiling_.words()), walls_(other.walls_) {
  // The border columns are left untouched, so that they take no memory.
  const std::size_t first = tiling_.tile(0, 0) * Tiling::side;
  const std::size_t end = tiling_.tile(tiling_.columns(), 0) * Tiling::side;
  for (std::size_t colour = 0; colour < 2; ++colour) {
    std::copy(other.plane(colour) + first, other.plane(colour) + end,
              &words_[colour * tiling_.words() + first]);
  }
}

void OpenGrid::copy_walls(const OpenGrid& whole, Budget& budget) {
  const Box& box = tiling_.box();
  for (std::int64_t x = box.min_x; x <= box.max_x; x += std::int64_t{Tiling::side}) {
    budget.spend(static_cast<std::uint64_t>(box.height()));
    for (Square first{x, box.min_y}; first.y <= box.max_y; ++first.y) {
      const auto [colour, word, bit] = tiling_.place(first);
      const auto [even, odd] = whole.words_from(first);
      words_[colour * tiling_.words() + word] &= even;
      words_[(1 - colour) * tiling_.words() + word] &= odd;
    }
  }
}

}  // namespace knightpath
