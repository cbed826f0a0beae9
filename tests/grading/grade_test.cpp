#include "grading/grade.hpp"

#include "grading/students.hpp"
#include "support/testing.hpp"

namespace knightpath::grading {
namespace {

using students::by_bound;
using students::by_search;
using students::grade_of;
using students::Numbers;
using students::Search;
using testing::HasSubstr;
using testing::StartsWith;

constexpr Problem on_board{Kind::bounded, 24};
constexpr Problem on_plane{Kind::infinite, 24};
constexpr Problem meeting{Kind::meet, 12};

std::string failing_line(const Problem& problem, const Grade& result) {
  return result.failure ? problem.line(result.failure->outcome.input) : "none";
}

TEST(Grade, AcceptsRightSearches) {
  EXPECT_EQ(grade_of(on_board, students::bounded).verdict(), Verdict::accepted);
  EXPECT_EQ(grade_of(on_plane, [](const Numbers& n) { return by_search(n[0], n[1]); }).verdict(),
            Verdict::accepted);
  const auto turns = [](const Numbers& n) { return (by_search(n[2] - n[0], n[3] - n[1]) + 1) / 2; };
  EXPECT_EQ(grade_of(meeting, turns).verdict(), Verdict::accepted);
}

TEST(Grade, NamesMistakesOnABoundedBoard) {
  const auto mistake_of = [](const auto& answer) { return grade_of(on_board, answer).mistake; };
  EXPECT_THAT(mistake_of([](const Numbers& n) {
                return Search{{0, 0}, {n[0] - 1, n[1] - 1}}({n[2], n[3]}, {n[4], n[5]});
              }),
              StartsWith("counting from 0"));
  EXPECT_THAT(mistake_of([](const Numbers& n) {
                if (n[2] == n[0] || n[3] == n[1]) throw std::out_of_range("the start");
                return Search{{0, 0}, {n[0] - 1, n[1] - 1}}({n[2], n[3]}, {n[4], n[5]});
              }),
              StartsWith("counting from 0"));
  EXPECT_THAT(mistake_of([](const Numbers& n) {
                return students::bounded({n[1], n[0], n[2], n[3], n[4], n[5]});
              }),
              StartsWith("swapped sides"));
  EXPECT_THAT(mistake_of([](const Numbers& n) { return by_search(n[4] - n[2], n[5] - n[3]); }),
              StartsWith("the infinite formula"));
  EXPECT_THAT(mistake_of([](const Numbers& n) {
                return std::min(n[0], n[1]) < 5 ? students::bounded(n)
                                                : by_search(n[4] - n[2], n[5] - n[3]);
              }),
              StartsWith("the infinite formula"));
  for (const std::int64_t instead : {0, 1'000'000'000}) {
    EXPECT_THAT(mistake_of([=](const Numbers& n) {
                  return students::bounded(n) < 0 ? instead : students::bounded(n);
                }),
                StartsWith("no -1"));
  }
  EXPECT_THAT(mistake_of([](const Numbers& n) {
                return students::bounded(n) == 0 ? 2 : students::bounded(n);
              }),
              StartsWith("the same square"));
  EXPECT_THAT(mistake_of([](const Numbers& n) {
                return students::bounded(
                    {n[0], n[1], 1, 1, 1 + std::abs(n[4] - n[2]), 1 + std::abs(n[5] - n[3])});
              }),
              StartsWith("absolute values taken too early"));
  EXPECT_EQ(mistake_of([](const Numbers& n) {
              const bool is_diagonal = std::abs(n[4] - n[2]) == 1 && std::abs(n[5] - n[3]) == 1;
              return is_diagonal && students::bounded(n) == 4 ? 2 : students::bounded(n);
            }),
            "a formula without its exceptions: it lacks corner-diagonal");
}

TEST(Grade, NamesTheJumpThatIsMissing) {
  for (std::size_t lost = 0; lost < 8; ++lost) {
    std::vector<Offset> jumps = Search{}.jumps;
    const std::string name = std::to_string(jumps[lost].dx) + "," + std::to_string(jumps[lost].dy);
    jumps[lost] = jumps[(lost + 1) % 8];
    const Grade bounded = grade_of(on_board, [&](const Numbers& n) {
      return Search{{1, 1}, {n[0], n[1]}, jumps}({n[2], n[3]}, {n[4], n[5]});
    });
    EXPECT_THAT(bounded.mistake, testing::EndsWith("cannot move by " + name));
    const Grade infinite = grade_of(on_plane, [&](const Numbers& n) {
      return Search{{-40, -40}, {40, 40}, jumps}({0, 0}, {n[0], n[1]});
    });
    EXPECT_THAT(infinite.mistake, testing::EndsWith("cannot move by " + name));
  }
}

TEST(Grade, NamesMistakesOnTheInfiniteBoard) {
  const Grade clamped = grade_of(on_plane, [](const Numbers& n) {
    return Search{{0, 0}, {50, 50}}({0, 0}, {std::abs(n[0]), std::abs(n[1])});
  });
  EXPECT_THAT(clamped.mistake, StartsWith("a search clamped at 0"));
  EXPECT_EQ(failing_line(on_plane, clamped), "1 1");
  EXPECT_EQ(grade_of(on_plane, [](const Numbers& n) { return by_bound(n[0], n[1]); }).mistake,
            "a formula without its exceptions: it lacks side-by-side, two-on-a-diagonal");
  const auto too_early = [](const Numbers& n) {
    return (by_search(std::abs(n[2]) - std::abs(n[0]), std::abs(n[3]) - std::abs(n[1])) + 1) / 2;
  };
  EXPECT_THAT(grade_of(meeting, too_early).mistake, StartsWith("absolute values taken too early"));
}

TEST(Grade, TellsApartMistakesThatShareASmallestCase) {
  const Grade rounded =
      grade_of(meeting, [](const Numbers& n) { return by_search(n[2] - n[0], n[3] - n[1]) / 2; });
  const Grade bare = grade_of(
      meeting, [](const Numbers& n) { return (by_bound(n[2] - n[0], n[3] - n[1]) + 1) / 2; });
  const Grade both =
      grade_of(meeting, [](const Numbers& n) { return by_bound(n[2] - n[0], n[3] - n[1]) / 2; });
  EXPECT_EQ(failing_line(meeting, rounded), failing_line(meeting, bare));
  EXPECT_EQ(rounded.failure->run.output, bare.failure->run.output);
  EXPECT_THAT(rounded.mistake, StartsWith("a meeting rounded down"));
  EXPECT_THAT(bare.mistake, StartsWith("a formula without its exceptions"));
  EXPECT_EQ(both.mistake, "");
}

TEST(Grade, NamesNoMistakeIfOneOutputDisagrees) {
  const Grade result = grade_of(
      on_plane, [](const Numbers& n) { return n[0] == on_plane.max ? 0 : by_bound(n[0], n[1]); });
  EXPECT_EQ(failing_line(on_plane, result), "0 1");
  EXPECT_EQ(result.mistake, "");
}

TEST(Grade, ShrinksAFailureThatOnlyLargeCasesShow) {
  const Problem board{Kind::bounded, 500};
  const Grade small_array = grade_of(board, [](const Numbers& n) {
    if (n[0] > 137) throw std::out_of_range("the width");
    return Input{{n[2], n[3]}, {n[4], n[5]}, n[0], n[1]}.moves();
  });
  EXPECT_EQ(small_array.verdict(), Verdict::crashed);
  EXPECT_EQ(failing_line(board, small_array), "138 1 1 1 1 1");
  EXPECT_EQ(small_array.mistake, "");

  const Problem plane{Kind::infinite, far};
  const Grade overflow = grade_of(plane, [](const Numbers& n) {
    const Square to{static_cast<std::int32_t>(n[0]), n[1]};
    return knight_distance({0, 0}, to);
  });
  EXPECT_THAT(failing_line(plane, overflow), testing::MatchesRegex("-?21474836[0-9][0-9] [0-3]"));
}

TEST(Grade, StopsAtTheFirstSlowRun) {
  std::size_t runs = 0;
  const Program slow_from_the_third = [&](std::span<const Job> jobs, const TakeRun& take) {
    for (bool goes_on = true; goes_on && runs < jobs.size(); ++runs) {
      const auto end = runs < 2 ? grading::Run::End::finished : grading::Run::End::timed_out;
      goes_on = take(runs, {.end = end, .output = runs == 0 ? "0" : "3"});
    }
  };
  EXPECT_EQ(grade(on_plane, hard_cases(on_plane), slow_from_the_third).verdict(),
            Verdict::too_slow);
  EXPECT_EQ(runs, 3U);
}

TEST(Judge, AcceptsAnyShortestRouteAndNamesWhatIsWrongWithOthers) {
  const auto outcome = [](const char* output, const Input& input = {{1, 1}, {4, 4}, 4, 4}) {
    return judge({Kind::bounded, 8, true}, input, {.output = output});
  };
  EXPECT_EQ(outcome("2\n1 1\n2 3\n4 4\n").verdict, Verdict::accepted);
  EXPECT_EQ(outcome(" 2 1 1\t3 2\r\n4 4").verdict, Verdict::accepted);
  EXPECT_EQ(outcome("-1\n", {{1, 1}, {2, 2}, 2, 2}).verdict, Verdict::accepted);
  EXPECT_EQ(outcome("-1 1 1", {{1, 1}, {2, 2}, 2, 2}).verdict, Verdict::wrong_answer);
  for (const auto& [output, fault] : {std::pair{"2 2 3 4 4", "6 numbers"},
                                      {"2 4 4 2 3 1 1", "starts at 4,4"},
                                      {"2 1 1 2 2 4 4", "Move 1, from 1,1 to 2,2"},
                                      {"2 1 1 3 0 4 4", "3,0 is off the board"},
                                      {"2 1 1 2 3 4 2", "ends at 4,2"},
                                      {"2 (1, 1)", "'(1,' is not a whole number"},
                                      {"99999999999999999999", "not a whole number"},
                                      {"\n", "nothing"}}) {
    EXPECT_EQ(outcome(output).verdict, Verdict::wrong_answer) << output;
    EXPECT_THAT(outcome(output).fault, HasSubstr(fault));
  }
}

}  // namespace
}  // namespace knightpath::grading
