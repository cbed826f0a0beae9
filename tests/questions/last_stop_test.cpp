#include "support/any_piece.hpp"

namespace knightpath {
namespace {

/// Tries every order.
std::optional<std::int64_t> fewest_ending_on(Square last, const BoardOrPosition& board, Square from,
                                             std::vector<Square> stops, const Options& options) {
  std::optional<std::int64_t> fewest;
  std::ranges::sort(stops);
  do {
    std::vector<Square> order = stops;
    order.push_back(last);
    const auto moves = distance_through(board, from, order, {}, options);
    if (moves && (!fewest || *moves < *fewest)) fewest = moves;
  } while (std::ranges::next_permutation(stops).found);
  return fewest;
}

TEST(LastStop, EndsTheBestOfAllOrders) {
  Dice dice;
  for (int round = 0; round < 200; ++round) {
    const bool is_position = round % 2 == 0;
    const naive::Grid grid = dice.with_walls(naive::Grid::sized(5, 5), 10);
    const BoardOrPosition board =
        is_position ? BoardOrPosition(Position::from_fen("8/8/8/pp1pp3/1pp1p3/p1pp4/1p1pp3/N1p5 w"))
                    : grid.board();
    const Options options = is_position ? Options{} : naive::AnyPiece::random(dice, 2).options();
    const Square from = is_position ? Square{1, 1} : dice.square_on(grid);
    const std::vector<Square> stops = dice.squares_on(grid, dice.between(1, 3));
    const Square last = round % 3 == 0 ? stops.front() : dice.square_on(grid);
    const StopRules rules{.order = Order::any, .last = last};
    SCOPED_TRACE(round);

    const std::optional<Itinerary> best = itinerary(board, from, stops, rules, options);
    const Route found = route_through(board, from, stops, rules, options);
    ASSERT_EQ(best ? std::optional(best->moves) : std::nullopt,
              fewest_ending_on(last, board, from, stops, options));
    ASSERT_EQ(check(board, found, {.from = from, .stops = stops, .order = Order::any, .last = last},
                    options)
                  .verdict,
              Verdict::shortest);
    if (!best) continue;
    ASSERT_EQ(best->order.back(), last);
    ASSERT_EQ(found.moves(), best->moves);
    ASSERT_EQ(distance_through(board, from, best->order, {}, options), best->moves);
  }
}

TEST(LastStop, IsCheckedAndNeedsAnyOrder) {
  const Board board = Board::sized(8, 8);
  const CheckRules rules{.stops = {{2, 3}}, .order = Order::any, .last = Square{3, 5}};
  EXPECT_EQ(check(board, {{1, 1}, {2, 3}}, rules).flaw, Flaw::wrong_end);
  EXPECT_EQ(check(board, {{1, 1}, {2, 3}, {4, 4}, {2, 3}, {3, 5}}, rules).fault, 2);
  EXPECT_REFUSED(itinerary(board, {1, 1}, {{2, 3}}, {.last = Square{3, 5}}), InvalidInput,
                 "any order");
  EXPECT_REFUSED(itinerary(board, {1, 1}, {{2, 3}}, {Order::any, true, false, Square{3, 5}}),
                 InvalidInput, "closed");
}

}  // namespace
}  // namespace knightpath
