#include "read/map_text.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <map>
#include <set>

#include "read/option_values.hpp"
#include "read/titles.hpp"
#include "text/numbers.hpp"
#include "text/split.hpp"

namespace knightpath::read {
using namespace text;
namespace {

/// A longer line is a row. This much of a map also shows which characters its cells are.
constexpr std::size_t sample_bytes = 1U << 12U;

std::string_view line_round(std::string_view text, std::size_t at) {
  if (at == npos) return text.substr(text.size());
  text.remove_prefix(text.rfind('\n', at) + 1);
  return stripped(take_until(text, '\n'), "\r");
}

std::size_t number_of(const MapText& map, std::string_view line) {
  return 1 + static_cast<std::size_t>(count_lines({map.text.data(), line.data()}));
}

/// The first word of a Moving AI header's line, such as `height 8`. Else empty.
std::string header_key(std::string_view line) {
  const Fields words = fields_in(line.substr(0, sample_bytes));
  const std::string key = words.size() == 2 ? lowered(words[0]) : "";
  return is_word_of(key, "type width height") ? key : "";
}

BoardSize take_moving_ai_header(MapText& map) {
  std::map<std::string, std::string> values;
  for (std::string key; !(key = header_key(map.top())).empty(); map.erase(map.top())) {
    values[key] = fields_in(map.top())[1];
  }
  if (!is_digits(values["width"]) || !is_digits(values["height"])) {
    throw InvalidInput("the header needs a height line and a width line, each with a number");
  }
  if (is_word_of(trimmed(map.top()), "map MAP Map")) map.erase(map.top());
  if (map.top().empty()) {
    throw InvalidInput("no rows follow the header's last line; is it cut off?");
  }
  return {parse_integer(values["width"]), parse_integer(values["height"])};
}

/// The numbers of a line like `4`, `4 5`, `4x5` or `4 5 1 2`. None for any other line.
std::vector<std::int64_t> numbers_of_size(std::string line) {
  const std::size_t times = line.find_first_of("xX\u00D7");
  if (times != npos) line.replace(times, is_ascii(line[times]) ? 1 : 2, " ");
  std::vector<std::int64_t> numbers;
  for (const std::string_view field : fields_in(line)) {
    if (!is_digits(field.substr(field[0] == '-' ? 1 : 0)) || field.size() > 18) return {};
    numbers.push_back(parse_integer(field));
  }
  return numbers;
}

/// Removes a first line of such numbers, unless it is a row. Either side may come first, so the one
/// that fits is the height. The width is 0 if it is not given.
std::optional<BoardSize> take_size(MapText& map) {
  const std::string_view line = map.top();
  const std::string_view row = map.below(line);
  // A row of a table or a list begins with a sign.
  const std::string_view start = stripped(line, " \"").substr(0, 1);
  if (row.empty() || line.size() > sample_bytes || !has_any(start, "123456789")) {
    return std::nullopt;
  }
  const std::vector<std::int64_t> numbers = numbers_of_size(std::string(line));
  if (numbers.empty() || has_any(line, "#")) return std::nullopt;

  const std::int64_t height = map.count_rows() - 1;
  const auto width = static_cast<std::int64_t>(count_cells(row));
  BoardSize size{numbers.size() > 1 ? numbers[1] : 0, numbers[0]};
  if (size.width == height || (size.width != 0 && size.height == width && size.width != width)) {
    std::swap(size.width, size.height);
  }
  // A square's one side may be followed by other, smaller numbers.
  if (numbers.size() > 2 && numbers[0] == width && width == height && numbers[1] < height) {
    size = {width, height};
  }
  const std::string_view rest = std::string_view(map.text).substr(map.start_of(row), 1U << 16U);
  const bool is_separated = has_any(stripped(row, cell_separators), cell_separators);
  const bool fits = count_cells(line) == count_cells(row) && !has_any(line, "xX") &&
                    numbers.size() == (is_separated ? count_cells(row) : 1);
  const bool is_true = size.height == height && (size.width == width || size.width == 0);
  const auto is_cell = [&](char c) { return is_one_of(c, rest) || is_one_of(c, map.named); };
  const bool counts_up = labelled_columns(line) > (fits ? 2U : 0U);
  if (counts_up && (numbers.size() > 2 || !is_true)) return std::nullopt;
  if (fits && !is_true && (numbers.size() > 2 || has_any(rest, all_digits))) return std::nullopt;
  if (fits && map.has_own_cells && (numbers.size() > 2 || std::ranges::all_of(line, is_cell))) {
    map.fail(line, doubt_about(line, "the size"));
  }
  map.erase(line);
  return size;
}

/// Whether a line is mostly words, and not cells. A cell is a character that the user has named, or
/// that is common in the map. A word has a vowel, and three different letters that are not cells.
bool looks_like_title(const MapText& map, std::string_view line) {
  if (line.size() > 400 || has_any(line, "[{") || labelled_columns(line) > 0) return false;
  const std::string_view sample = std::string_view(map.text).substr(0, sample_bytes);
  const auto is_cell = [&](char c) {
    const auto count = std::ranges::count(sample, c);
    const bool is_common = count * 10 >= std::ssize(sample) && count > std::ranges::count(line, c);
    return (is_common || is_one_of(c, ".X" + map.named)) && !is_one_of(c, cell_separators);
  };
  const bool is_foreign = has_foreign_letter(line);
  const auto is_in_word = [&](char c) {
    return (is_letter(c) || (is_foreign && !is_ascii(c))) && !is_cell(c);
  };
  std::multiset<char> letters;
  std::ranges::copy_if(line, std::inserter(letters, letters.end()), is_in_word);
  return std::set(letters.begin(), letters.end()).size() >= 3 &&
         std::ssize(letters) > std::ranges::count_if(line, is_cell) &&
         (is_foreign || has_any(lowered(line), "aeiouy")) &&
         !std::ranges::search_n(line, 2, true, {}, is_in_word).empty();
}

/// Moves the lines that look like titles out of one end of the text, but never all the lines.
void take_titles(MapText& map, std::string_view (MapText::*end)() const,
                 std::map<std::size_t, std::string>& titles) {
  constexpr std::size_t most_titles = 64;
  while (titles.size() < most_titles && !map.below(map.top()).empty()) {
    const std::string_view line = (map.*end)();
    if (!header_key(line).empty() || !looks_like_title(map, line)) return;
    titles[number_of(map, line)] = line;
    map.erase(line);
  }
}

void require_map_title(const MapText& map, std::string_view title, std::size_t number) {
  const auto is_cell = [](char c) { return is_letter(c) || is_one_of(c, ".#*@"); };
  const std::string_view row = map.row_in(title);
  const bool fits = std::cmp_equal(count_cells(row, map.is_separated), map.width) &&
                    (map.is_separated ? std::ssize(fields_in(row)) == map.width
                                      : map.has_own_cells || std::ranges::all_of(row, is_cell));
  if (fits && !map.is_list &&
      (number + 1 == number_of(map, map.top()) || number == number_of(map, map.bottom()) + 1)) {
    throw InvalidInput(fmt::format("line {}: {}", number, doubt_about(title, "a title")));
  }
  require_title(title, number, {.board = Bounds::sized(map.width, map.height), .piece = ""});
}

/// A drawn line that is not named as walls would be taken for open cells, and shift the walls.
void refuse_rules(const MapText& map) {
  const auto is_rule = [](std::string_view line) {
    return has_only(line, "-=_+ ") && trimmed(line).size() > 2;
  };
  const MapLines lines = map.lines();
  const std::string_view rule = *std::ranges::find_if(lines, is_rule);
  const auto has_it_as_cell = [&](auto line) { return !is_rule(line) && has_any(line, "-=_+"); };
  if (rule.empty() || has_any(rule, map.named) || std::ranges::all_of(lines, is_rule) ||
      std::ranges::any_of(lines, has_it_as_cell)) {
    return;
  }
  map.fail(rule, doubt_about(rule, "a frame or a divider"));
}

/// Two maps in one file would be stacked. Blank lines between all the rows are only spacing.
void refuse_second_map(const MapText& map) {
  std::int64_t gaps = 0;
  std::string_view after_gap;
  std::string_view last;
  for (const std::string_view row : map.lines()) {
    if (!map.keeps_trailing_spaces && has_only(row, map_blanks)) continue;
    // What is left of a table's rule is longer than a blank line.
    const std::string_view between(last.empty() ? row.begin() : last.end(), row.begin());
    if (count_lines(between) > 1 && between.find("\r\r\r") == npos && gaps++ == 0) after_gap = row;
    last = row;
  }
  if (gaps == 0 || gaps == map.height - 1) return;
  map.fail(after_gap,
           "this row follows a blank line, so it may begin another map; remove that map or the "
           "blank line");
}

void require_size(const MapText& map, BoardSize stated) {
  if (stated.width != 0 && stated.width != map.width) {
    map.fail(map.top(), fmt::format("this row has {} cells, but the size above gives a width of {}",
                                    map.width, stated.width));
  }
  if (stated.height == map.height) return;
  map.fail(map.bottom(),
           fmt::format("the map has {} rows, but the size above gives a height of {}{}", map.height,
                       stated.height, map.height < stated.height ? "; is it cut off?" : ""));
}

}  // namespace

std::string_view MapText::below(std::string_view line) const {
  return line_round(text, text.find_first_not_of(map_blanks, start_of(line) + line.size()));
}

std::string_view MapText::bottom() const {
  return line_round(text, text.find_last_not_of(map_blanks));
}

std::int64_t MapText::count_rows() const {
  return std::ranges::count_if(lines(), [](auto line) { return !has_only(line, map_blanks); });
}

void MapText::fail(std::string_view line, const std::string& reason, Remedy remedy) const {
  const std::size_t number = number_of(*this, line);
  throw_invalid({fmt::format("{} {}: {}", is_list ? "row" : "line", number, reason), remedy});
}

std::string doubt_about(std::string_view line, std::string_view something) {
  return fmt::format(
      "{} looks like {}, but also fits as a row; remove it, or if it is a row, "
      "put the map's size above the grid, like 8x6",
      in_quotes(trimmed(line)), something);
}

void find_rows(MapText& map) {
  unwrap_map(map);
  std::map<std::size_t, std::string> titles;
  take_titles(map, &MapText::top, titles);
  map.is_moving_ai = !header_key(map.top()).empty();
  map.has_own_cells &= !map.is_moving_ai;
  std::optional<BoardSize> size = map.is_moving_ai ? take_moving_ai_header(map) : take_size(map);
  // A size that counts every line makes them all rows, whatever they look like.
  const bool is_settled = map.is_moving_ai || (size && size->height == map.count_rows());
  if (!is_settled) take_titles(map, &MapText::bottom, titles);
  const bool has_brackets = has_any(map.top().substr(0, sample_bytes), "[{");
  split_listed_rows(map);
  flatten_table(map);
  if (!is_settled && !has_brackets) strip_labels(map);
  if (!is_settled) refuse_rules(map);
  measure_rows(map);
  if (!size && !map.is_list) refuse_second_map(map);
  // Blank rows and lists were not counted when the sides were told apart.
  if (size && !map.is_moving_ai && size->width == map.height) std::swap(size->width, size->height);
  if (size) require_size(map, *size);
  for (const auto& [number, title] : titles) require_map_title(map, title, number);
}

}  // namespace knightpath::read
