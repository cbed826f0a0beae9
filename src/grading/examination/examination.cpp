#include "grading/examination/examination.hpp"

#include <algorithm>
#include <utility>

#include "grading/mistakes/mistakes.hpp"

namespace knightpath::grading {
namespace {

/// The solution's time that shrinking may take, all runs together.
constexpr Seconds time_to_shrink{30};
/// The time that may go on restarts, and on runs that run away after the first.
constexpr Seconds time_to_lose{5};

}  // namespace

Examination::Examination(const Problem& problem, std::span<const Case> cases, Style style,
                         Seconds max_time, std::vector<Outcome> earlier_calls)
    : problem_(problem),
      style_(style),
      max_time_(max_time),
      outcomes_(std::move(earlier_calls)),
      shrinker_(problem) {
  for (const Case& each : cases) cases_.push_back(each.input);
  start_round();
}

bool Examination::take(Run run) {
  if (run.end == Run::End::timed_out) {
    run.how = time_out_in_words(style_, round_.max_time, run.how);
    run.time = round_.max_time;
  }
  const Outcome outcome = judge(problem_, round_.inputs[taken_in_round_++], run, style_);
  if (!outcome.ran_away) slowest_ = std::max(slowest_, run.time);
  time_lost_ += run.restart + (outcome.ran_away && has_run_away_ ? run.time : Seconds{});
  has_run_away_ = has_run_away_ || outcome.ran_away;

  const bool goes_on = stage_ == Stage::replay
                           ? record_replay(outcome)
                           : record(outcome, std::move(run)) && !outcome.ran_away &&
                                 !has_lost_too_much() && taken_in_round_ < round_.inputs.size();
  if (!goes_on) start_round();
  return goes_on;
}

/// Returns whether the rest of the round is still of use.
bool Examination::record(const Outcome& outcome, Run run) {
  if (stage_ == Stage::first_call) {
    stage_ = outcome.verdict == Verdict::accepted ? Stage::replay : Stage::shrinking;
    return false;
  }
  outcomes_.push_back(outcome);
  tried_.insert(outcome.input);
  if (stage_ == Stage::shrinking) {
    time_shrinking_ += run.time;
    return !keep_if_best_failure(outcome, std::move(run)) && time_shrinking_ <= time_to_shrink;
  }
  record_case(outcome);
  keep_if_best_failure(outcome, std::move(run));
  return true;
}

/// Kept state gives the same outputs again. A search that it sends astray is stopped again, now by
/// the short limit, whereas a leak runs out of memory in a call as quick as any other.
bool Examination::record_replay(const Outcome& outcome) {
  const Outcome& earlier = calls_to_replay()[taken_in_round_ - 1];
  const bool is_same = earlier.ran_away ? outcome.verdict == Verdict::too_slow
                                        : !outcome.ran_away && outcome.verdict == earlier.verdict &&
                                              outcome.answer == earlier.answer;
  if (is_same && taken_in_round_ < round_.inputs.size()) return true;
  keeps_state_ = is_same;
  stage_ = Stage::over;
  return false;
}

void Examination::record_case(const Outcome& outcome) {
  const bool is_late = outcome.verdict == Verdict::too_slow;
  if (outcome.verdict == Verdict::accepted) ++passed_;
  if (stage_ == Stage::cases) {
    ++asked_;
    if (is_late && round_.max_time < max_time_) cut_short_.push_back(outcome.input);
  } else {
    cut_short_.pop_back();
    if (is_late) cut_short_.clear();
  }
}

/// A wrong output is surer, and says more, than a run that was too slow.
bool Examination::keep_if_best_failure(const Outcome& outcome, Run run) {
  if (outcome.verdict == Verdict::accepted) return false;
  if (failure_ &&
      (outcome.verdict == Verdict::too_slow || !(outcome.input < failure_->outcome.input))) {
    return false;
  }
  failure_ = {outcome, std::move(run)};
  failure_index_ = outcomes_.size() - 1;
  return true;
}

void Examination::start_round() {
  taken_in_round_ = 0;
  for (round_ = next_round(); round_.inputs.empty() && !is_over(); round_ = next_round()) {
    stage_ = static_cast<Stage>(static_cast<int>(stage_) + 1);
  }
}

/// It has no questions if the stage is done.
Round Examination::next_round() {
  if (stage_ == Stage::first_call || stage_ == Stage::replay) return round_for_kept_state();
  if (has_lost_too_much()) return {};
  if (stage_ == Stage::cases) {
    return {{cases_.begin() + static_cast<std::ptrdiff_t>(asked_), cases_.end()},
            has_run_away_ ? short_time() : max_time_};
  }
  if (stage_ == Stage::second_tries) return {{cut_short_.rbegin(), cut_short_.rend()}, max_time_};
  if (stage_ == Stage::shrinking && failure_ && failure_->outcome.verdict != Verdict::too_slow &&
      time_shrinking_ <= time_to_shrink) {
    return {shrinker_.next(failure_->outcome.input, tried_), short_time()};
  }
  return {};
}

Round Examination::round_for_kept_state() const {
  if (!failure_ || style_ != Style::function) return {};
  const std::span<const Outcome> calls = calls_to_replay();
  const bool was_first_call = calls.data() == &outcomes_[failure_index_];
  // If other runs come near the limit, a time-out needs no more cause than that.
  if (was_first_call || (failure_->outcome.ran_away && short_time() == max_time_)) return {};
  Round round{{}, short_time(), true};
  for (const Outcome& call : stage_ == Stage::replay ? calls : std::span(&failure_->outcome, 1)) {
    round.inputs.push_back(call.input);
  }
  return round;
}

/// From the start of the failure's process to a little past the failure.
std::span<const Outcome> Examination::calls_to_replay() const {
  constexpr std::size_t calls_after = 20;
  std::size_t first = failure_index_;
  while (first > 0 && !outcomes_[first - 1].ran_away) --first;
  std::size_t end = failure_index_ + 1;
  const std::size_t last = failure_->outcome.ran_away ? end : end + calls_after;
  while (end < std::min(last, outcomes_.size()) && !outcomes_[end].ran_away) ++end;
  return std::span(outcomes_).subspan(first, end - first);
}

/// Ample for any run like those that have ended.
Seconds Examination::short_time() const {
  constexpr Seconds least{0.1};
  return std::min(max_time_, std::max(least, 10 * slowest_));
}

bool Examination::has_lost_too_much() const { return time_lost_ >= time_to_lose; }

std::string Examination::mistake() const {
  if (keeps_state_) return std::string(kept_state);
  // If time ran out early, too few outputs were seen to tell one mistake from another.
  constexpr std::size_t enough_outputs = 50;
  const auto outputs = std::ranges::count_if(
      outcomes_, [](const Outcome& outcome) { return outcome.verdict != Verdict::too_slow; });
  if (failure_->outcome.verdict == Verdict::too_slow ||
      std::cmp_less(outputs, std::min(cases_.size(), enough_outputs))) {
    return "";
  }
  return likely_mistake(problem_, outcomes_);
}

Grade Examination::grade(const Callee& callee) const {
  Grade grade{.cases = cases_.size(),
              .passed = passed_,
              .skipped = cases_.size() - asked_ + cut_short_.size(),
              .failure = failure_,
              .style = style_,
              .callee = callee};
  if (!failure_) return grade;
  grade.verdict = failure_->outcome.verdict;
  grade.fault = failure_->outcome.fault;
  grade.mistake = mistake();
  if (failure_->outcome.ran_away && !ran_out_of_stack(failure_->run) && grade.mistake.empty()) {
    grade.hint = hint_on_speed(outcomes_);
  }
  return grade;
}

}  // namespace knightpath::grading
