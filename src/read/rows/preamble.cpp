#include "read/rows/preamble.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "text/numbers.hpp"

namespace knightpath::read {
using namespace text;
namespace {

constexpr std::size_t most_held = 64;

/// The line as a header, split by each separator that it has.
std::vector<RowLayout> splits_of(std::string_view line, const Context& context) {
  std::vector<RowLayout> splits;
  for (const char separator : {'\t', ';', ',', '|', ' ', any_separator}) {
    const Fields names = fields_in(line, separator);
    if (names.size() < (separator == any_separator ? 1U : 2U)) continue;
    if (std::ranges::count_if(names, is_numeric) * 2 >= std::ssize(names)) continue;
    splits.push_back(RowLayout::of_names({names.begin(), names.end()}, separator, context));
  }
  return splits;
}

/// `Target practice` and `a1 to h8` name a target only by chance.
bool names_a_question(const RowLayout& header) {
  return !header.fault && (header.is_csv() || !header.has(Column::unknown) ||
                           std::ranges::count_if(header.columns, is_used) > 1);
}

/// Whether a word is one that programs use for a coordinate, and sentences do not.
bool looks_like_variable(std::string_view word) {
  const std::string lower = lowered(word);
  return is_letter(word[0]) &&
         !is_word_of(lower, "a i an as at by in is it my of on or to we no") &&
         (word.size() <= 2 || is_digit(word.back()) || words_of_name(word).size() > 1 ||
          lower[0] == 'x' || lower.ends_with('x') || lower.ends_with("row") ||
          lower.ends_with("col") || is_word_of(lower, "column rank origin"));
}

/// Whether a line that the row does not fit was meant as its header all the same. A title such as
/// `Knight questions` may have as many words as the row has fields, but they are ordinary words.
bool looks_like_header(const RowLayout& header, std::string_view line, std::string_view row) {
  const auto used = std::ranges::count_if(header.columns, is_used);
  const auto named = std::ssize(header.names) - std::ranges::count(header.names, "");
  const auto variables = std::ranges::count_if(fields_in(line), looks_like_variable);
  const bool gives_square = header.gives(Column::from) || header.gives(Column::to);
  const bool is_as_wide = named == std::ssize(fields_in(row)) ||
                          header.names.size() == fields_in(row, header.separator).size();
  if (named == 1) return is_as_wide && header.has(Column::from) && read_name(unwrapped(row));
  if (!header.is_csv()) {
    return (gives_square && used == named && (is_as_wide || variables > 0)) ||
           (is_as_wide && variables + (header.gives(Column::to) ? 1 : 0) > 1);
  }
  const bool is_prose = line.find(", ") != npos || line.find("; ") != npos;
  return (gives_square && used > 1) || variables > 1 ||
         (is_as_wide && !is_prose && std::ranges::none_of(header.names, is_numeric));
}

/// The line as the row's header: one that the row fits, or else one that was meant to.
std::optional<RowLayout> header_over(std::string_view row, std::string_view line,
                                     const Context& context) {
  if (line.empty()) return std::nullopt;
  std::optional<RowLayout> meant;
  for (RowLayout header : splits_of(line, context)) {
    // A spreadsheet may leave out the empty cells at the end of a row.
    const std::size_t cells = header.is_csv() ? fields_in(row, header.separator).size() : 0;
    std::size_t& least = header.least_fields;
    while (cells > 0 && least > cells && header.columns[least - 1] >= Column::piece) --least;
    // A bad row of numbers is not made good by splitting it in another way.
    const bool is_final =
        header.is_csv() && is_one_of(header.separator, row) && header.has(Column::x2);
    if (names_a_question(header) && (is_final || header.accepts(row))) return header;
    if (!meant && looks_like_header(header, line, row)) meant = header;
  }
  return meant;
}

/// Whether a title gives the columns of rows that have no header another meaning than their own, as
/// `Format: y x` does, or `dx,dy` above another title.
bool renames_columns(std::string_view title, const RowLayout& layout) {
  if (!layout.names.empty() || layout.columns.empty()) return false;
  const Fields words = fields_in(title);
  std::vector<Column> named;
  for (const std::string_view word : words) {
    if (column_named(word) <= Column::y2) named.push_back(column_named(word));
  }
  if (named.size() > 1) return std::ranges::search(layout.columns, named).empty();
  return words.size() > 1 && std::ranges::all_of(words, looks_like_variable);
}

}  // namespace

bool looks_like_data(std::string_view line, const Context& context) {
  Fields fields;
  split_linked(line, fields);
  const auto is_value = [&context](std::string_view field) {
    return is_numeric(field) || names_a_square(field, context) || field.starts_with('#') ||
           (context.marks && field.size() == 1) ||
           is_word_of(lowered(field), "-> nan null none na n/a inf -inf");
  };
  // A size and a date count as words too.
  const auto is_word = [&](std::string_view field) {
    return !is_value(field) &&
           (std::ranges::count_if(field, is_letter) > 1 ||
            (field.size() > 3 && has_foreign_letter(field)) ||
            (is_digit(field[0]) && (has_any(field, "xX*:") || field.size() >= 8)));
  };
  if (fields.empty() || is_word(fields[0]) || fields[0] == arrow || has_any(line, "=")) {
    return false;
  }
  // `x1,y1` and `r1,c1` name coordinates, although they could be chess names.
  if (fields.size() == 2 && fields[0].substr(1) == fields[1].substr(1) &&
      is_word_of(std::string{to_lower(fields[0][0]), to_lower(fields[1][0])}, "xy yx rc cr")) {
    return false;
  }
  const auto values = std::ranges::count_if(fields, is_value);
  if (values == std::ssize(fields)) return true;
  if (is_value(fields[0]) &&
      (values > 3 || (is_value(fields[1]) && !fields[1].starts_with("00")))) {
    return true;
  }
  // `r1,c1,r2,c2` is a header.
  const bool is_header = !is_value(fields[0]) && fields.size() > 2 &&
                         std::ranges::none_of(fields, is_numeric) &&
                         context.board != Bounds::infinite();
  return !is_header && has_any(line, all_digits) && std::ranges::none_of(fields, [&](auto field) {
    return field.size() > 2 && is_word(field);
  });
}

bool Preamble::heads(std::string_view row) const {
  const std::optional<RowLayout> header = header_over(row, last_line(), context);
  return header && names_a_question(*header) && header->accepts(row);
}

void Preamble::add_title(std::string_view line, std::uint64_t number) {
  // So many titles are judged without the rows, since holding them could fill the memory.
  if (titles_.size() == most_held) require_titles();
  titles_.emplace(number, line);
}

bool Preamble::absorbs(std::string_view line, std::uint64_t number) {
  if (line.find('\0') != npos) throw InvalidInput("this is not a text file; save it as UTF-8");
  if (heads(line)) return false;
  // In `#,x,y` the sign names a column of row numbers.
  const bool names_first_column = line.size() > 1 && line[0] == '#' && is_one_of(line[1], ",;|\t");
  if (is_table_rule(line) || (is_blank(line) && !names_first_column)) return true;
  const Fields fields = fields_in(line);
  if (fields.size() == 1 && may_have_count_ && !count && !is_one_of(trimmed(line)[0], ",;|") &&
      is_digits(fields[0]) && fields[0].size() <= 18) {
    count = parse_integer(fields[0]);
    count_line_ = number;
    return true;
  }
  const auto numbers = std::ranges::count_if(fields, is_numeric);
  const std::optional<RowLayout> header = header_over(line, last_line(), context);
  const bool is_row =
      looks_like_data(line, context) || (header && (numbers > 1 || names_a_question(*header)));
  const bool is_header =
      numbers == 0 && std::ranges::any_of(splits_of(line, context), names_a_question);
  if (is_header || !is_row) add_title(line, number);
  return is_header || !is_row;
}

std::optional<RowLayout> Preamble::take_header(std::string_view first_row,
                                               bool must_make_question) {
  std::optional<RowLayout> header = header_over(first_row, last_line(), context);
  if (!header) return header;
  if (header->fault && must_make_question) {
    throw InvalidInput(fmt::format(
        "line {}: in the header, {}; rename the columns, or start the line with # if it is a title",
        titles_.rbegin()->first, *header->fault));
  }
  titles_.erase(std::prev(titles_.end()));
  return header;
}

void Preamble::require_titles(const RowLayout& layout, std::string_view row) {
  if (titles_.empty()) return;
  const auto is_name = [](std::string_view cell) { return names_a_square(cell.substr(0, 2), {}); };
  const bool uses_names = layout.has(Column::to) && std::ranges::any_of(fields_in(row), is_name);
  Context settled = context;
  if (!settled.board) settled.board = uses_names ? Bounds::sized(8, 8) : Bounds::infinite();
  if (layout.gives(Column::board)) settled.board.reset();
  if (layout.has(Column::piece)) settled.piece.clear();
  for (const auto& [number, line] : titles_) {
    require_title(line, number, settled);
    if (renames_columns(line, layout)) refuse_title(line, number, "names of columns");
  }
  titles_.clear();
}

const RowLayout& Preamble::layout_of(std::span<const Labelled> values) {
  for (const RowLayout& layout : layouts_) {
    if (std::ranges::equal(layout.names, values, {}, {}, &Labelled::label)) return layout;
  }
  if (layouts_.size() == most_held) layouts_.clear();
  std::vector<std::string> labels(values.size());
  std::ranges::transform(values, labels.begin(), &Labelled::label);
  return layouts_.emplace_back(RowLayout::of_names(std::move(labels), any_separator, context));
}

Row Preamble::parse(const RowLayout& layout, std::span<const Labelled> values) {
  if (layout.fault) throw InvalidInput("among the labels, " + *layout.fault);
  Fields fields;
  for (const Labelled& each : values) fields.push_back(unwrapped(each.value));
  Row row = layout.parse(fields);
  if (!titles_.empty()) require_titles(layout, describe(row.to));
  return row;
}

void Preamble::conclude(std::uint64_t found, Remedy for_wrong_count) {
  const bool is_all_titles =
      found == 0 && count != 0U && !titles_.empty() &&
      std::ranges::none_of(splits_of(last_line(), context), names_a_question);
  const auto titles = titles_;
  require_titles();
  if (is_all_titles) {
    throw InvalidInput(
        fmt::format("no squares were found: line {}, {}, and all after it are titles",
                    titles.begin()->first, in_quotes(trimmed(titles.begin()->second))));
  }
  if (count.value_or(found) == found) return;
  throw_invalid({fmt::format("line {}: the count is {}, but {} followed; correct or remove it",
                             count_line_, *count, found),
                 for_wrong_count});
}

}  // namespace knightpath::read
