#include <benchmark/benchmark.h>

#include <algorithm>
#include <knightpath/knightpath.hpp>
#include <random>
#include <string>
#include <vector>

#include "race.hpp"

namespace bench {
namespace {

namespace kp = knightpath;

/// Held and Karp's table as the textbooks give it, with the same distances.
std::int64_t plain_held_karp(const kp::Board& board, kp::Square from,
                             const std::vector<kp::Square>& stops) {
  const std::size_t count = stops.size();
  constexpr int unknown = 1 << 30;
  std::vector<int> legs;
  std::vector<int> best(count << count, unknown);
  for (std::size_t stop = 0; stop < count; ++stop) {
    best[(count << stop) + stop] = static_cast<int>(kp::distance(board, from, stops[stop]).value());
    for (const kp::Square next : stops) {
      legs.push_back(static_cast<int>(kp::distance(board, stops[stop], next).value()));
    }
  }
  for (std::size_t visited = 1; visited < std::size_t{1} << count; ++visited) {
    for (std::size_t last = 0; last < count; ++last) {
      const int moves = best[visited * count + last];
      if (moves == unknown) continue;
      for (std::size_t next = 0; next < count; ++next) {
        if ((visited >> next & 1U) != 0) continue;
        int& onward = best[(visited | std::size_t{1} << next) * count + next];
        onward = std::min(onward, moves + legs[last * count + next]);
      }
    }
  }
  return *std::min_element(best.end() - std::ssize(stops), best.end());
}

void race_any_order() {
  const kp::Board board = kp::Board::sized(1000, 1000);
  std::mt19937_64 random(1);
  std::uniform_int_distribution<std::int64_t> coordinate(1, 1000);
  std::vector<kp::Square> stops(20);
  for (kp::Square& stop : stops) stop = {coordinate(random), coordinate(random)};
  std::int64_t ours = 0;
  std::int64_t theirs = 0;
  const std::vector<double> seconds =
      race({{"any order",
             [&] { ours = kp::distance_through(board, {1, 1}, stops, {kp::Order::any}).value(); }},
            {"plain Held-Karp", [&] { theirs = plain_held_karp(board, {1, 1}, stops); }}});
  require(ours == theirs, "20 stops in any order");
  report_ratio("20 stops in any order, 1000x1000", seconds[0], "a plain Held-Karp", seconds[1]);
}

void time_captures() {
  const auto position = kp::Position::from_fen("8/p1p2p1p/1p2p1p1/3p4/p4p2/2p3pp/1p1pp3/N7 w");
  std::vector<kp::Square> pawns;
  for (std::int64_t index = 0; index < 64; ++index) {
    const kp::Square square{1 + index % 8, 1 + index / 8};
    if (position.piece_at(square) == 'p') pawns.push_back(square);
  }
  const kp::StopRules rules{.order = kp::Order::any, .safe = true};
  require(kp::distance_through(position, {1, 1}, pawns, rules).has_value(), "the captures");
  report_time(std::to_string(pawns.size()) + " safe captures in any order", [&] {
    benchmark::DoNotOptimize(kp::distance_through(position, {1, 1}, pawns, rules));
  });
}

}  // namespace

void stops_suite() {
  race_any_order();
  time_captures();
}

}  // namespace bench
