#include "text/split.hpp"

#include <algorithm>
#include <knightpath/error.hpp>

#include "text/strings.hpp"

namespace knightpath::text {
namespace {

constexpr std::string_view wrappers = "()[]{}\"'`";
constexpr std::size_t misquoted = npos - 1;

std::size_t gap_length(std::string_view text) {
  const char c = text.front();
  if (is_digit(c) || is_letter(c)) return 0;
  if (is_one_of(c, ",;|") || is_one_of(c, wrappers)) return 1;
  if (is_ascii(c)) return space_length(text);
  // Curly quotes, then the commas, semicolon and brackets of East Asian keyboards.
  for (const std::string_view sign : {"\u2018", "\u2019", "\u201C", "\u201D", "\u3001", "\uFF0C",
                                      "\uFF1B", "\uFF08", "\uFF09", "\uFF3B", "\uFF3D"}) {
    if (text.starts_with(sign)) return sign.size();
  }
  return space_length(text);
}

void skip_gaps(std::string_view& text) {
  while (const std::size_t length = text.empty() ? 0 : gap_length(text)) text.remove_prefix(length);
}

/// What spreadsheets write for a missing value, such as #N/A or #REF!, is not a comment.
bool starts_comment(std::string_view text) {
  if (text.front() != '#') return false;
  const std::string_view word = text.substr(0, text.find_first_of(" \t\r,;|\""));
  const bool is_shouted =
      word.find_first_not_of("#/0ABCDEFGHIJKLMNOPQRSTUVWXYZ") == word.size() - 1;
  return word != "#N/A" && !(word.size() > 3 && is_shouted && is_one_of(word.back(), "!?"));
}

/// A hyphen is a link only before a letter, since before a digit it is a minus.
std::size_t link_length(std::string_view text) {
  if (text.starts_with("\u2192")) return 3;
  if (text.size() < 2 || text[0] != '-') return 0;
  return text[1] == '>' ? 2 : is_letter(text[1]) ? 1 : 0;
}

void split_on_any(std::string_view text, bool finds_links, Fields& fields) {
  fields.clear();
  const auto ends_field = [finds_links](std::string_view rest) {
    return rest.empty() || gap_length(rest) != 0 || (finds_links && link_length(rest) != 0);
  };
  for (skip_gaps(text); !text.empty() && !starts_comment(text); skip_gaps(text)) {
    std::size_t length = 0;
    while (!ends_field(text.substr(length))) ++length;
    const std::string_view field = text.substr(0, length);
    const bool is_link = length == 0 || (finds_links && length == 2 && lowered(field) == "to");
    fields.push_back(is_link ? arrow : field);
    text.remove_prefix(length == 0 ? link_length(text) : length);
  }
}

bool divides(char c, char separator) { return c == separator || (separator == ' ' && c == '\t'); }

/// Where the CSV field that starts at `start` ends: at a separator, an LF or the end of the text.
/// npos if it opens a quote that is not closed, and `misquoted` if there is text after the closing
/// one.
std::size_t field_end(std::string_view text, std::size_t start, char separator) {
  const auto ends_field = [&](std::size_t index) {
    return index == text.size() || text[index] == '\n' || divides(text[index], separator);
  };
  std::size_t index = start;
  while (!ends_field(index) && text[index] == ' ') ++index;
  if (ends_field(index) || text[index] != '"') {
    while (!ends_field(index)) ++index;
    return index;
  }
  while (index < text.size() && text[index] == '"') {  // A doubled quote reopens the field.
    index = text.find('"', index + 1);
    if (index == npos) return npos;
    ++index;
  }
  while (!ends_field(index) && is_one_of(text[index], " \t\r")) ++index;
  return ends_field(index) ? index : misquoted;
}

}  // namespace

void split_fields(std::string_view record, char separator, Fields& fields) {
  if (separator == any_separator) return split_on_any(record, false, fields);
  fields.clear();
  for (std::size_t start = 0; start <= record.size();) {
    const std::size_t end = field_end(record, start, separator);
    if (end == misquoted || end == npos) {
      throw InvalidInput("a quoted field is not closed properly");
    }
    const std::string_view field = trimmed(record.substr(start, end - start));
    if (separator != ' ' || !field.empty()) fields.push_back(field);
    start = end + 1;
  }
}

Fields fields_in(std::string_view record, char separator) {
  Fields fields;
  try {
    split_fields(record, separator, fields);
  } catch (const InvalidInput&) {
    fields.clear();
  }
  return fields;
}

void split_linked(std::string_view text, Fields& fields) { split_on_any(text, true, fields); }

char divider_between(std::string_view one, std::string_view next) {
  char divider = ' ';
  for (const char c : std::string_view(one.data() + one.size(), next.data())) {
    if (is_one_of(c, "()[]{}")) return '(';
    if (is_one_of(c, ",;|")) divider = c;
  }
  return divider;
}

std::string_view unwrapped(std::string_view field) {
  for (std::size_t before = npos; field.size() != before;) {
    before = field.size();
    field = trimmed(field);
    if (field.size() > 4 && field.starts_with("**") && field.ends_with("**")) {
      field = field.substr(2, field.size() - 4);
    }
    if (!field.empty() && is_one_of(field.front(), wrappers)) field.remove_prefix(1);
    if (!field.empty() && is_one_of(field.back(), wrappers)) field.remove_suffix(1);
  }
  return field;
}

bool is_code_fence(std::string_view line) {
  line = trimmed(line);
  return (line.starts_with("```") || line.starts_with("~~~")) &&
         std::ranges::all_of(trimmed(line.substr(3)),
                             [](char c) { return is_letter(c) || is_one_of(c, "`~+"); });
}

bool is_table_rule(std::string_view line) {
  line = trimmed(line);
  return line.find_first_not_of("-=|+: ") == npos && line.find_first_of("-=") != npos &&
         line.find_first_of("|+") != npos;
}

bool is_blank(std::string_view line) {
  // Among rows, |--|--| may be two missing values, but +--+--+ can only be a border.
  if (is_code_fence(line) || (is_table_rule(line) && line.find("-+") != npos)) return true;
  skip_gaps(line);
  return line.empty() || starts_comment(line);
}

std::optional<std::size_t> record_end(std::string_view text, char separator, bool more_may_come) {
  const std::size_t line_end = text.find('\n');
  if (line_end == npos) return std::nullopt;
  const std::string_view line = text.substr(0, line_end);
  if (separator == any_separator || line.find('"') == npos || is_blank(line)) return line_end;
  for (std::size_t start = 0;;) {
    const std::size_t end = field_end(text, start, separator);
    if (end == misquoted) return line_end;
    if (end >= text.size()) return more_may_come ? std::nullopt : std::optional(line_end);
    if (text[end] == '\n') return end;
    start = end + 1;
  }
}

}  // namespace knightpath::text
