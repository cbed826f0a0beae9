#include "support/testing.hpp"

namespace knightpath {
namespace {

TEST(Strip, MatchesSearchOfTheWholeStripBothWaysRound) {
  Dice dice;
  for (const Leaper piece : naive::leapers(8)) {
    for (std::int64_t rows = piece.b() + 1; rows < 2L * piece.b(); ++rows) {
      const naive::Grid grid =
          rows % 2 == 0 ? naive::Grid::sized(1500, rows) : naive::Grid::sized(rows, 1500);
      const Board board = grid.board();
      const Square from = dice.square_on(grid);
      const naive::Distances expected(grid, from, piece);
      for (const Square to : dice.squares_on(grid, 4)) {
        ASSERT_TRUE(answers(board, from, to, expected(to), {.piece = piece}))
            << grid.describe(piece);
      }
    }
  }
}

TEST(Strip, IsRefusedOverBudgetAndNotCalledUnreachable) {
  EXPECT_REFUSED(distance(Board::sized(far, 300), {1, 1}, {far, 1},
                          {.piece = {199, 200}, .max_memory = 1 << 20}),
                 LimitExceeded, "max_memory");
}

TEST(Strip, TheSearchWindowLeavesRoomToTurnRound) {
  Dice dice;
  for (const Leaper piece : naive::leapers(7)) {
    for (std::int64_t rows = 1; rows <= 3L * piece.b(); ++rows) {
      naive::Grid grid{{-900, 1}, {900, rows}};
      const naive::Grid middle{{-10, 1}, {10, rows}};
      grid.walls = dice.with_walls(middle, 8).walls;
      const Board board = grid.walls_on(Board({{}, {1, rows}}));
      const Square from = dice.square_on(middle);
      const naive::Distances expected(grid, from, piece);
      for (const Square to : dice.squares_on(middle, 4)) {
        ASSERT_TRUE(answers(board, from, to, expected(to), {.piece = piece}))
            << grid.describe(piece);
        ASSERT_EQ(distance(board, from, to, {.piece = piece, .method = Method::bfs}), expected(to));
      }
    }
  }
}

}  // namespace
}  // namespace knightpath
