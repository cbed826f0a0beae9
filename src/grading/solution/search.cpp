#include "grading/solution/search.hpp"

#include <algorithm>
#include <functional>
#include <tuple>
#include <utility>

#include "grading/solution/answer.hpp"
#include "text/strings.hpp"

namespace knightpath::grading {
namespace {

bool is_same_function(const Trial& first, const Trial& second) {
  return first.candidate.file == second.candidate.file &&
         first.candidate.name == second.candidate.name;
}

auto strength_of(const Trial& trial) {
  return std::tuple(trial.is_meant, trial.passed, !trial.failed_any, trial.gave_route,
                    trial.gave_answer);
}

/// Exported and public functions come before the others, and `_helper` comes last.
auto prominence_of(const Trial& trial) {
  return std::pair(trial.candidate.is_exported, !own_name(trial.candidate.name).starts_with('_'));
}

}  // namespace

Round easy_round(const Assignment& assignment) {
  Round round{.max_time = std::min(assignment.max_time, Seconds{2}), .is_afresh = true};
  // One move is too easy: a function that only repeats the question would pass.
  std::array<std::vector<Input>, 5> by_answer;
  for (const Case& each : assignment.cases) {
    const std::int64_t answer = assignment.problem.answer(each.input);
    if (answer >= 2 && answer <= 4) {
      by_answer[static_cast<std::size_t>(answer)].push_back(each.input);
    }
  }
  // The first cases lie on the edges, where a mistake could hide what the function is for.
  for (const std::vector<Input>& inputs : by_answer) {
    if (!inputs.empty()) round.inputs.push_back(inputs[inputs.size() * 3 / 5]);
  }
  if (round.inputs.empty()) round.inputs = {assignment.cases.front().input};
  return round;
}

FunctionSearch::FunctionSearch(const Assignment& assignment, const Project& project,
                               std::vector<Candidate> candidates)
    : assignment_(assignment), project_(project) {
  const std::vector<Candidate> first = shortlist(candidates, assignment);
  is_by_name_ = !first.empty() && is_wanted(first[0], assignment);
  if (is_by_name_ && assignment.function.empty() && !assignment.problem.rules().has_judge) {
    reserve_ = fitting(std::move(candidates), assignment.problem);
    std::erase_if(reserve_, [&first](const Candidate& each) {
      return std::ranges::find(first, each.index, &Candidate::index) != first.end();
    });
  }
  add_trials(first);
  skip_needless_trials();
  if (is_over()) return;
  round_ = easy_round(assignment);
  easy_cases_ = round_.inputs.size();
  // A function for squares as text may manage with lists, except where it compares the two ends.
  const auto stays = [](const Case& each) { return each.input.from == each.input.to; };
  const auto same_square = std::ranges::find_if(assignment.cases, stays);
  if (!assignment.problem.rules().has_judge && same_square != assignment.cases.end()) {
    round_.inputs.push_back(same_square->input);
  }
}

/// A judge says how its function is called. A lesson leaves that to the student.
void FunctionSearch::add_trials(const std::vector<Candidate>& candidates) {
  const bool has_judge = assignment_.problem.rules().has_judge;
  std::string_view kinds = project_.language->square_kinds;
  for (bool is_usual = true; !kinds.empty() && (is_usual || !has_judge); is_usual = false) {
    const std::string_view kind = text::take_until(kinds, ' ');
    for (const Candidate& each : candidates) {
      if (is_usual || text::has_any(kinds_in(assignment_.problem, each.form), "p")) {
        trials_.push_back({each, kind, has_judge && is_by_name_ && !each.is_guess});
      }
    }
  }
}

void FunctionSearch::skip_needless_trials() {
  const auto makes_it_needless = [this](const Trial& earlier) {
    const bool is_settled = earlier.is_meant || (earlier.passed > 0 && !earlier.failed_any);
    return is_settled &&
           (is_same_function(earlier, trial()) || earlier.square_kind != trial().square_kind);
  };
  while (!is_over() && (trial().is_meant ||
                        std::ranges::any_of(std::span(trials_).first(next_), makes_it_needless))) {
    ++next_;
  }
}

bool FunctionSearch::take(const Run& run) {
  Trial& trial = trials_[next_];
  const Input& input = round_.inputs[taken_];
  // Only the lesson's own function must give the start. Any other that does not is tried anew.
  if (taken_ == 0 && !trial.omits_start && !is_by_name_ && !assignment_.problem.rules().has_judge) {
    trial.omits_start = omits_start(run, assignment_.problem, input);
    if (trial.omits_start) return false;
  }
  const Outcome outcome = judge(assignment_.problem, input, run, Style::function);
  if (taken_++ == 0) {
    trial.first = {outcome, run};
    for (Trial& each : trials_) each.calls_in_process.clear();
  }
  trial.calls_in_process.push_back(outcome);
  trial.failed_any = trial.failed_any || outcome.verdict != Verdict::accepted;
  if (taken_ <= easy_cases_) {
    trial.passed += outcome.verdict == Verdict::accepted ? 1 : 0;
    trial.gave_route = trial.gave_route || gives_route(run, assignment_.problem, input);
    trial.gave_answer = trial.gave_answer || outcome.answer;
  }
  if (taken_ < round_.inputs.size() && !outcome.ran_away) return true;
  // An endless loop is seldom alone.
  if (outcome.ran_away) round_.max_time = std::min(round_.max_time, Seconds{0.5});
  end_trial();
  return false;
}

void FunctionSearch::end_trial() {
  taken_ = 0;
  ++next_;
  skip_needless_trials();
  if (!is_over() || !is_by_name_) return;
  const auto understood = [](const Trial& each) {
    return each.is_meant || each.passed > 0 || each.gave_route;
  };
  if (std::ranges::any_of(trials_, understood)) return;
  trials_.front().is_meant = is_called_as_in_source(trials_.front());
  // A function of the usual name may only draw the board, or take squares of its own class.
  if (finalists().empty() && !reserve_.empty()) {
    is_by_name_ = false;
    add_trials(std::exchange(reserve_, {}));
  }
}

/// For a function of the wanted name that failed every easy case: whether that is its own fault.
/// It is, if the student calls it just as we do, or never; unless it answers in some unknown form.
bool FunctionSearch::is_called_as_in_source(const Trial& trial) const {
  const Run& run = trial.first.run;
  const bool is_unanswered = run.end == Run::End::finished && !trial.gave_answer;
  if (trial.candidate.is_guess || (is_unanswered && !(run.output + run.debugging).empty())) {
    return false;
  }
  const std::string_view name = own_name(trial.candidate.name);
  // A method's object may need setting up, and a function that says nothing may draw its answer.
  const bool may_be_called = name == trial.candidate.name && !is_unanswered;
  for (const Source& file : project_.searched()) {
    const Tokens tokens = tokens_of(file.text, project_.language->syntax);
    for (std::size_t at = 0; at + 2 < tokens.size(); ++at) {
      const bool is_call =
          tokens[at] == name && tokens[at + 1] == "(" && !is_definition(tokens, at);
      // As in knightMoves([0, 0], [3, 3]).
      const bool has_lists =
          at + 8 < tokens.size() && tokens[at + 2] == "[" && tokens[at + 8] == "[";
      if (is_call && !(may_be_called && has_lists)) return false;
    }
  }
  return true;
}

std::vector<Trial> FunctionSearch::finalists() const {
  std::vector<Trial> best;
  for (const Trial& trial : trials_) {
    if (!trial.is_meant && !trial.gave_answer) continue;
    const auto same = std::ranges::find_if(best, std::bind_front(is_same_function, trial));
    if (same == best.end()) {
      best.push_back(trial);
    } else if (strength_of(trial) > strength_of(*same)) {
      *same = trial;
    }
  }
  // Any helper may give a number, but only the search gives a route.
  if (std::ranges::any_of(best, &Trial::gave_route)) {
    std::erase_if(
        best, [this](const Trial& each) { return !each.gave_route && each.passed < easy_cases_; });
  }
  if (!is_by_name_ && !best.empty()) {
    const auto most = prominence_of(std::ranges::max(best, std::less{}, prominence_of));
    std::erase_if(best, [most](const Trial& each) { return prominence_of(each) < most; });
  }
  return best;
}

}  // namespace knightpath::grading
