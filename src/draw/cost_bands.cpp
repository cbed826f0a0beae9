#include "draw/cost_bands.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <string_view>

namespace knightpath::draw {

std::vector<CostBand> cost_bands(const Costs& costs, const Box& window, Budget& budget) {
  std::vector<bool> occurs(max_cost + 1);
  std::vector<std::int64_t> distinct;
  for_each_square(window, [&](Square square) {
    budget.spend();
    const Moves cost = costs.at(square);
    if (!cost || occurs[static_cast<std::size_t>(*cost)]) return;
    occurs[static_cast<std::size_t>(*cost)] = true;
    distinct.push_back(*cost);
  });
  std::ranges::sort(distinct);

  constexpr std::string_view signs = ".~%&@";
  const std::size_t count = std::min(signs.size(), distinct.size());
  std::vector<CostBand> bands;
  for (std::size_t band = 0; band < count; ++band) {
    const std::int64_t least = distinct[band * distinct.size() / count];
    const std::int64_t greatest = distinct[(band + 1) * distinct.size() / count - 1];
    const double share = band == 0 ? 0 : static_cast<double>(band) / static_cast<double>(count - 1);
    bands.push_back(
        {greatest,
         least == greatest ? std::to_string(least) : fmt::format("{}-{}", least, greatest),
         mixed(light_square, dearest, share), signs[band]});
  }
  return bands;
}

const CostBand& band_of(const std::vector<CostBand>& bands, std::int64_t cost) {
  return *std::ranges::lower_bound(bands, cost, {}, &CostBand::greatest);
}

}  // namespace knightpath::draw
