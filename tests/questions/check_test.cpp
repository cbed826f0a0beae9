#include <knightpath/detail/packed_route.hpp>

#include "support/testing.hpp"

namespace knightpath {
namespace {

TEST(Check, AcceptsEveryShortestRoute) {
  const Board board = Board::sized(8, 8);
  for (const Route& route : routes(board, {1, 1}, {8, 8})) {
    EXPECT_EQ(check(board, route).verdict, Verdict::shortest);
  }
}

TEST(Check, FindsTheFirstWastedMoveOfRandomWalksAndABetterOne) {
  Dice dice;
  const naive::Grid grid = dice.with_walls(naive::Grid::sized(12, 12), 10);
  for (int round = 0; round < 300; ++round) {
    std::vector<Square> walk{{6, 6}};
    while (std::ssize(walk) < 2 + round % 9) {
      const Square next = dice.one_of(naive::neighbours(walk.back(), knight));
      if (grid.contains(next) && !grid.walls.contains(next)) walk.push_back(next);
    }
    const naive::Distances to_end(grid, walk.back());
    std::size_t move = 1;
    while (move < walk.size() && to_end(walk[move]) < to_end(walk[move - 1])) ++move;
    const Check result = check(grid.board(), walk);
    ASSERT_EQ(result.verdict, move == walk.size() ? Verdict::shortest : Verdict::not_shortest);
    if (result.verdict == Verdict::shortest) continue;
    ASSERT_EQ(result.fault, static_cast<std::int64_t>(move));
    ASSERT_EQ(result.related.has_value(), walk[move - 1] != walk.back());
    ASSERT_EQ(to_end(result.related.value_or(Square{})).value_or(-1),
              to_end(walk[move - 1]).value() - 1);
  }
}

TEST(Check, ReportsAnIllegalMoveBeforeAnEarlierWastedOne) {
  const std::vector<Square> walk{{1, 1}, {2, 3}, {1, 1}, {3, 2}, {4, 4}};
  const Check result = check(Board::sized(8, 8).with_blocked({{3, 2}}), walk);
  EXPECT_EQ(result.flaw, Flaw::wall);
  EXPECT_EQ(result.fault, 3);
}

TEST(Check, ReportsAnIllegalMoveThoughTheDistanceIsRefused) {
  const Check result = check(Board::infinite(), {{0, 0}, {9000, 9000}}, {},
                             {.method = Method::bfs, .max_memory = 1 << 20});
  EXPECT_EQ(result.flaw, Flaw::not_a_jump);
  EXPECT_FALSE(result.shortest);
  EXPECT_EQ(check(Board::infinite(), {{0, 0}, {9000, 9000}}).shortest, 6000);
}

TEST(Check, TakesASquareOffTheBoardForIllegalOnlyInAnAnswer) {
  const Board board = Board::sized(8, 8);
  const std::vector<Square> walk{{1, 1}, {0, 3}};
  EXPECT_REFUSED(check(board, walk), InvalidInput, "off the board");
  EXPECT_EQ(check(board, walk, {.from = Square{1, 1}}).flaw, Flaw::off_board);
  EXPECT_EQ(check(board, {{0, 3}, {1, 1}}, {.stops = {{1, 1}}}).fault, 0);
  EXPECT_REFUSED(check(board, {}), InvalidInput, "at least one square");
  EXPECT_REFUSED(check(board, Route{}), InvalidInput, "at least one square");
}

TEST(Check, HoldsARouteOfAnyJumps) {
  Dice dice;
  const std::vector<Square> squares = dice.squares_on(naive::Grid::around_zero(20), 3000);
  detail::PackedRoute packed;
  for (const Square square : squares) packed.add(square);
  const Route route = std::move(packed).finish();
  EXPECT_EQ(std::vector(route.begin(), route.end()), squares);
}

}  // namespace
}  // namespace knightpath
