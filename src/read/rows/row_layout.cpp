#include "read/rows/row_layout.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <map>

#include "text/numbers.hpp"
#include "text/strings.hpp"

namespace knightpath::text {
namespace {

using enum Column;

constexpr std::array<std::string_view, 12> column_names{
    "x1", "y1", "x2", "y2", "width", "height", "size", "from", "to", "piece", "board", "fen"};

std::string name_of(Column column) {
  const std::string name(column_names[static_cast<std::size_t>(column)]);
  return column == x2 || column == y2 ? fmt::format("{} (or {})", name, name.front()) : name;
}

/// `From X`, `from_x` and `fromX` are one name.
std::string plain_name(std::string_view name) {
  std::string plain = lowered(narrowed(unwrapped(name)));
  std::erase_if(plain, [](char c) { return is_one_of(c, " _-"); });
  return plain;
}

std::int64_t parse_cell(std::string_view cell, char separator) {
  if (cell.starts_with('(') && cell.ends_with(')') && is_numeric(unwrapped(cell))) {
    throw InvalidInput(fmt::format("{} may be a spreadsheet's negative number; drop the brackets",
                                   in_quotes(cell)));
  }
  cell = unwrapped(cell);
  if (separator == ';') {
    // Where semicolons divide fields, a comma marks decimals and a point may mark thousands.
    if (cell.ends_with(",0") || cell.ends_with(",00")) {
      return parse_integer(cell.substr(0, cell.rfind(',')));
    }
    if (cell.ends_with(".000")) {
      throw InvalidInput(
          fmt::format("{} may have a thousands separator; write digits alone", in_quotes(cell)));
    }
  }
  return parse_integer(cell);
}

std::string& setting_in(Row& row, Column column) {
  return column == piece ? row.piece : column == board ? row.board : row.fen;
}

void require_shape(const RowLayout& layout, std::span<const std::string_view> fields) {
  const auto is_empty = [](std::string_view field) { return unwrapped(field).empty(); };
  const std::size_t most = layout.columns.size();
  if (fields.size() >= layout.least_fields &&
      std::ranges::all_of(fields.subspan(std::min(most, fields.size())), is_empty)) {
    return;
  }
  throw InvalidInput(fmt::format("expected {} fields, like the {}, but found {}", most,
                                 layout.has_header ? "header" : "first row", fields.size()));
}

/// A bucket, a map's name, its size, the two squares and a length.
std::optional<RowLayout> scenario_layout(std::string_view line) {
  RowLayout layout{{ignored, ignored, width, height, x1, y1, x2, y2, ignored}};
  layout.separator = has_any(line, "\t") ? '\t' : ' ';
  layout.least_fields = layout.columns.size();
  layout.is_named = layout.is_scenario = true;
  const bool names_a_map = line.find(std::string(".map") + layout.separator) != std::string::npos;
  return names_a_map && layout.accepts(line) ? std::optional(layout) : std::nullopt;
}

}  // namespace

bool names_walls(std::string_view name) {
  constexpr std::array names{"blocked", "block", "blocks", "walls", "wall", "obstacles"};
  return std::ranges::count(names, plain_name(name)) != 0;
}

std::vector<Column> name_columns(std::span<const std::string_view> names) {
  std::vector<std::string> plain;
  for (const std::string_view name : names) plain.push_back(plain_name(name));
  const auto has = [&plain](std::string_view name) { return std::ranges::count(plain, name) != 0; };

  std::map<std::string_view, Column> known{{"fromx", x1}, {"fromy", y1}, {"tox", x2}, {"toy", y2}};
  for (std::size_t index = 0; index < column_names.size(); ++index) {
    known[column_names[index]] = static_cast<Column>(index);
  }
  if (!has("x2") && !has("tox")) known.insert({{"x", x2}, {"y", y2}});
  if (std::ranges::all_of(std::array{"a", "b", "c", "d", "e", "f"}, has)) {
    known.insert({{"a", width}, {"b", height}, {"c", x1}, {"d", y1}, {"e", x2}, {"f", y2}});
  }
  std::vector<Column> columns;
  columns.reserve(plain.size());
  for (const std::string& name : plain) {
    columns.push_back(known.contains(name) ? known[name] : ignored);
  }
  // Beside coordinates, `from` and `to` hold labels, such as the names of places.
  if (std::ranges::count(columns, x1) != 0) std::ranges::replace(columns, from, ignored);
  if (std::ranges::count(columns, x2) != 0 && std::ranges::count(columns, x1) != 0) {
    std::ranges::replace(columns, to, ignored);
  }
  return columns;
}

std::optional<std::string> fault_in(std::span<const Column> columns) {
  const auto count = [columns](Column column) { return std::ranges::count(columns, column); };
  for (const Column column : {x1, y1, x2, y2, width, height, size, from, to, piece, board, fen}) {
    if (count(column) > 1) return fmt::format("two columns mean {}", name_of(column));
  }
  for (const auto& [one, other] : {std::pair{x1, y1}, {x2, y2}, {width, height}}) {
    if (count(one) == count(other)) continue;
    return fmt::format("the column {} is missing", name_of(count(one) == 0 ? one : other));
  }
  if (count(size) != 0 && count(width) != 0) return "size cannot be combined with width and height";
  if (count(size) + count(width) + count(board) + count(fen) > 1) {
    return "only one of board, fen and a size may give the board";
  }
  if (count(x2) + count(to) != 1) {
    return "exactly one of x2 and y2, x and y, or to must give the target";
  }
  return std::nullopt;
}

std::optional<RowLayout> RowLayout::of_row(std::string_view line) {
  if (auto scenario = scenario_layout(line)) return scenario;
  Fields fields;
  split_fields(line, any_separator, fields);
  const auto with = [](std::vector<Column> columns) {
    const std::size_t count = columns.size();
    return RowLayout{std::move(columns), any_separator, count};
  };
  const bool all_names = std::ranges::all_of(
      fields, [](std::string_view field) { return read_name(field).has_value(); });
  if (fields.size() == 1 && all_names) return with({to});
  if (fields.size() == 2 && all_names) return with({from, to});
  if (fields.size() == 2 && std::ranges::all_of(fields, is_numeric)) return with({x2, y2});
  if (fields.size() == 4) return with({x1, y1, x2, y2});
  if (fields.size() == 6) return with({width, height, x1, y1, x2, y2});
  return std::nullopt;
}

RowLayout RowLayout::of_names(std::string_view names) {
  Fields fields;
  split_fields(names, any_separator, fields);
  RowLayout layout{name_columns(fields), any_separator, fields.size(), false, true};
  if (const auto unknown = std::ranges::find(layout.columns, ignored);
      unknown != layout.columns.end()) {
    throw InvalidInput(
        fmt::format("{} is not a field; use x1, y1, x2, y2, x, y, from, to, width, height, size, "
                    "piece, board or fen",
                    in_quotes(fields[static_cast<std::size_t>(unknown - layout.columns.begin())])));
  }
  if (const auto fault = fault_in(layout.columns)) throw InvalidInput(*fault);
  return layout;
}

bool RowLayout::has(Column column) const {
  return std::ranges::find(columns, column) != columns.end();
}

Row RowLayout::parse(std::span<const std::string_view> fields) const {
  require_shape(*this, fields);
  Row row;
  RowNumbers numbers{};
  for (std::size_t index = 0; index < columns.size(); ++index) {
    const Column column = columns[index];
    if (column == ignored) continue;
    if (index >= fields.size() || unwrapped(fields[index]).empty()) {
      if (is_setting(column)) continue;
      throw InvalidInput(fmt::format("the field {} is empty", name_of(column)));
    }
    const std::string_view field = fields[index];
    // Only in a table is a lone digit a map's mark, and not a row of numbers that was cut off.
    if ((column == from || column == to) && is_loose() && is_numeric(field)) refuse_square(field);
    if (column == from) {
      row.from = parse_typed_square(field);
    } else if (column == to) {
      row.to = parse_typed_square(field);
    } else if (column == size) {
      row.size = parse_board_size(unwrapped(field));
    } else if (is_setting(column)) {
      setting_in(row, column) = unwrapped(field);
    } else {
      numbers[static_cast<std::size_t>(column)] = parse_cell(field, separator);
    }
  }
  return with_numbers(row, numbers);
}

Row RowLayout::parse(std::string_view record, Fields& scratch) const {
  split_fields(record, separator, scratch);
  if (separator == any_separator) require_no_thousands(scratch);
  return parse(scratch);
}

bool RowLayout::parses(const Fields& fields) const {
  return std::holds_alternative<Row>(numbered(0, [&] { return parse(fields); }).content);
}

bool RowLayout::accepts(std::string_view record) const {
  Fields scratch;
  return std::holds_alternative<Row>(numbered(0, [&] { return parse(record, scratch); }).content);
}

Row RowLayout::with_numbers(Row row, const RowNumbers& numbers) const {
  if (has(x1)) row.from = {Spelling::numbers, {numbers[0], numbers[1]}};
  if (has(x2)) row.to = {Spelling::numbers, {numbers[2], numbers[3]}};
  if (has(width)) row.size = {numbers[4], numbers[5]};
  row.is_scenario = is_scenario;
  return row;
}

}  // namespace knightpath::text
