#include <ranges>

#include "board/leaper_jumps.hpp"
#include "support/testing.hpp"

namespace knightpath {
namespace {

static_assert(std::ranges::forward_range<Route> && std::ranges::sized_range<Route>);
static_assert(std::ranges::input_range<Routes>);

TEST(Route, IsLegalAndShortestOnSmallBoards) {
  for (const Square size : naive::Grid::sized(6, 6).squares()) {
    const naive::Grid grid = naive::Grid::sized(size.x, size.y);
    const Board board = grid.board();
    for (const Square from : grid.squares()) {
      const naive::Distances expected(grid, from);
      for (const Square to : grid.squares()) ASSERT_TRUE(answers(board, from, to, expected(to)));
    }
  }
}

TEST(Route, IsLegalAtTheCoordinateLimits) {
  Dice dice;
  const naive::Grid corner{{far - 30, -far}, {far, -far + 30}};
  for (const Board& board : {Board::infinite(), Board({{-far, far}, {-far, far}})}) {
    for (const Square from : dice.squares_on(corner, 300)) {
      const Square to = dice.square_on(corner);
      ASSERT_TRUE(answers(board, from, to, knight_distance(board.bounds(), from, to)));
    }
  }
}

TEST(Route, IsLazyAndOutlivesItsBoard) {
  std::int64_t left = knight_distance({-far, -far}, {far, far});
  for (const Square square :
       route(Board::infinite(), {-far, -far}, {far, far}, {.max_moves = 2 * far}) |
           std::views::take(1000)) {
    ASSERT_EQ(knight_distance(square, {far, far}), left--);
  }
}

TEST(Route, TellsNoRouteFromALimit) {
  const Route none = route(Board::sized(3, 3), {1, 1}, {2, 2});
  EXPECT_FALSE(none);
  EXPECT_EQ(none.begin(), none.end());
  EXPECT_REFUSED(none.moves(), InvalidInput, "empty");
  EXPECT_EQ(route(Board::infinite(), {0, 0}, {10, 5}, {.max_moves = 5}).moves(), 5);
  EXPECT_REFUSED(route(Board::infinite(), {0, 0}, {12, 6}, {.max_moves = 5}), LimitExceeded,
                 "max_moves");
}

std::vector<std::ptrdiff_t> jump_numbers(const Route& route, Leaper piece) {
  const LeaperJumps jumps(piece);
  std::vector<std::ptrdiff_t> numbers;
  Square previous = *route.begin();
  for (const Square square : route) {
    numbers.push_back(std::ranges::find(jumps, square - std::exchange(previous, square)) -
                      jumps.begin());
  }
  return numbers;
}

void expect_every_route(const Board& board, const naive::Grid& grid, Square from, Square to,
                        const Options& options) {
  naive::Distances expected(grid, from, options.piece);
  std::vector<std::ptrdiff_t> previous;
  mpz_class count = 0;
  for (const Route& route : routes(board, from, to, options)) {
    ASSERT_TRUE(is_route(route, board, from, to, expected(to), options.piece));
    ASSERT_LT(previous, jump_numbers(route, options.piece));
    previous = jump_numbers(route, options.piece);
    ++count;
  }
  EXPECT_EQ(count.get_str(), expected.count(to).get_str())
      << grid.describe(options.piece) << ": " << from << " to " << to;
}

TEST(Routes, ListsEachOnceInJumpOrder) {
  Dice dice;
  for (int round = 0; round < 120; ++round) {
    const Options options{
        .piece = dice.one_of(std::array{knight, knight, ferz, wazir, camel, zebra}),
        .method = round % 5 == 0 ? Method::bfs : Method::automatic};
    const naive::Grid small = dice.with_walls(
        naive::Grid::sized(dice.between(1, 10), dice.between(1, 6)), round % 2 * 15L);
    expect_every_route(small.board(), small, dice.square_on(small), dice.square_on(small), options);
    naive::Grid wide = naive::Grid::around_zero(25);
    wide.walls = dice.with_walls(naive::Grid::around_zero(3), round % 2 * 15L).walls;
    expect_every_route(wide.walls_on(Board::infinite()), wide, {0, 0},
                       dice.square_on(naive::Grid::around_zero(4)), options);
  }
}

TEST(Routes, AvoidsWallsEvenWithNoRoomForAMap) {
  naive::Grid grid = naive::Grid::around_zero(50);
  grid.walls = {{20, 10}, {4, 2}};
  expect_every_route(grid.walls_on(Board::infinite()), grid, {0, 0}, {39, 21},
                     {.max_memory = 12'000});
}

TEST(Routes, RunsBesideABlockedLineWithoutAQuestionForEachSquare) {
  const Board board = Board::infinite().with_blocked({{-40'000, 71'000}});
  const Square to{-56'000, 103'000};
  EXPECT_TRUE(is_route(*routes(board, {0, 0}, to).begin(), board, {0, 0}, to, 53'000));
}

TEST(Routes, AmongWallsMayStrayPastTheCoordinateLimit) {
  const Board board = Board::infinite().with_blocked({{far, 50'000}, {far, 8}});
  EXPECT_TRUE(is_route(*routes(board, {far, 0}, {far, 100'000}).begin(), board, {far, 0},
                       {far, 100'000}, 50'000));
}

TEST(Routes, GivesTheFirstOfAstronomicallyManyAtOnce) {
  const Board board = Board::sized(5000, 5000);
  EXPECT_TRUE(
      is_route(*routes(board, {1, 1}, {5000, 5000}).begin(), board, {1, 1}, {5000, 5000}, 3334));
}

TEST(Jumps, ComeInThePromisedOrderWithoutRepeats) {
  const auto listed = [](const LeaperJumps& jumps) {
    return std::vector(jumps.begin(), jumps.end());
  };
  EXPECT_THAT(listed(LeaperJumps(knight)),
              testing::ElementsAreArray<Offset>(
                  {{1, 2}, {2, 1}, {2, -1}, {1, -2}, {-1, -2}, {-2, -1}, {-2, 1}, {-1, 2}}));
  EXPECT_THAT(listed(LeaperJumps(wazir)),
              testing::ElementsAreArray<Offset>({{0, 1}, {1, 0}, {0, -1}, {-1, 0}}));
}

}  // namespace
}  // namespace knightpath
