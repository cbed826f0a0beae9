#include <thread>

#include "board/terrain.hpp"
#include "support/testing.hpp"

namespace knightpath {
namespace {

TEST(Board, BlockingLeavesTheOriginalOpen) {
  for (const Board& open : {Board::sized(8, 8), Board::infinite()}) {
    const Board walled = open.with_blocked({{3, 4}}).with_blocked({{5, 6}, {3, 4}});
    EXPECT_TRUE(walled.is_blocked({3, 4}) && walled.is_blocked({5, 6}));
    EXPECT_FALSE(open.is_blocked({3, 4}) || walled.is_blocked({4, 3}) ||
                 walled.is_blocked({-90, 90}));
    EXPECT_EQ(walled.bounds(), open.bounds());
    EXPECT_EQ(distance(walled, {3, 4}, {3, 4}), std::nullopt);
  }
}

TEST(Board, OpeningUndoesBlocking) {
  for (const Board& open : {Board::sized(8, 8), Board::infinite()}) {
    const Board walled = open.with_blocked({{2, 3}, {3, 2}, {2, 3}});
    const Board half = walled.with_open({{3, 2}, {7, 7}});
    EXPECT_TRUE(walled.is_blocked({3, 2}) && half.is_blocked({2, 3}) && half.has_walls());
    EXPECT_EQ(distance(half, {1, 1}, {3, 2}), 1);
    EXPECT_FALSE(half.with_open({{2, 3}, {2, 3}}).has_walls());
  }
  EXPECT_REFUSED(Board::sized(8, 8).with_open({{9, 1}}), InvalidInput, "off the board");
}

TEST(Board, AMaskGoesRowByRow) {
  const std::array<std::uint8_t, 6> mask{0, 0, 9, 1, 0, 0};
  const Board board = Board::from_mask(3, 2, mask);
  EXPECT_EQ(board.bounds(), Bounds::sized(3, 2, 0));
  for (const Square square : naive::Grid{{0, 0}, {2, 1}}.squares()) {
    EXPECT_EQ(board.is_blocked(square), square == Square(2, 0) || square == Square(0, 1));
  }
  EXPECT_TRUE(Board::from_mask(3, 2, mask, 1).is_blocked({3, 1}));
  EXPECT_REFUSED(Board::from_mask(3, 3, mask), InvalidInput, "6 bytes");
}

TEST(Board, RefusesWhatCannotExist) {
  EXPECT_REFUSED(Board::sized(0, 8), InvalidInput, "width");
  EXPECT_REFUSED(Board::sized(8, 8, 2), InvalidInput, "origin");
  EXPECT_REFUSED(Board(Bounds{{0, far + 1}, {}}), InvalidInput, "10^18");
  EXPECT_REFUSED(Board::sized(8, 8).with_blocked({{9, 1}}), InvalidInput, "9,1 is off the board");
  EXPECT_REFUSED(distance(Board::infinite(), {0, 0}, {INT64_MIN, 0}), InvalidInput, "10^18");
  EXPECT_REFUSED(Leaper(0, 0), InvalidInput, "piece");
  EXPECT_REFUSED(Leaper(1, 1001), InvalidInput, "piece");
  EXPECT_EQ(Leaper(2, 1), knight);
}

TEST(Options, AStopFromTheProgressCallbackCancelsEveryLongQuestion) {
  const Board open = Board::sized(1000, 1000);
  const Board walled = Dice().with_walls(naive::Grid::sized(1000, 1000), 1).board();
  const std::vector<std::int32_t> starts{2, 3, 4, 5, 6, 7};
  const std::vector<std::int32_t> ends(starts.size(), 999);
  std::vector<std::int32_t> out(starts.size());
  const std::vector<std::function<void(Options)>> questions{
      [&](Options options) {
        options.method = Method::bfs;
        (void)distance(open, {1, 1}, {999, 999}, options);
      },
      [&](Options options) {
        options.piece = zebra;
        (void)route(walled, {1, 1}, {999, 999}, options);
      },
      [&](const Options& options) { (void)count_routes(open, {1, 1}, {999, 999}, options); },
      [&](const Options& options) { (void)field(open, {1, 1}, {}, options); },
      [&](Options options) {
        options.piece = zebra;
        distances(walled, Pairs<std::int32_t>{starts, starts, ends, ends}, out, options);
      }};
  for (const auto& ask : questions) {
    std::stop_source stop;
    const auto on_progress = [&stop, caller = std::this_thread::get_id()](Progress progress) {
      EXPECT_EQ(std::this_thread::get_id(), caller);
      EXPECT_LE(progress.done, progress.total);
      stop.request_stop();
    };
    EXPECT_REFUSED(ask({.threads = 1, .stop_token = stop.get_token(), .progress = on_progress}),
                   Cancelled, "cancelled");
    EXPECT_REFUSED(
        ask({.threads = 1, .progress = [](Progress) { throw std::domain_error("mine"); }}),
        std::domain_error, "mine");
  }
}

TEST(Board, KeepsALargeBitmapOnlyIfTheListOfWallsWouldBeAsLarge) {
  const auto has_bitmap = [](std::int64_t side, std::int64_t walls) {
    const naive::Grid grid = naive::Grid::sized(side, side);
    const Board board = Board::sized(side, side).with_blocked(Dice().squares_on(grid, walls));
    return terrain_of(board).grid() != nullptr;
  };
  EXPECT_TRUE(has_bitmap(7000, 45'000));
  EXPECT_FALSE(has_bitmap(9000, 45'000));
}

}  // namespace
}  // namespace knightpath
