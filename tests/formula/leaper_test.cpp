#include "support/testing.hpp"

namespace knightpath {
namespace {

/// From every square of small boards, and from some of larger ones, to every square.
void expect_agreement(const naive::Grid& grid, Leaper piece, Dice& dice) {
  SCOPED_TRACE(grid.describe(piece));
  const Board board = grid.board();
  const std::vector<Square> squares = grid.squares();
  std::vector<Square> sources = squares;
  if (squares.size() > 100) sources = {grid.low, grid.high};
  while (sources.size() < 8) {
    sources.emplace_back(dice.near_ends(grid.low.x, grid.high.x, piece.b()),
                         dice.near_ends(grid.low.y, grid.high.y, piece.b()));
  }
  const Options options{.piece = piece};
  for (const Square from : sources) {
    const naive::Distances expected(grid, from, piece);
    for (const Square to : squares.size() <= 1000 ? squares : dice.squares_on(grid, 200)) {
      if (distance(board, from, to, options) != expected(to)) FAIL() << from << " to " << to;
    }
    const Square to = dice.square_on(grid);
    ASSERT_TRUE(answers(board, from, to, expected(to), options));
  }
}

TEST(LeaperFormula, MatchesSearchOnTheInfiniteBoard) {
  const Board plane = Board::infinite();
  for (const Leaper piece : naive::leapers(12)) {
    const naive::Distances expected(naive::Grid::around_zero(40 + piece.a() + piece.b()), {0, 0},
                                    piece);
    for (const Square to : naive::Grid::around_zero(40).squares()) {
      if (distance(plane, {0, 0}, to, {.piece = piece}) != expected(to)) {
        FAIL() << piece.a() << "," << piece.b() << " to " << to;
      }
    }
  }
}

TEST(LeaperFormula, MatchesSearchOnEveryShapeOfBoard) {
  Dice dice;
  for (const Leaper piece : naive::leapers(8)) {
    const std::int64_t b = piece.b();
    for (const Square size : {Square{3 * b, 3 * b},
                              {4 * b + 1, 3 * b + 1},
                              {3 * b, 2 * b},
                              {2 * b + 1, 5 * b},
                              {3 * b - 1, 3 * b - 1},
                              {b + 1, 2 * b},
                              {b, b},
                              {2 * b, b},
                              {piece.a() + 1, 7 * b},
                              {9 * b, 1},
                              {3 * b, b + 1}}) {
      expect_agreement(naive::Grid::sized(size.x, size.y), piece, dice);
    }
  }
}

TEST(LeaperFormula, ACornerReachesFarAcrossTheBoard) {
  // "Far apart, so the edges cannot matter" is wrong at any threshold linear in b.
  const Leaper piece{1, 20};
  const naive::Grid grid{{0, 0}, {500, 200}};
  const naive::Distances expected(grid, {0, 0}, piece);
  const Board quadrant = Board::quadrant(0);
  const Board plane = Board::infinite();
  std::int64_t furthest_effect = 0;
  for (const Square to : naive::Grid{{0, 0}, {420, 60}}.squares()) {
    ASSERT_EQ(distance(quadrant, {0, 0}, to, {.piece = piece}), expected(to)) << to;
    if (distance(plane, {0, 0}, to, {.piece = piece}) != expected(to)) {
      furthest_effect = std::max(furthest_effect, to.x);
    }
  }
  EXPECT_GT(furthest_effect, 15 * piece.b());
}

TEST(LeaperFormula, GivesKnownValuesThatNeedWideArithmetic) {
  const auto moves = [](Leaper piece, Square to) {
    return distance(Board::infinite(), {0, 0}, to, {.piece = piece});
  };
  EXPECT_EQ(moves({999, 1000}, {1, 0}), 1999);
  EXPECT_EQ(moves({1, 1000}, {1, 0}), 1001);
  EXPECT_EQ(moves(zebra, {far, 0}), 333'333'333'333'333'334);
  EXPECT_EQ(moves({1, 1000}, {far, far}), 1'998'001'998'002'000);
  EXPECT_EQ(moves({999, 1000}, {far, far}), 1'000'500'250'126'000);
  EXPECT_EQ(moves(camel, {far - 1, 0}), std::nullopt);
  EXPECT_EQ(distance(Board::infinite(), {-far, -far}, {far, far}, {.piece = wazir}), 4 * far);
}

TEST(LeaperFormula, SolvesTheNeighbourEquationAtTheLimits) {
  Dice dice;
  for (int round = 0; round < 3000; ++round) {
    const bool on_strip = round % 4 == 0;
    const auto b =
        static_cast<int>(dice.between(1, on_strip ? 7 : dice.one_of(std::array{8, 1000})));
    const Options options{.piece = {static_cast<int>(dice.between(0, b)), b}};
    const Bounds bounds{{-far, far}, {-far, on_strip ? -far + dice.between(0, 3L * b) : far}};
    const auto pick = [&] {
      return Square{dice.near_ends(-far, far, 2L * b),
                    dice.near_ends(-far, bounds.y.max.value(), 2L * b)};
    };
    const Board board(bounds);
    const Square from = pick();
    const Square to = pick();
    std::optional<std::int64_t> least = from == to ? std::optional(0) : std::nullopt;
    for (const Square next : naive::neighbours(from, options.piece)) {
      const auto moves = bounds.contains(next) ? distance(board, to, next, options) : std::nullopt;
      if (moves) least = std::min(least.value_or(*moves + 1), *moves + 1);
    }
    ASSERT_EQ(distance(board, from, to, options), least) << "round " << round;
  }
}

}  // namespace
}  // namespace knightpath
