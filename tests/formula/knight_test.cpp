#include <rapidcheck.h>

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

std::int64_t any_coordinate(std::int64_t least, std::int64_t greatest) {
  const std::int64_t inward =
      *rc::gen::inRange<std::int64_t>(0, std::min<std::int64_t>(8, greatest - least + 1));
  return *rc::gen::element(least + inward, greatest - inward,
                           *rc::gen::resize(100, rc::gen::inRange(least, greatest + 1)));
}

void check_neighbour_equation() {
  const std::int64_t top = *rc::gen::element(-far, -far + 1, -far + 2, -far + 3, -far + 4, far);
  const Bounds bounds{{-far, far}, {-far, top}};
  const Square from{any_coordinate(-far, far), any_coordinate(-far, top)};
  const Square to{any_coordinate(-far, far), any_coordinate(-far, top)};
  RC_PRE(from != to);
  std::optional<std::int64_t> least;
  for (const Square next : naive::neighbours(from, knight)) {
    const auto moves = bounds.contains(next) ? knight_distance(bounds, next, to) : std::nullopt;
    if (moves) least = std::min(least.value_or(*moves + 1), *moves + 1);
  }
  RC_ASSERT(knight_distance(bounds, from, to) == least);
  RC_ASSERT(knight_distance(bounds, to, from) == least);
}

TEST(KnightFormula, IsSymmetricAndOneMoreThanTheNearestNeighbourOnHugeBoards) {
  EXPECT_TRUE(rc::check(&check_neighbour_equation));
}

}  // namespace
}  // namespace knightpath
