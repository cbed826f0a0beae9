// What questions on one map gain by sharing work, and what other pieces gain from the flood.
#include <benchmark/benchmark.h>

#include <array>
#include <cstdio>

#include "map_set.hpp"
#include "race.hpp"

namespace bench {
namespace {

namespace kp = knightpath;

constexpr std::size_t pair_count = 10'000;

void race_many_pairs(const kp::Board& board) {
  const kp::Options one_thread{.threads = 1};
  const std::vector<kp::Square> squares = random_open_squares(board, 2 * pair_count);
  std::array<std::vector<std::int64_t>, 4> columns;
  for (std::size_t index = 0; index < squares.size(); ++index) {
    columns[index % 2 * 2].push_back(squares[index].x);
    columns[index % 2 * 2 + 1].push_back(squares[index].y);
  }
  std::vector<std::int64_t> together(pair_count);
  std::vector<std::int64_t> by_solver(pair_count);
  std::vector<std::int64_t> apart(pair_count);
  const auto one_by_one = [&squares](std::vector<std::int64_t>& out, auto ask) {
    for (std::size_t pair = 0; pair < pair_count; ++pair) {
      out[pair] = ask(squares[2 * pair], squares[2 * pair + 1]).value_or(-1);
    }
  };
  auto seconds = race({{"distances",
                        [&] {
                          kp::distances(board, {columns[0], columns[1], columns[2], columns[3]},
                                        together, one_thread);
                        }},
                       {"solver",
                        [&] {
                          const kp::Solver solver(board, one_thread);
                          one_by_one(by_solver, [&](kp::Square from, kp::Square to) {
                            return solver.distance(from, to);
                          });
                        }},
                       {"apart", [&] {
                          one_by_one(apart, [&](kp::Square from, kp::Square to) {
                            return kp::distance(board, from, to);
                          });
                        }}});
  require(together == apart && by_solver == apart, "many pairs");
  report_ratio("  10,000 pairs in one distances", seconds[0], "10,000 calls of distance",
               seconds[2]);
  report_ratio("  the same through a new Solver", seconds[1], "10,000 calls of distance",
               seconds[2]);

  const std::vector<std::int64_t> hub_x(pair_count, squares[0].x);
  const std::vector<std::int64_t> hub_y(pair_count, squares[0].y);
  seconds =
      race({{"goal",
             [&] {
               kp::distances(board, {columns[0], columns[1], hub_x, hub_y}, together, one_thread);
             }},
            {"start", [&] {
               kp::distances(board, {hub_x, hub_y, columns[0], columns[1]}, apart, one_thread);
             }}});
  require(together == apart, "one goal");
  report_ratio("  10,000 pairs with one goal", seconds[0], "with one start", seconds[1]);

  const kp::Solver solver(board, one_thread);
  std::size_t turn = 0;
  const auto ask_reachable = [&] {
    turn = (turn + 2) % squares.size();
    benchmark::DoNotOptimize(solver.reachable(squares[turn], squares[turn + 1]));
  };
  for (std::size_t pair = 0; pair < 4 * pair_count; ++pair) ask_reachable();
  report_time("  reachable, once prepared", ask_reachable);
}

void race_fields(const kp::Board& board) {
  const std::vector<kp::Square> sources = random_open_squares(board, 200);
  const auto field_from = [&](std::size_t count, const kp::Options& options) {
    return [&board, some = std::span(sources).first(count), options] {
      benchmark::DoNotOptimize(kp::field(board, some, {}, options));
    };
  };
  auto seconds = race({{"many", field_from(sources.size(), {})}, {"one", field_from(1, {})}});
  report_ratio("  a field from 200 sources", seconds[0], "from one", seconds[1], 0.667);
  for (const auto& [name, jumps] : {std::pair{"king", kp::Jumps{kp::wazir, kp::ferz}},
                                    {"gnu", kp::Jumps{kp::knight, kp::camel}}}) {
    const kp::Options flood{.jumps = jumps};
    const kp::Options plain{.method = kp::Method::bfs, .jumps = jumps};
    require(kp::field(board, sources[0], {}, flood).histogram() ==
                kp::field(board, sources[0], {}, plain).histogram(),
            name);
    seconds = race({{"flood", field_from(1, flood)}, {"plain", field_from(1, plain)}});
    report_ratio(std::string("  a field for the ") + name, seconds[0], "--method bfs", seconds[1]);
  }
}

}  // namespace

void sharing_suite(std::span<const std::string> paths) {
  for (const auto& [name, board] : named_maps(paths)) {
    std::puts(name.c_str());
    race_many_pairs(board);
    race_fields(board);
  }
}

}  // namespace bench
