
#include "support/testing.hpp"

namespace knightpath {
namespace {

void expect_counts(const Board& board, const naive::Grid& grid, Square from,
                   const std::vector<Square>& targets, const Options& options) {
  naive::Distances expected(grid, from, options.piece);
  for (const Square to : targets) {
    ASSERT_EQ(count_routes(board, from, to, options).to_string(), expected.count(to).get_str())
        << grid.describe(options.piece) << ": " << from << " to " << to;
  }
}

TEST(Count, MatchesLayeredSearchOnTheInfiniteBoard) {
  for (const Leaper piece : naive::leapers(6)) {
    expect_counts(Board::infinite(), naive::Grid::around_zero(75), {0, 0},
                  naive::Grid::around_zero(14).squares(), {.piece = piece});
  }
}

TEST(Count, MatchesLayeredSearchWhereEdgesAndWallsMatter) {
  Dice dice;
  for (const Leaper piece : naive::leapers(8)) {
    for (int round = 0; round < 6; ++round) {
      const naive::Grid grid = dice.with_walls(
          naive::Grid::sized(dice.between(1, 90), dice.between(1, 30)), round % 2 * 10L);
      expect_counts(grid.board(), grid, dice.square_on(grid), dice.squares_on(grid, 8),
                    {.piece = piece, .method = round >= 4 ? Method::bfs : Method::automatic});
    }
  }
}

TEST(Count, MatchesLayeredSearchAmongAFewWallsOnTheInfiniteBoard) {
  Dice dice;
  for (const std::uint64_t memory : {Options{}.max_memory, std::uint64_t{100'000}}) {
    naive::Grid grid = naive::Grid::around_zero(160);
    grid.walls = dice.with_walls({{1, 1}, {12, 12}}, 15).walls;
    expect_counts(grid.walls_on(Board::infinite()), grid, {0, 0},
                  dice.squares_on(naive::Grid::around_zero(120), 30), {.max_memory = memory});
  }
}

TEST(Count, OneEdgeRemovesRoutesThoughTheDistanceStays) {
  EXPECT_EQ(count_routes(Board::infinite(), {0, 0}, {20, 0}), 252);
  EXPECT_EQ(count_routes(Board({{}, {.min = 0}}), {0, 0}, {20, 0}), 42);
}

TEST(Count, TheTwoMethodsAgreeOnALongRoute) {
  EXPECT_EQ(count_routes(Board::infinite(), {0, 0}, {701, 333}),
            count_routes(Board::infinite(), {0, 0}, {701, 333}, {.method = Method::bfs}));
}

TEST(Count, ConvertsAndReduces) {
  const Board board = Board::sized(86, 86);
  const Count big = count_routes(board, {1, 1}, {86, 86});
  EXPECT_EQ(big.to_string(), "42262219681415275696");
  EXPECT_EQ(big.mod(1000), 696);
  EXPECT_EQ(Solver(board).count_routes({1, 1}, {86, 86}, 1000), 696);
  EXPECT_EQ(Count(255).to_string(16), "ff");
  EXPECT_EQ(Count(UINT64_MAX).to_uint64(), UINT64_MAX);
  EXPECT_REFUSED(big.to_uint64(), LimitExceeded, "64 bits");
  EXPECT_REFUSED(big.mod(0), InvalidInput, "modulus");
  EXPECT_REFUSED(big.to_string(37), InvalidInput, "base");
}

TEST(Count, RefusesWhatWouldTakeTooLong) {
  EXPECT_REFUSED(count_routes(Board::sized(1'000'001, 1'000'001), {1, 1}, {1'000'001, 1'000'001}),
                 LimitExceeded, "minute");
  EXPECT_REFUSED(count_routes(Board::infinite(), {0, 0}, {far, 0}), LimitExceeded, "max_moves");
  EXPECT_REFUSED(count_routes(Board::infinite(), {0, 0}, {far, 0}, {.max_moves = far}),
                 LimitExceeded, "minute");
}

}  // namespace
}  // namespace knightpath
