#include "board/box.hpp"

#include <fmt/format.h>

namespace knightpath {
namespace {

std::optional<std::int64_t> side(std::int64_t edge) {
  if (edge == far_edge || edge == -far_edge) return std::nullopt;
  return edge;
}

std::string describe_side(std::int64_t edge) { return side(edge) ? std::to_string(edge) : ""; }

}  // namespace

Bounds bounds_of(const Box& box) {
  return {.x = {side(box.min_x), side(box.max_x)}, .y = {side(box.min_y), side(box.max_y)}};
}

std::string describe(Square square) { return fmt::format("{},{}", square.x, square.y); }

std::string describe(const Box& box) {
  return fmt::format("x in {}..{}, y in {}..{}", describe_side(box.min_x), describe_side(box.max_x),
                     describe_side(box.min_y), describe_side(box.max_y));
}

}  // namespace knightpath
