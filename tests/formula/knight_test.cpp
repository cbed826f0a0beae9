#include "support/testing.hpp"

namespace knightpath {
namespace {

static_assert(knight_distance({0, 0}, {5, 5}) == 4);
static_assert(knight_distance(Bounds::sized(8, 8), {1, 1}, {2, 2}) == 4);
static_assert(!knight_distance(Bounds::sized(3, 3), {1, 1}, {2, 2}));

void expect_all_pairs(std::int64_t width, std::int64_t height) {
  const naive::Grid grid = naive::Grid::sized(width, height);
  const Bounds bounds = Bounds::sized(width, height);
  const std::vector<Square> squares = grid.squares();
  for (const Square from : squares) {
    const naive::Distances expected(grid, from);
    for (const Square to : squares) {
      if (knight_distance(bounds, from, to) != expected(to)) {
        FAIL() << grid.describe(knight) << ": " << from << " to " << to;
      }
    }
  }
}

TEST(KnightFormula, MatchesSearchOnEveryBoardUpTo20x20) {
  for (const Square size : naive::Grid::sized(20, 20).squares()) expect_all_pairs(size.x, size.y);
}

TEST(KnightFormula, MatchesSearchOnLongStripsBothWaysRound) {
  for (std::int64_t rows = 1; rows <= 6; ++rows) {
    expect_all_pairs(101, rows);
    expect_all_pairs(rows, 102);
  }
}

TEST(KnightFormula, MatchesSearchWhicheverSidesAreAbsent) {
  for (const std::int64_t side : {1, 2, 3, 4, 7}) {
    for (unsigned present = 0; present < 16; ++present) {
      const auto edge = [present](unsigned bit, std::int64_t at) {
        return (present & bit) != 0 ? std::optional(at) : std::nullopt;
      };
      const Bounds bounds{{edge(1, 1), edge(2, 4)}, {edge(4, 1), edge(8, side)}};
      const naive::Grid grid{{bounds.x.min.value_or(-15), bounds.y.min.value_or(-15)},
                             {bounds.x.max.value_or(20), bounds.y.max.value_or(20)}};
      for (const Square from : naive::Grid::sized(4, side).squares()) {
        const naive::Distances expected(grid, from);
        for (const Square to : naive::Grid::around_zero(10).squares()) {
          if (!bounds.contains(to)) continue;
          ASSERT_EQ(knight_distance(bounds, from, to), expected(to)) << grid.describe(knight);
        }
      }
    }
  }
}

TEST(KnightFormula, IsExactAtTheLimits) {
  EXPECT_EQ(knight_distance({-far, -far}, {far, far}), 1'333'333'333'333'333'334);
  EXPECT_EQ(knight_distance({0, 0}, {9'007'199'254'740'993, 0}), 4'503'599'627'370'497);
  EXPECT_EQ(knight_distance({far, far}, {far - 1, far - 1}), 2);
  EXPECT_EQ(knight_distance(Bounds::sized(far, far), {far, far}, {far - 1, far - 1}), 4);
}

TEST(KnightFormula, RefusesBadInput) {
  EXPECT_REFUSED(knight_distance({0, 0}, {far + 1, 0}), InvalidInput, "10^18");
  EXPECT_REFUSED(knight_distance(Bounds::sized(8, 8), {0, 0}, {1, 1}), InvalidInput,
                 "off the board");
  EXPECT_REFUSED(knight_distance({{2, 1}, {}}, {1, 1}, {1, 1}), InvalidInput, "empty");
}

TEST(KnightFormula, IsSymmetricAndOneMoreThanTheNearestNeighbourOnHugeBoards) {
  Dice dice;
  for (int round = 0; round < 3000; ++round) {
    const std::int64_t top = round % 6 == 5 ? far : -far + round % 6;
    const Bounds bounds{{-far, far}, {-far, top}};
    const Square from{dice.near_ends(-far, far, 7), dice.near_ends(-far, top, 7)};
    const Square to{dice.near_ends(-far, far, 7), dice.near_ends(-far, top, 7)};
    std::optional<std::int64_t> least = from == to ? std::optional(0) : std::nullopt;
    for (const Square next : naive::neighbours(from, knight)) {
      const auto moves = bounds.contains(next) ? knight_distance(bounds, next, to) : std::nullopt;
      if (moves) least = std::min(least.value_or(*moves + 1), *moves + 1);
    }
    ASSERT_EQ(knight_distance(bounds, from, to), least) << from << " to " << to << ", top " << top;
    ASSERT_EQ(knight_distance(bounds, to, from), least) << to << " to " << from << ", top " << top;
  }
}

}  // namespace
}  // namespace knightpath
