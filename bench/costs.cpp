#include <benchmark/benchmark.h>
#include <fmt/format.h>

#include <cmath>
#include <filesystem>
#include <knightpath/knightpath.hpp>
#include <random>

#include "heap_dijkstra.hpp"
#include "map_set.hpp"
#include "race.hpp"

namespace bench {
namespace {

namespace kp = knightpath;

kp::Costs random_costs(std::uint64_t greatest) {
  constexpr std::size_t side = 512;
  std::mt19937_64 random(1);
  std::vector<std::uint64_t> cells(side * side);
  for (std::uint64_t& cost : cells) cost = 1 + random() % greatest;
  return {kp::Board::sized(side, side, 0), cells};
}

/// Seconds for one question: ours and the peer's for two squares, then for a field.
std::vector<double> race_by_cost(const std::string& name, const kp::Costs& costs) {
  constexpr std::size_t pairs = 16;
  const std::vector<kp::Square> ends = random_open_squares(costs.board(), 2 * pairs);
  HeapDijkstra peer(costs);
  using kp::Square;
  const auto each_pair = [&ends](auto ask) {
    return [&ends, ask] {
      for (std::size_t pair = 0; pair < pairs; ++pair) ask(ends[2 * pair], ends[2 * pair + 1]);
    };
  };
  each_pair([&](Square from, Square to) {
    const std::int64_t cost = peer.search(from, to);
    require(kp::cheapest(costs, from, to).value_or(kp::Cheapest{-1}).cost == cost &&
                kp::field(costs, from).at(to).value_or(-1) == cost,
            "a cost");
  })();
  std::vector<double> seconds = race(
      {{"cheapest", each_pair([&](Square from, Square to) {
          benchmark::DoNotOptimize(kp::cheapest(costs, from, to));
        })},
       {"heap", each_pair([&](Square from, Square to) {
          benchmark::DoNotOptimize(peer.search(from, to));
        })},
       {"field",
        each_pair([&](Square from, Square) { benchmark::DoNotOptimize(kp::field(costs, from)); })},
       {"heap field", each_pair([&](Square from, Square) { peer.search(from, std::nullopt); })}});
  for (double& each : seconds) each /= pairs;
  report_ratio(name + ", two squares", seconds[0], "binary heap", seconds[1]);
  report_ratio(name + ", field", seconds[2], "binary heap", seconds[3]);
  return seconds;
}

}  // namespace

void costs_suite(std::span<const std::string> paths) {
  std::vector<double> means(4, 1);
  for (const std::string& path : paths) {
    const std::vector<double> seconds = race_by_cost(
        std::filesystem::path(path).stem(), kp::read_costs(path, {{"T", 7}}, {.origin = 0}));
    for (std::size_t side = 0; side < means.size(); ++side) {
      means[side] *= std::pow(seconds[side], 1.0 / static_cast<double>(paths.size()));
    }
  }
  if (!paths.empty()) {
    report_ratio("geometric mean, two squares", means[0], "binary heap", means[1], 3);
    report_ratio("geometric mean, field", means[2], "binary heap", means[3], 3);
    return;
  }
  for (const std::uint64_t greatest : {9U, 255U, 1'000'000U}) {
    race_by_cost(fmt::format("random costs to {}, 512", greatest), random_costs(greatest));
  }
}

}  // namespace bench
