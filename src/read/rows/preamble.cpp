#include "read/rows/preamble.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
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
  for (std::string_view rest = field; !rest.empty();) {
    const char c = take_character(rest).front();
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

/// Of the ways to split a header, the best makes a question; failing that, it is CSV.
auto merit(const RowLayout& layout) {
  return std::tuple(!fault_in(layout.columns), !layout.is_loose() && known_columns(layout) >= 2,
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

bool stands_for_missing_value(std::string_view field) {
  constexpr std::array words{"nan", "null", "none", "na", "n/a", "inf", "-inf"};
  return field.front() == '#' || std::ranges::count(words, lowered(field)) != 0;
}

bool is_on_chessboard(std::string_view field) {
  return field.size() == 2 && is_one_of(field[0], "abcdefgh") && is_one_of(field[1], "12345678");
}

/// Whether these could be the names of columns and not just words. A header that is at fault must
/// be reported, but "Board size" is a title, and `x1 y2` a question in chess names.
bool could_be_header(const RowLayout& layout) {
  const auto gives_square = [](Column column) {
    return column <= Column::y2 || column == Column::from || column == Column::to;
  };
  if (std::ranges::any_of(layout.columns, is_setting) && layout.columns.size() >= 5) return true;
  if (!fault_in(layout.columns)) return known_columns(layout) >= 2 || !layout.is_loose();
  return known_columns(layout) >= 2 && layout.columns.size() > 2 &&
         std::ranges::any_of(layout.columns, gives_square);
}

}  // namespace

bool Preamble::could_be_data(const Fields& fields) const {
  const auto is_value = [this](std::string_view field) {
    const auto name = read_name(field);
    return is_numeric(field) || stands_for_missing_value(field) ||
           (name && (letters_are_squares_ || name->spelling == Spelling::chess));
  };
  const auto values = std::ranges::count_if(fields, is_value);
  if (2 * values > std::ssize(fields)) return true;
  // "Round 2" is a title; "wall b3" and "0 0 two one" are not.
  if (2 * values == std::ssize(fields) &&
      (std::ranges::any_of(fields, is_on_chessboard) || (values > 1 && is_value(fields.front())))) {
    return true;
  }
  if (std::ranges::any_of(fields, is_word)) return false;
  return values > 0 || std::ranges::any_of(fields, [](std::string_view field) {
           return std::ranges::any_of(field, is_digit);
         });
}

/// Under a header, a row may be all words, and may start with a #.
bool Preamble::is_row_under_header(std::string_view line) const {
  if (!header_ || fault_in(header_->columns) || header_->skips(line)) return false;
  // A quoted cell may go on in the next line.
  if (is_table() && !fields_of(line, header_->separator)) {
    return fields_of(std::string(line) + '"', header_->separator).has_value();
  }
  const Fields cells = fields_of(line, header_->separator).value_or(Fields{});
  return cells.size() > 1 && cells.size() + 1 >= header_->columns.size() &&
         (!header_->is_loose() || std::ranges::any_of(line, is_digit));
}

bool Preamble::note_header(std::string_view line, std::uint64_t number) {
  RowLayout best;
  for (const char separator : {'\t', ';', ',', '|', ' ', any_separator}) {
    const std::optional<Fields> names = fields_of(line, separator);
    if (!names) continue;
    RowLayout layout{name_columns(*names), separator, names->size(), true};
    if (merit(layout) > merit(best)) best = std::move(layout);
  }
  if (!could_be_header(best)) return false;
  if (!header_ || fault_in(header_->columns) || !fault_in(best.columns)) {
    header_ = std::move(best);
    header_line_ = number;
    const Fields names = fields_of(line, header_->separator).value();
    const auto walls = std::ranges::find_if(names, names_walls);
    walls_column_ = walls == names.end() ? "" : unwrapped(*walls);
  }
  return true;
}

bool Preamble::absorbs(std::string_view line, std::uint64_t number) {
  if (is_table_rule(line)) return true;
  // In `#,x,y` the sign names a column of row numbers.
  const bool names_first_column = line.size() > 1 && line[0] == '#' && is_one_of(line[1], ",;|\t");
  if (is_blank(line) && !names_first_column) return !is_row_under_header(line);
  const Fields fields = fields_of(line, any_separator).value();
  if (first_line_.empty()) {
    first_line_ = fmt::format("line {}, {},", number, in_quotes(trimmed(line)));
  }
  const auto coordinates =
      std::ranges::count_if(fields, is_numeric) + std::ranges::count_if(fields, is_on_chessboard);
  if (2 * coordinates < std::max<std::ptrdiff_t>(1, std::ssize(fields)) &&
      note_header(line, number)) {
    return true;
  }
  if (fields.empty()) return !is_row_under_header(line);
  if (is_row_under_header(line)) return false;
  if (fields.size() == 1 && may_have_count_ && !count_ &&
      !is_one_of(trimmed(line).front(), ",;|") && std::ranges::all_of(fields[0], is_digit) &&
      fields[0].size() <= 18) {
    count_ = parse_integer(fields[0]);
    return true;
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
  if (layout.is_loose() && layout.has(Column::ignored)) {
    const auto own_layout = RowLayout::of_row(first_row);
    const bool stands_alone = own_layout && own_layout->accepts(first_row);
    const bool fits = cells.size() == layout.columns.size() &&
                      (fault ? known_columns(layout) > 1 : layout.accepts(first_row));
    if (!fits && (fault || stands_alone)) return std::nullopt;
  }
  if (fault) throw InvalidInput(fmt::format("line {}: in the header, {}", header_line_, *fault));
  if (cells.empty()) return layout;
  const auto last_needed = std::ranges::find_if(
      layout.columns.rbegin(), layout.columns.rend(),
      [](Column column) { return column != Column::ignored && !is_setting(column); });
  layout.least_fields =
      std::clamp(cells.size(), static_cast<std::size_t>(layout.columns.rend() - last_needed),
                 layout.columns.size());
  return layout;
}

void Preamble::require_more_than_titles() const {
  const bool may_be_sentence = header_ && header_->is_loose() && header_->has(Column::ignored);
  const bool ends_with_header = header_line_ > title_line_ && !may_be_sentence;
  if (first_line_.empty() || count_ == 0 || (count_ && title_line_ == 0) || ends_with_header) {
    return;
  }
  throw InvalidInput(
      fmt::format("no squares were found: {} and all after it read as titles", first_line_));
}

std::optional<Fault> Preamble::doubt_about(const RowLayout& layout) const {
  if (!layout.has_header && header_ && !fault_in(header_->columns) &&
      !header_->has(Column::ignored) && header_->columns != layout.columns) {
    return Fault{fmt::format("the header on line {} is overruled", header_line_),
                 Remedy::drop_the_fields};
  }
  if (layout.has_header && !walls_column_.empty()) {
    return Fault{fmt::format("the column {} is ignored: a row cannot have walls of its own",
                             in_quotes(walls_column_))};
  }
  if (layout.is_named) return std::nullopt;
  if (title_fields_ != layout.columns.size() || title_fields_ < 4) return std::nullopt;
  return Fault{fmt::format("line {} names no known columns, so rows are read as {}x1 y1 x2 y2",
                           title_line_, layout.has(Column::width) ? "width height " : "")};
}

std::optional<std::string> Preamble::doubt_about_count(std::uint64_t rows) const {
  if (!count_ || std::cmp_equal(*count_, rows)) return std::nullopt;
  return fmt::format("the count at the top says {}, but {} followed", *count_, rows);
}

}  // namespace knightpath::text
