#include <benchmark/benchmark.h>
#include <fmt/format.h>

#include <array>
#include <cmath>
#include <filesystem>
#include <knightpath/knightpath.hpp>
#include <utility>

#include "heap_dijkstra.hpp"
#include "map_set.hpp"
#include "race.hpp"

namespace bench {
namespace {

namespace kp = knightpath;

/// The seconds for one question.
struct CostTimes {
  double cheapest = 1;
  double heap_to_target = 1;
  double field = 1;
  double heap_field = 1;
};

template <std::size_t JumpCount>
CostTimes race_by_cost(const kp::Costs& costs, const kp::Jumps& piece) {
  constexpr std::size_t pairs = 16;
  constexpr std::size_t fields = 4;
  const std::vector<kp::Square> ends = random_open_squares(costs.board(), 2 * pairs);
  const kp::Options options{.jumps = piece};
  HeapDijkstra<JumpCount> peer(costs, piece.offsets());
  using kp::Square;
  const auto first_pairs = [&ends](std::size_t count, auto ask) {
    return [&ends, count, ask] {
      for (std::size_t pair = 0; pair < count; ++pair) {
        benchmark::DoNotOptimize(ask(ends[2 * pair], ends[2 * pair + 1]));
      }
    };
  };
  first_pairs(fields, [&](Square from, Square to) {
    const std::int64_t cost = peer.search(from, to);
    require(kp::cheapest(costs, from, to, options).value_or(kp::Cheapest{-1}).cost == cost &&
                kp::field(costs, from, {}, options).at(to).value_or(-1) == cost,
            "a cost");
    return cost;
  })();
  const std::vector<double> seconds = race(
      {{"cheapest",
        first_pairs(
            pairs, [&](Square from, Square to) { return kp::cheapest(costs, from, to, options); })},
       {"heap", first_pairs(pairs, [&](Square from, Square to) { return peer.search(from, to); })},
       {"field", first_pairs(fields, [&](Square from,
                                         Square) { return kp::field(costs, from, {}, options); })},
       {"heap field",
        first_pairs(fields, [&](Square from, Square) { return peer.search(from, std::nullopt); })}},
      {.repetitions = 3, .least_seconds = 0.002});
  return {seconds[0] / pairs, seconds[1] / pairs, seconds[2] / fields, seconds[3] / fields};
}

/// The piece has 4 or 8 jumps.
CostTimes race_by_cost(const kp::Costs& costs, const std::string& piece) {
  const kp::Jumps jumps = kp::parse_piece(piece);
  return jumps.offsets().size() == 4 ? race_by_cost<4>(costs, jumps)
                                     : race_by_cost<8>(costs, jumps);
}

void report_times(const std::string& name, const CostTimes& times,
                  std::optional<double> cheapest_bar = {}, std::optional<double> field_bar = {}) {
  report_ratio(name + ", two squares", times.cheapest, "binary heap", times.heap_to_target,
               cheapest_bar);
  report_ratio(name + ", field", times.field, "binary heap", times.heap_field, field_bar);
}

void race_on_maps(std::span<const std::string> paths) {
  for (const std::string piece : {"knight", "wazir", "king"}) {
    CostTimes mean;
    for (const std::string& path : paths) {
      const CostTimes times = race_by_cost(kp::read_costs(path, {{"T", 7}}, {.origin = 0}), piece);
      report_times(fmt::format("{}, {}", piece, std::filesystem::path(path).stem().string()),
                   times);
      for (const auto time : {&CostTimes::cheapest, &CostTimes::heap_to_target, &CostTimes::field,
                              &CostTimes::heap_field}) {
        mean.*time *= std::pow(times.*time, 1.0 / static_cast<double>(paths.size()));
      }
    }
    const bool is_knight = piece == "knight";
    report_times(piece + ", geometric mean", mean, is_knight ? 8 : 2, is_knight ? 6 : 2);
  }
}

/// A game's turn: one square changes, and then a unit's range is wanted.
void race_a_change(const kp::Costs& hills) {
  const kp::Board& board = hills.board();
  std::vector<std::int64_t> cells;
  kp::for_each_square(kp::box_within(board.bounds()),
                      [&](kp::Square square) { cells.push_back(hills.at(square).value()); });
  const auto range_in = [](const kp::Costs& costs) {
    benchmark::DoNotOptimize(kp::field(costs, {250, 250}, {.within = 800}).squares());
  };
  const std::vector<double> seconds =
      race({{"with_cost", [&] { range_in(hills.with_cost({{251, 252}}, 0)); }},
            {"with_blocked", [&] { range_in(hills.with_blocked({{251, 252}})); }},
            {"new", [&] { benchmark::DoNotOptimize(kp::Costs(board, cells)); }}});
  report_ratio("hills, with_cost and a small field", seconds[0], "new costs", seconds[2], 10);
  report_ratio("hills, with_blocked and a small field", seconds[1], "new costs", seconds[2], 10);
}

}  // namespace

void costs_suite(std::span<const std::string> paths) {
  if (!paths.empty()) return race_on_maps(paths);
  constexpr std::int64_t side = 512;
  const std::array<std::pair<std::string, kp::Costs>, 4> terrains{
      {{"random to 9", random_costs(side, 9)},
       {"random to 255", random_costs(side, 255)},
       {"random to 10^6", random_costs(side, 1'000'000)},
       {"hills", hill_costs(side)}}};
  for (const auto& [name, costs] : terrains) {
    const bool is_hills = name == "hills";
    report_times("knight, " + name, race_by_cost(costs, "knight"), is_hills ? 5 : 3,
                 is_hills ? 6 : 4);
    for (const std::string piece : {"wazir", "king"}) {
      report_times(fmt::format("{}, {}", piece, name), race_by_cost(costs, piece), 2, 2);
    }
  }
  for (const std::string piece : {"knight", "wazir", "king"}) {
    report_times(piece + ", half at 0", race_by_cost(half_free_costs(side), piece), 1, 1);
  }
  // These reach a half or a quarter of the squares, or jump too far for tiles.
  for (const auto& [name, costs] : std::span(terrains).last(2)) {
    for (const std::string piece : {"camel", "dabbaba", "20,21"}) {
      report_times(fmt::format("{}, {}", piece, name), race_by_cost(costs, piece), 1, 1);
    }
  }
  race_a_change(terrains.back().second);
}

}  // namespace bench
