#include "grading/solution/grading.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <utility>

#include "grading/examination/replies.hpp"
#include "grading/mistakes/mistakes.hpp"
#include "grading/solution/answer.hpp"
#include "text/strings.hpp"

namespace knightpath::grading {
namespace {

/// A mark needs evidence that the function was called as its author meant.
bool stands(const Grade& grade, const Trial& trial, const Problem& problem, bool is_by_name) {
  const bool has_judge = problem.rules().has_judge;
  if (trial.is_meant) return true;
  // These may be our mistakes: its object may be for one use, and its own name for its own board.
  if (trial.candidate.is_guess && grade.mistake == kept_state) return false;
  const bool is_unexplained =
      grade.failure && !grade.failure->outcome.answer && grade.mistake.empty();
  if (!is_by_name && !has_judge && (is_unexplained || grade.mistake.starts_with("counting from"))) {
    return false;
  }
  // Where no judge sets the parameters, a helper may give a right number by chance.
  return !grade.mistake.empty() || (trial.gave_route && !trial.candidate.is_guess) ||
         grade.passed > (has_judge ? 0 : grade.cases / 2);
}

}  // namespace

Grading::Grading(Assignment assignment, Project project)
    : assignment_(std::move(assignment)), project_(std::move(project)) {
  // If the file has the usual function, its main is often a judge's, which reads some other format.
  const auto has_function = [this](const Source& file) {
    return project_.defines(file, assignment_.wanted());
  };
  if (may_be_program() && assignment_.runs_programs &&
      std::ranges::none_of(project_.searched(), has_function)) {
    begin(Stage::trying_program, Style::program, easy_round(assignment_));
  }
}

bool Grading::may_be_program() const {
  return assignment_.function.empty() && project_.program() != nullptr;
}

std::vector<std::string> Grading::files_to_load() const {
  std::vector<std::string> paths;
  for (const Source& file : project_.searched()) {
    const auto loading = loadings_.find(file.path);
    if (loading == loadings_.end() || !ends_driver(loading->second.line)) {
      paths.push_back(file.path);
    }
  }
  return paths;
}

const Trial& Grading::trial() const {
  return stage_ == Stage::searching ? search_->trial() : finalists_[finalists_examined_];
}

Round Grading::round() const {
  return {{round_.inputs.begin() + static_cast<std::ptrdiff_t>(taken_), round_.inputs.end()},
          round_.max_time};
}

Batch Grading::batch() const {
  if (needs_loading()) {
    Batch batch{files_to_load(), assignment_.max_time, true};
    for (std::string& path : batch.questions) path.insert(0, "load ");
    batch.questions.emplace_back("list");
    return batch;
  }
  Batch batch{.max_time = round_.max_time};
  const Problem& problem = assignment_.problem;
  for (Input& input : round().inputs) {
    input.from = input.from + shift();
    input.to = input.to + shift();
    batch.questions.push_back(
        style_ == Style::program ? problem.line(input)
                                 : call_of(trial().candidate, trial().square_kind, problem, input));
  }
  return batch;
}

Progress Grading::progress() const {
  return stage_ == Stage::examining ? examination_->progress()
                                    : Progress{0, assignment_.cases.size()};
}

bool Grading::take(Reply reply) {
  // With one file, a line's number says it all.
  if (const std::string file = "\t" + project_.files.front().path;
      project_.searched_count == 1 && reply.line.ends_with(file)) {
    reply.line.resize(reply.line.size() - file.size());
  }
  if (needs_loading()) return take_loading(std::move(reply));
  if (style_ == Style::program && reply.line.starts_with("broken")) {
    end(has_tried_function_ && grade_.failure ? grade_ : grade_of_reply(reply));
    return false;
  }
  if (reply.line.starts_with("lacks") && (stage_ == Stage::examining || style_ == Style::program)) {
    end(grade_of_reply(reply));
    return false;
  }
  Run run = run_of(reply.line);
  run.debugging = std::move(reply.printed);
  run.time = reply.time;
  run.restart = std::exchange(restart_, std::nullopt).value_or(Seconds{});
  if (ends_driver(reply.line)) {
    is_loaded_ = false;
    restart_ = Seconds{};
  }
  if (style_ == Style::function) {
    run = with_plain_answer(std::move(run), assignment_.problem, round_.inputs[taken_], shift());
    if (trial().omits_start) {
      run = with_start(std::move(run), assignment_.problem, round_.inputs[taken_]);
    }
  }
  return take(std::move(run)) && !needs_loading();
}

bool Grading::take(Run run) {
  ++taken_;
  if (stage_ == Stage::trying_program) return take_trial_of_program(run);
  if (stage_ == Stage::searching) {
    if (search_->take(run)) return true;
    search_->is_over() ? end_search() : begin_round(search_->round());
    return false;
  }
  if (examination_->take(std::move(run))) return true;
  examination_->is_over() ? end_examination() : begin_round(examination_->round());
  return false;
}

bool Grading::take_loading(Reply reply) {
  const std::vector<std::string> files = files_to_load();
  const bool is_list = files_loaded_ == files.size();
  const bool is_fatal = ends_driver(reply.line);
  files_loaded_ = is_list || is_fatal ? 0 : files_loaded_ + 1;
  is_loaded_ = is_list && !is_fatal;
  if (restart_) *restart_ += reply.time;
  if (stage_ != Stage::listing) {
    if (is_fatal) {
      take(Run{Run::End::crashed,
               "The solution did not load a second time. " + run_of(reply.line).how,
               "",
               "",
               {},
               std::exchange(restart_, Seconds{}).value_or(reply.time)});
    }
  } else if (is_list) {
    take_list(reply);
  } else {
    const auto is_new = [this](const std::string& file) { return !loadings_.contains(file); };
    const auto file = std::ranges::find_if(files, is_new);
    if (file != files.end()) loadings_[*file] = std::move(reply);
  }
  return !is_list && !is_fatal;
}

void Grading::take_list(const Reply& reply) {
  const Run list = run_of(reply.line);
  candidates_ = candidates_in(list.output);
  search_.emplace(assignment_, project_, candidates_);

  if (std::optional<Grade> grade = grade_of_loading(search_->plainest() != nullptr)) {
    return end_function(*grade);
  }
  if (list.end != Run::End::finished) return end_function(grade_of_reply(reply));
  if (search_->is_over()) return end_search();
  begin(Stage::searching, Style::function, search_->round());
  is_loaded_ = true;
}

/// The grade that is earned before any case, if each file that should hold the function failed.
/// An error while loading is excused if the file was waiting for input, or is a lesson's, whose
/// last lines often show off an error.
std::optional<Grade> Grading::grade_of_loading(bool has_function) const {
  std::optional<Grade> grade;
  for (const Source& file : project_.searched()) {
    if (!project_.is_main(file, assignment_.wanted(), Style::function)) continue;
    const auto loading = loadings_.find(file.path);
    if (loading == loadings_.end()) continue;
    const std::string& line = loading->second.line;
    const bool is_excused =
        line.starts_with("raised")
            ? project_.reads_input(file) || (has_function && !assignment_.problem.rules().has_judge)
            : line.starts_with("returned") || (has_function && line.starts_with("lacks"));
    if (is_excused) return std::nullopt;
    if (!grade) grade = grade_of_reply(loading->second);
  }
  return grade;
}

Grade Grading::grade_of_reply(const Reply& reply) const {
  const Run run = run_of(reply.line);
  if (reply.line.starts_with("lacks")) return refusal(run.how);
  Grade grade{Verdict::does_not_compile, run.how, assignment_.cases.size()};
  if (reply.line.starts_with("broken")) return grade;
  const bool is_late = run.end == Run::End::timed_out;
  grade.verdict = is_late ? Verdict::too_slow : Verdict::crashed;
  grade.fault = is_late ? fmt::format("The file was stopped as it loaded{}{}.",
                                      run.how.empty() ? "" : ", at ", run.how)
                        : run.how + "\nThat was as the file loaded, before any case.";
  constexpr std::size_t most_shown = 400;
  const std::string_view printed = text::trimmed(reply.printed);
  if (!printed.empty()) {
    grade.fault +=
        fmt::format("\nIt had printed:\n{}",
                    printed.substr(printed.size() - std::min(printed.size(), most_shown)));
  }
  return grade;
}

Grade Grading::refusal(std::string fault) const {
  return {Verdict::not_run, std::move(fault), assignment_.cases.size()};
}

Grade Grading::refusal_to_guess(const Trial* trial) const {
  const std::string_view parameters = assignment_.problem.rules().parameters;
  const std::string_view wanted = assignment_.wanted();
  if (trial == nullptr && !assignment_.function.empty()) {
    return refusal(fmt::format("There is no function {} that takes ({}).", text::in_quotes(wanted),
                               parameters));
  }
  if (trial == nullptr) {
    return refusal(
        fmt::format("There is no function like {}({}). Export one that returns the answer.", wanted,
                    parameters));
  }
  std::string fault = trial->first.outcome.fault;
  if (fault.empty()) fault = trial->passed > 0 ? "It failed some cases." : "It passed no case.";
  return refusal(
      fmt::format("No function answered as it was called. Export {}({}), and have it return the "
                  "answer. The first try was {} in {}. {}",
                  wanted, parameters, trial->candidate.name, trial->candidate.file, fault));
}

/// A program is examined if it gives an answer, or if it is right where its function was not.
bool Grading::take_trial_of_program(const Run& run) {
  const Outcome outcome =
      judge(assignment_.problem, round_.inputs[taken_ - 1], run, Style::program);
  has_tried_program_ = true;
  if (grade_.failure ? outcome.verdict == Verdict::accepted : outcome.answer.has_value()) {
    examine(Style::program);
  } else if (taken_ < round_.inputs.size() && !outcome.ran_away) {
    return true;
  } else if (has_tried_function_) {
    end_without_program();
  } else {
    begin(Stage::listing, Style::function);
  }
  return false;
}

void Grading::begin(Stage stage, Style style, Round round) {
  stage_ = stage;
  style_ = style;
  begin_round(std::move(round));
}

void Grading::begin_round(Round round) {
  round_ = std::move(round);
  taken_ = 0;
  if (round_.is_afresh) is_loaded_ = false;
}

void Grading::examine(Style style, const std::vector<Outcome>& earlier_calls) {
  examination_.emplace(assignment_.problem, assignment_.cases, style, assignment_.max_time,
                       earlier_calls);
  // What the calls of other trials have left behind must not count against it.
  if (stage_ != Stage::listing && earlier_calls.empty()) is_loaded_ = false;
  restart_.reset();
  begin(Stage::examining, style, examination_->round());
}

void Grading::end_search() {
  finalists_ = search_->finalists();
  if (finalists_.empty()) return end_without_function(search_->plainest());
  // If its trial was the last, that process goes on, which saves starting another.
  examine(Style::function, finalists_.front().calls_in_process);
}

void Grading::end_examination() {
  if (style_ == Style::program) return end(examination_->grade({project_.program()->path}));
  const Candidate& candidate = trial().candidate;
  Grade grade = examination_->grade({candidate.file, candidate.name, candidate.form});
  // Counting from 1 is only our guess, so nothing less than full marks bears it out.
  if (refusal_from_zero_ ? grade.verdict != Verdict::accepted
                         : !stands(grade, trial(), assignment_.problem, search_->is_by_name())) {
    // It is no rival to the others.
    Trial dropped = trial();
    if (!grade.mistake.empty()) {
      dropped.first.outcome.fault = "It looks like " + grade.mistake + ".";
    }
    finalists_.erase(finalists_.begin() + static_cast<std::ptrdiff_t>(finalists_examined_));
    if (finalists_.empty()) {
      // The student will look for the function of the wanted name, if there is one.
      const Trial* plainest = search_->plainest();
      const bool shows_plainest =
          !search_->is_by_name() && is_wanted(plainest->candidate, assignment_);
      return end_without_function(shows_plainest ? plainest : &dropped);
    }
  } else if (finalists_examined_++ == 0) {
    grade_ = std::move(grade);
  } else if (grade.verdict != grade_.verdict) {
    std::vector<std::string> names;
    for (const Trial& each : finalists_) {
      const Candidate& rival = each.candidate;
      names.push_back(project_.searched_count == 1 ? rival.name : rival.name + " in " + rival.file);
    }
    return end_function(refusal(fmt::format("Several functions fit: {}. {}", fmt::join(names, ", "),
                                            assignment_.how_to_choose)));
  }
  finalists_examined_ < finalists_.size() ? examine(Style::function) : end_function(grade_);
}

/// A lesson's student may have numbered the squares from 1, so the search is made again that way.
void Grading::end_without_function(const Trial* trial) {
  if (refusal_from_zero_) return end_function(*refusal_from_zero_);
  if (trial == nullptr || assignment_.problem.rules().has_judge) {
    return end_function(refusal_to_guess(trial));
  }
  refusal_from_zero_ = refusal_to_guess(trial);
  search_.emplace(assignment_, project_, candidates_);
  begin(Stage::searching, Style::function, search_->round());
}

void Grading::end_function(Grade grade) {
  grade_ = std::move(grade);
  refusal_from_zero_.reset();
  has_tried_function_ = true;
  if (!may_be_program() || grade_.verdict == Verdict::does_not_compile) return end(grade_);
  const bool is_guess = assignment_.problem.rules().has_judge && !search_->is_by_name();
  if (!assignment_.runs_programs) {
    const bool is_program = is_guess || grade_.verdict == Verdict::not_run;
    return end(is_program ? refusal("It reads standard input, and programs cannot be run here. " +
                                    refusal_to_guess(nullptr).fault)
                          : grade_);
  }
  if (grade_.verdict == Verdict::accepted) return end(grade_);
  // A program's wrong helper says less than the program does.
  if (is_guess) grade_ = refusal_to_guess(search_->plainest());
  if (has_tried_program_) return end_without_program();
  begin(Stage::trying_program, Style::program,
        grade_.failure ? Round{{grade_.failure->outcome.input}, assignment_.max_time}
                       : easy_round(assignment_));
}

/// For a judge's problem, a lone file that reads input is a program, however badly it does.
void Grading::end_without_program() {
  const bool is_program =
      !grade_.failure && assignment_.problem.rules().has_judge && project_.searched_count == 1;
  is_program ? examine(Style::program) : end(grade_);
}

void Grading::end(Grade grade) {
  grade_ = std::move(grade);
  stage_ = Stage::over;
}

}  // namespace knightpath::grading
