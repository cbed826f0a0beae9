#include <benchmark/benchmark.h>
#include <fmt/format.h>

#include <cmath>

#include "array_bfs.hpp"
#include "graph_bfs.hpp"
#include "map_set.hpp"
#include "race.hpp"

namespace bench {
namespace {

namespace kp = knightpath;

constexpr std::size_t questions = 128;

std::vector<std::pair<kp::Square, kp::Square>> random_open_pairs(const kp::Board& board) {
  const std::vector<kp::Square> squares = random_open_squares(board, 2 * questions);
  std::vector<std::pair<kp::Square, kp::Square>> pairs;
  for (std::size_t index = 0; index < squares.size(); index += 2) {
    pairs.emplace_back(squares[index], squares[index + 1]);
  }
  return pairs;
}

/// Seconds for one question: ours, the baseline's and Boost's for two squares, then for a field.
std::vector<double> race_on(const kp::Board& board) {
  const kp::Options one_thread{.threads = 1};
  const auto pairs = random_open_pairs(board);
  ArrayBfs baseline(board);
  const GraphBfs graph = build_graph_bfs(board);
  for (const auto& [from, to] : pairs) {
    const int moves = baseline.distance(from, to);
    require(kp::distance(board, from, to).value_or(-1) == moves && graph(from, to) == moves &&
                kp::field(board, from).at(to).value_or(-1) == moves,
            "a distance");
  }
  const auto each_pair = [&pairs](auto ask) {
    return [&pairs, ask] {
      for (const auto& [from, to] : pairs) ask(from, to);
    };
  };
  using kp::Square;
  std::vector<double> seconds =
      race({{"distance", each_pair([&](Square from, Square to) {
               benchmark::DoNotOptimize(kp::distance(board, from, to, one_thread));
             })},
            {"array distance", each_pair([&](Square from, Square to) {
               benchmark::DoNotOptimize(baseline.distance(from, to));
             })},
            {"graph distance", each_pair([&](Square from, Square to) { graph(from, to); })},
            {"field", each_pair([&](Square from, Square) {
               benchmark::DoNotOptimize(kp::field(board, from, {}, one_thread));
             })},
            {"array field", each_pair([&](Square from, Square) { baseline.flood(from); })},
            {"graph field", each_pair([&](Square from, Square) { graph(from, std::nullopt); })}});
  for (double& each : seconds) each /= questions;
  return seconds;
}

}  // namespace

void maps_suite(std::span<const std::string> paths) {
  const auto maps = named_maps(paths);
  std::vector<double> means(6, 1);
  for (const auto& [name, board] : maps) {
    const std::vector<double> seconds = race_on(board);
    report_ratio(name + ", two squares", seconds[0], "array BFS", seconds[1]);
    report_ratio(name + ", field", seconds[3], "array BFS", seconds[4]);
    for (std::size_t side = 0; side < means.size(); ++side) {
      means[side] *= std::pow(seconds[side], 1.0 / static_cast<double>(maps.size()));
    }
  }
  report_ratio("geometric mean, two squares", means[0], "array BFS", means[1], 6);
  report_ratio("", means[0], "Boost.Graph, already built", means[2]);
  report_ratio("geometric mean, field", means[3], "array BFS", means[4], 2);
  report_ratio("", means[3], "Boost.Graph, already built", means[5]);
}

}  // namespace bench
