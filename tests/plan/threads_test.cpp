// Every test that starts threads. CI also runs these under ThreadSanitizer.
#include <sched.h>

#include <atomic>
#include <chrono>
#include <thread>

#include "support/any_piece.hpp"
#include "support/parallel.hpp"

namespace knightpath {
namespace {

template <class Work>
void on_three_threads(Work work) {
  std::array threads{std::thread(work), std::thread(work), std::thread(work)};
  for (std::thread& thread : threads) thread.join();
}

TEST(Threads, WaitForRoomAndNeverHoldMoreThanTheBudget) {
  const Options options{.threads = 4, .max_memory = 1000};
  Budget budget(options);
  std::atomic<int> holders = 0;
  std::atomic<int> finished = 0;
  parallel_for(40, budget, [&](std::size_t /*index*/, Budget& for_task) {
    for_task.require_memory(200, "the start");
    for_task.require_memory(400, "the rest");
    EXPECT_LE(++holders, 2);
    std::this_thread::sleep_for(std::chrono::microseconds(200));
    --holders;
    ++finished;
  });
  EXPECT_EQ(finished, 40);
  const auto too_much = [](std::size_t /*index*/, Budget& for_task) {
    for_task.require_memory(1001, "the task");
  };
  EXPECT_REFUSED(parallel_for(4, budget, too_much), LimitExceeded, "max_memory");
}

#ifdef __linux__
TEST(Threads, AreAsManyAsTheCoresThatMayBeUsed) {
  std::thread([] {
    cpu_set_t one{};
    CPU_SET(static_cast<std::size_t>(sched_getcpu()), &one);
    ASSERT_EQ(sched_setaffinity(0, sizeof one, &one), 0);
    EXPECT_EQ(thread_count({}), 1);
    EXPECT_EQ(thread_count({.threads = 3}), 3);
  }).join();
}
#endif

TEST(Threads, ShareASolverInTheMemoryOfOne) {
  Dice dice;
  const naive::Grid grid = dice.with_walls(naive::Grid::sized(60, 50), 25);
  for (const naive::AnyPiece& piece : {naive::AnyPiece::of({knight}),
                                       {naive::AnyPiece::of({knight}).jumps, true},
                                       {{{1, 2}, {2, -1}, {-18, 0}}}}) {
    Options options = piece.options();
    options.max_memory = 40'000;
    const Solver solver(grid.board(), options);
    const Square hub{30, 25};
    const std::vector<Square> others = dice.squares_on(grid, 30);
    const naive::AnyDistances from_hub(grid, {hub}, piece);
    const auto ask_all = [&] {
      for (const Square other : others) EXPECT_EQ(solver.distance(hub, other), from_hub(other));
      for (const Square other : others) {
        EXPECT_EQ(solver.distance(other, hub), distance(grid.board(), other, hub, options));
      }
      for (const Square other : others) {
        EXPECT_TRUE(
            piece.walks(solver.route(hub, other), grid.board(), hub, other, from_hub(other)));
        EXPECT_EQ(solver.count_routes(hub, other, naive::AnyDistances::modulus),
                  from_hub.count(other));
        EXPECT_EQ(solver.reachable(hub, other), from_hub(other).has_value());
      }
    };
    on_three_threads(ask_all);
  }
}

TEST(Threads, ShareAPieceWhileItMakesItsTable) {
  const Options pawnlike{.jumps = Jumps::only({{1, 1}, {-1, 1}, {0, 1}})};
  const Board board = Board::infinite().with_blocked({{500, 500}});
  on_three_threads([&] {
    EXPECT_EQ(distance(Board::infinite(), {0, 0}, {7, far}, pawnlike), far);
    EXPECT_EQ(distance(board, {0, 0}, {7, far}, pawnlike), far);
  });
}

TEST(Threads, ChangeNoAnswerToManyPairsOrAField) {
  Dice dice;
  const naive::Grid grid = dice.with_walls(naive::Grid::sized(40, 40), 55);
  std::array<std::vector<std::int64_t>, 4> columns;
  for (auto& column : columns) {
    for (int row = 0; row < 1500; ++row) column.push_back(dice.between(1, 40));
  }
  const auto answers_on = [&](unsigned threads) {
    std::vector<std::int64_t> out(columns[0].size());
    distances(grid.board(), {columns[0], columns[1], columns[2], columns[3]}, out,
              {.threads = threads, .max_memory = 40'000});
    return std::pair(out,
                     field(Board::sized(400, 400), {1, 1}, {}, {.threads = threads}).histogram());
  };
  EXPECT_EQ(answers_on(4), answers_on(1));
}

TEST(Threads, AllStopWhenOneIsToldTo) {
  std::stop_source stop;
  const Options options{.threads = 4, .stop_token = stop.get_token()};
  Budget budget(options);
  const auto task = [&stop](std::size_t index, Budget& for_task) {
    if (index == 2) stop.request_stop();
    for (;;) for_task.spend(1000);
  };
  EXPECT_THROW(parallel_for(4, budget, task), Cancelled);
}

}  // namespace
}  // namespace knightpath
