#include "text/preamble.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <tuple>
#include <utility>

#include "text/numbers.hpp"
#include "text/strings.hpp"

namespace knightpath::text {
namespace {

/// Three letters in a row, or a date. Characters beyond ASCII count as letters, dashes aside.
bool is_word(std::string_view field) {
  if (is_numeric(field) || field.starts_with("\xE2")) return false;
  int letters = 0;
  for (const char c : field) {
    letters = is_letter(c) || static_cast<unsigned char>(c) >= 0x80 ? letters + 1 : 0;
    if (letters == 3) return true;
  }
  constexpr std::size_t shortest_date = 8;
  return field.size() >= shortest_date && is_digit(field.front()) &&
         std::ranges::any_of("-/.",
                             [field](char mark) { return std::ranges::count(field, mark) == 2; });
}

std::ptrdiff_t known_columns(const RowLayout& layout) {
  return std::ssize(layout.columns) - std::ranges::count(layout.columns, Column::ignored);
}

/// Whether its separator could as well be the spaces of a sentence.
bool is_loose(const RowLayout& layout) {
  return layout.separator == ' ' || layout.separator == any_separator;
}

/// Of the ways to split a header, the best makes a question; failing that, it is CSV.
auto merit(const RowLayout& layout) {
  return std::tuple(!fault_in(layout.columns), !is_loose(layout) && known_columns(layout) >= 2,
                    known_columns(layout));
}

std::optional<Fields> fields_of(std::string_view line, char separator) {
  try {
    Fields fields;
    split_fields(line, separator, fields);
    return fields;
  } catch (const InvalidInput&) {
    return std::nullopt;
  }
}

bool parses(const RowLayout& layout, const Fields& fields) {
  try {
    std::ignore = layout.parse(fields);
    return true;
  } catch (const InvalidInput&) {
    return false;
  }
}

}  // namespace

bool Preamble::could_be_data(const Fields& fields) const {
  const auto is_value = [this](std::string_view field) {
    const auto name = read_name(field);
    return is_numeric(field) ||
           (name && (letters_are_squares_ || name->spelling == Spelling::chess));
  };
  const auto values = std::ranges::count_if(fields, is_value);
  if (2 * values > std::ssize(fields)) return true;
  if (std::ranges::any_of(fields, is_word)) return false;
  return values > 0 || std::ranges::any_of(fields, [](std::string_view field) {
           return std::ranges::any_of(field, is_digit);
         });
}

bool Preamble::note_header(std::string_view line, std::uint64_t number) {
  RowLayout best;
  for (const char separator : {'\t', ';', ',', '|', ' ', any_separator}) {
    const std::optional<Fields> names = fields_of(line, separator);
    if (!names) continue;
    RowLayout layout{name_columns(*names), separator, names->size(), true};
    if (merit(layout) > merit(best)) best = std::move(layout);
  }
  // `x1 y2` is also a question, in chess names; a lone `to` is more likely a word.
  const bool is_two_squares = best.columns.size() == 2 &&
                              could_be_data(fields_of(line, any_separator).value()) &&
                              fault_in(best.columns);
  if (is_two_squares || (known_columns(best) < 2 && !best.has(Column::reserved))) return false;
  if (!header_ || fault_in(header_->columns) || !fault_in(best.columns)) {
    header_ = std::move(best);
    header_line_ = number;
  }
  return true;
}

bool Preamble::absorbs(std::string_view line, std::uint64_t number) {
  // In `#,x,y` the sign names a column of row numbers.
  const bool names_first_column = line.size() > 1 && line[0] == '#' && is_one_of(line[1], ",;|\t");
  if (is_blank(line) && !names_first_column) return true;
  const Fields fields = fields_of(line, any_separator).value();
  const bool has_numbers = 2 * std::ranges::count_if(fields, is_numeric) >=
                           std::max<std::ptrdiff_t>(1, std::ssize(fields));
  if (!has_numbers && note_header(line, number)) return true;
  if (fields.size() == 1 && !count_ && std::ranges::all_of(fields[0], is_digit) &&
      fields[0].size() <= 18) {
    count_ = parse_integer(fields[0]);
    return true;
  }
  // Under a header, a row may be mostly words.
  if (header_ && !fault_in(header_->columns)) {
    const Fields cells = fields_of(line, header_->separator).value_or(Fields{});
    if (cells.size() > 1 && cells.size() + 1 >= header_->columns.size() &&
        std::ranges::any_of(line, is_digit))
      return false;
  }
  if (could_be_data(fields)) return false;
  title_fields_ = fields.size();
  title_line_ = number;
  return true;
}

std::optional<RowLayout> Preamble::header_layout(std::string_view first_row) const {
  if (!header_) return std::nullopt;
  RowLayout layout = *header_;
  const std::optional<std::string> fault = fault_in(layout.columns);
  const Fields cells = fields_of(first_row, layout.separator).value_or(Fields{});

  // "Moves from start to end" names two columns, but the row below shows it to be a title.
  if (is_loose(layout) && layout.has(Column::ignored)) {
    const Fields fields = fields_of(first_row, any_separator).value();
    const auto own_layout = RowLayout::of_row(fields);
    const bool stands_alone = own_layout && parses(*own_layout, fields);
    const bool fits = cells.size() == layout.columns.size() &&
                      (fault ? known_columns(layout) > 1 : parses(layout, cells));
    if (!fits && (fault || stands_alone)) return std::nullopt;
  }
  if (fault) throw InvalidInput(fmt::format("line {}: in the header, {}", header_line_, *fault));
  if (cells.empty()) return layout;
  const auto last_needed =
      std::ranges::find_if(layout.columns.rbegin(), layout.columns.rend(),
                           [](Column column) { return column != Column::ignored; });
  layout.least_fields =
      std::clamp(cells.size(), static_cast<std::size_t>(layout.columns.rend() - last_needed),
                 layout.columns.size());
  return layout;
}

std::optional<std::string> Preamble::doubt_about(const RowLayout& layout) const {
  if (layout.has_header || title_fields_ != layout.columns.size() || title_fields_ < 4)
    return std::nullopt;
  return fmt::format("line {} names no known columns, so rows are read as {}x1 y1 x2 y2",
                     title_line_, layout.has(Column::width) ? "width height " : "");
}

std::optional<std::string> Preamble::doubt_about_count(std::uint64_t rows) const {
  if (!count_ || std::cmp_equal(*count_, rows)) return std::nullopt;
  return fmt::format("the count at the top says {}, but {} rows follow", *count_, rows);
}

}  // namespace knightpath::text
