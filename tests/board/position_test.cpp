#include "support/testing.hpp"

namespace knightpath {
namespace {

std::string blocked_squares(const Board& board) {
  std::string names;
  for (const Square square : naive::Grid::sized(8, 8).squares()) {
    if (board.is_blocked(square)) {
      names += {static_cast<char>('a' + square.x - 1), static_cast<char>('0' + square.y), ' '};
    }
  }
  return names;
}

TEST(Position, AQueenMakesTheSafeRouteLonger) {
  const Position position = Position::from_fen("7N/8/8/3q4/8/8/8/8 w - - 0 1");
  EXPECT_EQ(distance(position.board_for({8, 8}, Square{5, 8}), {8, 8}, {5, 8}), 3);
  EXPECT_EQ(distance(position.board_for({8, 8}, Square{5, 8}, {.safe = true}), {8, 8}, {5, 8}), 5);
}

TEST(Position, AttacksPassThroughTheLiftedMoverButNotOtherPieces) {
  EXPECT_EQ(blocked_squares(Position::from_fen("8/8/8/P7/r1N1P3/P7/8/8")
                                .board_for({3, 4}, std::nullopt, {.safe = true})),
            "a3 a4 b4 d4 e4 a5 ");
}

TEST(Position, PawnsAttackForwardAndTheSideToMoveDecidesOnAnEmptyStart) {
  const auto unsafe = [](std::string_view fen) {
    return blocked_squares(Position::from_fen(fen).board_for({8, 8}, std::nullopt, {.safe = true}));
  };
  EXPECT_EQ(unsafe("8/p7/8/8/8/8/1P6/8"), "b2 b6 a7 ");
  EXPECT_EQ(unsafe("8/p7/8/8/8/8/1P6/8 b - - bm Nf6; id \"x\";"), "b2 a3 c3 a7 ");
  EXPECT_EQ(unsafe("8/8/8/8/8/8/8/k6n"), "a1 b1 h1 a2 b2 f2 g3 ");
}

TEST(Position, OnlyAnEnemyOnTheTargetIsCapturedAndOnlyAnUndefendedOneSafely) {
  const Position position = Position::from_fen("8/8/8/8/p7/1p6/2P5/N6p");
  EXPECT_FALSE(position.board_for({1, 1}, Square{2, 3}).is_blocked({2, 3}));
  EXPECT_TRUE(position.board_for({1, 1}, Square{2, 3}, {.safe = true}).is_blocked({2, 3}));
  EXPECT_FALSE(position.board_for({1, 1}, Square{8, 1}, {.safe = true}).is_blocked({8, 1}));
  EXPECT_TRUE(position.board_for({1, 1}, Square{3, 2}).is_blocked({3, 2}));
}

TEST(Position, ABadFenNamesTheRank) {
  EXPECT_REFUSED(Position::from_fen("8/8/8/9/8/8/8/8"), InvalidInput, "rank 5");
  EXPECT_REFUSED(Position::from_fen("8/8/8/8/8/8/8/7"), InvalidInput, "rank 1");
  EXPECT_REFUSED(Position::from_fen("ppppppppp/8/8/8/8/8/8/8"), InvalidInput, "rank 8");
  EXPECT_REFUSED(Position::from_fen("8/3x4/8/8/8/8/8/8"), InvalidInput, "rank 7");
  EXPECT_REFUSED(Position::from_fen("8/8/8/8/8/8/8"), InvalidInput, "rank 1 is missing");
  EXPECT_REFUSED(Position::from_fen("8/8/8/8/8/8/8/8 x"), InvalidInput, "side to move");
}

}  // namespace
}  // namespace knightpath
