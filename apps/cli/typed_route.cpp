#include "cli/typed_route.hpp"

#include <fmt/ranges.h>

#include <algorithm>
#include <array>
#include <knightpath/detail/packed_route.hpp>
#include <knightpath/detail/rules.hpp>
#include <utility>

#include "read/pieces.hpp"
#include "read/rows/pgn.hpp"
#include "read/rows/square_list.hpp"
#include "text/numbers.hpp"

namespace knightpath::cli {
namespace {

using read::Spelling;
using read::TypedSquare;

/// Places the squares or moves of one route as they come.
class RouteBuilder {
 public:
  RouteBuilder(const Question& question, const read::BoardSetup& setup)
      : question_(question), setup_(setup) {
    const Arguments& arguments = question.arguments;
    const StopRules stop_rules = read_stop_rules(arguments);
    rules_ = {.order = stop_rules.order, .closed = stop_rules.closed, .safe = stop_rules.safe};
    from_ = arguments.parsed("--from", read::parse_typed_square);
    std::vector<TypedSquare> asked;
    arguments.for_each_value(
        "--to", [&](const std::string& to) { asked.push_back(read::parse_typed_square(to)); });
    asked = setup_.with_marks_expanded(asked);
    if (from_) asked.insert(asked.begin(), *from_);
    const auto last = arguments.parsed("--last", read::parse_typed_square);
    if (last) asked.push_back(*last);
    if (asked.empty()) return;
    find_board(asked);
    if (from_) rules_.from = placed_->squares.front();
    rules_.stops.assign(placed_->squares.begin() + (from_ ? 1 : 0),
                        placed_->squares.end() - (last ? 1 : 0));
    if (last) rules_.last = placed_->squares.back();
  }

  void add(const TypedSquare& typed) {
    if (!placed_) find_board({&typed, 1});
    // A question in names settles the board, whatever its answer is written in.
    const bool is_settled =
        setup_.has_chosen_board() || (has_question() && first_.spelling == Spelling::chess);
    if (!is_settled && typed.spelling != first_.spelling) find_board(std::array{first_, typed});
    const read::Notation& notation = placed_->notation;
    const bool may_be_off_board = has_question() && typed.spelling != Spelling::letter;
    last_ = may_be_off_board ? notation.locate(typed) : setup_.place(typed, notation);
    squares_.add(last_);
    if (count_++ == 0) start_ = last_;
  }

  void add(const read::ChessMove& move) {
    if (count_ == 0) add(start_of(move));
    if (const std::string fault = gap_ ? "" : fault_of_move(move); !fault.empty()) {
      gap_ = {count_, fmt::format("move {}, {}, {}", count_, move.text, fault)};
      squares_.add(last_);
    }
    add(move.to);
  }

  /// Whether these squares begin another route. A line of several does, unless it could be this
  /// route wrapped, or its next move.
  [[nodiscard]] bool is_ended_by(const read::ListPart& part) const {
    using enum read::Joint;
    if (is_none_ || part.says_no_route) {
      return !is_empty() && (part.says_no_route || !part.squares.empty());
    }
    // A label that comes again, as `Moves: 2` does above each route, is the next route's.
    if (count_ > 0 && !part.statements.empty() && part.joint != same_line &&
        std::ranges::count(statements_, part.statements[0].label, &read::Labelled::label) != 0) {
      return true;
    }
    if (count_ == 0 || part.squares.empty() || part.joint == same_line) return false;
    if (part.joint == none) return true;
    const Square next = setup_.locate(part.squares[0], placed_->notation);
    if (is_next_move(part)) return false;
    if (next == start_ || next == rules_.from) {
      return part.squares.size() > 1 || part.joint == blank_line ||
             (has_arrived() && !is_jump(next - last_));
    }
    return could_end_before(part) && (has_arrived() || !is_jump(next - last_));
  }

  void add(const read::ListPart& part) {
    is_none_ |= part.says_no_route;
    const bool repeats_last = is_next_move(part);
    if (count_ > 0 && !part.squares.empty()) {
      if (!repeats_last && could_end_before(part)) note_wrapped_line();
      is_double_spaced_ |= count_ == 1 && part.joint == read::Joint::blank_line;
    }
    for (const TypedSquare& square : std::span(part.squares).subspan(repeats_last ? 1 : 0)) {
      add(square);
    }
    if (!part.squares.empty()) line_size_ = part.squares.size();
    statements_.insert(statements_.end(), part.statements.begin(), part.statements.end());
  }

  /// With no target, nothing shows whether the line went on with this route or began another.
  void note_wrapped_line() { may_be_several_ = rules_.stops.empty(); }

  [[nodiscard]] bool is_empty() const { return count_ == 0 && !is_none_; }

  /// Whether a line that begins with this move could be the same route, wrapped.
  [[nodiscard]] bool goes_on_with(const read::ChessMove& move) const {
    return count_ == 0 || (move.origin.size() == 2 ? starts_here(move) : !has_arrived());
  }

  /// With no squares, the answer is that there is no route, unless the question needs no move.
  TypedRoute finish(bool may_stand_still = false) && {
    const auto is_start = [this](Square stop) { return stop == rules_.from; };
    if (count_ == 0 && may_stand_still && from_ && std::ranges::all_of(rules_.stops, is_start)) {
      add(*from_);
    }
    if (count_ == 0 && (!from_ || rules_.stops.empty())) {
      throw InvalidInput("to check that there is no route, give the question with --from and --to");
    }
    if (count_ > 0) {
      std::ranges::for_each(statements_, [this](const auto& each) { require_true(each); });
    }
    require_position_if_safe(rules_.safe, setup_.choice().position.has_value());
    return {*placed_, setup_.board_or_position(*placed_),
            rules_,   count_ == 0 ? Route{} : std::move(squares_).finish(),
            gap_,     may_be_several_};
  }

 private:
  [[nodiscard]] bool has_question() const { return rules_.from || !rules_.stops.empty(); }

  [[nodiscard]] bool has_arrived() const {
    return rules_.stops == std::vector{last_} && !rules_.closed && !rules_.last;
  }

  /// Whether the part is set off as a route would be: by a blank line, or on a line of its own.
  [[nodiscard]] bool could_end_before(const read::ListPart& part) const {
    if (part.joint == read::Joint::blank_line) return count_ > 1 && !is_double_spaced_;
    return part.joint == read::Joint::line_break && part.squares.size() > 1 && line_size_ > 1;
  }

  /// As in `a1 -> b3` above `b3 -> c5`.
  [[nodiscard]] bool is_next_move(const read::ListPart& part) const {
    return line_size_ == 2 && part.squares.size() == 2 && part.joint != read::Joint::same_line &&
           !has_arrived() && setup_.locate(part.squares[0], placed_->notation) == last_;
  }

  /// A label may give the route's start, its end or its length.
  void require_true(const read::Labelled& statement) const {
    const auto& [label, value, line] = statement;
    if (text::is_numeric(value)) {
      const std::int64_t length = text::parse_integer(value);
      const bool may_count_squares = read::plain_name(label).find("move") == std::string::npos;
      if (length == count_ - 1 || (may_count_squares && length == count_)) return;
    } else if (setup_.locate(read::parse_typed_square(value), placed_->notation) ==
               (read::column_named(label) == read::Column::from ? start_ : last_)) {
      return;
    }
    throw InvalidInput(fmt::format("{} is given as {}, but the route does not agree",
                                   text::in_quotes(label), text::in_quotes(value)));
  }

  [[nodiscard]] bool is_jump(Offset offset) const {
    return std::ranges::count(jumps_.offsets(), offset) != 0;
  }

  [[nodiscard]] bool starts_here(const read::ChessMove& move) const {
    read::Notation names = placed_->notation;
    names.uses_names = true;
    return names(last_).find(move.origin) != std::string::npos;
  }

  void find_board(std::span<const TypedSquare> squares) {
    placed_ = setup_.place(squares);
    first_ = squares.front();
  }

  /// Empty unless the move is another piece's, by its letter or by where it starts.
  [[nodiscard]] std::string fault_of_move(const read::ChessMove& move) const {
    const char letter = piece_name_ == "king" ? 'K' : 'N';
    if (move.piece.value_or(letter) != letter) {
      return fmt::format("names another piece; the {} is written {}", piece_name_, letter);
    }
    if (starts_here(move)) return "";
    return fmt::format("does not start on {}, where the piece is", placed_->notation(last_));
  }

  [[nodiscard]] TypedSquare start_of(const read::ChessMove& move) const {
    if (move.origin.size() == 2) return read::parse_typed_square(move.origin);
    if (from_) return *from_;
    // In a position, it may be that just one piece can make the move.
    std::vector<TypedSquare> starts;
    for (const Offset jump : jumps_.offsets()) {
      const TypedSquare start{Spelling::chess, move.to.value + Offset{-jump.dx, -jump.dy}};
      const std::optional<Position>& position = setup_.choice().position;
      const char piece = position ? position->piece_at(start.value).value_or(' ') : ' ';
      if (text::to_lower(piece) == text::to_lower(move.piece.value_or('N')) &&
          describe(start).find(move.origin) != std::string::npos) {
        starts.push_back(start);
      }
    }
    if (starts.size() == 1) return starts[0];
    throw InvalidInput(
        fmt::format("{} does not say where the piece starts; add --from", move.text));
  }

  const Question& question_;
  const read::BoardSetup& setup_;
  std::string piece_name_ = read::piece_name(question_.options);
  Jumps jumps_ = question_.options.jumps.value_or(Jumps{question_.options.piece});
  CheckRules rules_;
  std::optional<TypedSquare> from_;
  /// The board, and the square whose spelling chose it.
  std::optional<read::PlacedSquares> placed_;
  TypedSquare first_;
  detail::PackedRoute squares_;
  std::int64_t count_ = 0;
  Square start_;
  Square last_;
  std::size_t line_size_ = 0;
  std::vector<read::Labelled> statements_;
  /// Whether the answer is that there is no route.
  bool is_none_ = false;
  bool is_double_spaced_ = false;
  bool may_be_several_ = false;
  std::optional<TypedRoute::Gap> gap_;
};

/// Whether a game's position is the one that the command chose, as `path` would write that: with a
/// knight on the start, and perhaps without its king.
bool is_as_chosen(const Position& tagged, const std::optional<Position>& chosen) {
  int added_knights = 0;
  bool is_same = true;
  for_each_square(Box{1, 8, 1, 8}, [&](Square square) {
    const char has = tagged.piece_at(square).value_or(' ');
    const char wanted = chosen ? chosen->piece_at(square).value_or(' ') : ' ';
    if (has == wanted || (has == ' ' && text::to_lower(wanted) == 'k')) return;
    is_same &= text::to_lower(has) == 'n' && ++added_knights == 1;
  });
  return is_same;
}

/// The board that a game's FEN tag gives. Nothing if the command's own board holds.
std::optional<read::BoardSetup> setup_from_tag(const Question& question, std::string_view tag) {
  if (tag.empty()) return std::nullopt;
  const Position tagged = Position::from_fen(tag);
  const read::BoardChoice& chosen = question.setup.choice();
  const Bounds chessboard = Bounds::sized(8, 8, chosen.origin);
  if (chosen.position || chosen.map || chosen.bounds.value_or(chessboard) != chessboard) {
    if (is_as_chosen(tagged, chosen.position)) return std::nullopt;
    throw_invalid({"the game's FEN tag gives another position", Remedy::drop_the_chosen_board});
  }
  read::BoardChoice choice = chosen;
  choice.bounds.reset();
  choice.position = tagged;
  return read::BoardSetup(std::move(choice));
}

void for_each_game(const Question& question, std::string_view pgn,
                   const std::function<void(TypedRoute)>& take) {
  // A number on a line of its own above the moves is their count.
  read::ListPart count;
  if (const std::string_view first = text::trimmed(pgn.substr(0, pgn.find('\n')));
      text::is_digits(first)) {
    count.statements = {{"count", std::string(first)}};
  }
  std::optional<read::BoardSetup> own;
  std::optional<RouteBuilder> route;
  read::read_games(pgn, [&](std::string_view fen, const std::optional<read::ChessMove>& move) {
    if (route && move && move->follows_list && !route->goes_on_with(*move)) {
      take(std::move(*route).finish());
      route.reset();
    }
    if (route && move && move->follows_list) route->note_wrapped_line();
    if (!route) {
      own = setup_from_tag(question, fen);
      route.emplace(question, own ? *own : question.setup).add(std::exchange(count, {}));
    }
    if (move) return route->add(*move);
    take(std::move(*route).finish(true));
    route.reset();
  });
}

}  // namespace

void for_each_typed_route(const Question& question, const std::function<void(TypedRoute)>& take) {
  const std::vector<std::string>& operands = question.arguments.operands;
  if (operands.empty()) prompt_if_interactive("the route");
  text::TextSource input = operands.empty()
                               ? text::TextSource::standard_input()
                               : text::TextSource::of(fmt::format("{}", fmt::join(operands, " ")));
  constexpr std::size_t enough_to_tell = 1U << 16U;
  if (read::begins_game(input.ahead(enough_to_tell))) {
    Budget budget(question.options);
    return for_each_game(question, input.read_all(budget), take);
  }
  std::optional<RouteBuilder> route(std::in_place, question, question.setup);
  const auto take_part = [&](const read::ListPart& part) {
    if (route->is_ended_by(part)) {
      take(std::move(*route).finish());
      route.emplace(question, question.setup);
    }
    route->add(part);
  };
  // Several operands are one route, and a single character is a map's mark and not a count.
  if (operands.empty() || (operands.size() == 1 && operands[0].size() > 1)) {
    read::read_list(std::move(input), read::ListOf::routes,
                    question.setup.choice().context(question.options), take_part);
  } else {
    for (const std::string& operand : operands) {
      take_part({read::Joint::same_line, read::parse_squares(operand)});
    }
  }
  if (route->is_empty()) throw InvalidInput("no squares were given");
  take(std::move(*route).finish());
}

}  // namespace knightpath::cli
