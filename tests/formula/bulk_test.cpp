#include <limits>

#include "support/testing.hpp"

namespace knightpath {
namespace {

template <class T>
class Columns {
 public:
  void add(Square from, Square to) {
    const std::array values{from.x, from.y, to.x, to.y};
    for (std::size_t index = 0; index < values.size(); ++index) {
      columns_[index].push_back(static_cast<T>(values[index]));
    }
  }
  /// Skipping the first few makes the spans unaligned.
  [[nodiscard]] std::vector<T> answer(const Board& board, std::size_t skip = 0,
                                      const Options& options = {}) const {
    const auto part = [&](std::size_t index) { return std::span(columns_[index]).subspan(skip); };
    std::vector<T> out(columns_[0].size(), 77);
    distances(board, Pairs<T>{part(0), part(1), part(2), part(3)}, std::span(out).subspan(skip),
              options);
    return out;
  }

 private:
  std::array<std::vector<T>, 4> columns_;
};

template <class T>
class Bulk : public testing::Test {
 protected:
  static constexpr std::int64_t limit = sizeof(T) == 4 ? 1'000'000'000 : far;
};
using Widths = testing::Types<std::int32_t, std::int64_t>;
TYPED_TEST_SUITE(Bulk, Widths, );

TYPED_TEST(Bulk, EveryTargetMatchesTheScalarFormula) {
  on_every_vector_target([] {
    Dice dice;
    for (const Bounds& bounds :
         {Bounds::infinite(), Bounds::quadrant(),
          Bounds::sized(TestFixture::limit, TestFixture::limit), Bounds::sized(8, 8),
          Bounds::sized(5, 5), Bounds::sized(4, 9), Bounds::sized(3, 4), Bounds::sized(3, 3),
          Bounds::sized(TestFixture::limit, 3), Bounds::sized(2, 50), Bounds::sized(9, 1),
          Bounds{{-far, far}, {-far, far}}}) {
      const auto pick = [&dice](const Interval& range) {
        return dice.near_ends(std::max(-TestFixture::limit, range.min.value_or(-far)),
                              std::min(TestFixture::limit, range.max.value_or(far)), 4);
      };
      for (const std::size_t size : {0U, 1U, 7U, 16U, 33U, 3001U}) {
        const std::size_t skip = size % 4;
        Columns<TypeParam> columns;
        std::vector<TypeParam> expected;
        for (std::size_t index = 0; index < size + skip; ++index) {
          const Square from{pick(bounds.x), pick(bounds.y)};
          const Square to{pick(bounds.x), pick(bounds.y)};
          columns.add(from, to);
          expected.push_back(static_cast<TypeParam>(
              index < skip ? 77 : knight_distance(bounds, from, to).value_or(-1)));
        }
        ASSERT_EQ(columns.answer(Board(bounds), skip), expected);
      }
    }
  });
}

TYPED_TEST(Bulk, EveryTargetMatchesSearchOnSmallBoards) {
  // Coordinates from 0 to 126 are worked on as bytes, so some boards lie on either side of that.
  for (const naive::Grid& grid :
       {naive::Grid::sized(8, 8), naive::Grid::sized(5, 5), naive::Grid::sized(4, 9),
        naive::Grid{{0, 3}, {4, 11}}, naive::Grid{{120, 0}, {126, 5}}, naive::Grid{{-1, 0}, {6, 7}},
        naive::Grid{{0, 0}, {126, 126}}, naive::Grid{{0, 0}, {127, 127}}}) {
    const std::vector<Square> squares = grid.squares();
    std::vector<std::pair<Square, Square>> pairs;
    std::vector<std::int64_t> moves;
    for (const Square from : squares.size() < 100 ? squares : std::vector{grid.low, grid.high}) {
      const naive::Distances search(grid, from);
      for (const Square to : squares) {
        pairs.emplace_back(from, to);
        moves.push_back(search(to).value());
      }
    }
    // Shuffled, since a byte shares its lane with those of other pairs.
    Dice dice;
    Columns<TypeParam> columns;
    std::vector<TypeParam> expected;
    for (std::size_t index = 0; index < pairs.size(); ++index) {
      const auto other = static_cast<std::size_t>(
          dice.between(static_cast<std::int64_t>(index), std::ssize(pairs) - 1));
      std::swap(pairs[index], pairs[other]);
      std::swap(moves[index], moves[other]);
      columns.add(pairs[index].first, pairs[index].second);
      expected.push_back(static_cast<TypeParam>(moves[index]));
    }
    on_every_vector_target(
        [&] { ASSERT_EQ(columns.answer(grid.board()), expected) << grid.describe(knight); });
  }
}

TYPED_TEST(Bulk, EveryTargetRefusesWhatLooksRightInOneByte) {
  std::vector<std::int64_t> off_the_board{0, 9, 127, 128, 255, -1, -255};
  for (std::size_t bit = 7; bit + 1 < 8 * sizeof(TypeParam); bit += 3) {
    off_the_board.push_back((std::int64_t{1} << bit) + 1);
  }
  on_every_vector_target([&] {
    Dice dice;
    for (const std::int64_t bad : off_the_board) {
      for (std::size_t column = 0; column < 4; ++column) {
        const std::int64_t place = dice.between(0, 255);
        Columns<TypeParam> columns;
        for (std::int64_t index = 0; index < 256; ++index) {
          std::array<std::int64_t, 4> values{1, 1, 1, 1};
          if (index == place) values[column] = bad;
          columns.add({values[0], values[1]}, {values[2], values[3]});
        }
        EXPECT_REFUSED(columns.answer(Board::sized(8, 8)), InvalidInput,
                       "pair " + std::to_string(place) + ":");
      }
    }
  });
}

TYPED_TEST(Bulk, EveryTargetNamesTheFirstBadPair) {
  on_every_vector_target([] {
    using Limits = std::numeric_limits<TypeParam>;
    for (const std::int64_t bad : {TestFixture::limit + 1, -TestFixture::limit - 1,
                                   std::int64_t{Limits::min()}, std::int64_t{Limits::max()}}) {
      for (int place = 0; place < 40; place += 13) {
        Columns<TypeParam> columns;
        for (int index = 0; index < 41; ++index) {
          const auto value = [&](int column) {
            return index >= place && place % 4 == column ? bad : 1;
          };
          columns.add({value(0), value(1)}, {value(2), value(3)});
        }
        EXPECT_REFUSED(columns.answer(Board::infinite()), InvalidInput,
                       "pair " + std::to_string(place) + ":");
        EXPECT_REFUSED(columns.answer(Board::sized(8, 8)), InvalidInput,
                       "pair " + std::to_string(place) + ":");
      }
    }
  });
}

TYPED_TEST(Bulk, ThreadsChangeNeitherAnswersNorErrors) {
  Columns<TypeParam> columns;
  for (std::int64_t index = 0; index < 800'000; ++index) columns.add({index, 1}, {7, index % 1000});
  EXPECT_EQ(columns.answer(Board::infinite(), 0, {.threads = 1}),
            columns.answer(Board::infinite(), 0, {.threads = 5}));
  EXPECT_REFUSED(columns.answer(Board({{0, 299'999}, {}}), 0, {.threads = 5}), InvalidInput,
                 "pair 300000:");
}

TYPED_TEST(Bulk, MatchesSearchWithWallsAndOtherPieces) {
  Dice dice;
  for (const Leaper piece : {knight, zebra, camel}) {
    for (const naive::Grid& grid : {dice.with_walls(naive::Grid::sized(40, 35), 30),
                                    naive::Grid::sized(30, 30), naive::Grid::sized(200, 5)}) {
      Columns<TypeParam> columns;
      std::vector<TypeParam> expected;
      const std::vector<Square> starts = dice.squares_on(grid, 25);
      for (const Square to : dice.squares_on(grid, 80)) {
        const Square from = dice.one_of(starts);
        columns.add(from, to);
        expected.push_back(
            static_cast<TypeParam>(naive::Distances(grid, from, piece)(to).value_or(-1)));
      }
      EXPECT_EQ(columns.answer(grid.board(), 0, {.piece = piece}), expected)
          << grid.describe(piece);
      EXPECT_EQ(columns.answer(grid.board(), 0, {.piece = piece, .method = Method::bfs}), expected);
    }
  }
}

TEST(BulkLimits, RefusesUnequalLengthsAndAnswersThatDoNotFit) {
  Columns<std::int32_t> columns;
  columns.add({-1'000'000'000, -1'000'000'000}, {1'000'000'000, 1'000'000'000});
  EXPECT_REFUSED(columns.answer(Board::infinite(), 0, {.piece = wazir}), LimitExceeded, "32 bits");
  std::array<std::int32_t, 1> out{};
  EXPECT_REFUSED(distances(Board::infinite(), Pairs<std::int32_t>{}, out), InvalidInput,
                 "same length");
}

}  // namespace
}  // namespace knightpath
