#pragma once

#include <cstddef>
#include <string>
#include <string_view>
#include <vector>

#include "grading/examination/examination.hpp"
#include "grading/solution/candidates.hpp"
#include "grading/solution/project.hpp"

namespace knightpath::grading {

/// A few cases that any function for the problem should answer at once.
Round easy_round(const Assignment& assignment);

/// One way of calling a function, and how it did on the easy cases.
struct Trial {
  Candidate candidate;
  std::string_view square_kind;
  /// Whether this is surely the call that its author meant, so that any verdict stands.
  bool is_meant = false;
  /// Whether its routes begin with the first move, and not with the start.
  bool omits_start = false;
  /// Of the cases that need a move.
  std::size_t passed = 0;
  bool failed_any = false;
  bool gave_route = false;
  /// A number or a list of squares, however wrong.
  bool gave_answer = false;
  /// Of the first case.
  Failure first = {};
  /// Empty once another trial has begun, since that has a process of its own.
  std::vector<Outcome> calls_in_process = {};
};

/// Finds a project's function by its name or else by its behaviour. It is driven as an
/// `Examination` is, and each round is of one trial.
class FunctionSearch {
 public:
  /// `candidates` are all that the driver listed.
  FunctionSearch(const Assignment& assignment, const Project& project,
                 std::vector<Candidate> candidates);

  [[nodiscard]] bool is_over() const { return next_ == trials_.size(); }
  [[nodiscard]] const Trial& trial() const { return trials_[next_]; }
  [[nodiscard]] const Round& round() const { return round_; }
  bool take(const Run& run);

  /// For when it is over: the best trial of each function that deserves an examination.
  [[nodiscard]] std::vector<Trial> finalists() const;
  /// The trial to show if there is none; or null if no function fits.
  [[nodiscard]] const Trial* plainest() const { return trials_.empty() ? nullptr : trials_.data(); }
  /// Whether the functions have the wanted name.
  [[nodiscard]] bool is_by_name() const { return is_by_name_; }

 private:
  void add_trials(const std::vector<Candidate>& candidates);
  void skip_needless_trials();
  void end_trial();
  [[nodiscard]] bool is_called_as_in_source(const Trial& trial) const;

  const Assignment& assignment_;
  const Project& project_;
  /// Those without the wanted name, if some have it.
  std::vector<Candidate> reserve_;
  bool is_by_name_ = false;
  std::vector<Trial> trials_;
  std::size_t next_ = 0;
  Round round_;
  std::size_t easy_cases_ = 0;
  std::size_t taken_ = 0;
};

}  // namespace knightpath::grading
