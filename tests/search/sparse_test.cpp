#include "search/sparse/best_first.hpp"
#include "search/sparse/steering.hpp"
#include "support/testing.hpp"

namespace knightpath {
namespace {

Board plane_with(const std::vector<Square>& walls) { return Board::infinite().with_blocked(walls); }

/// A ring two squares thick, which no knight crosses.
std::vector<Square> cage(Square centre, std::int64_t radius) {
  std::vector<Square> walls;
  for (std::int64_t along = -radius - 1; along <= radius + 1; ++along) {
    for (const std::int64_t out : {-radius - 1, -radius, radius, radius + 1}) {
      walls.insert(walls.end(), {centre + Offset{along, out}, centre + Offset{out, along}});
    }
  }
  return walls;
}

/// Clumps of walls at both ends and on the line between them.
naive::Grid clumped(Square from, Square to, Dice& dice) {
  naive::Grid grid = naive::Grid::around_zero(130);
  for (const Square centre : {from, to, Square{(from.x + to.x) / 2, (from.y + to.y) / 2}}) {
    const naive::Grid clump{centre + Offset{-4, -4}, centre + Offset{4, 4}};
    grid.walls.merge(dice.with_walls(clump, dice.one_of(std::array{0, 10, 50, 80})).walls);
  }
  grid.walls.erase(from);
  grid.walls.erase(to);
  return grid;
}

TEST(Guided, EachStageMatchesSearchAmongClumpsOfWalls) {
  Dice dice;
  int steered = 0;
  for (int round = 0; round < 150; ++round) {
    const Options options{.piece = dice.one_of(std::array{knight, knight, zebra, wazir, giraffe})};
    const Square from = dice.square_on(naive::Grid::around_zero(100));
    const Square to =
        round % 3 == 0 ? Square{from.y, from.x} : dice.square_on(naive::Grid::around_zero(100));
    const naive::Grid grid = clumped(from, to, dice);
    const Board board = grid.walls_on(Board::infinite());
    const auto expected = naive::Distances(grid, from, options.piece)(to);
    SCOPED_TRACE(round);
    ASSERT_TRUE(answers(board, from, to, expected, options));
    ASSERT_EQ(distance(board, from, to, {.piece = options.piece, .method = Method::bfs}), expected);
    ASSERT_EQ(
        std::ssize(
            search::best_first_route(terrain_of(board), from, to, std::nullopt, options).value()),
        expected.value_or(-1) + 1);

    const formula::OpenMetric metric({}, options.piece);
    const auto waypoints =
        search::steer_round_walls(terrain_of(board), {{}, options}, from, to, options);
    if (!waypoints) continue;
    ++steered;
    std::int64_t moves = waypoints->empty() ? -1 : 0;
    for (std::size_t leg = 1; leg < waypoints->size(); ++leg) {
      moves += metric((*waypoints)[leg - 1], (*waypoints)[leg]).value();
    }
    ASSERT_EQ(moves, expected.value_or(-1));
  }
  EXPECT_GT(steered, 100);
}

TEST(Guided, MatchesSearchOnALargeBoardWithEdges) {
  Dice dice;
  naive::Grid grid = naive::Grid::sized(1100, 1000);
  grid.walls = dice.with_walls(naive::Grid::sized(9, 9), 30).walls;
  grid.walls.merge(dice.with_walls({{1092, 992}, grid.high}, 30).walls);
  const Board board = grid.board();
  const naive::Distances expected(grid, {3, 3});
  for (const Square to : dice.squares_on({{1090, 990}, grid.high}, 40)) {
    ASSERT_TRUE(answers(board, {3, 3}, to, expected(to)));
  }
}

TEST(Guided, FindsACageAtEitherEndHoweverFarTheOtherIs) {
  for (const std::int64_t radius : {1, 10, 2100}) {
    const Board board = plane_with(cage({0, 0}, radius));
    EXPECT_TRUE(answers(board, {0, 0}, {far, 7}, std::nullopt, {.max_memory = 64 << 20}));
    EXPECT_TRUE(answers(board, {-far, far}, {0, 0}, std::nullopt, {.max_memory = 64 << 20}));
  }
}

TEST(Guided, ThreadsScatteredWallsInLittleMemory) {
  Dice dice;
  std::vector<Square> walls = dice.squares_on({{1, 1}, {299'999, 299'999}}, 700);
  for (std::int64_t step = 1; step < 300; ++step) walls.emplace_back(1000 * step, 1000 * step);
  const Board board = plane_with(walls);
  EXPECT_TRUE(answers(board, {0, 0}, {300'000, 300'000}, 200'000, {.max_memory = 1 << 20}));
  EXPECT_EQ(distance(board, {-far, -far}, {far, far}, {.max_memory = 1 << 20}),
            knight_distance({-far, -far}, {far, far}));
}

TEST(Guided, GoesRoundALongWallThatSomeShortestRouteMisses) {
  std::vector<Square> walls;
  for (const Square square : naive::Grid{{500'000, -20'000}, {500'001, 20'000}}.squares()) {
    walls.push_back(square);
  }
  EXPECT_EQ(distance(plane_with(walls), {0, 0}, {1'000'000, 0}, {.max_memory = 16 << 20}), 500'000);
}

TEST(Guided, PaysForDetoursAtBothEndsOfAVeryLongRoute) {
  // Near each end, the answer on a long route differs from the open board's as it does on a short
  // one.
  const auto walls_for = [](Square to) {
    return std::vector<Square>{{2, 1}, {2, -1}, to + Offset{-2, 1}, to + Offset{-2, -1}};
  };
  naive::Grid grid = naive::Grid::around_zero(100);
  for (const Square wall : walls_for({80, 0})) grid.walls.insert(wall);
  const std::int64_t detour = naive::Distances(grid, {0, 0})({80, 0}).value() - 40;
  EXPECT_GT(detour, 0);
  EXPECT_EQ(distance(plane_with(walls_for({far, 0})), {0, 0}, {far, 0}), far / 2 + detour);
}

TEST(Guided, StepsRoundAWallOnTheOnlyRouteOrSaysThatItCannot) {
  EXPECT_TRUE(answers(plane_with({{100'000, 50'000}}), {0, 0}, {200'000, 100'000}, 100'002,
                      {.max_memory = 100 << 20}));
  EXPECT_REFUSED(distance(plane_with({{100'000, 50'000}}), {0, 0}, {200'000, 100'000},
                          {.max_memory = 1 << 16}),
                 LimitExceeded, "max_memory");
}

TEST(Guided, ThreadsWallsOnANarrowStripOfAnyLength) {
  const Board strip = Board::sized(far, 5);
  const Options options{.piece = zebra, .max_memory = 16 << 20};
  const Square end{1'000'000'000, 1};
  EXPECT_EQ(distance(strip.with_blocked({{far, 3}, {500'000'000, 3}}), {1, 1}, end, options),
            distance(strip, {1, 1}, end, options));

  Dice dice;
  for (int round = 0; round < 20; ++round) {
    naive::Grid grid = naive::Grid::sized(31'000, 5);
    for (const Square wall :
         dice.squares_on(naive::Grid::sized(round % 2 == 0 ? 30 : 30'000, 5), 6)) {
      grid.walls.insert(wall);
    }
    const Square to = dice.square_on({{29'000, 1}, {30'000, 5}});
    ASSERT_TRUE(answers(grid.walls_on(strip), {9, 2}, to, naive::Distances(grid, {9, 2}, zebra)(to),
                        options));
  }
}

TEST(Guided, IgnoresDistantWallsWhenTheEndsAreNear) {
  const Board board = plane_with({{2, 1}, {1, 2}, {far, far}});
  EXPECT_TRUE(answers(board, {0, 0}, {3, 3}, 4));
  EXPECT_TRUE(answers(board, {0, 0}, {3, 3}, 4, {.method = Method::bfs}));
}

}  // namespace
}  // namespace knightpath
