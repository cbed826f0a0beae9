#include "read/rows/row_layout.hpp"

#include <fmt/format.h>

#include <utility>

#include "text/numbers.hpp"

namespace knightpath::read {
using namespace text;
namespace {

using enum Column;

std::int64_t parse_cell(std::string_view cell, char separator) {
  // Where semicolons divide fields, a comma marks decimals and a point may mark thousands.
  if (separator == ';' && (cell.ends_with(",0") || cell.ends_with(",00"))) {
    return parse_integer(cell.substr(0, cell.rfind(',')));
  }
  if (separator == ';' && cell.ends_with(".000")) {
    throw InvalidInput(in_quotes(cell) + " may have a thousands separator; write digits alone");
  }
  return parse_integer(cell);
}

/// Puts the field of a used column in its place.
void read_field(const RowLayout& layout, Column column, std::string_view field, Row& row,
                RowNumbers& numbers) {
  const std::string_view bare = unwrapped(field);
  if (is_setting(column)) {
    (column == piece ? row.piece : column == board ? row.board : row.fen) = bare;
  } else if (bare.empty()) {
    throw InvalidInput("the value is empty");
  } else if (column == from || column == to) {
    // Only in a table is a lone digit a map's mark, and not a row of numbers that was cut off.
    if (is_numeric(field) && !(layout.is_csv() && layout.context.marks)) refuse_square(field);
    (column == from ? row.from.emplace() : row.to) = parse_typed_square(field);
  } else if (column == size) {
    row.size = parse_board_size(bare);
  } else if (field.starts_with('(') && field.ends_with(')') && is_numeric(bare)) {
    throw InvalidInput(in_quotes(field) +
                       " may be a spreadsheet's negative number; drop the brackets");
  } else {
    numbers[static_cast<std::size_t>(column)] = parse_cell(bare, layout.separator);
  }
}

/// A bucket, a map's name, its size, the two squares and a length.
std::optional<RowLayout> scenario_layout(std::string_view line) {
  const RowLayout layout{.columns = {note, note, width, height, x1, y1, x2, y2, note},
                         .separator = has_any(line, "\t") ? '\t' : ' ',
                         .is_scenario = true};
  const bool names_a_map = line.find(std::string(".map") + layout.separator) != npos;
  return names_a_map && layout.accepts(line) ? std::optional(layout) : std::nullopt;
}

}  // namespace

RowLayout RowLayout::of_row(std::string_view line, bool is_meeting) {
  if (auto scenario = scenario_layout(line)) return *scenario;
  Fields fields;
  split_linked(line, fields);
  std::erase(fields, arrow);
  const std::size_t count = fields.size();
  if (std::ranges::all_of(fields, [](auto field) { return read_name(field).has_value(); })) {
    if (count == 1) return {{to}};
    if (count == 2 || is_meeting) return {.columns = {from, to}, .takes_others = is_meeting};
  }
  if (count == 2 && std::ranges::all_of(fields, is_numeric)) return {{x2, y2}};
  if (count == 4) return {{x1, y1, x2, y2}};
  const auto is_grouped_by = [&fields](std::size_t group) {
    return divider_between(fields[0], fields[1]) !=
           divider_between(fields[group - 1], fields[group]);
  };
  if (count == 6 && is_meeting && is_grouped_by(2)) {
    throw InvalidInput(
        "three pairs may be three pieces, or a board and two; write three pieces as "
        "chess names, or a board as six plain numbers");
  }
  if (count == 6 && (is_grouped_by(2) || !is_grouped_by(3))) {
    return {{width, height, x1, y1, x2, y2}};
  }
  throw_invalid(
      {fmt::format("{} is not a question: expected 2, 4 or 6 numbers, or 1 or 2 chess names",
                   in_quotes(trimmed(line))),
       count == 1 && is_numeric(fields[0]) ? Remedy::name_the_fields : Remedy::none});
}

RowLayout RowLayout::of_names(std::vector<std::string> names, char separator,
                              const Context& context) {
  const std::vector<Column> columns = name_columns(names, context);
  std::optional<std::string> fault = fault_in(columns);
  if (const auto stray = std::ranges::find(columns, unknown); fault && stray != columns.end()) {
    const std::string name = in_quotes(unwrapped(names.begin()[stray - columns.begin()]));
    fault = name + " is not a known name, and " + *fault;
  }
  return {columns, separator, names.size(), std::move(names), context, fault};
}

RowLayout RowLayout::of_fields(std::string_view list) {
  const Fields fields = fields_in(list);
  RowLayout layout = of_names({fields.begin(), fields.end()}, any_separator, {});
  for (std::size_t index = 0; index < fields.size(); ++index) {
    if (layout.columns[index] != unknown) continue;
    throw InvalidInput(
        fmt::format("{} is not a field, or repeats one; use x1, y1, x2, y2, x, y, from, to, width, "
                    "height, size, piece, board, fen or note",
                    in_quotes(fields[index])));
  }
  if (layout.fault) throw InvalidInput(*layout.fault);
  return layout;
}

Row RowLayout::parse(std::span<const std::string_view> fields) const {
  Row row{.is_scenario = is_scenario};
  const auto extra = fields.subspan(std::min(columns.size(), fields.size()));
  const auto is_empty = [](std::string_view field) { return unwrapped(field).empty(); };
  if (fields.size() < least_fields || !(takes_others || std::ranges::all_of(extra, is_empty))) {
    throw InvalidInput(fmt::format("expected {} fields, like the {}, but found {}", columns.size(),
                                   names.empty() ? "first row" : "header", fields.size()));
  }
  for (const std::string_view field : takes_others ? extra : extra.first(0)) {
    if (is_numeric(field)) refuse_square(field);
    row.others.push_back(parse_typed_square(field));
  }
  const auto sums_up = [](auto cell) { return is_word_of(cell, "Total TOTAL total Sum Average"); };
  if (!is_used(columns[0]) && sums_up(fields[0])) {
    throw InvalidInput("this row seems to sum up the others; remove it");
  }
  RowNumbers numbers{};
  for (std::size_t index = 0; index < columns.size(); ++index) {
    const std::string_view field = index < fields.size() ? fields[index] : "";
    if (columns[index] == unknown && could_change_question(names[index], field, context)) {
      const std::string name = in_quotes(unwrapped(names[index]));
      throw_invalid(
          {fmt::format("{} is not used, but its value, {}, could be part of the question; "
                       "rename or remove it",
                       name, in_quotes(field)),
           Remedy::ignore_the_name, name});
    }
    try {
      if (is_used(columns[index])) read_field(*this, columns[index], field, row, numbers);
    } catch (const InvalidInput& error) {
      if (names.empty()) throw;
      rethrow_with_prefix(error, in_quotes(unwrapped(names[index])) + ": ");
    }
  }
  put_numbers(row, numbers);
  return row;
}

Row RowLayout::parse(std::string_view record, Fields& scratch) const {
  if (separator != any_separator) {
    split_fields(record, separator, scratch);
    return parse(scratch);
  }
  split_linked(record, scratch);
  if (const auto link = std::ranges::find(scratch, arrow); link != scratch.end()) {
    const bool joins_squares = may_link_to(static_cast<std::size_t>(link - scratch.begin()));
    scratch.erase(link);
    if (!joins_squares || scratch.size() != columns.size()) {
      split_fields(record, separator, scratch);
    }
  }
  require_no_thousands(scratch);
  // Under `from,to`, two numbers are one square.
  for (std::size_t at = 0; at + 1 < scratch.size() && at < names.size(); ++at) {
    if ((columns[at] != from && columns[at] != to) || !is_numeric(scratch[at])) continue;
    scratch[at] = {scratch[at].begin(), scratch[at + 1].end()};
    scratch.erase(scratch.begin() + static_cast<std::ptrdiff_t>(at) + 1);
  }
  return parse(scratch);
}

bool RowLayout::accepts(std::string_view record) const {
  RowLayout lenient = *this;
  std::ranges::replace(lenient.columns, unknown, note);
  Fields scratch;
  return parses([&] { return lenient.parse(record, scratch); });
}

void RowLayout::put_numbers(Row& row, const RowNumbers& numbers) const {
  if (has(x1)) row.from = {Spelling::numbers, {numbers[0], numbers[1]}};
  if (has(x2)) row.to = {Spelling::numbers, {numbers[2], numbers[3]}};
  if (has(width)) row.size = {numbers[4], numbers[5]};
}

}  // namespace knightpath::read
