#include "support/any_piece.hpp"

namespace knightpath {
namespace {

void expect_search_agrees(const naive::Grid& grid, Leaper piece, Dice& dice,
                          Method method = Method::automatic) {
  SCOPED_TRACE(grid.describe(piece));
  const Board board = grid.board();
  const Options options{.piece = piece, .method = method};
  const Square from = dice.square_on(grid);
  const naive::Distances expected(grid, from, piece);
  const Field found = field(board, from, {}, options);
  for (const Square square : grid.squares()) {
    if (found.at(square) != expected(square)) FAIL() << from << " to " << square;
  }
  for (const Square to : dice.squares_on(grid, 6)) {
    ASSERT_TRUE(answers(board, from, to, expected(to), options));
  }
}

constexpr std::array<std::int64_t, 13> sides{1, 2, 3, 8, 16, 17, 31, 32, 33, 63, 64, 65, 97};

TEST(Flood, MatchesSearchAroundEveryTileEdge) {
  on_every_vector_target([] {
    Dice dice;
    for (const std::int64_t width : sides) {
      for (const std::int64_t height : sides) {
        const Square low = dice.square_on(naive::Grid::around_zero(5));
        expect_search_agrees(
            dice.with_walls({low, low + Offset{width - 1, height - 1}}, 10 * dice.between(0, 6)),
            knight, dice);
      }
    }
  });
}

TEST(Flood, MatchesSearchForEveryLeaperThatItTakesAndSomeBeyond) {
  on_every_vector_target([] {
    Dice dice;
    for (const Leaper piece : naive::leapers(18)) {
      expect_search_agrees(
          dice.with_walls(naive::Grid::sized(dice.between(60, 70), dice.between(60, 70)),
                          dice.between(1, 25)),
          piece, dice);
    }
  });
}

TEST(Flood, FollowsAWindingLaneAndStopsAtACutOffRegion) {
  Dice dice;
  naive::Grid maze = naive::Grid::sized(130, 130);
  for (const Square square : maze.squares()) {
    const bool in_gap = square.y / 6 % 2 == 0 ? square.x < 5 : square.x > 126;
    if (square.y % 6 >= 4 && (!in_gap || square.y > 110)) maze.walls.insert(square);
  }
  for (int round = 0; round < 10; ++round) expect_search_agrees(maze, knight, dice);
  EXPECT_GT(distance(maze.board(), {1, 1}, {1, 109}), 1024);
  EXPECT_EQ(distance(maze.board(), {1, 1}, {1, 127}), std::nullopt);
}

/// A zigzag of single squares, with a room every so often; and its open squares.
std::pair<naive::Grid, std::set<Square>> lane_with_rooms(Leaper piece) {
  naive::Grid grid = naive::Grid::sized(1500, 40);
  std::set<Square> open;
  for (std::int64_t step = 0; (step + 1) * piece.b() < 1500; ++step) {
    const Square square{1 + step * piece.b(), 32 + step % 2 * piece.a()};
    const naive::Grid room{square + Offset{0, -20}, square + Offset{20, 5}};
    for (const Square each : step % 170 == 120 ? room.squares() : std::vector{square}) {
      if (grid.contains(each)) open.insert(each);
    }
  }
  for (const Square square : grid.squares()) {
    if (!open.contains(square)) grid.walls.insert(square);
  }
  return {grid, open};
}

TEST(Flood, GoesSquareBySquareThroughLanesThatOpenIntoRooms) {
  Dice dice;
  for (const Leaper piece : {knight, camel, wazir, zebra}) {
    const auto lane = lane_with_rooms(piece);
    const Board board = lane.first.board();
    const naive::Distances expected(lane.first, {1, 32}, piece);
    on_every_vector_target([&] {
      const Field found = field(board, {1, 32}, {.within = 450}, {.piece = piece});
      for (const Square square : lane.second) {
        ASSERT_EQ(found.at(square), expected(square) <= 450 ? expected(square) : std::nullopt);
      }
      for (int round = 0; round < 10; ++round) {
        const Square to = dice.one_of(lane.second);
        ASSERT_TRUE(answers(board, {1, 32}, to, expected(to), {.piece = piece}));
      }
    });
  }
}

/// The squares of a long random walk that drifts to the right, with walls everywhere else.
std::pair<naive::Grid, std::vector<Square>> trodden_lane(const naive::AnyPiece& piece, Dice& dice) {
  naive::Grid grid = naive::Grid::sized(900, dice.one_of(std::array{7, 16, 17, 34}));
  std::vector<Square> walk{{1, 4}};
  for (int tries = 0; tries < 9000; ++tries) {
    const Offset jump = dice.one_of(piece.jumps);
    if ((jump.dx > 0 || tries % 40 == 0) && grid.contains(walk.back() + jump)) {
      walk.push_back(walk.back() + jump);
    }
  }
  const std::vector<Square> all = grid.squares();
  grid.walls = {all.begin(), all.end()};
  for (const Square square : walk) grid.walls.erase(square);
  return {grid, walk};
}

TEST(Flood, FollowsCrookedLanesFromAnyPlaceForAnyPiece) {
  Dice dice;
  for (std::size_t round = 0; round < 24; ++round) {
    const naive::AnyPiece piece = std::array{
        naive::AnyPiece::of({knight}), naive::AnyPiece::of({wazir, ferz}),
        naive::AnyPiece::of({camel}),
        naive::AnyPiece{{{2, 1}, {1, -1}, {-2, -1}, {1, 2}, {0, -1}, {-3, 0}, {2, -2}}}}[round % 4];
    SCOPED_TRACE(testing::Message() << round << piece.describe());
    const auto [grid, walk] = trodden_lane(piece, dice);
    const Board board = grid.board();
    const std::vector sources{dice.one_of(walk), dice.one_of(walk)};
    const naive::AnyDistances from_both(grid, sources, piece);
    const naive::AnyDistances from_one(grid, {sources[0]}, piece);
    const Field found = field(board, sources, {}, piece.options());
    for (const Square to : walk) ASSERT_EQ(found.at(to), from_both(to));
    for (const Square to : {walk.front(), walk.back(), dice.one_of(walk), dice.one_of(walk)}) {
      ASSERT_EQ(distance(board, sources[0], to, piece.options()), from_one(to));
    }
  }
}

TEST(Flood, KeepsLevelsOfManyBits) {
  const Board lane = Board::sized(70'000, 1).with_blocked({{70'000, 1}});
  on_every_vector_target([&] {
    const Field found = field(lane, {1, 1}, {}, {.piece = wazir});
    for (std::int64_t x = 1; x < 70'000; ++x) ASSERT_EQ(found.at({x, 1}), x - 1);
    EXPECT_EQ(found.at({70'000, 1}), std::nullopt);
  });
}

TEST(Flood, SpreadsFromSourcesOfBothColours) {
  on_every_vector_target([] {
    Dice dice;
    for (const Leaper piece : naive::leapers(3)) {
      const naive::Grid grid = dice.with_walls(naive::Grid::sized(70, 50), piece.b() % 2 * 20L);
      const std::vector<Square> sources = dice.squares_on(grid, 5);
      const naive::AnyDistances expected(grid, sources, naive::AnyPiece::of({piece}));
      const Field found = field(grid.board(), sources, {}, {.piece = piece});
      for (const Square square : grid.squares()) ASSERT_EQ(found.at(square), expected(square));
      EXPECT_EQ(histogram(grid.board(), sources, {}, {.piece = piece}), found.histogram());
    }
  });
}

TEST(Flood, SearchesOnlyThePartOfAMapThatIsWithinReach) {
  Dice dice;
  const naive::Grid grid = dice.with_walls({{-7, 3}, {150, 120}}, 25);
  const Board board = grid.board();
  for (std::size_t round = 0; round < 300; ++round) {
    const naive::AnyPiece piece = round % 2 == 0
                                      ? naive::AnyPiece::random(dice, 3)
                                      : naive::AnyPiece::of({dice.one_of(naive::leapers(3))});
    const Square first = dice.square_on(grid);
    const Square second = first + Offset{dice.between(0, 1), dice.between(0, 1) * 9};
    const std::vector sources{first, grid.contains(second) ? second : first};
    const std::int64_t within = dice.between(0, round % 3 == 0 ? 20 : 5);
    SCOPED_TRACE(testing::Message() << round << piece.describe() << first << " within " << within);
    const naive::AnyDistances expected(grid, sources, piece);
    // Every fifth view cuts through the sources.
    const View view{round % 5 == 0 ? Bounds{{.min = first.x}, {.max = first.y}} : Bounds{}, within};
    const Field found = field(board, sources, view, piece.options());
    for (const Square square : grid.squares()) {
      const bool is_shown = view.window.contains(square) && expected(square) <= within;
      if (found.at(square) != (is_shown ? expected(square) : std::nullopt)) FAIL() << square;
    }
    EXPECT_EQ(histogram(board, sources, view, piece.options()), found.histogram());
  }
}

TEST(Flood, NeedsUnderOneByteASquareAndKeepsToItsBudget) {
  const Board board = Dice().with_walls(naive::Grid::sized(500, 500), 1).board();
  EXPECT_EQ(distance(board, {1, 1}, {500, 500}, {.max_memory = 500UL * 500}), 334);
  EXPECT_REFUSED(distance(board, {1, 1}, {500, 500}, {.max_memory = 1000}), LimitExceeded,
                 "max_memory");
  EXPECT_REFUSED(route(board, {1, 1}, {500, 500}, {.piece = zebra, .max_memory = 100'000}),
                 LimitExceeded, "max_memory");
}

TEST(Textbook, MatchesSearchOnWalledBoards) {
  Dice dice;
  for (const Leaper piece : naive::leapers(4)) {
    for (const std::int64_t side : sides) {
      expect_search_agrees(dice.with_walls(naive::Grid::sized(side, 20), 15), piece, dice,
                           Method::bfs);
    }
  }
}

TEST(Textbook, FoldsTheInfiniteBoardWithoutChangingAnswers) {
  const Board plane = Board::infinite();
  for (const Leaper piece : naive::leapers(4)) {
    const naive::Distances expected(naive::Grid::around_zero(30), {3, -2}, piece);
    for (const Square to : naive::Grid::around_zero(9).squares()) {
      ASSERT_TRUE(
          answers(plane, {3, -2}, to, expected(to), {.piece = piece, .method = Method::bfs}));
    }
  }
}

}  // namespace
}  // namespace knightpath
