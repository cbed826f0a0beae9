#include <map>

#include "support/any_piece.hpp"

namespace knightpath {
namespace {

using WalksOnEach = std::map<Square, mpz_class>;

auto open_squares_of(const Board& board) {
  return [&board](Square square) {
    return board.bounds().contains(square) && !board.is_blocked(square);
  };
}

WalksOnEach naive_walks(const Board& board, const naive::AnyPiece& piece,
                        const std::vector<Square>& starts, std::int64_t moves) {
  WalksOnEach walks;
  for (const Square start : starts) {
    if (!board.is_blocked(start)) walks[start] = 1;
  }
  for (const auto is_open = open_squares_of(board); moves > 0; --moves) {
    WalksOnEach next;
    for (const auto& [square, count] : walks) {
      for (const Square onward : piece.moves_from(square, is_open)) next[onward] += count;
    }
    walks = std::move(next);
  }
  return walks;
}

mpz_class total_of(const WalksOnEach& walks) {
  mpz_class total;
  for (const auto& [square, count] : walks) total += count;
  return total;
}

naive::AnyPiece piece_for_walks(Dice& dice) {
  return dice.between(0, 4) == 0 ? naive::AnyPiece::of({dice.one_of(naive::leapers(2))})
                                 : naive::AnyPiece::random(dice, 2);
}

TEST(Walks, AreCountedAsByTheNaiveSum) {
  Dice dice;
  for (int round = 0; round < 400; ++round) {
    const naive::AnyPiece piece = piece_for_walks(dice);
    const naive::Grid grid = dice.with_walls(
        naive::Grid::sized(dice.between(1, 6), dice.between(1, 6)), dice.one_of(std::array{0, 20}));
    const bool is_bounded = round % 4 != 0;
    const Board board = is_bounded
                            ? grid.board()
                            : grid.walls_on(round % 8 == 0 ? Board::infinite() : Board::quadrant());
    // Long walks on a small board go by the matrix.
    const std::int64_t moves = dice.between(0, is_bounded && round % 5 == 0 ? 200 : 6);
    const std::vector<Square> starts = dice.squares_on(grid, dice.one_of(std::array{1, 1, 3}));
    const std::vector<Square> ends = dice.squares_on(grid, dice.one_of(std::array{1, 1, 3}));
    SCOPED_TRACE(piece.describe() + " in round " + std::to_string(round));

    WalksOnEach walks = naive_walks(board, piece, starts, moves);
    const mpz_class anywhere = total_of(walks);
    std::erase_if(walks,
                  [&](const auto& entry) { return std::ranges::count(ends, entry.first) == 0; });
    const std::uint64_t modulus =
        dice.one_of(std::array<std::uint64_t, 4>{1, 1000, 1'000'000'007, UINT64_MAX});
    for (const auto& [to, expected] :
         {std::pair(Ends::anywhere(), anywhere), std::pair(Ends(ends), total_of(walks))}) {
      ASSERT_EQ(count_walks(board, starts, to, moves, piece.options()).to_string(),
                expected.get_str());
      ASSERT_EQ(count_walks(board, starts, to, moves, modulus, piece.options()).to_string(),
                mpz_class(expected % mpz_class(std::to_string(modulus))).get_str());
    }
  }
}

TEST(Walks, AreFoundAndListedJustWhenTheyExist) {
  Dice dice;
  for (int round = 0; round < 1200; ++round) {
    const naive::AnyPiece piece = piece_for_walks(dice);
    const naive::Grid grid = dice.with_walls(
        naive::Grid::sized(dice.between(1, 6), dice.between(1, 6)), dice.one_of(std::array{0, 20}));
    const Board board = round % 8 != 0 ? grid.board() : grid.walls_on(Board::infinite());
    const std::int64_t moves = dice.between(0, round % 8 == 1 ? 40 : 6);
    const Square from = dice.square_on(grid);
    const Square to = dice.square_on(grid);
    SCOPED_TRACE(piece.describe() + " in round " + std::to_string(round));

    const mpz_class count = naive_walks(board, piece, {from}, moves)[to];
    ASSERT_TRUE(piece.walks(walk(board, from, to, moves, piece.options()), board, from, to,
                            count == 0 ? std::nullopt : std::optional(moves)));
    constexpr int most_listed = 60;
    std::set<std::vector<Square>> listed;
    for (const Route& each : walks(board, from, to, moves, piece.options())) {
      ASSERT_TRUE(piece.walks(each, board, from, to, moves));
      ASSERT_TRUE(listed.emplace(each.begin(), each.end()).second);
      if (listed.size() == most_listed) break;
    }
    ASSERT_EQ(listed.size(), count < most_listed ? count.get_ui() : most_listed);
  }
}

TEST(Walks, AreLazyWhereTheBoardIsTooLargeToSearch) {
  const naive::AnyPiece king = naive::AnyPiece::of({wazir, ferz});
  const Board plane = Board::infinite();
  for (const std::int64_t moves : {50'000, 50'001, 50'002}) {
    EXPECT_TRUE(king.walks(walk(plane, {0, 0}, {50'000, 50'000}, moves, king.options()), plane,
                           {0, 0}, {50'000, 50'000}, moves));
  }
  for (const naive::AnyPiece& piece : {king, naive::AnyPiece::of({knight})}) {
    const Routes all = walks(plane, {0, 0}, {1, 2}, 601, piece.options());
    Routes::Iterator place = all.begin();
    const Route first = *place;
    EXPECT_TRUE(piece.walks(first, plane, {0, 0}, {1, 2}, 601));
    EXPECT_TRUE(piece.walks(*++place, plane, {0, 0}, {1, 2}, 601));
    EXPECT_FALSE(std::ranges::equal(first, *place));
  }
  EXPECT_FALSE(walk(plane, {0, 0}, {1, 2}, far));
  EXPECT_REFUSED(walk(plane, {0, 0}, {1, 1}, far), LimitExceeded, "max_moves");
}

TEST(Walks, MatchPublishedCounts) {
  const Board chessboard = Board::sized(8, 8);
  EXPECT_EQ(count_walks(chessboard, {1, 1}, {8, 8}, 10), 198'364U);        // OEIS A025601
  EXPECT_EQ(count_walks(Board::infinite(), {0, 0}, {0, 0}, 8), 261'800U);  // OEIS A254129
  EXPECT_EQ(count_walks(chessboard, {1, 1}, {8, 8}, far, 1'000'000'007), 242'963'495U);
}

TEST(Walks, ACountIsRefusedOnlyIfItIsTooLarge) {
  for (const Board& board : {Board::sized(8, 8), Board::sized(99, 99), Board::infinite()}) {
    EXPECT_REFUSED(count_walks(board, {1, 1}, {8, 8}, far), LimitExceeded, "modulus");
    EXPECT_REFUSED(count_walks(board, {1, 1}, Ends::anywhere(), far), LimitExceeded, "modulus");
    EXPECT_EQ(count_walks(board, {1, 1}, {8, 7}, far), 0U);
  }
  EXPECT_EQ(count_walks(Board::sized(3, 2), {1, 1}, Ends::anywhere(), far), 1U);
  EXPECT_EQ(count_walks(Board::infinite(), {0, 0}, Ends::anywhere(), far, 7), 1U);
  const Options one_way{.jumps = Jumps::only({{1, 0}, {0, 1}, {1, 1}})};
  EXPECT_EQ(count_walks(Board::sized(40, 40), {1, 1}, Ends::anywhere(), far, one_way), 0U);
  EXPECT_EQ(count_walks(Board::infinite(), {0, 0}, {9, 9}, far, one_way), 0U);
  EXPECT_REFUSED(count_walks(Board::infinite(), {0, 0}, {0, 0}, far, 7), LimitExceeded, "max_time");
  EXPECT_REFUSED(count_walks(Board::infinite(), {0, 0}, {0, 0}, 98, {.max_memory = 9999}),
                 LimitExceeded, "max_memory");
  EXPECT_REFUSED(count_walks(Board::infinite(), {0, 0}, {0, 0}, -1), InvalidInput, "moves");
  EXPECT_REFUSED(walk(Board::sized(8, 8), {1, 1}, {9, 9}, 2), InvalidInput, "off the board");
}

TEST(TwoJumps, AreCountedAsByTheNaiveSearch) {
  Dice dice;
  for (int round = 0; round < 300; ++round) {
    const naive::AnyPiece piece{
        {{dice.between(1, 2), dice.between(-2, 2)}, {dice.between(-2, 0), dice.between(1, 2)}}};
    const naive::Grid grid = dice.with_walls(naive::Grid::sized(14, 14), round % 3 == 0 ? 1 : 0);
    const Square from = dice.square_on(grid);
    const naive::AnyDistances expected(grid, {from}, piece);
    const Board board = grid.board();
    for (const Square to : grid.squares()) {
      if (!expected(to)) continue;
      const Count whole = count_routes(board, from, to, piece.options());
      ASSERT_EQ(whole.mod(naive::AnyDistances::modulus), expected.count(to)) << piece.describe();
      ASSERT_EQ(count_routes(board, from, to, 12, piece.options()), whole.mod(12));
    }
  }
}

TEST(TwoJumps, ARemainderNeedsNoWholeNumber) {
  const Options options{.max_memory = 4 << 20, .jumps = Jumps::only({{1, 2}, {2, 1}})};
  const Board plane = Board::infinite();
  EXPECT_EQ(count_routes(plane, {0, 0}, {999'999, 999'999}, 1'000'000'007, options), 151'840'682U);
  EXPECT_EQ(count_walks(plane, {0, 0}, {999'999, 999'999}, 666'666, 1'000'000'007, options),
            151'840'682U);
  for (const std::uint64_t modulus : {std::uint64_t{1}, std::uint64_t{1} << 40U, UINT64_MAX}) {
    EXPECT_EQ(count_routes(plane, {0, 0}, {901, 333}, modulus),
              count_routes(plane, {0, 0}, {901, 333}).mod(modulus));
  }
}

}  // namespace
}  // namespace knightpath
