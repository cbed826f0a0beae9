#include "board/wall_list.hpp"

#include <bit>
#include <utility>

namespace knightpath {
namespace {

/// Compares by the axis on which the squares differ in the highest bit.
constexpr auto in_z_order = [](Square one, Square other) {
  const auto x_bits = static_cast<std::uint64_t>(one.x ^ other.x);
  const auto y_bits = static_cast<std::uint64_t>(one.y ^ other.y);
  const bool y_decides = x_bits < y_bits && x_bits < (x_bits ^ y_bits);
  return y_decides ? one.y < other.y : one.x < other.x;
};

}  // namespace

WallList::WallList(std::vector<Square> walls) : walls_(std::move(walls)) {
  if (walls_.empty()) return;
  std::ranges::sort(walls_, in_z_order);
  walls_.erase(std::ranges::unique(walls_).begin(), walls_.end());
  // From 16 to 32 walls a leaf, until the boxes take 8 MiB.
  constexpr std::size_t most_leaves = 1U << 17U;
  boxes_.resize(2 * std::bit_floor(std::clamp<std::size_t>(walls_.size() / 16, 1, most_leaves)));
  for (std::size_t node = boxes_.size() - 1; node > 0; --node) {
    boxes_[node] = node < leaves() ? hull(boxes_[2 * node], boxes_[2 * node + 1])
                                   : hull(walls_in_leaf(node - leaves()));
  }
}

bool WallList::contains(Square square) const {
  return !walls_.empty() && boxes_[1].contains(square) &&
         std::ranges::binary_search(walls_, square, in_z_order);
}

std::span<const Square> WallList::walls_in_leaf(std::size_t leaf) const {
  const auto start = [this](std::uint64_t number) {
    return static_cast<std::size_t>(number * walls_.size() / leaves());
  };
  return squares().subspan(start(leaf), start(leaf + 1) - start(leaf));
}

}  // namespace knightpath
