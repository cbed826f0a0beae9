#include "questions/check.hpp"

#include "support/testing.hpp"

namespace knightpath {
namespace {

using Kind = query::Verdict::Kind;

TEST(Check, AcceptsEveryShortestRoute) {
  const Board board = Board::sized(8, 8);
  for (const Route& route : routes(board, {1, 1}, {8, 8})) {
    EXPECT_EQ(query::check_route(board, std::vector(route.begin(), route.end()), {}).kind,
              Kind::shortest);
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
    const query::Verdict verdict = query::check_route(grid.board(), walk, {});
    ASSERT_EQ(verdict.kind, move == walk.size() ? Kind::shortest : Kind::not_shortest);
    if (verdict.kind == Kind::shortest) continue;
    ASSERT_EQ(verdict.fault, move);
    ASSERT_EQ(verdict.better.has_value(), walk[move - 1] != walk.back());
    ASSERT_EQ(to_end(verdict.better.value_or(Square{})).value_or(-1),
              to_end(walk[move - 1]).value() - 1);
  }
}

TEST(Check, ReportsAnIllegalMoveBeforeAnEarlierWastedOne) {
  const std::vector<Square> walk{{1, 1}, {2, 3}, {1, 1}, {3, 2}, {4, 4}};
  const query::Verdict verdict =
      query::check_route(Board::sized(8, 8).with_blocked({{3, 2}}), walk, {});
  EXPECT_EQ(verdict.kind, Kind::blocked);
  EXPECT_EQ(verdict.fault, 3);
}

}  // namespace
}  // namespace knightpath
