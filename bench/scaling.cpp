#include <benchmark/benchmark.h>
#include <fmt/format.h>
#include <malloc.h>

#include <fstream>

#include "array_bfs.hpp"
#include "made_maps.hpp"
#include "race.hpp"

namespace bench {
namespace {

namespace kp = knightpath;

double peak_resident_bytes() {
  std::ifstream status("/proc/self/status");
  for (std::string word; status >> word && word != "VmHWM:";) {
  }
  double kibibytes = 0;
  status >> kibibytes;
  return kibibytes * 1024;
}

/// How far the work raises the resident set.
double resident_bytes_of(const std::function<void()>& work) {
  malloc_trim(0);
  std::ofstream("/proc/self/clear_refs") << "5";  // Resets the peak.
  const double before = peak_resident_bytes();
  work();
  return peak_resident_bytes() - before;
}

void measure(const std::string& kind, std::int64_t side, const kp::Board& board, kp::Square end) {
  const auto ask = [&] { benchmark::DoNotOptimize(kp::distance(board, {0, 0}, end)); };
  const auto squares = static_cast<double>(side * side);
  const double bytes = resident_bytes_of(ask);
  ArrayBfs baseline(board);
  const int moves = baseline.distance({0, 0}, end);
  require(moves > 0 && kp::distance(board, {0, 0}, end) == moves, kind);
  const auto seconds =
      race({{"ours", ask},
            {"array", [&] { benchmark::DoNotOptimize(baseline.distance({0, 0}, end)); }}});
  report_ratio(fmt::format("{0}, {1}x{1}, {2} moves", kind, side, moves), seconds[0], "array BFS",
               seconds[1]);
  fmt::print("  a square: {}, and {:.2f} bytes beside the board's 0.125\n",
             duration(seconds[0] / squares), bytes / squares);
}

}  // namespace

void scaling_suite() {
  for (const std::int64_t side : {1250, 2500, 5000, 10'000}) {
    measure("10% walls", side, scattered_map(side, 10), {side - 1, side - 1});
  }
  for (const std::int64_t side : {1250, 2500, 5000}) {
    const auto [board, end] = corridor_map(side);
    measure("corridor", side, board, end);
  }
  for (const std::int64_t rows : {3, 6, 12}) {
    measure(fmt::format("passage of {} rows", rows), 1250, passage_map(1250, rows),
            {600, 1200 / (rows + 2) * (rows + 2)});
  }
}

}  // namespace bench
