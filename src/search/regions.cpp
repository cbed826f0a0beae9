#include "search/regions.hpp"

#include <algorithm>
#include <vector>

namespace knightpath::search {

/// Union-find, in which each square points to an earlier one of its region.
Regions::Regions(const MoveGraph& graph, Budget& budget) : box_(graph.box()) {
  // Direction does not matter, so each jump is turned to face the squares that come earlier.
  std::vector<Offset> backward;
  for (Offset jump : graph.jumps()) {
    if (jump.dy > 0 || (jump.dy == 0 && jump.dx > 0)) jump = {-jump.dx, -jump.dy};
    if (std::ranges::count(backward, jump) == 0) backward.push_back(jump);
  }
  labels_.reserve(static_cast<std::size_t>(area(box_)));
  for_each_square(box_, [&](Square square) {
    budget.spend(backward.size());
    if (graph.terrain().is_wall(square)) {
      labels_.push_back(wall);
      return;
    }
    auto root = static_cast<std::uint32_t>(labels_.size());
    labels_.push_back(root);
    for (const Offset jump : backward) {
      if (!box_.contains(square + jump)) continue;
      const std::uint32_t label = labels_[index_in(box_, square + jump)];
      if (label == wall || label == root) continue;
      const std::uint32_t other = root_of(label);
      labels_[std::max(root, other)] = std::min(root, other);
      root = std::min(root, other);
    }
    labels_.back() = root;
  });
  for (std::uint32_t& label : labels_) {
    budget.spend();
    if (label != wall) label = labels_[label];
  }
}

std::uint32_t Regions::root_of(std::uint32_t index) {
  while (labels_[index] != index) index = labels_[index] = labels_[labels_[index]];
  return index;
}

}  // namespace knightpath::search
