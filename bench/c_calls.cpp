// What a call through the shared C library costs, beside the same question in C++.

#include <benchmark/benchmark.h>
#include <knightpath/knightpath.h>

#include <algorithm>
#include <memory>

#include "map_set.hpp"
#include "race.hpp"

namespace bench {
namespace {

using CSolver = std::unique_ptr<kp_solver, void (*)(kp_solver*)>;

/// Both sides take two squares and return a number, on which they must agree.
template <class InC, class InCpp>
void race_c_call(const std::string& what, const std::vector<knightpath::Square>& squares, InC in_c,
                 const std::string& peer, InCpp in_cpp) {
  const auto sum_of = [&squares](auto ask) {
    std::int64_t sum = 0;
    for (std::size_t index = 0; index < squares.size(); index += 2) {
      sum += ask(squares[index], squares[index + 1]);
    }
    return sum;
  };
  const auto through_c = [&in_c](knightpath::Square from, knightpath::Square to) {
    return in_c(kp_square{from.x, from.y}, kp_square{to.x, to.y});
  };
  require(sum_of(through_c) == sum_of(in_cpp), what);
  const auto seconds = race({{"C", [&] { benchmark::DoNotOptimize(sum_of(through_c)); }},
                             {"C++", [&] { benchmark::DoNotOptimize(sum_of(in_cpp)); }}});
  const double calls = static_cast<double>(squares.size()) / 2;
  report_ratio(what, seconds[0] / calls, peer, seconds[1] / calls, 0.5);
}

void race_c_calls_on(const std::string& name, const knightpath::Board& board,
                     const kp_solver* c_solver) {
  using knightpath::Square;
  const std::vector<Square> squares = random_open_squares(board, 256);
  const knightpath::Solver solver(board);
  const auto c_distance = [c_solver](kp_square from, kp_square to) {
    std::int64_t moves = 0;
    kp_distance(c_solver, from, to, &moves);
    return moves;
  };
  race_c_call("kp_distance, " + name, squares, c_distance, "Solver::distance",
              [&](Square from, Square to) { return solver.distance(from, to).value_or(-1); });
  race_c_call("kp_distance, " + name, squares, c_distance, "distance", [&](Square from, Square to) {
    return knightpath::distance(board, from, to).value_or(-1);
  });

  std::vector<kp_square> c_route(4096);
  std::vector<Square> route(c_route.size());
  race_c_call(
      "kp_route, " + name, squares,
      [&](kp_square from, kp_square to) {
        std::size_t size = 0;
        kp_route(c_solver, from, to, c_route.data(), c_route.size(), &size);
        return static_cast<std::int64_t>(size);
      },
      "Solver::route, copied",
      [&](Square from, Square to) {
        return std::ranges::copy(solver.route(from, to), route.begin()).out - route.begin();
      });
}

}  // namespace

void c_suite() {
  constexpr std::int64_t side = 512;
  for (const auto& [name, board] : {std::pair{"open 512", knightpath::Board::sized(side, side, 0)},
                                    std::pair{"10% walls, 512", scattered_map(side, 10)}}) {
    std::vector<std::uint8_t> mask;
    mask.reserve(side * side);
    for (std::int64_t index = 0; index < side * side; ++index) {
      mask.push_back(board.is_blocked({index % side, index / side}) ? 1 : 0);
    }
    kp_solver* made = nullptr;
    const kp_status status = board.has_walls()
                                 ? kp_solver_from_mask(side, side, mask.data(), nullptr, &made)
                                 : kp_solver_new("0..511,0..511", nullptr, &made);
    require(status == KP_OK, "the board");
    race_c_calls_on(name, board, CSolver(made, kp_solver_free).get());
  }
}

}  // namespace bench
