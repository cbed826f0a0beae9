#include "read/rows/columns.hpp"

#include <algorithm>
#include <array>
#include <functional>
#include <map>
#include <set>

#include "text/split.hpp"
#include "text/strings.hpp"

namespace knightpath::read {
using namespace text;
namespace {

using enum Column;

/// In the order of `Column`: the proper name, then its aliases. An alias of a square may end in
/// `pos`, `position` or `square`. Any name of a square with `x` or `y` after it names a coordinate.
constexpr std::array<std::string_view, 12> column_names{
    "x1 sx",
    "y1 sy",
    "x2 tx",
    "y2 ty",
    "width cols columns w",
    "height rows h",
    "size boardsize gridsize n",
    "from start source src begin knight knighta knight1",
    "to target end dest dst destination goal finish knightb knight2 square",
    "piece",
    "board",
    "fen"};

/// A name is a note's if all its words are among these, as in `Expected moves` and `test_no`.
constexpr std::string_view note_words =
    "id no nr num number index idx unnamed name label tag title case test testcase example sample "
    "question problem exercise puzzle task trial student pupil author teacher class group "
    "answer ans expected actual correct output result solution explanation best par optimal "
    "shortest fewest min minimum total nb of the move moves step steps turn turns distance dist "
    "route path count note notes comment comments remark remarks description hint category "
    "score points marks grade rating difficulty level date time timestamp day week year lesson "
    "round chapter page seed version sr serial seq item ref needed required reachable routes";
/// These may stand beside such words, as in `path length`, but alone they may be the question's.
constexpr std::string_view qualifiers = "knight length key ms sec seconds";

struct Meaning {
  Column column = unknown;
  bool is_alias = false;
  auto operator<=>(const Meaning&) const = default;
};

std::map<std::string, Meaning> every_name() {
  std::map<std::string, Meaning> names{{"x", {x2}}, {"y", {y2}}};
  for (std::size_t index = 0; index < column_names.size(); ++index) {
    const auto column = static_cast<Column>(index);
    for (const std::string_view name : fields_in(column_names[index])) {
      const bool is_alias = name.data() != column_names[index].data();
      names[std::string(name)] = {column, is_alias};
      if (column != from && column != to) continue;
      for (const char* end : {"", "pos", "position", "square"}) {
        const std::string square = std::string(name) + end;
        names[square] = {column, is_alias};
        names[square + 'x'] = {column == from ? x1 : x2, is_alias};
        names[square + 'y'] = {column == from ? y1 : y2, is_alias};
      }
    }
  }
  return names;
}

Meaning meaning_of(std::string_view name, const Context& context) {
  static const std::map<std::string, Meaning> names = every_name();
  const std::string plain = plain_name(name);
  if (std::ranges::count(context.ignored, plain, plain_name) != 0) return {note};
  if (const auto found = names.find(plain); found != names.end()) return found->second;
  const std::vector<std::string> words = words_of_name(name);
  if (words.size() == 2 && words[1] == "id" && !names.contains(words[0])) return {note};
  const auto is_of_note = [](const std::string& word) { return is_word_of(word, note_words); };
  const auto may_be_of_note = [&](auto& word) {
    return is_of_note(word) || is_word_of(word, qualifiers);
  };
  if (words.empty()) return {has_any(name, all_digits) ? unknown : note};
  const bool is_note =
      std::ranges::any_of(words, is_of_note) && std::ranges::all_of(words, may_be_of_note);
  return {is_note ? note : unknown};
}

bool gives_way(Meaning name, Meaning other) {
  if (whole_of(name.column) != whole_of(other.column) || !is_used(name.column)) return false;
  // The columns that come in pairs stand side by side, from the first on.
  const bool are_a_pair = name.column <= height &&
                          (static_cast<int>(name.column) ^ 1) == static_cast<int>(other.column);
  if (name.is_alias != other.is_alias) return name.is_alias && !are_a_pair;
  // Beside coordinates, `from` and `to` may hold the names of places.
  return (name.column == from || name.column == to) && other.column <= y2;
}

}  // namespace

Column whole_of(Column column) {
  if (column <= y2) return column <= y1 ? from : to;
  return column <= size || column == fen ? board : column;
}

std::string plain_name(std::string_view name) {
  std::string plain = lowered(narrowed(unwrapped(name)));
  std::erase_if(plain, [](char c) { return is_one_of(c, " _-$"); });
  return plain;
}

std::vector<std::string> words_of_name(std::string_view name) {
  std::string spaced;
  for (const char c : narrowed(name)) {
    if (to_lower(c) != c && !spaced.empty() && spaced.back() >= 'a') spaced += ' ';
    spaced += is_letter(c) || !is_ascii(c) ? c : ' ';
  }
  spaced = lowered(spaced);
  const Fields words = fields_in(spaced);
  return {words.begin(), words.end()};
}

Column column_named(std::string_view name, const Context& context) {
  return meaning_of(name, context).column;
}

bool has_word_in_name(std::string_view name, std::string_view words) {
  return std::ranges::any_of(words_of_name(name),
                             [words](auto& word) { return is_word_of(word, words); });
}

bool could_change_question(std::string_view name, std::string_view value, const Context& context) {
  const std::string bare = lowered(unwrapped(value));
  if (bare.empty() || is_word_of(bare, "none n/a -")) return false;
  if (has_word_in_name(name, "wall walls blocked obstacle obstacles safe ask wait")) {
    return plain_name(name) == "wait" || !is_word_of(bare, "no false");
  }
  return (has_any(value, "[#") && has_word_in_name(name, "grid map maze matrix terrain cells")) ||
         could_be_part_of_question(value, context);
}

std::vector<Column> name_columns(std::span<const std::string> names, const Context& context) {
  std::vector<Meaning> meanings;
  std::string letters;
  for (const std::string& name : names) {
    meanings.push_back(meaning_of(name, context));
    const bool is_letter = meanings.back().column == unknown && plain_name(name).size() == 1;
    letters += is_letter ? plain_name(name)[0] : ' ';
  }
  // As a set, A to F are a board and two squares, and A and B are two pieces.
  const std::vector<Meaning> lettered =
      has_only("abcdef", letters) ? std::vector<Meaning>{{width}, {height}, {x1}, {y1}, {x2}, {y2}}
                                  : std::vector<Meaning>{{from, true}, {to, true}};
  for (std::size_t at = 0; at < lettered.size() && has_only("ab", letters); ++at) {
    meanings[letters.find(static_cast<char>('a' + at))] = lettered[at];
  }
  const std::set<Meaning> distinct(meanings.begin(), meanings.end());
  std::vector<Column> columns;
  for (const Meaning name : meanings) {
    const bool is_outdone = std::ranges::any_of(distinct, std::bind_front(gives_way, name));
    columns.push_back(is_outdone ? unknown : name.column);
  }
  return columns;
}

std::optional<std::string> fault_in(std::span<const Column> columns) {
  const auto count = [columns](Column column) { return std::ranges::count(columns, column); };
  const auto name = [](Column column) {
    const std::string first(fields_in(column_names[static_cast<std::size_t>(column)])[0]);
    return column == x2 || column == y2 ? first + " (or " + first[0] + ')' : first;
  };
  for (const Column column : {x1, y1, x2, y2, width, height, size, from, to, piece, board, fen}) {
    if (count(column) > 1) return "two names mean " + name(column);
  }
  for (const auto& [one, other] : {std::pair{x1, y1}, {x2, y2}, {width, height}}) {
    if (count(one) != count(other)) return name(count(one) == 0 ? one : other) + " is missing";
  }
  if (count(size) + count(width) + count(board) + count(fen) > 1) {
    return "only one of board, fen, size, and width with height may give the board";
  }
  if (count(x2) + count(to) != 1) return "either to, or x and y, must give the target";
  return std::nullopt;
}

}  // namespace knightpath::read
