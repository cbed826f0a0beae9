#include "read/rows/labels.hpp"

#include <algorithm>

#include "text/split.hpp"
#include "text/strings.hpp"

namespace knightpath::read {
using namespace text;
namespace {

/// What may stand round a value. Brackets are not among them, as they group numbers.
constexpr std::string_view value_edges = " \t\r,;*\"'`";

/// The name that ends the text, as in `x `, `"x"`, `$x`, `Board size`, `knightPos[] ` or `(x, y)`,
/// or nothing. It has at most three words, and `leaves_value` leaves at least one before them.
std::string_view name_ending(std::string_view before, bool leaves_value) {
  before = before.substr(0, before.find_last_not_of(" \t\"'*`[]") + 1);
  if (before.ends_with(')') && has_any(before, "(")) return before.substr(before.rfind('('));
  std::size_t start = before.size();
  for (std::size_t words = 0, end = start; words < 3; ++words, end = start - 1) {
    std::size_t at = end;
    while (at > 0 && (is_name_character(before[at - 1]) || before[at - 1] == '$')) --at;
    const std::string_view word = before.substr(at, end - at);
    if (word.empty() || is_digit(word[0])) break;
    if (words > 0 && (!std::ranges::all_of(word, is_letter) ||
                      (leaves_value && has_only(before.substr(0, at), value_edges)))) {
      break;
    }
    start = at;
    if (start == 0 || !is_one_of(before[start - 1], " -")) break;
  }
  return before.substr(start);
}

/// The name that is the whole text, apart from a bullet or a number before it; or nothing.
std::string_view sole_name(std::string_view before) {
  const std::string_view name = name_ending(before, false);
  const std::string_view bullet(before.data(), name.data());
  const bool is_bullet = std::ranges::none_of(bullet, is_letter) && !has_any(bullet, ",;|") &&
                         fields_in(bullet).size() <= 1;
  return is_bullet ? name : name.substr(name.size());
}

/// Names in brackets each get their own part of the value.
void add_value(std::vector<Labelled>& values, const std::string& prefix, std::string_view label,
               std::string_view value, std::uint64_t line) {
  const bool is_split = label[0] == '(' && fields_in(label).size() == fields_in(value).size();
  const Fields names = is_split ? fields_in(label) : Fields{label};
  const Fields parts = is_split ? fields_in(value) : Fields{stripped(value, value_edges)};
  for (std::size_t index = 0; index < names.size(); ++index) {
    values.push_back({prefix + std::string(names[index]), std::string(parts[index]), line});
  }
}

}  // namespace

LabelledLine split_labels(std::string_view line, std::uint64_t number) {
  if (!has_any(line, "=:") || is_blank(line)) return {};
  line = line.substr(0, line.find(" #"));
  const auto part_from = [line](std::size_t at) {
    return line.substr(at, line.find_first_of("=:", at) - at);
  };
  LabelledLine result;
  std::string prefix;
  std::string_view part = part_from(0);
  std::size_t sign = part.size();
  // Text before a colon is a heading if a label follows it at once.
  for (; sign < line.size() && line[sign] == ':'; sign += part.size() + 1) {
    const std::string_view next = part_from(sign + 1);
    if (sign + 1 + next.size() == line.size() || sole_name(next).empty()) break;
    const std::string_view name = sole_name(part);
    // `Start: x = 1` gives `Start x`, but `Case 1:` and `Input:` say nothing of the values.
    const auto is_note = [](std::string_view word) { return column_named(word) == Column::note; };
    const bool is_heading = name.empty() || is_digit(name.back()) || plain_name(name) == "input" ||
                            std::ranges::any_of(fields_in(name), is_note);
    if (is_heading && !is_used(column_named(name))) {
      result.heading = line.substr(0, sign + 1);
    } else {
      prefix.append(name).append(" ");
    }
    part = next;
  }
  std::string_view label = sole_name(part);
  if (label.empty() || sign == line.size()) return {};
  for (std::size_t start = sign + 1; !label.empty();) {
    part = part_from(sign + 1);
    sign += part.size() + 1;
    const std::string_view next = sign < line.size() ? name_ending(part, true) : line.substr(sign);
    if (next.empty() && sign < line.size()) continue;  // As in the value 10:30.
    add_value(result.values, prefix, label, {line.data() + start, next.data()}, number);
    label = plain_name(next) == "explanation" ? "" : next;
    start = sign + 1;
  }
  return result;
}

bool may_be_title(const Labelled& value) {
  const Column column = column_named(value.label);
  return column == Column::piece || column == Column::board || column == Column::size;
}

void drop_notes(std::vector<Labelled>& values, const Context& context) {
  // On a line of its own, `Source: CSES` is a title.
  const bool is_title = values.size() == 1 && !values[0].value.empty() &&
                        is_word_of(plain_name(values[0].label), "source goal knight");
  std::erase_if(values, [&](const Labelled& each) {
    const Column column = column_named(each.label, context);
    return column == Column::note || ((column == Column::unknown || is_title) &&
                                      !could_change_question(each.label, each.value, context));
  });
}

}  // namespace knightpath::read
