#pragma once

#include <cstddef>
#include <cstdint>
#include <knightpath/options.hpp>
#include <optional>
#include <set>
#include <span>
#include <string>
#include <vector>

#include "grading/cases/cases.hpp"
#include "grading/cases/shrink.hpp"
#include "grading/examination/grade.hpp"

namespace knightpath::grading {

/// Questions to ask in order. `Problem::line` gives the text of each.
struct Round {
  std::vector<Input> inputs = {};
  /// For each run.
  Seconds max_time = {};
  /// Whether a function must be loaded anew first, so that it remembers no earlier call.
  bool is_afresh = false;
};

/// The grading of one solution, driven by whoever can run it:
///
///     while (!examination.is_over()) {
///       const Round round = examination.round();
///       for (const Input& input : round.inputs) {
///         if (!examination.take(run(input, round.max_time))) break;
///       }
///     }
///
/// It starts nothing and reads no clock, so the same runs always give the same rounds and grade.
class Examination {
 public:
  static constexpr Seconds usual_max_time{5};

  /// `earlier_calls` are those that the loaded function has already had. They earn no marks.
  Examination(const Problem& problem, std::span<const Case> cases, Style style,
              Seconds max_time = usual_max_time, std::vector<Outcome> earlier_calls = {});

  [[nodiscard]] bool is_over() const { return stage_ == Stage::over; }
  [[nodiscard]] const Round& round() const { return round_; }

  /// Takes the run of the round's next question, and says whether the round goes on. If not, there
  /// is a new one, and any runs that were made ahead are dropped. A time-out always ends a round.
  bool take(Run run);

  /// Through the cases.
  [[nodiscard]] Progress progress() const { return {asked_, cases_.size()}; }

  /// For when it is over.
  [[nodiscard]] Grade grade(const Callee& callee = {}) const;

 private:
  enum class Stage : std::uint8_t {
    /// Every case. After one time-out the others get a short limit, since loops are seldom alone.
    cases,
    /// The cases that missed the short limit, largest first, until one misses the full limit too.
    second_tries,
    /// The failing case as a function's first call.
    first_call,
    /// If that was right, the calls that led to the failure, to see that it is no matter of chance.
    replay,
    shrinking,
    over
  };

  bool record(const Outcome& outcome, Run run);
  bool record_replay(const Outcome& outcome);
  void record_case(const Outcome& outcome);
  bool keep_if_best_failure(const Outcome& outcome, Run run);
  void start_round();
  Round next_round();
  [[nodiscard]] Round round_for_kept_state() const;
  [[nodiscard]] std::span<const Outcome> calls_to_replay() const;
  [[nodiscard]] Seconds short_time() const;
  [[nodiscard]] bool has_lost_too_much() const;
  [[nodiscard]] std::string mistake() const;

  Problem problem_;
  Style style_;
  Seconds max_time_;
  std::vector<Input> cases_;

  Stage stage_ = Stage::cases;
  Round round_;
  std::size_t taken_in_round_ = 0;

  std::size_t asked_ = 0;
  std::size_t passed_ = 0;
  std::vector<Input> cut_short_;
  std::vector<Outcome> outcomes_;
  std::set<Input> tried_;
  std::optional<Failure> failure_;
  /// Its place in `outcomes_`.
  std::size_t failure_index_ = 0;
  bool keeps_state_ = false;
  Shrinker shrinker_;

  bool has_run_away_ = false;
  Seconds slowest_{};
  /// On restarts, and on runs that ran away after the first.
  Seconds time_lost_{};
  Seconds time_shrinking_{};
};

}  // namespace knightpath::grading
