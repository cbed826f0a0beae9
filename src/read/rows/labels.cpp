#include "read/rows/labels.hpp"

#include <algorithm>
#include <array>
#include <string>

#include "text/numbers.hpp"
#include "text/strings.hpp"

namespace knightpath::text {
namespace {

bool is_name_character(char c) { return is_letter(c) || is_digit(c) || c == '_'; }

bool is_answer_label(std::string_view label) {
  constexpr std::array labels{"output", "answer", "expected", "explanation"};
  return std::ranges::count(labels, lowered(label)) != 0;
}

/// Without the spaces, separators and Markdown round it, or the opening quote of the next label.
std::string_view bare_value(std::string_view text) {
  for (std::size_t before = 0; text.size() != before;) {
    before = text.size();
    text = unwrapped(text);
    if (text.starts_with('*')) text.remove_prefix(1);
    if (!text.empty() && is_one_of(text.back(), ",;*")) text.remove_suffix(1);
  }
  return text;
}

/// The name that ends the text, as in `x `, `"x"`, `Board size` or `knightPos[] `. It may be empty.
std::string_view name_ending(std::string_view text) {
  text = text.substr(0, text.find_last_not_of(" \t\"'*`[]") + 1);
  std::size_t start = text.size();
  while (start > 0 && is_name_character(text[start - 1])) --start;
  for (const std::string_view phrase : {"board size", "grid size"}) {
    if (text.size() < phrase.size()) continue;
    const std::string_view ending = text.substr(text.size() - phrase.size());
    if (lowered(ending) == phrase) return ending;
  }
  return text.substr(start < text.size() && is_letter(text[start]) ? start : text.size());
}

/// Of names like `start`, `targetpos` and `sx`, which headers do not have.
Column meaning_of_alias(std::string_view stem) {
  using enum Column;
  const char axis = stem.ends_with('x') || stem.ends_with('y') ? stem.back() : '\0';
  if (axis != '\0') stem.remove_suffix(1);
  for (const std::string_view suffix : {"position", "pos", "square"}) {
    if (stem.ends_with(suffix)) stem.remove_suffix(suffix.size());
  }
  constexpr std::array starts{"start", "source", "src", "begin", "knight", "knighta", "knight1"};
  constexpr std::array targets{"target", "end",    "dest",    "destination",
                               "goal",   "finish", "knightb", "knight2"};
  if (std::ranges::count(starts, stem) != 0 || (axis != '\0' && stem == "s")) {
    return axis == 'x' ? x1 : axis == 'y' ? y1 : from;
  }
  if (std::ranges::count(targets, stem) != 0 || (axis != '\0' && stem == "t")) {
    return axis == 'x' ? x2 : axis == 'y' ? y2 : to;
  }
  return ignored;
}

Column meaning_of(std::string_view label, std::string_view value) {
  using enum Column;
  std::string name = lowered(label);
  std::erase_if(name, [](char c) { return is_one_of(c, "_ "); });
  if (name.size() == 1 && name[0] >= 'a' && name[0] <= 'f') {
    if (name[0] <= 'b' && !is_numeric(value)) return name == "a" ? from : to;
    return std::array{width, height, x1, y1, x2, y2}[static_cast<std::size_t>(name[0] - 'a')];
  }
  if (name == "n" || name == "boardsize" || name == "gridsize") return size;
  if (name == "rows") return height;
  if (name == "cols" || name == "columns") return width;
  const std::string_view whole = name;
  if (const Column column = name_columns({&whole, 1}).front(); column != ignored) return column;

  return meaning_of_alias(whole);
}

bool has_a_word(std::string_view text) {
  int letters = 0;
  return std::ranges::any_of(text, [&letters](char c) {
    letters = is_letter(c) ? letters + 1 : 0;
    return letters == 3;
  });
}

}  // namespace

std::vector<Labelled> labelled_values(std::string_view line) {
  if (is_blank(line)) return {};
  line = line.substr(0, line.find(" #"));
  std::vector<Labelled> values;
  std::string_view label;
  for (bool is_last = false; !is_last;) {
    const std::size_t sign = std::min(line.size(), line.find_first_of("=:"));
    is_last = sign == line.size();
    const std::string_view before = line.substr(0, sign);
    const std::string_view next_label = is_last ? before.substr(sign) : name_ending(before);
    const bool ends_heading = !is_last && line[sign] == ':' && values.empty() && label.empty() &&
                              (next_label.empty() || lowered(next_label) == "input");
    line.remove_prefix(std::min(line.size(), sign + 1));
    if (ends_heading) continue;
    if (!is_last && next_label.empty()) return {};
    const std::string_view value = bare_value({before.data(), next_label.data()});
    if (label.empty() && !value.empty()) return {};
    if (!label.empty()) values.push_back({label, value, meaning_of(label, value)});
    label = next_label;
    if (is_answer_label(label)) break;
  }
  return values;
}

bool is_about_a_question(const std::vector<Labelled>& values) {
  return std::ranges::any_of(values, [](const Labelled& each) {
    if (each.column == Column::ignored) return names_walls(each.label);
    return !each.value.empty() && (is_setting(each.column) || !has_a_word(each.value));
  });
}

std::string joined_values(const std::vector<Labelled>& values) {
  std::string joined;
  for (const Labelled& each : values) joined.append(each.value).append(" ");
  return joined;
}

bool starts_answer(std::string_view line) {
  line = bare_value(line);
  return is_answer_label({line.begin(), std::ranges::find_if_not(line, is_letter)});
}

}  // namespace knightpath::text
