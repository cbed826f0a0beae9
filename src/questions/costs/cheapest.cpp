#include "questions/costs/cheapest.hpp"

#include <algorithm>
#include <array>
#include <map>
#include <memory>
#include <utility>
#include <vector>

#include "questions/costs/cost_bound.hpp"
#include "questions/costs/cost_search.hpp"
#include "questions/count/count.hpp"
#include "search/route_steps.hpp"
#include "support/zeroed_array.hpp"

namespace knightpath {
namespace {

struct CostAndMoves {
  std::int64_t cost;
  std::int64_t moves;
};

/// Searches until a move lands on `to`, which is no source. Each layer is shown to `see_layer`, and
/// each square that is reached to `see_jump`, with the number of its jump.
template <class SeeLayer, class SeeJump>
std::optional<CostAndMoves> search_for(std::span<const Square> sources, Square to,
                                       const detail::CostData& costs, Planner& planner,
                                       SeeLayer see_layer, SeeJump see_jump) {
  Budget& budget = planner.budget();
  const CostBound bound(costs, sources, to, planner);
  const HeldMemory held(budget, bound.bytes(), "the search");
  const std::size_t goal = index_in(costs.box, to);
  CostSearch search(costs, planner.graph(), sources, budget);
  std::int64_t total = -1;
  while (total < 0 && search.next_layer()) {
    see_layer(search.layer());
    search.leave_layer([&](std::uint32_t square, std::int64_t cost, std::uint8_t jump) {
      if (bound.rules_out(square, cost)) return false;
      see_jump(square, jump);
      if (square == goal) total = cost;
      return true;
    });
  }
  if (total < 0) return std::nullopt;
  budget.require_route_length(search.moves() + 1);
  return CostAndMoves{total, search.moves() + 1};
}

/// A best route comes to a square from the earliest layer that has a move to it. So the routes are
/// counted backward from `to`, a move at a time, over just the squares that they land on.
BigInteger count_back(Square to, std::int64_t moves, const MoveGraph& graph,
                      const ZeroedArray<std::uint32_t>& layer_numbers, std::uint64_t modulus,
                      Budget& budget) {
  const MoveGraph backward = graph.reversed();
  const BigInteger big_modulus = big_integer(modulus);
  const auto number_of = [&](Square square) {
    return layer_numbers[index_in(graph.box(), square)];
  };
  std::map<Square, BigInteger> counts{{to, 1}};
  for (ProgressMeter meter(budget, static_cast<double>(moves)); moves > 0; --moves) {
    meter.advance();
    std::map<Square, BigInteger> earlier;
    double bytes = 0;
    for (auto& [square, count] : counts) {
      if (modulus != 0) count %= big_modulus;
      std::uint32_t earliest = UINT32_MAX;
      backward.for_each_move(square, [&](Square before) {
        if (number_of(before) != 0) earliest = std::min(earliest, number_of(before));
      });
      backward.for_each_move(square, [&, &routes = count](Square before) {
        if (number_of(before) == earliest) earlier[before] += routes;
      });
      constexpr double bytes_per_entry = 96;
      bytes += bytes_per_entry + static_cast<double>(bit_length(count)) / 8;
      budget.spend(graph.jumps().size() + bit_length(count) / 256);
    }
    budget.require_memory(2 * bytes, "the count");
    probe_system_memory(bytes);
    counts = std::move(earlier);
  }
  return counts.begin()->second;
}

}  // namespace

std::optional<Cheapest> find_cheapest(const detail::CostData& costs,
                                      std::span<const Square> sources, Square to,
                                      Planner& planner) {
  const MoveGraph& graph = planner.graph();
  Budget& budget = planner.budget();
  if (graph.terrain().is_wall(to)) return std::nullopt;
  if (std::ranges::count(sources, to) != 0) return Cheapest{0, listed_route({to})};
  const HeldMemory held(budget, area(costs.box), "the search");
  // A vector would zero them all, though a search may reach only a few.
  // NOLINTNEXTLINE(modernize-avoid-c-arrays)
  const std::unique_ptr<std::uint8_t[]> last_jumps(new std::uint8_t[costs.cells.size()]);
  const std::optional<CostAndMoves> best = search_for(
      sources, to, costs, planner, [](std::span<const std::uint32_t> /*layer*/) {},
      [jumps = last_jumps.get()](std::uint32_t square, std::uint8_t jump) {
        jumps[square] = jump;
      });
  if (!best) return std::nullopt;

  budget.require_memory(sizeof(Square) * static_cast<double>(best->moves + 1), "the route");
  std::vector<Square> squares(static_cast<std::size_t>(best->moves) + 1, to);
  for (std::size_t move = squares.size() - 1; move > 0; --move) {
    const auto [dx, dy] = graph.jumps()[last_jumps[index_in(costs.box, squares[move])]];
    squares[move - 1] = squares[move] + Offset{-dx, -dy};
  }
  return Cheapest{best->cost, listed_route(std::move(squares))};
}

std::optional<Cheapest> cheapest(const Costs& costs, Square from, Square to,
                                 const Options& options) {
  return ask(costs.board(), options, [&](Planner& planner) {
    planner.graph().terrain().require_on_board(std::array{from, to});
    return find_cheapest(data_of(costs), {&from, 1}, to, planner);
  });
}

Count count_cheapest(const Costs& costs, Square from, Square to, const Options& options) {
  return count_cheapest(costs, from, to, 0, options);
}

Count count_cheapest(const Costs& costs, Square from, Square to, std::uint64_t modulus,
                     const Options& options) {
  return ask(costs.board(), options, [&](Planner& planner) {
    const MoveGraph& graph = planner.graph();
    Budget& budget = planner.budget();
    graph.terrain().require_on_board(std::array{from, to});
    if (graph.terrain().is_wall(to)) return Count{};
    if (from == to) return as_count(reduced(1, modulus));

    const detail::CostData& data = data_of(costs);
    const HeldMemory held(budget, sizeof(std::uint32_t) * area(data.box), "the count");
    // From 1; a square that the search did not leave has none.
    ZeroedArray<std::uint32_t> layer_numbers(data.cells.size());
    std::uint32_t layers = 0;
    const auto number_layer = [&](std::span<const std::uint32_t> layer) {
      ++layers;
      for (const std::uint32_t square : layer) layer_numbers[square] = layers;
    };
    const std::optional<CostAndMoves> best =
        search_for({&from, 1}, to, data, planner, number_layer,
                   [](std::uint32_t /*square*/, std::uint8_t /*jump*/) {});
    if (!best) return Count{};
    return as_count(
        reduced(count_back(to, best->moves, graph, layer_numbers, modulus, budget), modulus));
  });
}

}  // namespace knightpath
