#include <chrono>

#include "support/budget.hpp"
#include "support/testing.hpp"

namespace knightpath {
namespace {

using LongQuestion = std::pair<const char*, std::function<void(Options)>>;

/// A question for each method, every one of which has well over a millisecond of work.
std::vector<LongQuestion> long_questions() {
  const Board plane = Board::infinite();
  const Board map =
      Dice().with_walls(naive::Grid::sized(300, 300), 15).walls_on(Board::sized(3000, 3000));
  const auto with = [](Options options, Leaper piece) {
    options.piece = piece;
    return options;
  };
  const auto as_gnu = [](Options options) {
    options.jumps = Jumps{knight, camel, giraffe, {7, 9}};
    return options;
  };
  const std::vector<std::int64_t> column(1U << 20U, 5);
  return {
      {"flood", [=](const Options& o) { (void)route(map, {3000, 1}, {1, 3000}, with(o, zebra)); }},
      {"textbook",
       [=](const Options& o) { (void)distance(map, {3000, 1}, {1, 3000}, with(o, {1, 20})); }},
      {"strip",
       [=](const Options& o) {
         (void)distance(Board::sized(far, 90), {1, 1}, {far, 2}, with(o, {49, 50}));
       }},
      {"corners",
       [=](const Options& o) {
         (void)route(Board::sized(100'000, 2500).with_blocked({{2, 1001}}), {1, 1}, {2, 1},
                     with(o, {1, 1000}));
       }},
      {"band", [=](const Options& o) { (void)distance(plane, {0, 0}, {far, 5}, as_gnu(o)); }},
      {"pairs",
       [=](const Options& o) {
         std::vector<std::int64_t> out(column.size());
         distances(plane, {column, column, column, column}, out, with(o, zebra));
       }},
      {"routes", [=](const Options& o) { (void)routes(plane, {0, 0}, {3'000'000, 5}, o).begin(); }},
      {"multinomial",
       [=](const Options& o) { (void)count_routes(plane, {0, 0}, {9'000'000, 9'000'000}, o); }},
      {"sweep",
       [=](const Options& o) {
         (void)count_routes(Board::sized(5001, 5001), {1, 1}, {5001, 5001}, o);
       }},
      {"digits", [count = count_routes(plane, {0, 0}, {1'500'000, 1'500'000})](
                     const Options& o) { (void)count.to_string(10, o); }},
      {"field", [=](const Options& o) { (void)field(plane, {0, 0}, {.within = 1000}, o); }},
      {"histogram", [=](const Options& o) { (void)histogram(plane, {0, 0}, {.within = 3000}, o); }},
      {"a field's histogram",
       [large = field(map, {3000, 1})](const Options& o) { (void)large.histogram(o); }},
      {"meet by fields",
       [=](const Options& o) {
         (void)meet(plane, {{0, 0}, {900, 0}, {0, 900}}, {}, with(o, zebra));
       }},
      {"meet by bounds",
       [=](const Options& o) {
         (void)meet(plane, {{0, 0}, {5, 7}, {20, 3}}, {}, with(o, {199, 200}));
       }},
      {"median",
       [=](const Options& o) {
         (void)meet(plane, Dice().squares_on(naive::Grid::around_zero(1'000'000), 5000),
                    {.minimize = Minimize::moves}, o);
       }},
      {"trace", [=](const Options& o) { (void)trace(plane, {0, 0}, {900, 900}, {.steps = 5}, o); }},
      {"solver",
       [=](const Options& o) { (void)Solver(map, o).count_routes({3000, 1}, {1, 3000}); }}};
}

TEST(Limits, EveryQuestionHeedsAStopADeadlineAndProgress) {
  for (const auto& [name, question] : long_questions()) {
    SCOPED_TRACE(name);
    std::stop_source stop;
    int reports = 0;
    const auto stop_at_once = [&](Progress progress) {
      EXPECT_LE(progress.done, progress.total);
      ++reports;
      stop.request_stop();
    };
    EXPECT_THROW(question({.threads = 1, .stop_token = stop.get_token(), .progress = stop_at_once}),
                 Cancelled);
    EXPECT_EQ(reports, 1);
    EXPECT_THROW(question({.stop_token = stop.get_token()}), Cancelled);
    EXPECT_REFUSED(question({.max_time = std::chrono::microseconds(50)}), LimitExceeded,
                   "max_time");
  }
}

TEST(Limits, AnInstantAnswerStillHeedsAStopAndIgnoresADistantDeadline) {
  std::stop_source stop;
  stop.request_stop();
  EXPECT_THROW((void)distance(Board::infinite(), {0, 0}, {1, 1}, {.stop_token = stop.get_token()}),
               Cancelled);
  EXPECT_EQ(route(Board::infinite(), {0, 0}, {1, 1}, {.max_time = std::chrono::hours(1)}).moves(),
            2);
  EXPECT_REFUSED(
      distance(Board::infinite(), {0, 0}, {1, 1}, {.max_time = std::chrono::seconds(-1)}),
      InvalidInput, "time");
}

TEST(Limits, WorkThatIsExpectedToBeLongIsRefusedUnlessTheTimeLimitAllowsIt) {
  const Board board = Board::sized(30'002, 30'002);
  EXPECT_REFUSED(count_routes(board, {1, 1}, {30'002, 30'002}), LimitExceeded, "max_time");
  // With a day to do it in, it gets far past the point where it was refused.
  std::stop_source stop;
  const auto stop_later = [&stop](Progress progress) {
    if (progress.done > 400) stop.request_stop();
  };
  EXPECT_THROW((void)count_routes(board, {1, 1}, {30'002, 30'002},
                                  {.stop_token = stop.get_token(),
                                   .progress = stop_later,
                                   .max_time = std::chrono::hours(24)}),
               Cancelled);
}

TEST(Limits, ATraceCountsItsSteps) {
  EXPECT_REFUSED(trace(Board::sized(300, 300), {1, 1}, {300, 300}, {}, {.max_memory = 8 << 20}),
                 LimitExceeded, "max_memory");
  EXPECT_EQ(trace(Board::sized(300, 300), {1, 1}, {300, 300}, {.steps = 9}, {.max_memory = 8 << 20})
                .moves,
            200);
}

TEST(Limits, RunningOutOfMemoryIsPastALimit) {
  const Options options;
  EXPECT_REFUSED(within_budget(options, [](Budget& /*budget*/) { throw std::bad_alloc(); }),
                 LimitExceeded, "out of memory");
}

TEST(Limits, LongCountsAreWrittenAsGmpWouldInOnePiece) {
  const Count count = count_routes(Board::infinite(), {0, 0}, {900'000, 900'000});
  const mpz_class number(count.to_string(16), 16);
  for (const int base : {3, 10, 36}) EXPECT_TRUE(count.to_string(base) == number.get_str(base));
}

}  // namespace
}  // namespace knightpath
