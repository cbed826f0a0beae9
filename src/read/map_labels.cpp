#include <algorithm>

#include "read/map_text.hpp"
#include "text/split.hpp"

namespace knightpath::read {
using namespace text;
namespace {

/// The start of a line, in lower case and without separators.
std::string packed(std::string_view line) {
  std::string cells = lowered(line.substr(0, 1U << 16U));
  std::erase_if(cells, [](char c) { return is_one_of(c, cell_separators) || c == '|'; });
  return cells;
}

/// How the rows are numbered, and at which of their ends.
struct RowLabels {
  std::int64_t first = 0;
  std::int64_t step = 0;
  bool on_left = false;
  bool on_right = false;

  /// The row without its labels. Empty if it does not have them.
  [[nodiscard]] std::string_view cells_in(std::string_view row, std::int64_t index) const {
    row = trimmed(row);
    const std::string label = std::to_string(first + step * index);
    const std::size_t start = on_left ? row.find_first_not_of(all_digits) : 0;
    const std::size_t end = on_right ? row.find_last_not_of(all_digits) + 1 : row.size();
    const bool has_them =
        (!on_left || row.substr(0, start) == label) && (!on_right || row.substr(end) == label);
    return has_them && start < end ? stripped(row.substr(start, end - start), " |") : "";
  }

  /// Whether each row that is not blank has its label, and the rest of it passes the test.
  template <class Test>
  [[nodiscard]] bool fit(MapLines rows, Test test) const {
    std::int64_t index = 0;
    return std::ranges::all_of(rows, [&](std::string_view line) {
      if (has_only(line, map_blanks)) return true;
      const std::string_view cells = cells_in(line, index++);
      return !cells.empty() && test(cells, line);
    });
  }
};

/// Each row must have its label, and then a cell for each column. With no columns to count, the
/// labels must fall as a chessboard's do, be the only digits and stand apart.
std::optional<RowLabels> find_row_labels(const MapText& map, MapLines rows, std::int64_t height,
                                         std::string_view column_labels) {
  const std::size_t columns = labelled_columns(column_labels);
  // With a list of walls, digits may be marks, and 2 above 1 may be chance.
  if (height < (columns > 0 ? 1 : map.has_own_cells ? 3 : 2)) return std::nullopt;
  const auto is_row = [columns](std::string_view cells, std::string_view line) {
    if (columns > 0) return count_cells(cells) == columns;
    return has_any(trimmed(line), " \t,;|") && !has_any(cells, all_digits);
  };
  for (const auto& [left, right] : {std::pair{true, true}, {true, false}, {false, true}}) {
    const RowLabels falling{height, -1, left, right};
    const RowLabels rising{packed(column_labels).starts_with('0') ? 0 : 1, 1, left, right};
    if (!has_any(column_labels, all_digits) && falling.fit(rows, is_row)) return falling;
    if (columns > 0 && rising.fit(rows, is_row)) return rising;
  }
  return std::nullopt;
}

/// Whether a line's letters or digits count up, or down as from Black's side. Three digits often do
/// by chance, so they must start at 0 or 1.
bool is_counting(std::string_view line) {
  const std::string cells = packed(line);
  const auto steps_by = [&cells](int step) {
    const auto breaks = [step](char one, char next) { return next != one + step; };
    return std::ranges::adjacent_find(cells, breaks) == cells.end();
  };
  if (cells.size() < 3 || labelled_columns(line) > 0) return cells.size() >= 3;
  return is_letter(cells[0]) ? steps_by(1) || steps_by(-1)
                             : is_digit(cells[0]) && cells.size() > 3 && steps_by(1);
}

/// Labels on just one side could as well be cells, unless they are digits where no cell can be.
void judge_column_labels(MapText& map, std::string_view line, std::string_view row) {
  // On a keypad the count goes on from row to row.
  const std::string first_rows = packed(map.top()) + packed(map.below(map.top())).substr(0, 1);
  if (!is_counting(line) || is_counting(first_rows)) return;
  const bool has_numbers = has_any(line, all_digits) && labelled_columns(line) > 0;
  const bool fits = count_cells(line) == count_cells(row);
  if (fits && (map.has_own_cells || !has_numbers)) {
    map.fail(line, doubt_about(line, "the columns' labels"));
  }
  if (labelled_columns(line) != count_cells(row) || (fits && has_any(row, all_digits))) return;
  if (packed(line).starts_with('0')) {
    map.fail(line,
             "only the columns are numbered from 0; number the rows too, or remove this line");
  }
  map.erase(line);
}

void refuse_lone_row_labels(const MapText& map, std::string_view first_row, std::int64_t height) {
  const MapLines rows(std::string_view(map.text).substr(map.start_of(first_row)), map.budget);
  const auto fit = [&rows](RowLabels labels) {
    return labels.fit(rows, [](auto...) { return true; });
  };
  const auto numberings = {
      RowLabels{0, 1, true}, {1, 1, true}, {height, -1, true}, {height - 1, -1, true}};
  const auto has_next_letter = [next = 'a'](std::string_view row) mutable {
    return has_only(row, map_blanks) || packed(row).starts_with(next++);
  };
  if (height >= 3 &&
      (std::ranges::any_of(numberings, fit) || std::ranges::all_of(rows, has_next_letter))) {
    map.fail(first_row,
             "the first column looks like the rows' labels; remove it, label the columns too, or "
             "if it holds cells, put the map's size above the grid, like 8x6");
  }
}

}  // namespace

std::size_t labelled_columns(std::string_view line) {
  const std::string typed = packed(line);
  if (typed.size() < 2 || !is_one_of(typed[0], "a01")) return 0;
  const std::size_t fields = fields_in(line.substr(0, 1U << 16U)).size();
  const std::size_t count = fields == 1 ? typed.size() : fields;
  std::string counted;
  for (std::size_t index = 0; index < count; ++index) {
    const std::size_t number = index + (typed[0] == '1' ? 1 : 0);
    // Without separators, only the last digit of each fits.
    counted += typed[0] == 'a' ? std::string{static_cast<char>('a' + index % 26)}
                               : std::to_string(fields == 1 ? number % 10 : number);
  }
  return counted == typed ? count : 0;
}

void strip_labels(MapText& map) {
  const std::string_view top = map.top();
  const std::string_view bottom = map.bottom();
  const std::int64_t lines = map.count_rows();
  if (lines < 2) return;
  const bool has_top = labelled_columns(top) > 0;
  // A last line of numbers may be a row, unless it repeats the first.
  const bool has_bottom = labelled_columns(bottom) > 0 &&
                          (has_top ? packed(bottom) == packed(top) : !has_any(bottom, all_digits));
  const std::string columns = has_top ? std::string(top) : std::string(has_bottom ? bottom : "");
  const MapLines rows(
      {has_top ? top.end() : top.begin(), has_bottom ? bottom.begin() : bottom.end()}, map.budget);
  std::optional<RowLabels> labels =
      find_row_labels(map, rows, lines - (has_top ? 1 : 0) - (has_bottom ? 1 : 0), columns);
  const bool has_numbers = has_any(columns, all_digits);
  if (!labels && has_top && has_bottom && !has_numbers &&
      count_cells(map.below(top)) == labelled_columns(top)) {
    labels.emplace();
  }
  if (!labels) {
    judge_column_labels(map, top, map.below(top));
    judge_column_labels(map, bottom, map.top());
    refuse_lone_row_labels(map, top, lines);
    return refuse_lone_row_labels(map, map.below(top), lines - 1);
  }
  std::int64_t index = 0;
  for (const std::string_view line : rows) {
    if (has_only(line, map_blanks)) continue;
    const std::string_view cells = labels->cells_in(line, index++);
    map.erase({line.begin(), cells.begin()});
    map.erase({cells.end(), line.end()});
  }
  if (has_top) map.erase(top);
  if (has_bottom) map.erase(bottom);
  if (has_numbers) map.origin = packed(columns).starts_with('0') ? 0 : 1;
  // Where rank 1 is at the top, y runs as the ranks do, and a1 is the square so labelled.
  if (labels->step > 0 && !has_numbers) map.y_axis = YAxis::up;
}

}  // namespace knightpath::read
