#include <benchmark/benchmark.h>

#include <knightpath/knightpath.hpp>
#include <random>

#include "race.hpp"

namespace bench {
namespace {

namespace kp = knightpath;

constexpr std::int64_t far = kp::max_coordinate;

std::vector<kp::Square> random_squares(std::size_t count, std::int64_t least,
                                       std::int64_t greatest) {
  std::mt19937_64 random(1);
  std::uniform_int_distribution coordinate(least, greatest);
  std::vector<kp::Square> squares(count);
  for (kp::Square& square : squares) square = {coordinate(random), coordinate(random)};
  return squares;
}

template <class Ask>
void time_answer(const std::string& what, Ask ask,
                 std::optional<double> bar_seconds = std::nullopt) {
  report_time(what, [&ask] { benchmark::DoNotOptimize(ask()); }, bar_seconds);
}

}  // namespace

void questions_suite() {
  const kp::Board plane = kp::Board::infinite();
  const std::vector<kp::Square> distant = random_squares(1000, -far, far);
  const auto leap = [&](kp::Leaper piece) {
    return [&, piece, turn = std::size_t{0}]() mutable {
      turn = (turn + 2) % distant.size();
      return kp::distance(plane, distant[turn], distant[turn + 1], {.piece = piece});
    };
  };
  time_answer("zebra, infinite board, 10^18", leap(kp::zebra), 1e-6);
  time_answer("(377,610)-leaper, infinite board, 10^18", leap({377, 610}), 1e-6);
  time_answer("(11,12)-leaper, along a strip of 10^18 x 20", [strip = kp::Board::sized(far, 20)] {
    return kp::distance(strip, {1, 1}, {far, 20}, {.piece = {11, 12}});
  });

  for (const char* name : {"king", "gnu", "knight+zebra"}) {
    time_answer(
        std::string(name) + ", infinite board, 10^18",
        [&, options = kp::Options{.jumps = kp::parse_piece(name)},
         turn = std::size_t{0}]() mutable {
          turn = (turn + 2) % distant.size();
          return kp::distance(plane, distant[turn], distant[turn + 1], options);
        },
        200e-9);
    time_answer("  the first question, which prepares it", [&] {
      return kp::distance(plane, distant[0], distant[1],
                          kp::Options{.jumps = kp::parse_piece(name)});
    });
  }

  const kp::Board walled = plane.with_blocked(random_squares(1000, 1, 999'999));
  time_answer(
      "1000 scattered walls, ends 10^6 apart",
      [&] { return kp::distance(walled, {0, 0}, {1'000'000, 1'000'000}); }, 1);
  time_answer("one wall halfway along the only route, 10^6 moves",
              [line = plane.with_blocked({{1'000'000, 500'000}})] {
                return kp::distance(line, {0, 0}, {2'000'000, 1'000'000});
              });

  time_answer(
      "count, 10^6 moves, in decimal",
      [&] { return kp::count_routes(plane, {0, 0}, {1'500'000, 1'500'000}).to_string(); }, 1);
  time_answer(
      "count, 1000x1000, corner to corner",
      [] { return kp::count_routes(kp::Board::sized(1000, 1000), {1, 1}, {1000, 1000}); }, 0.2);
  time_answer(
      "count, 1001x1001, corner to corner",
      [] { return kp::count_routes(kp::Board::sized(1001, 1001), {1, 1}, {1001, 1001}); }, 0.2);
  time_answer("the first of all routes, 500x500, corner to corner",
              [] { return *kp::routes(kp::Board::sized(500, 500), {1, 1}, {500, 500}).begin(); });

  time_answer(
      "meet, 1000 knights at 10^18, fewest turns", [&] { return kp::meet(plane, distant); }, 1e-3);
  // Spread over the whole range, their total would pass 64 bits.
  const std::vector<kp::Square> crowd = random_squares(1000, far - far / 25, far);
  time_answer(
      "meet, 1000 knights at 10^18, fewest moves",
      [&] { return kp::meet(plane, crowd, {.minimize = kp::Minimize::moves}); }, 0.1);
  time_answer("meet, 100000 zebras on 300x300, fewest moves",
              [zebras = random_squares(100'000, 1, 300)] {
                return kp::meet(kp::Board::sized(300, 300), zebras,
                                {.minimize = kp::Minimize::moves}, {.piece = kp::zebra});
              });
}

}  // namespace bench
