#include "grading/mistakes.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cstdlib>
#include <knightpath/closed_form.hpp>
#include <knightpath/distance.hpp>
#include <string_view>
#include <utility>

#include "board/box.hpp"
#include "board/leaper_jumps.hpp"

namespace knightpath::grading {
namespace {

using Models = std::vector<MistakeModel>;

/// A margin that stands for none at all: no shortest route strays this far.
constexpr std::int64_t ample_margin = 16;

Square absolute(Square square) { return {std::abs(square.x), std::abs(square.y)}; }
Square gap_of(const Input& input) { return absolute(Square{0, 0} + (input.to - input.from)); }
Input on_plane(const Input& input) { return {input.from, input.to}; }

std::int64_t lower_bound_of(const Input& input) {
  return detail::knight_lower_bound(gap_of(input).x, gap_of(input).y);
}

Jumps knight_without(Offset lost) {
  std::vector<Offset> jumps;
  for (const Offset jump : LeaperJumps(knight)) {
    if (jump != lost) jumps.push_back(jump);
  }
  return Jumps::only(jumps);
}

/// What a student's search finds if it lands only within `window`. It may start outside.
Moves search_within(const Box& window, Square from, Square to,
                    const std::optional<Jumps>& jumps = std::nullopt) {
  if (from == to) return 0;
  if (!window.contains(to)) return std::nullopt;
  if (window.contains(from)) {
    constexpr std::uint64_t memory = 1U << 27U;
    return distance(Board(bounds_of(window)), from, to,
                    {.threads = 1, .max_memory = memory, .jumps = jumps});
  }
  Moves best;
  for (const Offset jump : LeaperJumps(knight)) {
    if (!window.contains(from + jump)) continue;
    const Moves rest = search_within(window, from + jump, to, jumps);
    if (rest && (!best || *rest + 1 < *best)) best = *rest + 1;
  }
  return best;
}

std::string missing_jump(Offset jump) {
  return fmt::format("a missing jump: the answers are those of a knight that cannot move by {},{}",
                     jump.dx, jump.dy);
}

// The bounded board.

/// Adds the ways to search the wrong rectangle, which differ in what they do about an end outside.
void add_wrong_board(Models& models, const std::string& description,
                     const std::function<Box(const Input&)>& board_of,
                     const std::function<bool(const Input&)>& may_crash) {
  enum class Check : std::uint8_t { none, after_same_square, first };
  for (const Check check : {Check::none, Check::after_same_square, Check::first}) {
    models.push_back({description, [=](const Input& input) -> Prediction {
                        const Box board = board_of(input);
                        const bool checks =
                            check == Check::first || (check != Check::none && input.from != input.to);
                        if (checks && !board.contains(input.from)) return {no_route};
                        return {search_within(board, input.from, input.to).value_or(no_route),
                                may_crash(input)};
                      }});
  }
}

/// The board taken to run from `first` to each side plus `past`, rather than from 1 to the side.
void add_wrong_edges(Models& models, const std::string& description, std::int64_t first,
                     std::int64_t past) {
  const auto board_of = [=](const Input& input) {
    return Box{first, input.width + past, first, input.height + past};
  };
  add_wrong_board(models, description, board_of, [=](const Input& input) {
    return !board_of(input).contains(input.from) || !board_of(input).contains(input.to);
  });
}

void add_swapped_sides(Models& models) {
  const std::string description = "swapped sides: the first side limits x, and the second y";
  const auto swapped = [](const Input& input) { return Box{1, input.height, 1, input.width}; };
  const auto is_oblong = [](const Input& input) { return input.width != input.height; };
  add_wrong_board(models, description, swapped, is_oblong);
  // The search is right, but its array has the wrong shape.
  models.push_back({description, [=](const Input& input) -> Prediction {
                      if (input.from != input.to && !swapped(input).contains(input.from)) return {};
                      return {input.moves(), is_oblong(input)};
                    }});
}

void add_bounded_mistakes(Models& models) {
  models.push_back({"the infinite formula on a bounded board: the edges are ignored",
                    [](const Input& input) { return Prediction{on_plane(input).moves()}; }});
  models.push_back({"no -1: that is the answer when there is no route", [](const Input& input) {
                      return input.moves() == no_route ? Prediction{} : Prediction{input.moves()};
                    }});
  const std::string from_zero = "counting from 0: the squares run from 1 to the side";
  for (const auto& [first, past] : {std::pair{0, -1}, {0, 0}, {2, 1}, {2, 0}}) {
    add_wrong_edges(models, from_zero, first, past);
  }
  for (const int past : {-1, 1}) {
    add_wrong_edges(models, "an edge off by one: the last square's number is the side", 1, past);
  }
  add_swapped_sides(models);
  for (const Offset jump : LeaperJumps(knight)) {
    models.push_back({missing_jump(jump), [jumps = knight_without(jump)](const Input& input) {
                        const Box board = box_within(input.bounds());
                        return Prediction{
                            search_within(board, input.from, input.to, jumps).value_or(no_route)};
                      }});
  }
  models.push_back(
      {"absolute values taken too early: near an edge, where the squares are matters too",
       [](const Input& input) {
         const Square to = gap_of(input) + Offset{1, 1};
         return Prediction{Input{{1, 1}, to, input.width, input.height}.moves()};
       }});
}

// The infinite board, where a meeting is worked out from a distance.

/// How a program restates its question before it searches.
enum class Fold : std::uint8_t { none, to_quadrant, to_octant };

Input folded(const Input& input, Fold fold) {
  if (fold == Fold::none) return input;
  Square gap = gap_of(input);
  if (fold == Fold::to_octant && gap.x < gap.y) gap = transposed(gap);
  return {{0, 0}, gap};
}

/// A search that reaches `behind` below the lower of its ends and `past` above the higher.
MistakeModel windowed_search(const Problem& problem, std::string description, Fold fold,
                             std::int64_t behind, std::int64_t past,
                             const std::optional<Jumps>& jumps = std::nullopt) {
  return {std::move(description), [=](const Input& given) {
            const Input input = folded(given, fold);
            const Box ends = hull(input.from, input.to);
            const Box window{ends.min_x - behind, ends.max_x + past, ends.min_y - behind,
                             ends.max_y + past};
            const Moves moves = search_within(window, input.from, input.to, jumps);
            return moves ? Prediction{problem.answer_for(*moves)} : Prediction{};
          }};
}

void add_windowed_searches(Models& models, const Problem& problem, Fold fold) {
  const std::string clamped =
      "a search clamped at 0: a shortest route may have to step behind the start";
  const std::string tight = "a window that is too tight: a shortest route may pass the target";
  for (const std::int64_t margin : std::initializer_list<std::int64_t>{2, 1, 3, 4, ample_margin}) {
    models.push_back(windowed_search(problem, clamped, fold, 0, margin));
    models.push_back(windowed_search(problem, tight, fold, margin, 0));
    for (const Offset jump : LeaperJumps(knight)) {
      models.push_back(
          windowed_search(problem, missing_jump(jump), fold, margin, margin, knight_without(jump)));
    }
  }
  models.push_back(windowed_search(problem, clamped, fold, 0, 0));
}

void add_unfolded_searches(Models& models, const Problem& problem) {
  const auto add = [&](std::string description, std::int64_t first, std::int64_t past) {
    models.push_back({std::move(description), [=](const Input& input) {
                        const Square to = Square{0, 0} + (input.to - input.from);
                        const Moves moves =
                            search_within({first, to.x + past, first, to.y + past}, {0, 0}, to);
                        return moves ? Prediction{problem.answer_for(*moves)} : Prediction{};
                      }});
  };
  for (const std::int64_t margin : {1, 2, 3, 4}) {
    add("no absolute values: the window is made for a target that is not negative", -margin, margin);
  }
  for (const std::int64_t past : std::initializer_list<std::int64_t>{2, ample_margin}) {
    add("a search clamped at 0: targets and routes may be negative", 0, past);
  }
}

void add_meeting_mistakes(Models& models, const Problem& problem) {
  const auto add = [&](std::string description, std::int64_t (*turns)(std::int64_t)) {
    models.push_back({std::move(description),
                      [=](const Input& input) { return Prediction{turns(input.moves())}; }});
  };
  add("a meeting rounded down: an odd distance needs one more turn, in which a knight waits",
      [](std::int64_t moves) { return moves / 2; });
  add("a meeting rounded up too far: an even distance needs just half",
      [](std::int64_t moves) { return moves == 0 ? 0 : moves / 2 + 1; });
  add("a meeting rounded up too far: an even distance needs just half",
      [](std::int64_t moves) { return moves / 2 + 1; });
  add("one knight moves: both move in each turn", [](std::int64_t moves) { return moves; });
  add("no waiting: a knight may stay put, so squares of different colours can meet",
      [](std::int64_t moves) { return is_odd(moves) ? no_route : moves / 2; });
  models.push_back(
      {"absolute values taken too early: subtract the coordinates first", [=](const Input& input) {
         return Prediction{problem.answer({absolute(input.from), absolute(input.to)})};
       }});
}

// Any problem.

/// A formula that lacks some of its exceptions, for every choice of them.
void add_partial_formulas(Models& models, const Problem& problem) {
  const auto bit = [](KnightRule rule) { return (1U << static_cast<unsigned>(rule)) >> 1U; };
  const KnightRule last =
      problem.kind == Kind::bounded ? KnightRule::one_row : KnightRule::two_on_a_diagonal;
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
  models.push_back(
      {"counting squares: the start is not a move", [=](const Input& input) {
         return Prediction{input.moves() == no_route ? no_route
                                                     : problem.answer_for(input.moves() + 1)};
       }});
  models.push_back({"the same square: when the start is the target, the answer is 0",
                    [=](const Input& input) {
                      return input.from == input.to ? Prediction{}
                                                    : Prediction{problem.answer(input)};
                    }});
}

}  // namespace

std::vector<MistakeModel> mistake_models(const Problem& problem) {
  Models models;
  if (problem.kind == Kind::bounded) add_bounded_mistakes(models);
  if (problem.kind == Kind::meet) add_meeting_mistakes(models, problem);
  add_common_mistakes(models, problem);
  if (problem.kind != Kind::bounded) {
    for (const Fold fold : {Fold::to_quadrant, Fold::to_octant, Fold::none}) {
      add_windowed_searches(models, problem, fold);
    }
    add_unfolded_searches(models, problem);
  }
  return models;
}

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
  // A bad route after the right number is no model's doing.
  if (prediction.answer == right) return outcome.verdict == Verdict::accepted;
  return outcome.answer == prediction.answer;
}

}  // namespace knightpath::grading
