#include "read/titles.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "read/notation.hpp"
#include "read/pieces.hpp"
#include "text/numbers.hpp"

namespace knightpath::read {
using namespace text;
namespace {

/// A run of letters and digits, as typed and in lower case, and what stands before the next.
struct Word {
  std::string_view typed;
  std::string text;
  std::string_view gap;
};
using Words = std::span<const Word>;

/// A date, a time or a decimal is one word. Empty words follow, so that a rule may look ahead.
std::vector<Word> words_in(std::string_view line) {
  const auto is_in_word = [line](std::size_t at) {
    return is_letter(line[at]) || is_digit(line[at]) ||
           (is_one_of(line[at], ".:/-") && at > 0 && is_digit(line[at - 1]) &&
            is_digits(line.substr(at + 1, 1)));
  };
  std::vector<Word> words;
  for (std::size_t at = 0, start = 0; at < line.size(); start = at) {
    while (at < line.size() && is_in_word(at)) ++at;
    const std::string_view word = line.substr(start, at - start);
    while (at < line.size() && !is_in_word(at)) ++at;
    if (!word.empty()) words.push_back({word, lowered(word), {word.end(), line.begin() + at}});
  }
  words.resize(words.size() + 4);
  return words;
}

/// The size that the words begin with, as `8x6`, `board8x6`, `8 by 6` and `8*6` do. Else empty.
std::string size_at(Words words) {
  std::string typed = words[0].text;
  if (is_word_of(trimmed(words[0].gap), "* \u00D7")) typed += 'x' + words[1].text;
  if (is_word_of(words[1].text, "x by") && is_digits(typed)) typed += 'x' + words[2].text;
  const std::string_view size = stripped(typed, "abcdefghijklmnopqrstuvwxyz");
  std::string_view height = size;
  return std::string(is_digits(take_until(height, 'x')) && is_digits(height) ? size : "");
}

bool is_the_board(std::string_view typed, const Bounds& board) {
  if (board == Bounds::infinite()) return typed == "infinite";
  if (board == Bounds::quadrant(0) || board == Bounds::quadrant(1)) return typed == "quadrant";
  // People give the sides in either order.
  const Box box = box_within(board);
  return is_word_of(typed, fmt::format("{0}x{1} {1}x{0}", box.width(), box.height())) ||
         (box.width() == box.height() && typed == std::to_string(box.width()));
}

bool begins_with_other_board(Words words, const Context& context) {
  const std::string& word = words[0].text;
  const Words value = words.subspan(is_word_of(words[1].text, "of is length") ? 2 : 1);
  std::string board = is_word_of(word, "infinite quadrant") ? word : size_at(words);
  if (word == "standard" && is_word_of(words[1].text, "board chess chessboard")) board = "8x8";
  if (is_digits(value[0].text) && size_at(value).empty()) {
    if (is_word_of(word, "width height rows cols columns origin")) return true;
    if (is_word_of(word, "board chessboard grid size boardsize gridsize side dimension n")) {
      board = value[0].text;
    }
  }
  return (is_digits(word) && is_word_of(words[1].text, "wide cols columns files")) ||
         (!board.empty() && context.board && !is_the_board(board, *context.board));
}

bool names_a_piece(const std::string& word) {
  return is_word_of(word, "xiangqi queen rook bishop") ||
         std::ranges::count(piece_names(), word) != 0;
}

/// Any title may say "knight", which is the default, but `Piece: knight` is a setting.
bool begins_with_other_piece(Words words, const Context& context) {
  const std::string& word = words[0].text;
  if (word == "piece" && has_any(words[0].gap, "=:,;\t")) {
    return (context.piece.empty() ? "knight" : context.piece).find(words[1].text) == npos;
  }
  const std::string name = word.substr(0, word.size() - (word.ends_with('s') ? 1 : 0));
  return !context.piece.empty() && name != "knight" && context.piece.find(name) == npos &&
         names_a_piece(name);
}

bool begins_with_square(Words words, const Context& context) {
  const auto& [typed, word, gap] = words[0];
  const std::string& next = words[1].text;
  if (is_word_of(word, "x y x1 y1 x2 y2")) return has_any(gap, "=:") && is_numeric(next);
  // Two numbers side by side are a square, other than as in `May 5, 2026` or `1,000`.
  const auto is_year = [](auto& year) {
    return year.size() == 4 && year > "1900" && year < "2100";
  };
  if (is_numeric(word) && is_numeric(next)) {
    return is_year(word) == is_year(next) && !next.starts_with("00") && gap != "-" &&
           has_only(gap.substr(0, gap.size() - (gap.ends_with('-') ? 1 : 0)), " \t,;|");
  }
  // Chess puts a piece's letter or its start before a square, as in `Pb3` and `a1b3`.
  if ((typed.size() == 3 && is_one_of(word[0], "kqrbnp") && typed[1] >= 'a') ||
      (typed.size() == 4 && is_digit(typed[1]) && names_a_square(typed.substr(0, 2), context))) {
    return names_a_square(typed.substr(typed.size() - 2), context);
  }
  return (word.size() > 1 && next.size() > 1 && read_name(word) && read_name(next)) ||
         (!is_word_of(typed, "a A I s") && names_a_square(typed, context));
}

bool holds_position(std::string_view text) {
  return std::ranges::count(text, '/') >= 7 && has_any(text, all_digits);
}

}  // namespace

bool names_a_square(std::string_view word, const Context& context) {
  if (word.size() == 1) return is_letter(word[0]) && is_one_of(word[0], context.marks.value_or(""));
  const std::optional<TypedSquare> name = read_name(word);
  if (!name || name->value.y == 0) return false;
  // Off the board, it is more likely a code such as U12 or Q3.
  const bool is_chosen = context.board && context.board != Bounds::infinite();
  const Box box = box_within(is_chosen ? *context.board : Bounds::sized(8, 8));
  return name->value.x <= std::max<std::int64_t>(8, box.width()) &&
         name->value.y <= std::max<std::int64_t>(8, box.height());
}

bool could_be_part_of_question(std::string_view cell, const Context& context) {
  const std::string plain = narrowed(cell);
  std::vector<Word> words = words_in(plain);
  std::erase_if(
      words, [](auto& word) { return word.text.empty() || is_word_of(word.text, "to and by x"); });
  const auto is_part = [&context](const Word& word) {
    return (is_digit(word.text[0]) &&
            (is_numeric(word.text) || has_only(word.text, "x0123456789"))) ||
           (word.text.size() > 1 && read_name(word.text)) || names_a_square(word.typed, context) ||
           names_a_piece(word.text) || is_word_of(word.text, "infinite quadrant startpos horse");
  };
  const bool is_prose = words.size() == 1 && has_foreign_letter(plain);
  const bool holds_grid = plain.find(".#") != npos || plain.find("#.") != npos;
  return holds_position(plain) || holds_grid ||
         (!words.empty() && !is_prose && std::ranges::all_of(words, is_part));
}

void require_title(std::string_view line, std::uint64_t number, const Context& context) {
  if (trimmed(line).starts_with('#')) return;
  if (holds_position(line)) refuse_title(line, number, "a position");
  const std::vector<Word> words = words_in(line.substr(0, line.find(" # ")));
  for (Words rest = words; !rest[0].text.empty(); rest = rest.subspan(1)) {
    if (begins_with_other_board(rest, context)) refuse_title(line, number, "another board");
    if (begins_with_other_piece(rest, context)) refuse_title(line, number, "another piece");
    if (begins_with_square(rest, context)) refuse_title(line, number, "a square");
  }
}

void refuse_title(std::string_view line, std::uint64_t number, std::string_view part) {
  throw InvalidInput(
      fmt::format("line {}: {} holds {}, which would not be used; give that in the data or as an "
                  "option, or start the line with # if it is only a note",
                  number, in_quotes(trimmed(line)), part));
}

}  // namespace knightpath::read
