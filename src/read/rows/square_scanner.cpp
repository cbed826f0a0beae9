#include "read/rows/square_scanner.hpp"

#include <algorithm>
#include <utility>

#include "read/rows/labels.hpp"
#include "text/numbers.hpp"
#include "text/strings.hpp"

namespace knightpath::text {
namespace {

std::string without_arrows(std::string_view line) {
  std::string plain(line);
  for (const std::string_view arrow : {"->", "\u2192"}) {
    for (std::size_t at = 0; (at = plain.find(arrow, at)) != std::string::npos;) {
      plain.replace(at, arrow.size(), arrow.size(), ' ');
    }
  }
  for (std::size_t at = 0; at + 1 < plain.size(); ++at) {
    if (plain[at] == '-' && is_letter(plain[at + 1])) plain[at] = ' ';
  }
  return plain;
}

bool is_x(Column column) { return column == Column::x1 || column == Column::x2; }
bool is_y(Column column) { return column == Column::y1 || column == Column::y2; }

bool holds_squares(const Labelled& each) {
  const std::string label = lowered(each.label);
  const bool is_listed = label.starts_with("knight") || label.starts_with("wall") ||
                         names_walls(label) || label == "route" || label == "path";
  const bool is_known =
      each.column < Column::width || each.column == Column::from || each.column == Column::to;
  // "Walls: 2" and "Route: the long way" are titles.
  Fields fields;
  split_fields(each.value, any_separator, fields);
  const bool starts_with_square =
      !fields.empty() &&
      (read_name(fields[0]) ? fields[0].size() > 1
                            : is_numeric(fields[0]) && fields.size() > 1 && is_numeric(fields[1]));
  if (each.column < Column::width) return fields.size() == 1 && is_numeric(fields[0]);
  return (is_known || is_listed) && starts_with_square;
}

}  // namespace

void SquareScanner::take(const TypedSquare& square) {
  ++count_;
  take_(square);
}

void SquareScanner::scan(std::string_view piece) {
  const std::string plain = kind_ == ListOf::walls ? std::string(piece) : without_arrows(piece);
  split_fields(plain, any_separator, fields_);
  require_no_thousands(fields_);
  for (const std::string_view field : fields_) {
    if (first_number_) {
      take({Spelling::numbers, {*std::exchange(first_number_, {}), parse_integer(field)}});
    } else if (is_numeric(field)) {
      first_number_ = parse_integer(field);
    } else if (field.size() == 1 && !is_letter(field.front())) {
      refuse_square(field);
    } else {
      take(parse_typed_square(field));
    }
  }
}

void SquareScanner::end_line() {
  if (first_number_) refuse_square(std::to_string(*first_number_));
}

bool SquareScanner::scan_labelled(std::string_view line) {
  if (!has_any(line, "=:")) return false;
  std::vector<Labelled> values = labelled_values(line);
  if (values.empty() || !std::ranges::all_of(values, holds_squares)) return false;
  if (values.size() == 2 && values[0].column == Column::to && values[1].column == Column::from) {
    std::swap(values[0], values[1]);
  }
  for (std::size_t index = 0; index < values.size(); ++index) {
    if (values[index].column >= Column::width) continue;
    // A coordinate must stand beside its other one, and x goes first.
    if (index + 1 == values.size()) refuse_square(trimmed(line));
    if (is_y(values[index].column)) std::swap(values[index], values[index + 1]);
    if (!is_x(values[index].column) || !is_y(values[index + 1].column)) {
      refuse_square(trimmed(line));
    }
    ++index;
  }
  scan(joined_values(values));
  end_line();
  return true;
}

}  // namespace knightpath::text
