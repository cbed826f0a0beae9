#include "questions/meet/by_bounds.hpp"
#include "questions/meet/crowd_median.hpp"
#include "support/testing.hpp"

namespace knightpath {
namespace {

constexpr std::array all_rules{MeetRules{}, MeetRules{.wait = false},
                               MeetRules{.minimize = Minimize::moves}};

/// The best score over the squares, given a function from a piece's number and a square to a
/// distance.
template <class Distance>
std::optional<std::int64_t> full_scan(const std::vector<Square>& squares, std::size_t pieces,
                                      const MeetRules& rules, Distance distance) {
  std::optional<std::int64_t> best;
  for (const Square square : squares) {
    std::int64_t score = 0;
    bool possible = true;
    for (std::size_t piece = 0; piece < pieces && possible; ++piece) {
      const std::optional<std::int64_t> moves = distance(piece, square);
      possible = moves && (rules.wait || (*moves - score) % 2 == 0 || piece == 0);
      if (possible) {
        score = rules.minimize == Minimize::moves ? score + *moves : std::max(score, *moves);
      }
    }
    if (possible) best = std::min(best.value_or(score), score);
  }
  return best;
}

std::optional<std::int64_t> score_of(const std::optional<Meeting>& meeting,
                                     const MeetRules& rules) {
  if (!meeting) return std::nullopt;
  return rules.minimize == Minimize::moves ? meeting->moves() : meeting->turns;
}

void expect_sound_routes(const Meeting& meeting, const Board& board,
                         const std::vector<Square>& pieces, const MeetRules& rules, Leaper leaper) {
  const std::vector<Route> routes = meeting.routes();
  ASSERT_EQ(routes.size(), pieces.size());
  std::int64_t moves = 0;
  for (std::size_t piece = 0; piece < pieces.size(); ++piece) {
    std::vector<Square> squares(routes[piece].begin(), routes[piece].end());
    ASSERT_EQ(std::ssize(squares), meeting.turns + 1);
    if (rules.wait) squares.erase(std::ranges::unique(squares).begin(), squares.end());
    ASSERT_TRUE(
        is_route(squares, board, pieces[piece], meeting.square, std::ssize(squares) - 1, leaper));
    moves += std::ssize(squares) - 1;
  }
  EXPECT_EQ(meeting.moves(), moves);
}

void expect_best(const Board& board, const naive::Grid& grid, const std::vector<Square>& pieces,
                 const Options& options = {}) {
  SCOPED_TRACE(grid.describe(options.piece) + " from " + testing::PrintToString(pieces));
  std::vector<naive::Distances> fields;
  fields.reserve(pieces.size());
  for (const Square piece : pieces) fields.emplace_back(grid, piece, options.piece);
  for (const MeetRules& rules : all_rules) {
    const auto meeting = meet(board, pieces, rules, options);
    ASSERT_EQ(score_of(meeting, rules),
              full_scan(grid.squares(), pieces.size(), rules,
                        [&](std::size_t piece, Square square) { return fields[piece](square); }));
    if (meeting) expect_sound_routes(*meeting, board, pieces, rules, options.piece);
  }
}

TEST(Meet, KnightsMatchAFullScanOnOpenBoards) {
  Dice dice;
  for (int round = 0; round < 500 && !HasFailure(); ++round) {
    const naive::Grid grid =
        naive::Grid::sized(dice.between(1, 40), dice.between(1, round % 2 == 0 ? 5 : 30));
    expect_best(grid.board(), grid, dice.squares_on(grid, dice.between(1, 6)));
  }
}

TEST(Meet, KnightsMatchAFullScanInTightClustersWhereTheExceptionsCount) {
  Dice dice;
  for (int round = 0; round < 200 && !HasFailure(); ++round) {
    expect_best(Board::infinite(), naive::Grid::around_zero(22),
                dice.squares_on(naive::Grid::around_zero(dice.one_of(std::array{1, 2, 3, 12})),
                                dice.between(2, 7)));
  }
}

TEST(Meet, OtherPiecesAndWalledBoardsMatchAFullScan) {
  Dice dice;
  for (int round = 0; round < 240 && !HasFailure(); ++round) {
    const Options options{.piece = dice.one_of(std::array{knight, zebra, wazir, camel, giraffe}),
                          .method = round % 7 == 0 ? Method::bfs : Method::automatic};
    naive::Grid grid = dice.with_walls(naive::Grid::sized(dice.between(1, 60), dice.between(1, 14)),
                                       round % 2 * 10L);
    const std::vector<Square> pieces = dice.squares_on(grid, dice.between(1, 4));
    expect_best(grid.board(), grid, pieces, options);
    if (round % 5 != 0) continue;
    grid.low = {-40, -60};
    grid.high = {100, 75};
    expect_best(grid.walls_on(Board::infinite()), grid, pieces, options);
  }
}

TEST(Meet, CrowdsMatchAFullScan) {
  Dice dice;
  for (int round = 0; round < 8 && !HasFailure(); ++round) {
    const Leaper piece = dice.one_of(std::array{knight, zebra, wazir, giraffe});
    const naive::Grid grid = dice.with_walls(
        naive::Grid::sized(dice.between(24, 34), dice.between(24, 34)), round % 3 * 10L);
    std::vector<Square> crowd = dice.squares_on(grid, 1500);
    // A heavy cluster pulls the best square away from the middle.
    crowd.insert(crowd.end(), static_cast<std::size_t>(dice.between(0, 900)), crowd.back());
    const naive::Distances from_first(grid, crowd.front(), piece);
    std::erase_if(crowd, [&](Square square) { return !from_first(square); });
    if (crowd.empty()) continue;

    std::int64_t least = std::numeric_limits<std::int64_t>::max();
    for (const Square square : grid.squares()) {
      if (!from_first(square)) continue;
      const naive::Distances from_here(grid, square, piece);
      std::int64_t total = 0;
      for (const Square start : crowd) total += from_here(start).value();
      least = std::min(least, total);
    }
    const MeetRules rules{.minimize = Minimize::moves};
    EXPECT_EQ(score_of(meet(grid.board(), crowd, rules, {.piece = piece}), rules), least)
        << grid.describe(piece);
  }
}

// In a real crowd the best square is found so early that a bound set too high would go unseen.
TEST(Meet, TheBoundsForCrowdsHoldForAFewPiecesToo) {
  Dice dice;
  for (int round = 0; round < 1500 && !HasFailure(); ++round) {
    const Leaper piece = dice.one_of(std::array{knight, zebra, wazir});
    const naive::Grid grid = dice.with_walls(
        naive::Grid::sized(dice.between(3, 12), dice.between(3, 12)), round % 3 * 15L);
    std::vector<Square> pieces = dice.squares_on(grid, dice.between(3, 20));
    const naive::Distances from_first(grid, pieces.front(), piece);
    std::erase_if(pieces, [&](Square square) { return !from_first(square); });
    if (pieces.empty()) continue;
    std::vector<naive::Distances> fields;
    fields.reserve(pieces.size());
    for (const Square start : pieces) fields.emplace_back(grid, start, piece);
    const auto least_among = [&](const std::vector<Square>& squares) {
      return full_scan(squares, pieces.size(), {.minimize = Minimize::moves},
                       [&](std::size_t number, Square square) { return fields[number](square); });
    };
    const Square median = ask(grid.board(), {.piece = piece}, [&](Planner& planner) {
      return crowd_median(planner, hull(grid.squares()), pieces, 1000).value();
    });
    EXPECT_EQ(least_among({median}), least_among(grid.squares())) << grid.describe(piece);
  }
}

TEST(Meet, WidelySpreadKnightsMatchAScanByFormula) {
  Dice dice;
  const naive::Grid grid = naive::Grid::around_zero(110);
  for (int round = 0; round < 12; ++round) {
    const std::vector<Square> knights =
        dice.squares_on(naive::Grid::around_zero(100), dice.between(3, 9));
    for (const MeetRules& rules : all_rules) {
      ASSERT_EQ(
          score_of(meet(Board::infinite(), knights, rules), rules),
          full_scan(grid.squares(), knights.size(), rules, [&](std::size_t piece, Square square) {
            return knight_distance(knights[piece], square);
          }));
    }
  }
}

TEST(Meet, TwoPiecesMeetHalfwayAtAnyDistance) {
  Dice dice;
  const Board square_board({{-far, far}, {-far, far}});
  for (const Leaper piece : {knight, zebra, giraffe, Leaper{21, 50}}) {
    for (const Board& board :
         {Board::infinite(), square_board, Board({{}, {-far, -far + piece.a() + piece.b()}})}) {
      if (piece.b() == 50 && !board.bounds().contains({0, 0})) continue;
      const Options options{.piece = piece};
      const Square one{-far, -far};
      const Square other{dice.between(0, far), board.bounds().y.max.value_or(far)};
      const std::int64_t moves = distance(board, one, other, options).value();
      const Meeting meeting = meet(board, {one, other}, {}, options).value();
      EXPECT_EQ(meeting.turns, (moves + 1) / 2);
      EXPECT_EQ(distance(board, one, meeting.square, options), meeting.turns);
      EXPECT_EQ(distance(board, other, meeting.square, options), moves / 2);
    }
  }
}

TEST(Meet, ShiftingKnightsToTheLimitChangesNothing) {
  Dice dice;
  std::vector<Square> knights = dice.squares_on(naive::Grid::around_zero(far / 100), 50);
  std::vector<Square> shifted = knights;
  for (Square& knight_square : shifted) {
    knight_square = knight_square + Offset{far - far / 100, 7 - far / 2};
  }
  for (const MeetRules& rules : all_rules) {
    EXPECT_EQ(score_of(meet(Board::infinite(), knights, rules), rules),
              score_of(meet(Board::infinite(), shifted, rules), rules));
  }
}

TEST(Meet, TheInfiniteBoardHasNoEdgeAtTheCoordinateLimit) {
  const MeetRules rules{.minimize = Minimize::moves};
  const Options options{.piece = {5, 17}};
  EXPECT_EQ(meet(Board::infinite(), {{far - 4, far - 1}, {far, far - 1}, {far - 3, far - 4}}, rules,
                 options)
                .value()
                .moves(),
            meet(Board::infinite(), {{-4, -1}, {0, -1}, {-3, -4}}, rules, options).value().moves());
  const Board walled = Board::infinite().with_blocked({{far - 1, 100}});
  EXPECT_EQ(
      meet(walled, {{far, 0}, {far, 200}}, {}, {.piece = {1, 100}}).value().routes().back().moves(),
      1);
}

TEST(Meet, LongLeapersThatStandCloseMatchAScanByFormula) {
  Dice dice;
  const Options options{.piece = {6, 7}};
  const formula::OpenMetric metric({}, options.piece);
  for (int round = 0; round < 10; ++round) {
    const std::vector<Square> pieces =
        dice.squares_on(naive::Grid::around_zero(6), dice.between(3, 6));
    const MeetRules rules{.minimize = round % 2 == 0 ? Minimize::turns : Minimize::moves};
    Budget budget(options);
    const Square square =
        best_square_by_bounds(metric, pieces, rules.minimize, 1e12, budget).value();
    const auto least_among = [&](const std::vector<Square>& squares) {
      return full_scan(squares, pieces.size(), rules, [&](std::size_t number, Square each) {
        return metric(pieces[number], each);
      });
    };
    EXPECT_EQ(least_among({square}), least_among(naive::Grid::around_zero(90).squares()));
  }
}

TEST(Meet, NeedsNoFieldsForRepeatedSquaresOrWallsOutOfTheWay) {
  const Options zebras{.piece = zebra, .max_memory = 1 << 20};
  const std::vector<Square> two_squares{{0, 0}, {0, 0}, {100'000, 0}};
  const std::int64_t apart = distance(Board::infinite(), {0, 0}, {100'000, 0}, zebras).value();
  EXPECT_EQ(meet(Board::infinite(), two_squares, {}, zebras).value().turns, (apart + 1) / 2);
  EXPECT_EQ(
      meet(Board::infinite(), two_squares, {.minimize = Minimize::moves}, zebras).value().moves(),
      apart);
  const std::vector<Square> knights{{0, 0}, {20'000, 0}, {0, 20'000}};
  for (const MeetRules& rules : all_rules) {
    const Meeting open = meet(Board::infinite(), knights, rules).value();
    EXPECT_EQ(score_of(meet(Board::infinite().with_blocked({{-50, 5}}), knights, rules,
                            {.max_memory = 1 << 20}),
                       rules),
              score_of(open, rules));
  }
}

TEST(Meet, RefusesWhatIsPastItsLimits) {
  const std::vector<Square> knights = Dice().squares_on(naive::Grid::around_zero(far), 100);
  const Meeting meeting = meet(Board::infinite(), knights).value();
  EXPECT_REFUSED(meeting.moves(), LimitExceeded, "64 bits");
  EXPECT_REFUSED(meeting.routes(), LimitExceeded, "max_moves");
  EXPECT_REFUSED(meet(Board::infinite(), knights, {.minimize = Minimize::moves}), LimitExceeded,
                 "64 bits");
  EXPECT_REFUSED(meet(Board::infinite(), knights, {}, {.piece = zebra}), LimitExceeded,
                 "max_memory");
  EXPECT_REFUSED(meet(Board::infinite(), std::vector<Square>(100'001)), LimitExceeded, "100000");
  EXPECT_REFUSED(meet(Board::infinite(), std::vector<Square>()), InvalidInput, "at least one");
  EXPECT_REFUSED(meet(Board::infinite(), knights, {.wait = false, .minimize = Minimize::moves}),
                 InvalidInput, "waiting");
}

}  // namespace
}  // namespace knightpath
