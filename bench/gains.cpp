// What each row of the plan gains: the time of its own kind of case without it, over that with it.
#include <benchmark/benchmark.h>
#include <fmt/format.h>

#include <chrono>
#include <cmath>

#include "map_set.hpp"
#include "plan/plan.hpp"
#include "plan/preparation.hpp"
#include "race.hpp"
#include "search/flood/flood.hpp"

namespace bench {
namespace {

namespace kp = knightpath;

struct GainCase {
  std::string_view row;
  std::string name;
  kp::Board board;
  /// Starts and targets, in turn.
  std::vector<kp::Square> ends;
  kp::Options options = {};
  kp::Wanted wanted = kp::Wanted::distance;
};

constexpr std::chrono::seconds patience{10};

/// The best of the runs that fit 20 ms, and of at least three unless they are long; nothing if the
/// case is refused, or takes longer than `patience`.
std::optional<double> seconds_without(const GainCase& test, std::string_view switched_off) try {
  std::vector<kp::PlanRow> rows(kp::plan_rows().begin(), kp::plan_rows().end());
  std::erase_if(rows, [&](const kp::PlanRow& row) { return row.name == switched_off; });
  kp::Options options = test.options;
  options.max_time = patience;
  const kp::MoveGraph graph(test.board, kp::Piece(options));
  kp::Budget budget(options);
  std::shared_ptr<void> regions;
  kp::Preparation preparation(graph, options,
                              [&](auto made, double) { regions = std::move(made); });
  if (test.row == "regions") preparation.note_search(UINT32_MAX, graph, budget);
  double best = HUGE_VAL;
  for (int run = 0; run == 0 || run * best < 0.02 || (run < 3 && best < 0.3); ++run) {
    kp::Planner planner(graph, options.method, budget, &preparation);
    const auto start = std::chrono::steady_clock::now();
    for (std::size_t index = 0; index < test.ends.size(); index += 2) {
      kp::PairQuestion question(planner, test.ends[index], test.ends[index + 1], test.wanted);
      question.rows = rows;
      kp::follow_plan(question);
    }
    best = std::min(
        best, std::chrono::duration<double>(std::chrono::steady_clock::now() - start).count());
  }
  return 2 * best / static_cast<double>(test.ends.size());
} catch (const kp::LimitExceeded&) {
  return std::nullopt;
}

/// The squares of a box that are not in it with this thickness taken off each side.
std::vector<kp::Square> frame_of(const kp::Box& box, std::int64_t thickness) {
  std::vector<kp::Square> walls;
  for (const kp::Box& side : {kp::Box{box.min_x, box.min_x + thickness - 1, box.min_y, box.max_y},
                              {box.max_x - thickness + 1, box.max_x, box.min_y, box.max_y},
                              {box.min_x, box.max_x, box.min_y, box.min_y + thickness - 1},
                              {box.min_x, box.max_x, box.max_y - thickness + 1, box.max_y}}) {
    kp::for_each_square(side, [&walls](kp::Square square) { walls.push_back(square); });
  }
  return walls;
}

std::vector<GainCase> made_cases() {
  constexpr std::int64_t far = kp::max_coordinate;
  constexpr std::int64_t million = 1'000'000;
  const kp::Board plane = kp::Board::infinite();
  const auto cage = [&plane](std::int64_t radius) {
    return plane.with_blocked(frame_of(kp::grown(kp::box_of({0, 0}), radius), 2));
  };
  const kp::Board crowded =
      plane.with_blocked(random_open_squares(kp::Board::sized(10'000, 10'000), 100'000));
  const kp::Board scattered =
      plane.with_blocked(random_open_squares(kp::Board::sized(million, million), 1000));
  const kp::Options gnu{.jumps = kp::Jumps{kp::knight, kp::camel}};
  const kp::Options long_pair{.jumps = kp::Jumps{kp::knight, {999, 1000}}};
  const kp::Board map = scattered_map(2000, 10);
  const kp::Board halves = scattered_map(512, 10).with_blocked(frame_of({250, 253, 0, 511}, 2));
  // clang-format off
  return {
      {"formula", "500x500, corner to corner", kp::Board::sized(500, 500), {{1, 1}, {500, 500}}},
      {"ends alone", "camel, to the other colour, on a map", map, {{0, 0}, {1999, 1998}}, {.piece = kp::camel}},
      {"regions", "a map in two halves", halves, {{0, 0}, {511, 511}}},
      {"table", "gnu, 10^18 away", plane, {{0, 0}, {far, far / 2}}, gnu},
      {"nearby", "(39,40) on a strip, two moves", kp::Board::sized(far, 60), {{1, 1}, {81, 1}}, {.piece = {39, 40}}},
      {"strip", "(19,20) along 10^18 x 30", kp::Board::sized(far, 30), {{1, 1}, {far, 30}}, {.piece = {19, 20}}},
      {"clear way", "100,000 walls beside the way", crowded, {{20'000, 500'000}, {900'000, 30'000}}},
      {"straight line", "gnu along 10^18 x 12", kp::Board::sized(far, 12), {{1, 1}, {far, 1}}, gnu},
      {"small cage", "a cage 200 wide", cage(100), {{0, 0}, {far, 7}}},
      {"steering", "1,000 walls, ends 10^6 apart", scattered, {{0, 0}, {million, million}}},
      {"detour", "a wall on the only route, 10^9 moves", plane.with_blocked({{1000 * million, 500 * million}}), {{0, 0}, {2000 * million, 1000 * million}}},
      {"cut", "a wall that cuts 10^18 x 2", kp::Board::sized(far, 2).with_blocked({{far / 2 + 1, 1}}), {{1, 1}, {far - 3, 1}}},
      {"large cage", "a cage 9,000 wide", cage(4500), {{0, 0}, {far, 7}}},
      {"best first", "a block of 12x12 on the only route, 10^5 moves", plane.with_blocked(frame_of({99'994, 100'005, 49'994, 50'005}, 6)), {{0, 0}, {200'000, 100'000}}},
      {"growing windows", "gnu, into a bay by a corner", kp::Board::quadrant().with_blocked(frame_of({900, 903, 1, 3000}, 2)), {{1, 1}, {2000, 1}}, gnu},
      {"both ends", "knight+(999,1000), 21 moves from a corner", kp::Board::quadrant(), {{1, 1}, {17'988, 18'003}}, long_pair},
      {"dive", "2000x2000 with 10% walls", map, {{0, 0}, {1999, 1999}}},
      {"narrow flood", "the same, along a knight's line", map, {{0, 0}, {1998, 999}}},
      {"flood", "the map in two halves, in 150 KiB", halves, {{0, 0}, {511, 511}}, {.max_memory = 150 << 10}},
      {"one end", "(1,20), 2000x2000 with 10% walls", map, {{0, 0}, {1999, 1999}}, {.piece = {1, 20}}}};
  // clang-format on
}

void report_gain(const GainCase& test) {
  const double with = seconds_without(test, "").value_or(HUGE_VAL);
  const std::optional<double> without = seconds_without(test, test.row);
  const std::string what = fmt::format("{}: {}", test.row, test.name);
  if (without) return report_ratio(what, with, "without it", *without);
  fmt::print("{:<48} {:>9}   refused without it, or past {} s\n", what, duration(with),
             patience.count());
}

void report_gain_on_maps(std::string_view row, std::span<const std::string> paths) {
  const auto maps = named_maps(paths);
  double mean = 1;
  std::pair<double, std::string> best;
  for (const auto& [name, board] : maps) {
    GainCase test{row, name, board, random_open_squares(board, 200)};
    for (std::size_t index = 0; row == "shared search" && index < test.ends.size(); index += 2) {
      test.ends[index] = test.ends[0];
    }
    const double gain = seconds_without(test, row).value() / seconds_without(test, "").value();
    mean *= std::pow(gain, 1 / static_cast<double>(maps.size()));
    best = std::max(best, {gain, name});
  }
  fmt::print("{}: geometric mean {:.2f}x; most, {:.2f}x, on {}\n", row, mean, best.first,
             best.second);
}

/// The flood is asked directly, so it is spared the fixed costs of a question.
void report_gain_of_small_field(std::int64_t within) {
  const kp::Board map = scattered_map(512, 10);
  const kp::Options options;
  const kp::MoveGraph graph(map, kp::Piece(options));
  const std::vector<kp::Square> source = random_open_squares(map, 1);
  const kp::Box window = kp::reach_window(graph, kp::box_of(source[0]), within);
  std::vector<std::int32_t> cells(static_cast<std::size_t>(kp::area(window)));
  const auto by_flood = [&] {
    kp::Budget budget(options);
    kp::search::Flood flood(graph, window, source, budget);
    flood.spread(within, budget);
    flood.copy(window, cells.data(), budget);
  };
  const auto seconds = race(
      {{"small", [&] { benchmark::DoNotOptimize(kp::field(map, source, {.within = within})); }},
       {"flood", by_flood}});
  report_ratio(fmt::format("small field: within {}", within), seconds[0], "the flood", seconds[1]);
}

}  // namespace

void gains_suite(std::span<const std::string> paths) {
  for (const GainCase& test : made_cases()) report_gain(test);
  for (const std::string_view row : {"regions", "shared search", "dive", "narrow flood", "flood"}) {
    report_gain_on_maps(row, paths);
  }
  for (const std::int64_t within : {1, 3}) report_gain_of_small_field(within);
}

}  // namespace bench
