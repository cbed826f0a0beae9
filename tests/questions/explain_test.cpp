#include "questions/explain.hpp"

#include <knightpath/explain.hpp>
#include <string>

#include "support/testing.hpp"

namespace knightpath {
namespace {

using testing::EndsWith;
using testing::HasSubstr;

/// The same board with room for any short route on every side.
naive::Grid with_margin(const naive::Grid& grid) {
  return {grid.low + Offset{-6, -6}, grid.high + Offset{6, 6}};
}

void expect_true_explanations(const naive::Grid& grid) {
  const Board board = grid.board();
  for (const Square from : grid.squares()) {
    const naive::Distances moves(grid, from);
    const naive::Distances with_room(with_margin(grid), from);
    for (const Square to : grid.squares()) {
      if (from == to) continue;
      const std::string text = explain(board, from, to);
      EXPECT_THAT(
          text, EndsWith(moves(to) ? "exactly " + std::to_string(*moves(to)) + "." : "no route."));
      const bool blames_the_edges = text.find("board") != std::string::npos;
      EXPECT_EQ(blames_the_edges, moves(to) != with_room(to)) << text;
    }
  }
}

TEST(Explain, EndsWithTheTrueAnswerAndBlamesTheEdgesOnlyWhenTheyMatter) {
  for (int width = 1; width <= 6; ++width) {
    for (int height = 1; height <= 6; ++height) {
      expect_true_explanations(naive::Grid::sized(width, height));
    }
  }
}

TEST(Explain, NamesEachException) {
  EXPECT_EQ(knight_rule(Bounds::infinite(), {0, 0}, {5, 5}), KnightRule::bound);
  EXPECT_EQ(knight_rule(Bounds::infinite(), {0, 0}, {0, -1}), KnightRule::side_by_side);
  EXPECT_EQ(knight_rule(Bounds::infinite(), {0, 0}, {-2, 2}), KnightRule::two_on_a_diagonal);
  EXPECT_EQ(knight_rule(Bounds::quadrant(), {2, 2}, {1, 1}),
            KnightRule::corner_and_diagonal_neighbour);
  EXPECT_EQ(knight_rule(Bounds::sized(4, 500), {1, 1}, {4, 1}),
            KnightRule::corners_of_a_side_of_four);
  EXPECT_EQ(knight_rule(Bounds::sized(9, 3), {4, 2}, {6, 2}), KnightRule::middle_of_three_rows);
  EXPECT_EQ(knight_rule(Bounds::sized(3, 4), {2, 2}, {2, 3}), KnightRule::centre_of_3x4);
  EXPECT_EQ(knight_rule(Bounds::sized(3, 3), {1, 1}, {2, 2}), KnightRule::centre_of_3x3);
  EXPECT_EQ(knight_rule(Bounds::sized(9, 2), {1, 1}, {3, 1}), KnightRule::two_rows);
  EXPECT_EQ(knight_rule(Bounds::sized(1, 9), {1, 1}, {1, 3}), KnightRule::one_row);
}

TEST(Explain, GivesTheBoundBeforeAndAfterTheColour) {
  const std::string text = explain(Board::sized(8, 8), {1, 1}, {8, 8});
  EXPECT_THAT(text, HasSubstr("7 and 7 apart"));
  EXPECT_THAT(text, HasSubstr("at least 5.\n"));
  EXPECT_THAT(text, HasSubstr("even: at least 6.\n"));
  EXPECT_THAT(explain(Board::infinite(), {-far, -far}, {far, far}),
              EndsWith("exactly 1333333333333333334."));
  EXPECT_THAT(explain(Board::sized(1, 1), {1, 1}, {1, 1}), HasSubstr("no move"));
}

TEST(Explain, RefusesWhatItHasNoReasonFor) {
  const Board board = Board::sized(8, 8);
  EXPECT_REFUSED(explain(board, {1, 1}, {2, 2}, {.piece = camel}), InvalidInput, "another piece");
  EXPECT_REFUSED(explain(board.with_blocked({{3, 3}}), {1, 1}, {2, 2}), InvalidInput, "walls");
  EXPECT_REFUSED(explain(board, {1, 1}, {9, 2}), InvalidInput, "9,2");
}

}  // namespace
}  // namespace knightpath
