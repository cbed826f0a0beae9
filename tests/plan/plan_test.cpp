#include "plan/plan.hpp"

#include <map>

#include "plan/preparation.hpp"
#include "support/any_piece.hpp"

namespace knightpath {
namespace {

/// A board, and a finite part of it that holds a shortest route between the ends.
struct PlanCase {
  naive::Grid grid;
  Board board;
  naive::AnyPiece piece;
  Square from;
  Square to;
};

naive::AnyPiece some_piece(Dice& dice) {
  if (dice.between(0, 1) == 0) return naive::AnyPiece::random(dice, 2);
  return naive::AnyPiece::of({dice.one_of(std::array{knight, knight, zebra, wazir, camel})});
}

void add_clump(PlanCase& test, Square centre, std::int64_t percent, Dice& dice) {
  const naive::Grid clump{centre + Offset{-3, -3}, centre + Offset{3, 3}};
  for (const Square wall : dice.with_walls(clump, percent).walls) {
    if (test.grid.contains(wall)) test.grid.walls.insert(wall);
  }
}

PlanCase on_a_map(Dice& dice) {
  naive::Grid grid = dice.with_walls(naive::Grid::sized(dice.between(3, 90), 40),
                                     dice.one_of(std::array{0, 5, 20, 60, 70}));
  const std::vector<Square> ends = dice.squares_on(grid, 2);
  for (const Square end : ends) grid.walls.erase(end);
  return {grid, grid.board(), some_piece(dice), ends[0], ends[1]};
}

/// Half the time the ends are along one jump, where few routes are shortest.
PlanCase on_the_plane(Dice& dice) {
  PlanCase test{naive::Grid::around_zero(90), Board::infinite(), some_piece(dice), {1, -2}, {}};
  const auto [dx, dy] = dice.one_of(test.piece.jumps);
  test.to = dice.between(0, 1) == 0 ? dice.square_on(naive::Grid::around_zero(55))
                                    : test.from + Offset{18 * dx, 18 * dy};
  if (dice.between(0, 5) == 0) return test;
  for (const Square centre : {test.from, test.to, Square{test.to.x / 2, test.to.y / 2}}) {
    add_clump(test, centre, dice.one_of(std::array{0, 0, 10, 50, 80}), dice);
  }
  test.board = test.grid.walls_on(test.board);
  return test;
}

PlanCase round_a_cage(Dice& dice) {
  PlanCase test{
      naive::Grid::around_zero(110), Board::infinite(), some_piece(dice), {0, 0}, {80, 9}};
  const std::int64_t thickness = dice.between(1, 3);
  for (const Square square : naive::Grid::around_zero(4 + thickness).squares()) {
    if (std::max(std::abs(square.x), std::abs(square.y)) > 4) test.grid.walls.insert(square);
  }
  if (dice.between(0, 1) == 0) std::swap(test.from, test.to);
  test.board = test.grid.walls_on(test.board);
  return test;
}

PlanCase on_a_strip(Dice& dice) {
  const std::int64_t height = dice.between(1, 6);
  PlanCase test{naive::Grid::sized(700, height), Board::sized(far, height), some_piece(dice),
                dice.square_on(naive::Grid::sized(20, height)),
                dice.square_on(naive::Grid::sized(dice.one_of(std::array{20, 200}), height))};
  add_clump(test, {(test.from.x + test.to.x) / 2, 3}, dice.one_of(std::array{0, 0, 20, 70}), dice);
  test.board = test.grid.walls_on(test.board);
  return test;
}

PlanCase in_a_corner(Dice& dice) {
  PlanCase test{naive::Grid::sized(150, 150), Board::quadrant(), some_piece(dice),
                dice.square_on(naive::Grid::sized(4, 4)),
                dice.square_on(naive::Grid::sized(dice.one_of(std::array{8, 60}), 12))};
  add_clump(test, {5, 5}, dice.one_of(std::array{0, 20, 50}), dice);
  test.board = test.grid.walls_on(test.board);
  return test;
}

constexpr std::array kinds_of_case{on_a_map, on_the_plane, round_a_cage, on_a_strip, in_a_corner};

/// Puts the question to one row, and adds to the row's tally if it answers.
void force(const PlanRow& row, const PlanCase& test, Moves expected, Wanted wanted, int& answered) {
  Options options = test.piece.options();
  options.max_memory = 9 << 20;
  const MoveGraph graph(test.board, Piece(options));
  Budget budget(options);
  std::shared_ptr<void> regions;
  Preparation preparation(graph, options, [&](auto made, double) { regions = std::move(made); });
  if (row.name == "regions") preparation.note_search(1U << 30U, graph, budget);
  Planner planner(graph, Method::automatic, budget, &preparation);
  RecentWork& recent = planner.recent_work();
  recent.from = test.from;
  recent.to = test.to;
  (is_odd(test.to.x) ? recent.same_starts : recent.same_goals) = 99;
  const bool needs_sound_ends =
      row.name != "formula" && row.name != "table" && row.name != "ends alone";
  if (needs_sound_ends && (planner.is_ruled_out(test.from, test.to) || test.from == test.to)) {
    return;
  }

  PairQuestion question(planner, test.from, test.to, wanted);
  if (planner.kind() != BoardKind::searched && planner.kind() != BoardKind::formula) {
    question.allow_shortcuts(1 << 18);
  }
  const std::optional<Answer> answer = row.applies(question) ? row.answer(question) : std::nullopt;
  if (!answer) return;
  ++answered;
  ASSERT_EQ(answer->moves, expected);
  if (wanted == Wanted::route) {
    ASSERT_TRUE(test.piece.walks(answer->route, test.board, test.from, test.to, expected));
  }
}

TEST(Plan, EveryRowMatchesSearchWhereverItApplies) {
  Dice dice;
  std::map<std::string_view, int> answered;
  for (std::size_t round = 0; round < 500; ++round) {
    const PlanCase test = kinds_of_case[round % kinds_of_case.size()](dice);
    const Moves expected = naive::AnyDistances(test.grid, {test.from}, test.piece)(test.to);
    for (const PlanRow& row : plan_rows()) {
      SCOPED_TRACE(testing::Message() << row.name << ", round " << round << test.piece.describe()
                                      << ": " << test.from << " to " << test.to);
      for (const Wanted wanted : {Wanted::distance, Wanted::route}) {
        ASSERT_NO_FATAL_FAILURE(force(row, test, expected, wanted, answered[row.name]));
      }
    }
  }
  for (const PlanRow& row : plan_rows()) EXPECT_GE(answered[row.name], 5) << row.name;
}

TEST(Plan, SaysWhichRowAnsweredAndDoesWithoutOneThatIsSwitchedOff) {
  const Options options;
  Budget budget(options);
  Planner planner({Board::sized(50, 50).with_blocked({{9, 40}}), Piece(knight)}, Method::automatic,
                  budget);
  std::vector<PlanRow> rows(plan_rows().begin(), plan_rows().end());
  for (const std::string_view method : {"dive", "narrow flood", "flood", "one end"}) {
    PairQuestion question(planner, {1, 1}, {50, 50}, Wanted::route);
    question.rows = rows;
    const Answer answer = follow_plan(question);
    EXPECT_EQ(answer.method, method);
    EXPECT_EQ(answer.moves, 34);
    std::erase_if(rows, [method](const PlanRow& row) { return row.name == method; });
  }
}

TEST(Plan, AnswersEverySmallQuestionInLittleMemory) {
  Dice dice;
  for (std::size_t round = 0; round < 900; ++round) {
    const std::int64_t height = round % 3 == 0 ? dice.between(1, 5) : 90;
    naive::Grid grid = round % 3 == 1 ? naive::Grid::around_zero(70)
                                      : naive::Grid::sized(round % 3 == 0 ? 600 : 90, height);
    const naive::Grid near = naive::Grid::sized(7, std::min<std::int64_t>(7, height));
    grid.walls = dice.with_walls(near, dice.between(0, 3) * 10).walls;
    const Board board = grid.walls_on(std::array{Board::sized(1'000'000'000, height),
                                                 Board::infinite(), Board::quadrant()}[round % 3]);
    const naive::AnyPiece piece = naive::AnyPiece::random(dice, dice.between(1, 3));
    Options options = piece.options();
    options.max_memory = 16 << 20;
    const Square from = dice.square_on(near);
    const Square to = dice.square_on(near);
    SCOPED_TRACE(testing::Message() << round << piece.describe() << ": " << from << " to " << to);
    const naive::AnyDistances expected(grid, {from}, piece);
    ASSERT_TRUE(piece.walks(route(board, from, to, options), board, from, to, expected(to)));
    const Field found = field(board, from, {near.board().bounds()}, options);
    for (const Square square : near.squares()) ASSERT_EQ(found.at(square), expected(square));
  }
}

TEST(Plan, KnowsWhereAPieceThatIsNoLeaperCannotGo) {
  const Board plane = Board::infinite();
  const auto with = [](std::vector<Offset> jumps) { return Options{.jumps = Jumps::only(jumps)}; };
  EXPECT_EQ(distance(plane.with_blocked({{1, 2}}), {0, 0}, {2, 4}, with({{1, 2}, {2, 1}})),
            Moves{});
  EXPECT_EQ(distance(plane.with_blocked({{999, 1000}}), {0, 0}, {39'960, 40'000},
                     with({{999, 1000}, {1000, 999}})),
            Moves{});
  EXPECT_EQ(
      distance(plane.with_blocked({{30, 0}}), {0, 0}, {50, 0}, with({{1, 0}, {-1, 0}, {0, 1}})),
      Moves{});
  const Options knight_and_zebra{.jumps = Jumps{knight, zebra}};
  for (const std::int64_t x : {10, 999'999'990}) {
    EXPECT_EQ(distance(Board::sized(1'000'000'000, 2), {5, 1}, {x, 1}, knight_and_zebra), Moves{});
  }
  const Options horse{.jumps = Jumps::xiangqi_horse()};
  for (const std::int64_t side : {1000, 1'000'000'000}) {
    EXPECT_EQ(meet(plane.with_blocked({{1, 3}}), {{0, 0}, {side, side}}, {}, horse).value().turns,
              (knight_distance({0, 0}, {side, side}) + 1) / 2);
  }
}

TEST(Plan, FindsTheMiddleOfALongRouteWithoutWalkingIt) {
  const Options gnu{.jumps = Jumps{knight, camel}};
  for (const Board& board : {Board::sized(far, 12), Board::infinite().with_blocked({{4, 2}})}) {
    const Square end{far, 1};
    const std::int64_t moves = distance(board, {1, 1}, end, gnu).value();
    const Meeting meeting = Solver(board, gnu).meet(std::array{Square{1, 1}, end}).value();
    EXPECT_EQ(meeting.turns, (moves + 1) / 2);
    EXPECT_EQ(distance(board, {1, 1}, meeting.square, gnu), meeting.turns);
  }
}

TEST(Plan, MeetsBesideTheOpenBoardsSquareIfThatIsAWall) {
  const std::vector<Square> pieces{{0, 0}, {2'000'001, 0}, {0, 2'000'001}};
  const Meeting open = meet(Board::infinite(), pieces).value();
  const Board board = Board::infinite().with_blocked({open.square});
  const Meeting walled = meet(board, pieces).value();
  EXPECT_EQ(walled.turns, open.turns);
  for (const Square piece : pieces) {
    EXPECT_LE(distance(board, piece, walled.square).value(), open.turns);
  }
}

TEST(Plan, RefusesWhatNoMethodCanAnswerInTheMemory) {
  EXPECT_REFUSED(
      distance(Board::infinite(), {0, 0}, {far, 1}, {.jumps = Jumps{knight, {999, 1000}}}),
      LimitExceeded, "max_memory");
  EXPECT_EQ(distance(Board::sized(2, far).with_blocked({{1, far / 2 + 1}}), {1, 1}, {1, far - 3}),
            Moves{});
}

TEST(Plan, TakesAnyPieceRoundAWallOnItsOnlyRoute) {
  const Board board = Board::infinite().with_blocked({{far / 2, far / 2}});
  EXPECT_EQ(distance(board, {0, 0}, {far, far}, {.jumps = Jumps{wazir, ferz}}), far + 1);
  // The wall is beside the horse's line, on a square that it must pass.
  EXPECT_EQ(distance(Board::infinite().with_blocked({{far / 2 + 1, far / 4}}), {0, 0},
                     {far, far / 2}, {.jumps = Jumps::xiangqi_horse()}),
            far / 2 + 2);
}

}  // namespace
}  // namespace knightpath
