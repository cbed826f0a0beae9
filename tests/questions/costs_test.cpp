#include <map>
#include <stop_token>
#include <tuple>

#include "support/any_piece.hpp"

namespace knightpath {
namespace {

/// Dijkstra's search on (cost, moves), as a textbook has it.
class NaiveCosts {
 public:
  using Total = std::pair<std::int64_t, std::int64_t>;

  NaiveCosts(const naive::Grid& grid, const std::map<Square, std::int64_t>& costs,
             const naive::AnyPiece& piece, const std::vector<Square>& sources) {
    const auto is_open = [&](Square square) {
      return grid.contains(square) && !grid.walls.contains(square);
    };
    std::set<std::pair<Total, Square>> queue;
    for (const Square source : sources) {
      if (!is_open(source)) continue;
      queue.emplace(best[source] = {0, 0}, source);
      counts[source] = 1;
    }
    while (!queue.empty()) {
      const auto [total, square] = queue.extract(queue.begin()).value();
      if (total != best[square]) continue;
      for (const Square next : piece.moves_from(square, is_open)) {
        const Total onward{total.first + costs.at(next), total.second + 1};
        if (!best.contains(next) || onward < best[next]) {
          queue.emplace(best[next] = onward, next);
          counts[next] = 0;
        }
        if (onward == best[next]) counts[next] += counts[square];
      }
    }
  }

  std::map<Square, Total> best;
  std::map<Square, mpz_class> counts;
};

struct RandomTerrain {
  explicit RandomTerrain(Dice& dice)
      : piece(dice.between(0, 3) == 0 ? naive::AnyPiece::of({knight})
                                      : naive::AnyPiece::random(dice, 2)) {
    grid.low = {dice.between(-3, 3), dice.between(-3, 3)};
    grid.high = grid.low + Offset{dice.between(0, 13), dice.between(0, 13)};
    grid = dice.with_walls(grid, dice.one_of(std::array{0, 15}));
    // The large ones share the queue's lanes.
    const std::vector<std::vector<std::int64_t>> palettes{{0},
                                                          {0, 1},
                                                          {1, 7},
                                                          {2, 3, 5},
                                                          {1, 1, 1, 1, 1, 7},
                                                          {0, 0, 1, 9},
                                                          {0, 1, 256, 257, 513, max_cost}};
    const std::vector<std::int64_t> palette = dice.one_of(palettes);
    for (std::int64_t y = grid.low.y; y <= grid.high.y; ++y) {
      for (std::int64_t x = grid.low.x; x <= grid.high.x; ++x) {
        rows.push_back(of_each[{x, y}] = dice.one_of(palette));
      }
    }
  }

  [[nodiscard]] std::int64_t cost_of(const Route& route) const {
    std::int64_t cost = -of_each.at(*route.begin());
    for (const Square square : route) cost += of_each.at(square);
    return cost;
  }

  naive::AnyPiece piece;
  naive::Grid grid;
  std::map<Square, std::int64_t> of_each;
  std::vector<std::int64_t> rows;
};

TEST(Costs, RoutesAndCountsAreThoseOfTheNaiveSearch) {
  Dice dice;
  for (int round = 0; round < 300; ++round) {
    const RandomTerrain terrain(dice);
    const Costs costs(terrain.grid.board(), terrain.rows);
    const Options options = terrain.piece.options();
    const Square from = dice.square_on(terrain.grid);
    NaiveCosts expected(terrain.grid, terrain.of_each, terrain.piece, {from});
    SCOPED_TRACE(terrain.piece.describe() + " in round " + std::to_string(round));
    for (const Square to : dice.squares_on(terrain.grid, 10)) {
      const std::optional<Cheapest> best = cheapest(costs, from, to, options);
      ASSERT_EQ(best.has_value(), expected.best.contains(to));
      ASSERT_EQ(count_cheapest(costs, from, to, options).to_string(),
                expected.counts[to].get_str());
      ASSERT_EQ(count_cheapest(costs, from, to, 6, options),
                mpz_class(expected.counts[to] % 6).get_ui());
      if (!best) continue;
      const auto [cost, moves] = expected.best[to];
      ASSERT_EQ(best->cost, cost);
      ASSERT_TRUE(terrain.piece.walks(best->route, costs.board(), from, to, moves));
      ASSERT_EQ(terrain.cost_of(best->route), cost);
    }
  }
}

TEST(Costs, AUnitsRangeIsThatOfTheNaiveSearchWithCostsOrWithout) {
  Dice dice;
  for (int round = 0; round < 300; ++round) {
    RandomTerrain terrain(dice);
    const bool is_plain = round % 3 == 0;
    if (is_plain) {
      for (auto& [square, cost] : terrain.of_each) cost = 1;
    }
    const Board board = terrain.grid.board();
    const std::vector<Square> sources = dice.squares_on(terrain.grid, dice.between(1, 3));
    View view;
    if (round % 2 == 0) view.within = dice.between(0, 12);
    if (round % 5 < 2) view.window = {{.min = sources[0].x}, {.max = sources[0].y}};
    const Options options = terrain.piece.options();
    const Field reach = is_plain ? field(board, sources, view, options)
                                 : field(Costs(board, terrain.rows), sources, view, options);
    const NaiveCosts naive_search(terrain.grid, terrain.of_each, terrain.piece, sources);
    SCOPED_TRACE(terrain.piece.describe() + " in round " + std::to_string(round));

    std::vector<std::pair<Square, std::int64_t>> in_view;
    std::map<std::int64_t, std::int64_t> rings;
    for (const Square square : terrain.grid.squares()) {
      const auto found = naive_search.best.find(square);
      const Route route = reach.route_to(square);
      if (found == naive_search.best.end() || !view.window.contains(square) ||
          found->second.first > view.within.value_or(INT64_MAX)) {
        ASSERT_FALSE(reach.at(square) || route);
        continue;
      }
      const auto [cost, moves] = found->second;
      in_view.emplace_back(square, cost);
      ++rings[cost];
      ASSERT_EQ(reach.at(square), cost);
      ASSERT_TRUE(route && std::ranges::count(sources, *route.begin()) != 0);
      ASSERT_TRUE(terrain.piece.walks(route, board, *route.begin(), square, moves));
      ASSERT_EQ(terrain.cost_of(route), cost);
    }
    std::ranges::sort(in_view, {},
                      [](const auto& entry) { return Square{entry.first.y, entry.first.x}; });
    ASSERT_EQ(reach.squares(), in_view);
    ASSERT_EQ(reach.histogram(), rings);
  }
}

TEST(Costs, AFarFieldStillGivesRoutes) {
  const Field distant =
      field(Board::infinite(), {{0, 0}, {-5, 0}}, {.window = {{900, 901}, {0, 1}}});
  EXPECT_TRUE(is_route(distant.route_to({900, 0}), Board::infinite(), {0, 0}, {900, 0}, 450));
  EXPECT_REFUSED(distant.route_to({900, 0}, {.max_moves = 9}), LimitExceeded, "max_moves");
  EXPECT_REFUSED(distant.squares({.max_memory = 9}), LimitExceeded, "max_memory");
}

TEST(Costs, TotalsGoPast32Bits) {
  constexpr std::int64_t length = 9000;
  // The upper row is the cheaper, by enough to pay for going up and down.
  std::vector<int> rows(length, max_cost);
  rows.resize(2 * length, max_cost - 1000);
  const Costs costs(Board::sized(length, 2), rows);
  const std::int64_t expected = length * (max_cost - 1000) + max_cost;
  EXPECT_EQ(cheapest(costs, {1, 1}, {length, 1}, {wazir}).value().cost, expected);
  EXPECT_EQ(field(costs, {1, 1}, {}, {wazir}).at({length, 1}), expected);
}

TEST(Costs, KeepToTheBudget) {
  constexpr std::int64_t side = 200;
  // Every other row is so dear that all its squares wait in the queue at once.
  std::vector<int> rows;
  for (std::int64_t y = 0; y < side; ++y) rows.insert(rows.end(), side, y % 2 == 0 ? 0 : 999);
  const Costs costs(Board::sized(side, side), rows);
  const Options enough{.max_memory = 16 * side * side};
  EXPECT_EQ(cheapest(costs, {1, 1}, {side, side}, enough).value().cost, 999);
  EXPECT_GT(count_cheapest(costs, {1, 1}, {side, side}, 1'000'003, enough).to_uint64(), 0U);
  EXPECT_EQ(field(costs, {1, 1}, {}, enough).at({side, side}), 999);

  const auto limit_passed = [&](const Options& options) -> std::optional<Limit> {
    try {
      std::ignore = cheapest(costs, {1, 1}, {side, side}, options);
    } catch (const LimitExceeded& error) {
      return error.limit();
    }
    return std::nullopt;
  };
  EXPECT_EQ(limit_passed({.max_memory = 3 * side * side}), Limit::memory);
  EXPECT_EQ(limit_passed({.max_moves = 5}), Limit::moves);
  EXPECT_EQ(limit_passed({.max_time = std::chrono::nanoseconds(1)}), Limit::time);
  std::stop_source stop;
  const Options stopping{.stop_token = stop.get_token(),
                         .progress = [&stop](Progress) { stop.request_stop(); }};
  EXPECT_REFUSED(field(costs, {1, 1}, {}, stopping), Cancelled, "");
}

TEST(Costs, RefuseWhatIsNoCost) {
  const Board board = Board::sized(2, 1);
  EXPECT_REFUSED(Costs(board, {1, -1}), InvalidInput, "square 2,1 is -1");
  EXPECT_REFUSED(Costs(board, {max_cost + 1, 1}), InvalidInput, "10^6");
  EXPECT_REFUSED(Costs(board, {1, 1, 1}), InvalidInput, "3 costs");
  EXPECT_REFUSED(Costs(Board::quadrant(), {1}), InvalidInput, "four sides");
  const Costs costs(board.with_blocked({{2, 1}}), {4, -1});
  EXPECT_EQ(costs.at({1, 1}), 4);
  EXPECT_FALSE(costs.at({2, 1}) || costs.at({3, 1}));
  EXPECT_REFUSED(cheapest(costs, {1, 1}, {3, 1}), InvalidInput, "off the board");
  EXPECT_REFUSED(field(costs, {1, 1}, {.within = -1}), InvalidInput, "within");
}

}  // namespace
}  // namespace knightpath
