#pragma once

#include <iterator>
#include <optional>
#include <string>
#include <string_view>

#include "board/terrain.hpp"
#include "support/budget.hpp"
#include "support/fault.hpp"
#include "text/strings.hpp"

// The text of a map on its way to a rectangle of cells. Each step throws `InvalidInput`.
namespace knightpath::read {

/// The lines of a text that are not empty, less their ends. They are found afresh on each pass,
/// since a list of them could take eight times the text's memory. It is its own iterator.
class MapLines {
 public:
  using value_type = std::string_view;
  using difference_type = std::ptrdiff_t;

  MapLines(std::string_view text, Budget& budget) : rest_(text), budget_(&budget) { ++*this; }

  [[nodiscard]] MapLines begin() const { return *this; }
  [[nodiscard]] static std::default_sentinel_t end() { return {}; }
  bool operator==(std::default_sentinel_t /*end*/) const { return line_.empty(); }
  std::string_view operator*() const { return line_; }
  void operator++(int) { ++*this; }
  MapLines& operator++() {
    for (line_ = {}; line_.empty() && !rest_.empty(); budget_->spend(line_.size() + 1)) {
      line_ = text::stripped(text::take_until(rest_, '\n'), "\r");
    }
    return *this;
  }

 private:
  std::string_view line_;
  std::string_view rest_;
  Budget* budget_;
};

inline constexpr std::string_view cell_separators = " \t\r,;[]\"'";
/// A line of only these is no row, unless spaces are cells.
inline constexpr std::string_view map_blanks = " \t,;\"\r\n";

/// Characters, less the separators if there are any.
std::size_t count_cells(std::string_view text, bool is_separated = true);

/// A line, here, is always a view of `text`.
struct MapText {
  std::string text;
  Budget& budget;
  /// The characters that the user has named as walls or given a cost.
  std::string named;
  /// Digits, spaces and signs are cells only once the user has named some.
  bool has_own_cells;

  // What the steps have found.
  bool is_moving_ai = false;
  /// Whether the lines are now the rows of a list, and not the file's.
  bool is_list = false;
  std::optional<int> origin = std::nullopt;
  YAxis y_axis = YAxis::down;
  /// Whether `cell_separators` stand between the cells.
  bool is_separated = false;
  bool keeps_leading_spaces = false;
  bool keeps_trailing_spaces = false;
  /// A line with blanks at the edge of the grid, which were taken for a margin.
  std::string_view margin = {};
  std::int64_t width = 0;
  std::int64_t height = 0;

  [[nodiscard]] MapLines lines() const { return {text, budget}; }
  [[nodiscard]] std::size_t start_of(std::string_view line) const {
    return static_cast<std::size_t>(line.data() - text.data());
  }

  /// Lines that are not blank: the first, the one below a line, and the last. Else empty.
  [[nodiscard]] std::string_view top() const { return below({text.data(), 0}); }
  [[nodiscard]] std::string_view below(std::string_view line) const;
  [[nodiscard]] std::string_view bottom() const;
  /// How many such lines there are.
  [[nodiscard]] std::int64_t count_rows() const;

  /// Empties a line, or an end of one, where it stands, so that lines keep their numbers.
  void erase(std::string_view part) {
    text.replace(start_of(part), part.size(), part.size(), '\r');
  }

  /// The part of a line that holds cells.
  [[nodiscard]] std::string_view row_in(std::string_view line) const {
    if (keeps_trailing_spaces) return line;
    return keeps_leading_spaces ? text::trimmed_right(line) : text::trimmed(line);
  }

  [[noreturn]] void fail(std::string_view line, const std::string& reason,
                         Remedy remedy = Remedy::none) const;
  [[noreturn]] void refuse_empty_cell(std::string_view line) const {
    fail(line, "a cell is empty; write . for an open one");
  }
};

/// Runs all the steps. Every line that then has cells is a row, and the rows are alike.
void find_rows(MapText& map);
/// For a line that could be a row, but looks like `something` else.
std::string doubt_about(std::string_view line, std::string_view something);

/// Makes wide and box characters plain, and drops a Markdown code fence and a spreadsheet's `sep=;`
/// line.
void unwrap_map(MapText& map);
/// Gives each row of `[[0,1],[1,0]]`, `[".#","#."]` or `[0 1; 1 0]` a line of its own.
void split_listed_rows(MapText& map);
/// Drops the rules and outer bars of a table, and makes its other bars commas.
void flatten_table(MapText& map);
/// How many columns a line labels, if it counts up like `a b c`, `abc` or `0 1 2`. Else 0.
std::size_t labelled_columns(std::string_view line);
/// Drops the labels of rows and columns, and refuses those that could as well be cells.
void strip_labels(MapText& map);
/// Settles what is a cell, and checks that the rows are alike.
void measure_rows(MapText& map);

}  // namespace knightpath::read
