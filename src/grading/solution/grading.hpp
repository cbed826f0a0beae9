#pragma once

#include <cstddef>
#include <cstdint>
#include <map>
#include <optional>
#include <string>
#include <vector>

#include "grading/examination/examination.hpp"
#include "grading/solution/assignment.hpp"
#include "grading/solution/project.hpp"
#include "grading/solution/search.hpp"

namespace knightpath::grading {

/// Questions for a driver, to ask in order. See ../drivers/README.md.
struct Batch {
  std::vector<std::string> questions = {};
  /// For each one.
  Seconds max_time = {};
  /// Whether a new driver must be started first.
  bool is_afresh = false;
};

struct Reply {
  std::string line;
  /// The end of what was printed since the last question.
  std::string printed = {};
  Seconds time = {};
};

/// Takes one solution from its files to its grade: loads them, finds the function or the program,
/// and examines it. It starts nothing and reads no clock, so the command and the page both drive
/// it:
///
///     while (!grading.is_over()) {
///       const Batch batch = grading.batch();
///       if (batch.is_afresh) start_driver();
///       for (const std::string& question : batch.questions) {
///         if (!grading.take(ask(question, batch.max_time))) break;
///       }
///     }
class Grading {
 public:
  Grading(Assignment assignment, Project project);
  Grading(const Grading&) = delete;
  Grading& operator=(const Grading&) = delete;

  [[nodiscard]] bool is_over() const { return stage_ == Stage::over; }
  /// Whether the next batch is for the solution's function, or for the solution as a program.
  [[nodiscard]] Style style() const { return style_; }
  [[nodiscard]] Batch batch() const;
  /// Takes the reply to the batch's next question, and says whether the batch goes on.
  bool take(Reply reply);

  /// For a program that has no driver: the batch's cases, and the run of the next one.
  [[nodiscard]] Round round() const;
  bool take(Run run);

  [[nodiscard]] Progress progress() const;
  /// For when it is over.
  [[nodiscard]] const Grade& grade() const { return grade_; }

 private:
  enum class Stage : std::uint8_t { trying_program, listing, searching, examining, over };

  [[nodiscard]] bool may_be_program() const;
  [[nodiscard]] bool needs_loading() const { return style_ == Style::function && !is_loaded_; }
  [[nodiscard]] std::vector<std::string> files_to_load() const;
  [[nodiscard]] const Trial& trial() const;
  [[nodiscard]] Offset shift() const { return refusal_from_zero_ ? Offset{1, 1} : Offset{0, 0}; }
  [[nodiscard]] std::optional<Grade> grade_of_loading(bool has_function) const;
  [[nodiscard]] Grade refusal(std::string fault) const;
  [[nodiscard]] Grade refusal_to_guess(const Trial* trial) const;
  [[nodiscard]] Grade grade_of_reply(const Reply& reply) const;

  bool take_loading(Reply reply);
  void take_list(const Reply& reply);
  bool take_trial_of_program(const Run& run);
  void begin(Stage stage, Style style, Round round = {});
  void begin_round(Round round);
  void examine(Style style, const std::vector<Outcome>& earlier_calls = {});
  void end_search();
  void end_examination();
  void end_without_function(const Trial* trial);
  void end_function(Grade grade);
  void end_without_program();
  void end(Grade grade);

  Assignment assignment_;
  Project project_;
  Stage stage_ = Stage::listing;
  Style style_ = Style::function;
  Round round_;
  std::size_t taken_ = 0;

  /// How each file's first loading went.
  std::map<std::string, Reply> loadings_;
  /// Of the present driver.
  std::size_t files_loaded_ = 0;
  bool is_loaded_ = false;
  /// If a case ended the last one, the time that this one has taken to load.
  std::optional<Seconds> restart_;

  std::vector<Candidate> candidates_;
  std::optional<FunctionSearch> search_;
  /// Set if the first search found nothing, and a second one counts the squares from 1.
  std::optional<Grade> refusal_from_zero_;
  std::vector<Trial> finalists_;
  std::size_t finalists_examined_ = 0;
  std::optional<Examination> examination_;
  bool has_tried_function_ = false;
  bool has_tried_program_ = false;
  Grade grade_;
};

}  // namespace knightpath::grading
