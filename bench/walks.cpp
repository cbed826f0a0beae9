#include <benchmark/benchmark.h>

#include <knightpath/knightpath.hpp>

#include "race.hpp"

namespace bench {

void walks_suite() {
  namespace kp = knightpath;
  const auto count = [](const kp::Board& board, kp::Square to, std::int64_t moves,
                        std::uint64_t modulus) {
    return [=] { benchmark::DoNotOptimize(kp::count_walks(board, {1, 1}, to, moves, modulus)); };
  };
  constexpr std::uint64_t prime = 1'000'000'007;
  report_time("10^18 moves on 8x8, with a modulus",
              count(kp::Board::sized(8, 8), {8, 8}, kp::max_coordinate, prime), 1);
  report_time("10^18 moves on 16x16, with a modulus",
              count(kp::Board::sized(16, 16), {8, 8}, kp::max_coordinate, prime));
  report_time("1,000 moves on 100x100, with a modulus",
              count(kp::Board::sized(100, 100), {100, 100}, 1000, prime));
  report_time("10,000 moves on 8x8, exactly", count(kp::Board::sized(8, 8), {8, 8}, 10'000, 0));
  report_time("100 moves on the infinite board, exactly",
              count(kp::Board::infinite(), {8, 8}, 100, 0));
  const kp::Options two_jumps{.jumps = kp::Jumps::only({{1, 2}, {2, 1}})};
  report_time("two one-way jumps, 666,666 moves, with a modulus", [&] {
    benchmark::DoNotOptimize(
        kp::count_routes(kp::Board::infinite(), {0, 0}, {999'999, 999'999}, prime, two_jumps));
  });
}

}  // namespace bench
