#include <algorithm>
#include <knightpath/detail/packed_route.hpp>
#include <memory>

#include "search/route_steps.hpp"

namespace knightpath::detail {

class PackedRoute::Steps final : public RouteSteps {
 public:
  explicit Steps(PackedRoute route)
      : RouteSteps(route.start_, std::ssize(route.moves_)), route_(std::move(route)) {}

  [[nodiscard]] Square next(Square here, std::int64_t step, Offset /*last_jump*/) const override {
    const std::uint8_t number = route_.moves_[static_cast<std::size_t>(step)];
    if (number != unnumbered) return here + route_.jumps_[number];
    return std::ranges::lower_bound(route_.others_, step, {},
                                    &std::pair<std::int64_t, Square>::first)
        ->second;
  }

 private:
  PackedRoute route_;
};

void PackedRoute::add(Square square) {
  if (!std::exchange(has_start_, true)) {
    start_ = last_ = square;
    return;
  }
  const Offset jump = square - std::exchange(last_, square);
  const auto number = static_cast<std::uint8_t>(std::ranges::find(jumps_, jump) - jumps_.begin());
  if (number == unnumbered) {
    others_.emplace_back(std::ssize(moves_), square);
  } else if (number == jumps_.size()) {
    jumps_.push_back(jump);
  }
  moves_.push_back(number);
}

Route PackedRoute::finish() && {
  return has_start_ ? Access::wrap<Route>(std::make_shared<Steps>(std::move(*this))) : Route{};
}

}  // namespace knightpath::detail
