#pragma once

#include <algorithm>
#include <cstddef>
#include <span>
#include <vector>

#include "board/box.hpp"

namespace knightpath {

/// The walls of a board too large for a bitmap. They are sorted along a Z-shaped curve, which keeps
/// neighbours together, under a binary tree of bounding boxes. So a question need not look at walls
/// that are far from it.
class WallList {
 public:
  WallList() = default;
  explicit WallList(std::vector<Square> walls);

  [[nodiscard]] std::span<const Square> squares() const { return walls_; }
  [[nodiscard]] bool contains(Square square) const;

  /// Visits each wall, but may skip those in a box that `may_matter` rejects.
  template <class MayMatter, class Visit>
  void for_each_where(MayMatter may_matter, Visit visit, std::size_t node = 1) const {
    if (walls_.empty() || !may_matter(boxes_[node])) return;
    if (node < leaves()) {
      for_each_where(may_matter, visit, 2 * node);
      for_each_where(may_matter, visit, 2 * node + 1);
    } else {
      std::ranges::for_each(walls_in_leaf(node - leaves()), visit);
    }
  }

  template <class Visit>
  void for_each_in(const Box& box, Visit visit) const {
    for_each_where([&box](const Box& part) { return !overlap(part, box).empty(); },
                   [&](Square wall) {
                     if (box.contains(wall)) visit(wall);
                   });
  }

  [[nodiscard]] std::int64_t count_in(const Box& box) const {
    std::int64_t count = 0;
    for_each_in(box, [&count](Square /*wall*/) { ++count; });
    return count;
  }

 private:
  [[nodiscard]] std::size_t leaves() const { return boxes_.size() / 2; }
  [[nodiscard]] std::span<const Square> walls_in_leaf(std::size_t leaf) const;

  std::vector<Square> walls_;
  /// The root is 1, and the children of n are 2n and 2n + 1.
  std::vector<Box> boxes_;
};

}  // namespace knightpath
