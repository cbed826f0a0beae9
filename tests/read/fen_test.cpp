#include "support/testing.hpp"

namespace knightpath {
namespace {

TEST(Fen, IsFoundInAddressesAndCrazyhousePositions) {
  for (const char* text :
       {"8/8/4n3/8/8/8/8/7Q[B] w", "8/8/4n3/8/8/8/8/7Q~[]", "8/8/4n3/8/8/8/8/7Q [b] w - - 0 1",
        "8/8/4n3/8/8/8/8/7Q/Bpp w", "8/8/4n3/8/8/8/8/7Q/ w", "8/8/4n3/8/8/8/8/7Q_w_-_-_0_1",
        "https://lichess.org/analysis/standard/8/8/4n3/8/8/8/8/7Q_w_-_-_0_1?color=white#0",
        "lichess.org/editor?fen=8%2F8%2F4n3%2F8%2F8%2F8%2F8%2F7Q+w+-+-+0+1&color=black",
        "position fen 8/8/4n3/8/8/8/8/7Q w - - 0 1 moves",
        "8/8/4n3/8/8/8/8/7Q w - - bm Qh2; c0 \"white moves e2e4\";"}) {
    const Position position = Position::from_fen(text);
    EXPECT_EQ(position.piece_at({8, 1}), 'Q') << text;
    // White is to move, and so may capture the knight.
    EXPECT_FALSE(position.board_for({4, 4}, Square{5, 6}).is_blocked({5, 6})) << text;
  }
  EXPECT_EQ(Position::from_fen("position startpos").piece_at({2, 8}), 'n');
}

TEST(Fen, IsRefusedWhenItIsNotThePositionMeant) {
  for (const char* text : {"position startpos moves e2e4", "8/8/8/8/8/8/8/8 w KQ e3 0 1 e2e4",
                           "[FEN \"8/8/8/8/8/8/8/8 w - - 0 1\"] 1. e4"}) {
    EXPECT_REFUSED(Position::from_fen(text), InvalidInput, "moves");
  }
  EXPECT_REFUSED(Position::from_fen("https://lichess.org/abcd1234"), InvalidInput, "no FEN");
  EXPECT_REFUSED(Position::from_fen("8/8/8/8/8/8/8/8/PPPPPPPP"), InvalidInput, "9 ranks");
}

}  // namespace
}  // namespace knightpath
