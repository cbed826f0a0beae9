// Distances, routes and fields on maps, beside a queue search and A*.
#include <benchmark/benchmark.h>
#include <fmt/format.h>

#include <array>
#include <cmath>

#include "array_a_star.hpp"
#include "array_bfs.hpp"
#include "map_set.hpp"
#include "race.hpp"

namespace bench {
namespace {

namespace kp = knightpath;

constexpr std::size_t questions = 100;
constexpr int unit_range = 3;

/// A row of the report: the places in `race_on`'s result of our time and the peer's.
struct MapRace {
  const char* work;
  const char* peer;
  std::size_t ours;
  std::size_t theirs;
  double bar;
};

constexpr std::array<MapRace, 5> map_races{{{"route", "A*", 1, 3, 4},
                                            {"distance", "A*", 0, 3, 7},
                                            {"distance", "queue search", 0, 2, 30},
                                            {"whole field", "queue search", 4, 5, 7},
                                            {"field within 3", "queue search", 6, 7, 0.4}}};

/// The seconds that each side takes for one question.
std::vector<double> race_on(const kp::Board& board) {
  const kp::Options options{.threads = 1};
  const std::vector<kp::Square> ends = random_open_squares(board, 2 * questions);
  const auto each_pair = [&ends](auto ask) {
    return [&ends, ask] {
      for (std::size_t index = 0; index < ends.size(); index += 2) {
        benchmark::DoNotOptimize(ask(ends[index], ends[index + 1]));
      }
    };
  };
  ArrayBfs queue(board);
  ArrayAStar a_star(board);
  using kp::Square;
  const auto distance = [&](Square from, Square to) {
    return kp::distance(board, from, to, options).value_or(-1);
  };
  const auto route = [&](Square from, Square to) {
    std::int64_t moves = -1;
    for (const Square square : kp::route(board, from, to, options)) {
      benchmark::DoNotOptimize(square);
      ++moves;
    }
    return moves;
  };
  const auto by_queue = [&](Square from, Square to) { return queue.distance(from, to); };
  const auto by_a_star = [&](Square from, Square to) { return a_star.distance(from, to); };
  const auto field = [&](std::optional<int> within) {
    return [&, within](Square from, Square to) {
      return kp::field(board, from, {.within = within}, options).at(to).value_or(-1);
    };
  };
  const auto field_by_queue = [&](int within) {
    return [&, within](Square from, Square to) {
      queue.flood(from, within);
      return queue.at(to);
    };
  };
  each_pair([&](Square from, Square to) {
    const int moves = by_queue(from, to);
    require(distance(from, to) == moves && route(from, to) == moves &&
                by_a_star(from, to) == moves && field({})(from, to) == moves,
            "a distance");
    const Square close{std::min(from.x, to.x), from.y};
    require(field(unit_range)(from, close) == field_by_queue(unit_range)(from, close), "a range");
    return moves;
  })();
  std::vector<double> seconds = race({{"distance", each_pair(distance)},
                                      {"route", each_pair(route)},
                                      {"queue", each_pair(by_queue)},
                                      {"A*", each_pair(by_a_star)},
                                      {"field", each_pair(field({}))},
                                      {"queue field", each_pair(field_by_queue(INT_MAX))},
                                      {"range", each_pair(field(unit_range))},
                                      {"queue range", each_pair(field_by_queue(unit_range))}});
  for (double& each : seconds) each /= questions;
  return seconds;
}

}  // namespace

void maps_suite(std::span<const std::string> paths) {
  const auto maps = named_maps(paths);
  std::vector<std::vector<double>> seconds;
  seconds.reserve(maps.size());
  for (const auto& map : maps) seconds.push_back(race_on(map.second));
  for (const auto& [work, peer, ours, theirs, bar] : map_races) {
    std::array<double, 2> means{1, 1};
    for (std::size_t index = 0; index < maps.size(); ++index) {
      const std::vector<double>& times = seconds[index];
      report_ratio(fmt::format("  {}", maps[index].first), times[ours], peer, times[theirs]);
      means[0] *= std::pow(times[ours], 1 / static_cast<double>(maps.size()));
      means[1] *= std::pow(times[theirs], 1 / static_cast<double>(maps.size()));
    }
    report_ratio(fmt::format("{}, geometric mean", work), means[0], peer, means[1], bar);
  }
}

}  // namespace bench
