#include <algorithm>

#include "read/map_text.hpp"
#include "text/split.hpp"

namespace knightpath::read {
using namespace text;
namespace {

/// Whether the text begins with a string of several cells, as `"..#"` does and `"."` does not.
bool begins_with_string(std::string_view text) {
  text = trimmed(text);
  return has_any(text.substr(0, 1), "\"'") &&
         count_cells(text.substr(0, text.find(text[0], 1)), false) > 2;
}

/// Whether semicolons end rows, as in `0 1; 1 0`, and do not stand between cells.
bool has_semicolon_after_row(std::string_view text) {
  const std::size_t end = text.find_first_of(";\n");
  return end != npos && text[end] == ';' && count_cells(text.substr(0, end)) > 1;
}

/// Adds what one innermost list holds: strings that are rows, or cells.
void add_rows(std::string& rows, std::string_view list, bool is_nested) {
  const char quote = begins_with_string(list) ? trimmed(list)[0] : '\0';
  if (quote != '\0' && (!is_nested || std::ranges::count(list, quote) == 2)) {
    for (bool is_string = false; !list.empty(); is_string = !is_string) {
      const std::string_view part = take_until(list, quote);
      if (is_string || !has_only(part, map_blanks)) rows.append(part) += '\n';
    }
    return;
  }
  const char row_end = has_semicolon_after_row(list) ? ';' : '\n';
  for (const char c : list) rows += c == '\n' && is_nested ? ' ' : c == row_end ? '\n' : c;
  rows += '\n';
}

/// The rows of the innermost lists, a line each.
std::string rows_of_lists(std::string_view list, bool is_nested, Budget& budget) {
  std::string rows;
  while (!list.empty()) {
    const std::string_view part = take_until(list, ']');
    const std::string_view outside = stripped(part.substr(0, part.rfind('[')), " \t\r\n,;[");
    budget.spend(part.size() + 1);
    if (!outside.empty()) throw InvalidInput(in_quotes(outside) + " stands outside the map's rows");
    if (!rows.empty() && std::ranges::count(part, '[') > 1) {
      throw InvalidInput("a second list of rows follows the map's; give one map at a time");
    }
    if (has_any(part, "[")) add_rows(rows, part.substr(part.rfind('[') + 1), is_nested);
  }
  return rows;
}

/// Of U+2500 to U+257F, which draw frames and tables.
bool has_box_drawing(std::string_view text) {
  return text.find("\xE2\x94") != npos || text.find("\xE2\x95") != npos;
}

std::string with_plain_boxes(std::string_view text) {
  std::string plain;
  while (!text.empty()) {
    const std::string_view sign = take_character(text);
    plain += !has_box_drawing(sign)                     ? sign
             : is_word_of(sign, "\u2502 \u2503 \u2551") ? "|"
             : is_word_of(sign, "\u2500 \u2501 \u2550") ? "-"
                                                        : "+";
  }
  return plain;
}

}  // namespace

void unwrap_map(MapText& map) {
  if (map.text.find('\xEF') != npos) map.text = narrowed(map.text);
  if (has_box_drawing(map.text) && !has_box_drawing(map.named) && !has_any(map.named, "|+-")) {
    map.text = with_plain_boxes(map.text);
  }
  // Web pages put no-break spaces between cells, which would be cells themselves.
  if (std::size_t at = map.text.find("\u00A0"); at != npos) {
    for (; at != npos; at = map.text.find("\u00A0", at)) map.text.replace(at, 2, " \0", 2);
    std::erase(map.text, '\0');
  }
  for (const std::string_view line : {map.top(), map.below(map.top()), map.bottom()}) {
    if (trimmed(line).starts_with("```") && !has_any(map.named, "`")) map.erase(line);
  }
  const std::string_view setting = map.top().substr(map.top().starts_with('"') ? 1 : 0, 5);
  if (setting.size() < 5 || !lowered(setting).starts_with("sep=")) return;
  const char separator = setting.back();
  map.erase(map.top());
  if (!is_one_of(separator, cell_separators)) std::ranges::replace(map.text, separator, ',');
}

void split_listed_rows(MapText& map) {
  std::string_view list = trimmed(map.text);
  // A program would give the list a name.
  const std::string_view value = trimmed(list.substr(list.substr(0, 80).find('=') + 1));
  if (has_any(value.substr(0, 1), "[{(") && is_letter(list[0])) list = value;
  if (has_any(list.substr(0, 1), "[{(") && has_any(list, ",") && !has_any(map.named, "{}()")) {
    for (char& c : map.text) c = is_one_of(c, "{(") ? '[' : is_one_of(c, "})") ? ']' : c;
  }
  const auto depth = std::ranges::count(list.substr(0, list.find_first_not_of("[ \t\r\n")), '[');
  // In `[0][1]` the brackets only stand between cells.
  const bool has_rows =
      depth > 1 || (depth == 1 && count_cells(list.substr(0, list.find(']'))) != 1);
  if (!has_rows && !begins_with_string(list) && !has_semicolon_after_row(list)) return;
  if (std::ranges::count(list, '[') > std::ranges::count(list, ']')) {
    throw InvalidInput("the map's list of rows is not closed; is it cut off?");
  }
  std::string rows = has_rows ? rows_of_lists(list, depth > 1, map.budget) : "";
  if (!has_rows) add_rows(rows, list, false);
  map.text = std::move(rows);
  map.is_list = true;
}

void flatten_table(MapText& map) {
  const std::string_view top = map.top();
  const auto belongs = [](std::string_view line) {
    return has_any(line, "|") || is_table_rule(line) || trimmed(line).empty() ||
           labelled_columns(line) > 0;
  };
  // With no rule, bars are a table's if they begin the rows or stand between all the cells.
  const auto bars = static_cast<std::size_t>(std::ranges::count(top, '|'));
  const bool has_rule = is_table_rule(top) || is_table_rule(map.below(top));
  const bool is_table =
      has_rule || (bars > 1 && (trimmed(top)[0] == '|' || 2 * bars + 1 == count_cells(top)));
  if (has_any(map.named, "|+-=:") || !is_table || map.text.find('|') == npos ||
      !std::ranges::all_of(map.lines(), belongs)) {
    return;
  }
  for (const std::string_view line : map.lines()) {
    const std::size_t start = trimmed(line).starts_with('|') ? line.find('|') + 1 : 0;
    const std::size_t end = trimmed(line).ends_with('|') ? line.rfind('|') : line.size();
    map.erase(is_table_rule(line) ? line : line.substr(0, start));
    map.erase(line.substr(end));
    const bool is_heading = has_rule && line.data() == top.data() && has_only(line, "| \r");
    if (trimmed(line).ends_with('|') && !is_heading && labelled_columns(line) == 0) {
      map.refuse_empty_cell(line);
    }
    if (is_heading) map.erase(line);
  }
  std::ranges::replace(map.text, '|', ',');
  // A heading with a label over every column leaves no room for the rows' labels, and is no row.
  if (has_rule && labelled_columns(top) == count_cells(map.below(top)) &&
      (labelled_columns(top) > 2 || !has_any(map.below(top), all_digits) ||
       !has_any(top, all_digits))) {
    map.erase(top);
  }
}

}  // namespace knightpath::read
