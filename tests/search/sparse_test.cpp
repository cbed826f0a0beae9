#include "search/sparse/best_first.hpp"
#include "search/sparse/cage.hpp"
#include "search/sparse/detour.hpp"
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

TEST(FewWalls, EachStageMatchesSearchAmongClumpsOfWalls) {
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
    const MoveGraph graph(board, Piece(options));
    Budget budget(options);
    const search::OpenBoard open({}, graph.piece(), budget);
    const search::Allowance allowance(budget);
    ASSERT_EQ(std::ssize(search::best_first_route(graph, open, from, to, allowance).value()),
              expected.value_or(-1) + 1);

    const formula::OpenMetric metric({}, options.piece);
    const auto waypoints = search::steer_round_walls(graph, open, from, to, allowance);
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

TEST(FewWalls, MatchesSearchOnALargeBoardWithEdges) {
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

TEST(FewWalls, FindsACageAtEitherEndHoweverFarTheOtherIs) {
  for (const std::int64_t radius : {1, 10, 2100}) {
    const Board board = plane_with(cage({0, 0}, radius));
    EXPECT_TRUE(answers(board, {0, 0}, {far, 7}, std::nullopt, {.max_memory = 64 << 20}));
    EXPECT_TRUE(answers(board, {-far, far}, {0, 0}, std::nullopt, {.max_memory = 64 << 20}));
  }
}

TEST(FewWalls, PassesScatteredWallsInLittleMemory) {
  Dice dice;
  std::vector<Square> walls = dice.squares_on({{1, 1}, {299'999, 299'999}}, 700);
  for (std::int64_t step = 1; step < 300; ++step) walls.emplace_back(1000 * step, 1000 * step);
  const Board board = plane_with(walls);
  EXPECT_TRUE(answers(board, {0, 0}, {300'000, 300'000}, 200'000, {.max_memory = 1 << 20}));
  EXPECT_EQ(distance(board, {-far, -far}, {far, far}, {.max_memory = 1 << 20}),
            knight_distance({-far, -far}, {far, far}));
}

TEST(FewWalls, GoesRoundALongWallThatSomeShortestRouteMisses) {
  std::vector<Square> walls;
  for (const Square square : naive::Grid{{500'000, -20'000}, {500'001, 20'000}}.squares()) {
    walls.push_back(square);
  }
  EXPECT_EQ(distance(plane_with(walls), {0, 0}, {1'000'000, 0}, {.max_memory = 16 << 20}), 500'000);
}

TEST(FewWalls, PaysForDetoursAtBothEndsOfAVeryLongRoute) {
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

TEST(FewWalls, StepsRoundAWallOnTheOnlyRouteAtAnyDistance) {
  const Options options{.max_memory = 1 << 20};
  EXPECT_TRUE(
      answers(plane_with({{100'000, 50'000}}), {0, 0}, {200'000, 100'000}, 100'002, options));
  EXPECT_EQ(distance(plane_with({{far / 2, far / 4}}), {0, 0}, {far, far / 2}, options),
            far / 2 + 2);
}

TEST(FewWalls, ADetourIsTakenOnlyWhenEveryShortestRouteIsBlocked) {
  Dice dice;
  int detours = 0;
  for (int round = 0; round < 200; ++round) {
    const Options options{.piece = dice.one_of(std::array{knight, knight, zebra, wazir, ferz})};
    const Offset jump{options.piece.b(), options.piece.a()};
    const Square to{40 * jump.dx + dice.between(-2, 2), 40 * jump.dy + dice.between(-2, 2)};
    const Square middle{to.x / 2, to.y / 2};
    naive::Grid grid{{-15, -15}, to + Offset{15, 15}};
    grid.walls =
        dice.with_walls({middle + Offset{-4, -4}, middle + Offset{4, 4}}, dice.between(1, 9) * 10)
            .walls;
    const MoveGraph graph(grid.walls_on(Board::infinite()), Piece(options));
    Budget budget(options);
    const search::OpenBoard open({}, graph.piece(), budget);
    const auto waypoints =
        search::detour_round_walls(graph, open, {0, 0}, to, search::Allowance(budget));
    if (!waypoints) continue;
    ++detours;
    ASSERT_EQ(open.leg({0, 0}, to).value().moves + 2,
              naive::Distances(grid, {0, 0}, options.piece)(to))
        << round;
  }
  EXPECT_GT(detours, 20);
}

TEST(FewWalls, FindsACutInAStripOfAnyLength) {
  EXPECT_EQ(distance(Board::sized(far, 2).with_blocked({{far / 2 + 1, 1}}), {1, 1}, {far - 3, 1}),
            std::nullopt);
  EXPECT_EQ(distance(Board::sized(2, far).with_blocked({{1, far / 2 + 2}}), {1, 1}, {1, far - 3}),
            far / 2 - 2);
  Dice dice;
  int cuts = 0;
  for (int round = 0; round < 200; ++round) {
    const Options options{.piece = dice.one_of(std::array{knight, zebra, wazir, camel})};
    naive::Grid grid = naive::Grid::sized(200, dice.between(2, 7));
    grid.walls = dice.with_walls({{95, 1}, {105, grid.high.y}}, dice.between(1, 7) * 10).walls;
    const MoveGraph graph(grid.walls_on(Board::sized(far, grid.high.y)), Piece(options));
    const Square from = dice.square_on({{1, 1}, {90, grid.high.y}});
    const Square to = dice.square_on({{110, 1}, {150, grid.high.y}});
    Budget budget(options);
    const search::OpenBoard open(graph.box(), graph.piece(), budget);
    if (!open.leg(from, to) || !search::is_cut_off(graph, open.map_from(from), from, to, budget)) {
      continue;
    }
    ++cuts;
    ASSERT_EQ(naive::Distances(grid, from, options.piece)(to), std::nullopt) << round;
  }
  EXPECT_GT(cuts, 20);
}

TEST(FewWalls, TheListFindsJustTheWallsInABox) {
  Dice dice;
  const naive::Grid grid = naive::Grid::around_zero(60);
  const std::vector<Square> walls = dice.squares_on(grid, 3000);
  const WallList list(walls);
  const std::set<Square> distinct(walls.begin(), walls.end());
  for (const Square square : grid.squares()) {
    ASSERT_EQ(list.contains(square), distinct.contains(square));
  }
  for (int round = 0; round < 50; ++round) {
    const Box box = hull(dice.square_on(grid), dice.square_on(grid));
    ASSERT_EQ(list.count_in(box),
              std::ranges::count_if(distinct, [&box](Square wall) { return box.contains(wall); }));
  }
}

TEST(FewWalls, LongLeapersMatchSearchWhicheverMethodAnswers) {
  Dice dice;
  for (int round = 0; round < 16; ++round) {
    const Options options{.piece = {static_cast<int>(dice.between(1, 19)), 20}};
    naive::Grid grid = naive::Grid::sized(round % 4 == 0 ? 30'000 : 4000, dice.between(25, 65));
    for (const Square wall : dice.squares_on(naive::Grid::sized(60, grid.high.y), round % 2 * 3L)) {
      grid.walls.insert(wall);
    }
    const Square from = dice.square_on(naive::Grid::sized(60, grid.high.y));
    const naive::Distances expected(grid, from, options.piece);
    for (const Square to : {from + Offset{1, 0}, dice.square_on(grid)}) {
      ASSERT_TRUE(answers(grid.board(), from, to, expected(to), options))
          << grid.describe(options.piece);
    }
  }
}

TEST(FewWalls, PassesWallsOnANarrowStripOfAnyLength) {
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

TEST(FewWalls, IgnoresDistantWallsWhenTheEndsAreNear) {
  const Board board = plane_with({{2, 1}, {1, 2}, {far, far}});
  EXPECT_TRUE(answers(board, {0, 0}, {3, 3}, 4));
  EXPECT_TRUE(answers(board, {0, 0}, {3, 3}, 4, {.method = Method::bfs}));
}

}  // namespace
}  // namespace knightpath
