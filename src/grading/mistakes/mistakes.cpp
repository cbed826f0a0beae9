#include "grading/mistakes/mistakes.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <knightpath/closed_form.hpp>

#include "grading/mistakes/models.hpp"

namespace knightpath::grading {
namespace {

std::int64_t lower_bound_of(const Input& input) {
  return detail::knight_lower_bound(gap_of(input).x, gap_of(input).y);
}

/// A formula that lacks some of its exceptions, for every choice of them.
void add_partial_formulas(Models& models, const Problem& problem) {
  const auto bit = [](KnightRule rule) { return (1U << static_cast<unsigned>(rule)) >> 1U; };
  const KnightRule last = problem.has_edges() ? KnightRule::one_row : KnightRule::two_on_a_diagonal;
  for (unsigned lacking = 1; lacking < 2 * bit(last); ++lacking) {
    std::string description = "a formula without its exceptions: it lacks";
    for (unsigned index = 1; index <= static_cast<unsigned>(last); ++index) {
      const auto rule = static_cast<KnightRule>(index);
      if ((lacking & bit(rule)) == 0) continue;
      description += fmt::format("{} {}", lacking % bit(rule) == 0 ? "" : ",", name_of(rule));
    }
    const auto lacks_rule_for = [=](const Input& input) {
      return (lacking & bit(knight_rule(input.bounds(), input.from, input.to))) != 0;
    };
    models.push_back({description, [=](const Input& input) {
                        if (!lacks_rule_for(input)) return Prediction{problem.answer(input)};
                        const Input plain = on_plane(input);
                        return Prediction{problem.answer_for(
                            lacks_rule_for(plain) ? lower_bound_of(plain) : plain.moves())};
                      }});
  }
}

void add_common_mistakes(Models& models, const Problem& problem) {
  add_partial_formulas(models, problem);
  models.push_back(
      {"a formula without the colour: the moves are odd just when x + y changes by an odd number",
       [=](const Input& input) {
         if (knight_rule(input.bounds(), input.from, input.to) != KnightRule::bound) {
           return Prediction{problem.answer(input)};
         }
         const auto [dx, dy] = gap_of(input);
         return Prediction{
             problem.answer_for(std::max(ceil_div(std::max(dx, dy), 2), ceil_div(dx + dy, 3)))};
       }});
  models.push_back({"counting squares: the start is not a move", [=](const Input& input) {
                      return Prediction{input.moves() == no_route
                                            ? no_route
                                            : problem.answer_for(input.moves() + 1)};
                    }});
  models.push_back(
      {"the same square: when the start is the target, the answer is 0", [=](const Input& input) {
         return input.from == input.to ? Prediction{} : Prediction{problem.answer(input)};
       }});
}

/// A run that was too slow has no output, so it tells against no model.
bool predicts(const MistakeModel& model, const Problem& problem, const Outcome& outcome) {
  if (outcome.verdict == Verdict::too_slow) return true;
  Prediction prediction;
  try {
    prediction = model.predict(outcome.input);
  } catch (const Error&) {
    return false;  // Too large for the model's search, so the program is no such search.
  }
  const std::int64_t right = problem.answer(outcome.input);
  if (outcome.verdict == Verdict::crashed && prediction.may_crash) return true;
  if (!prediction.answer) return outcome.answer != right;
  if (outcome.route == Outcome::Route::off_the_board && prediction.may_stray) {
    return outcome.answer == prediction.answer;
  }
  // Any other bad route with the right number is no model's doing.
  if (prediction.answer == right) return outcome.verdict == Verdict::accepted;
  return outcome.answer == prediction.answer;
}

}  // namespace

std::vector<MistakeModel> mistake_models(const Problem& problem) {
  Models models;
  if (problem.has_edges()) add_bounded_mistakes(models, problem);
  if (problem.kind == Kind::meet) add_meeting_mistakes(models, problem);
  add_common_mistakes(models, problem);
  if (!problem.has_edges()) add_window_mistakes(models, problem);
  return models;
}

std::string likely_mistake(const Problem& problem, std::span<const Outcome> outcomes) {
  // Most models fall at a small case, where their searches are quick.
  std::vector<Outcome> smallest_first(outcomes.begin(), outcomes.end());
  std::ranges::sort(smallest_first, std::less{}, &Outcome::input);
  for (const MistakeModel& model : mistake_models(problem)) {
    const auto fits = [&](const Outcome& outcome) { return predicts(model, problem, outcome); };
    if (std::ranges::all_of(smallest_first, fits)) return model.description;
  }
  return std::string(mistake_by_pattern(problem, outcomes));
}

}  // namespace knightpath::grading
