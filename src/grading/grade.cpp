#include "grading/grade.hpp"

#include <algorithm>
#include <set>
#include <utility>
#include <vector>

#include "grading/mistakes/mistakes.hpp"
#include "grading/shrink.hpp"

namespace knightpath::grading {
namespace {

/// The program's time that shrinking may take, all runs together.
constexpr Seconds time_to_shrink{30};

/// Everything that the program has been seen to do.
class Examination {
 public:
  Examination(const Problem& problem, const Program& program)
      : problem_(problem), program_(program), suspects_(mistake_models(problem)) {}

  /// Goes on past a failure for as long as a known mistake fits, since many share a smallest case.
  /// Returns how many of the cases were run.
  std::size_t run_cases(std::span<const Case> cases,
                        const std::function<void(Progress)>& progress) {
    std::vector<Input> inputs;
    for (const Case& each : cases) inputs.push_back(each.input);
    run_all(inputs, [&](const Outcome& outcome) {
      if (progress) progress({outcomes_.size(), cases.size()});
      return outcome.verdict != Verdict::too_slow && (!failure_ || likely_mistake() != nullptr);
    });
    return outcomes_.size();
  }

  void shrink_failure() {
    const Seconds deadline = time_spent_ + time_to_shrink;
    shrink(problem_, failure_->outcome.input, [&](std::vector<Input> inputs) {
      std::erase_if(inputs, [&](const Input& input) {
        return tried_.contains(input) || time_spent_ > deadline;
      });
      const Input before = failure_->outcome.input;
      run_all(inputs, [&](const Outcome&) {
        return failure_->outcome.input == before && time_spent_ <= deadline;
      });
      const Input& after = failure_->outcome.input;
      return after == before ? std::nullopt : std::optional(after);
    });
  }

  /// The first model that predicts every outcome so far. The others wait their turn, since some
  /// have a search to run.
  const MistakeModel* likely_mistake() {
    while (suspect_ < suspects_.size() && predicted_ < outcomes_.size()) {
      if (predicts(suspects_[suspect_], problem_, outcomes_[predicted_++])) continue;
      ++suspect_;
      predicted_ = 0;
    }
    return suspect_ < suspects_.size() ? &suspects_[suspect_] : nullptr;
  }

  [[nodiscard]] const std::optional<Failure>& failure() const { return failure_; }

 private:
  void run_all(const std::vector<Input>& inputs,
               const std::function<bool(const Outcome&)>& wants_more) {
    std::vector<Job> jobs;
    jobs.reserve(inputs.size());
    for (const Input& input : inputs) jobs.push_back(job_for(problem_, input));
    program_(jobs, [&](std::size_t index, Run run) {
      const Outcome& outcome = outcomes_.emplace_back(judge(problem_, inputs[index], run));
      tried_.insert(outcome.input);
      time_spent_ += run.time;
      if (is_best_failure(outcome)) failure_ = {outcome, std::move(run)};
      return wants_more(outcome);
    });
  }

  /// A wrong output is surer, and says more, than a run that was too slow.
  [[nodiscard]] bool is_best_failure(const Outcome& outcome) const {
    if (outcome.verdict == Verdict::accepted) return false;
    return !failure_ ||
           (outcome.verdict != Verdict::too_slow && outcome.input < failure_->outcome.input);
  }

  const Problem& problem_;
  const Program& program_;
  std::vector<Outcome> outcomes_;
  std::set<Input> tried_;
  Seconds time_spent_{};
  std::optional<Failure> failure_;

  std::vector<MistakeModel> suspects_;
  std::size_t suspect_ = 0;
  /// How many of the outcomes the present suspect is known to predict.
  std::size_t predicted_ = 0;
};

}  // namespace

Grade grade(const Problem& problem, std::span<const Case> cases, const Program& program,
            const std::function<void(Progress)>& progress) {
  Examination examination(problem, program);
  const std::size_t cases_run = examination.run_cases(cases, progress);
  Grade result{cases.size(), examination.failure()};
  // Near the time limit a run may go either way, and each try would take the whole limit.
  if (result.verdict() == Verdict::accepted || result.verdict() == Verdict::too_slow) return result;

  examination.shrink_failure();
  result.failure = examination.failure();
  // If a slow run came early, too few outputs were seen to tell one mistake from another.
  constexpr std::size_t enough_cases = 50;
  if (cases_run >= std::min(cases.size(), enough_cases)) {
    if (const MistakeModel* model = examination.likely_mistake()) {
      result.mistake = model->description;
    }
  }
  return result;
}

}  // namespace knightpath::grading
