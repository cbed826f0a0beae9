// A whole grading, against a driver that only pretends to take its time.
#include <functional>
#include <string>
#include <vector>

#include "grading/solution/grading.hpp"
#include "grading/students.hpp"
#include "support/testing.hpp"

namespace knightpath::grading {
namespace {

/// Gives a `call` its right answer on the infinite board.
Reply answer_rightly(std::string question) {
  std::erase_if(question, [](char c) { return c >= ':'; });
  const students::Numbers n = students::numbers_in(question);
  return {"returned " + std::to_string(knight_distance({0, 0}, {n[2], n[3]}))};
}

/// `ask` gets every question but `list`.
Grade grade_of(const std::vector<Candidate>& functions,
               const std::function<Reply(const std::string&)>& ask) {
  const Problem problem{&infinite_rules, 8};
  const std::vector<Case> cases = hard_cases(problem);
  Grading grading({problem, cases, Seconds{10}}, {language_of("a.py"), {{"a.py", ""}}, 1});
  while (!grading.is_over()) {
    const Batch batch = grading.batch();
    for (const std::string& question : batch.questions) {
      const Reply list{"returned " + list_of(functions)};
      if (!grading.take(question == "list" ? list : ask(question))) break;
    }
  }
  EXPECT_EQ(grading.grade().cases, cases.size());
  return grading.grade();
}

TEST(Grading, AsksEveryCaseOfASolutionThatIsSlowToLoad) {
  // The helper is tried last and ends its driver, so the examination begins with a restart.
  const Grade grade = grade_of({{"a.py", "solve", "??"}, {"a.py", "helper", "??"}},
                               [](const std::string& question) -> Reply {
                                 if (question.starts_with("load")) {
                                   return {"returned", "", Seconds{6}};
                                 }
                                 return question.starts_with("call 1") ? Reply{"stopped 0"}
                                                                       : answer_rightly(question);
                               });
  EXPECT_EQ(grade.verdict, Verdict::accepted);
  EXPECT_EQ(grade.passed, grade.cases);
}

TEST(Grading, LoadsAgainOnlyIfAnotherFunctionWasCalled) {
  int loads = 0;
  bool is_spoiled = false;
  const auto ask = [&](const std::string& question) -> Reply {
    const bool is_load = question.starts_with("load");
    loads += is_load ? 1 : 0;
    is_spoiled = !is_load && (is_spoiled || question.starts_with("call 1"));
    return is_load || is_spoiled ? Reply{"returned"} : answer_rightly(question);
  };
  const Grade alone = grade_of({{"a.py", "solve", "??"}}, ask);
  EXPECT_EQ(alone.passed, alone.cases);
  EXPECT_EQ(loads, 1);
  EXPECT_EQ(grade_of({{"a.py", "solve", "??"}, {"a.py", "spoil", "??"}}, ask).verdict,
            Verdict::accepted);
}

TEST(Grading, NamesStateThatWasKeptFromTheSearchForTheFunction) {
  int calls = 0;
  const Grade grade =
      grade_of({{"a.py", "solve", "??"}}, [&](const std::string& question) -> Reply {
        calls = question.starts_with("load") ? 0 : calls + 1;
        return calls == 0  ? Reply{"returned"}
               : calls < 6 ? answer_rightly(question)
                           : Reply{"returned -1"};
      });
  EXPECT_THAT(grade.mistake, testing::StartsWith("state kept between calls"));
}

}  // namespace
}  // namespace knightpath::grading
