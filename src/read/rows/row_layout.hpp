#pragma once

#include <algorithm>
#include <array>
#include <optional>
#include <span>
#include <string>
#include <variant>
#include <vector>

#include "read/notation.hpp"
#include "read/option_values.hpp"
#include "read/rows/columns.hpp"
#include "support/fault.hpp"
#include "text/split.hpp"

namespace knightpath::read {

inline constexpr std::size_t longest_row = 1U << 20U;

/// One question of a batch file.
struct Row {
  std::optional<TypedSquare> from = std::nullopt;
  TypedSquare to = {};
  std::optional<BoardSize> size = std::nullopt;
  /// Each is as it was typed, or empty.
  std::string piece = {};
  std::string board = {};
  std::string fen = {};
  /// In a Moving AI scenario, `size` is the map's, and x and y count from 0 at its top left.
  bool is_scenario = false;
  /// The pieces of a meeting after the first two.
  std::vector<TypedSquare> others = {};

  bool operator==(const Row&) const = default;
};

struct BadRow {
  Fault fault;
  bool is_past_limit = false;
};

struct NumberedRow {
  std::uint64_t line;
  std::variant<Row, BadRow> content;
};

/// The row that `parse` returns, or the fault that it throws.
template <class Parse>
NumberedRow numbered(std::uint64_t line, Parse parse) {
  try {
    return {line, parse()};
  } catch (const InvalidInput& error) {
    return {line, BadRow{fault_of(error)}};
  }
}

template <class Parse>
bool parses(Parse parse) {
  return std::holds_alternative<Row>(numbered(0, parse).content);
}

/// A value for each numeric column.
using RowNumbers = std::array<std::int64_t, 6>;

/// What the fields of every row of one file mean. Whatever parses throws `InvalidInput`.
struct RowLayout {
  std::vector<Column> columns = {};
  char separator = text::any_separator;
  /// Rows may stop short of the header's last columns only if the first row did.
  std::size_t least_fields = columns.size();
  /// The columns' names as they were typed; none if the first row implied the columns.
  std::vector<std::string> names = {};
  Context context = {};
  /// Why the named columns do not make a question, if they do not.
  std::optional<std::string> fault = std::nullopt;
  bool is_scenario = false;
  /// Whether more chess names may follow the two, as the pieces of a meeting.
  bool takes_others = false;

  /// The layout that a first row without a header implies.
  static RowLayout of_row(std::string_view line, bool is_meeting);
  /// From a header or a question's labels. The columns need not make a question.
  static RowLayout of_names(std::vector<std::string> names, char separator, const Context& context);
  /// From a list like `size,x1,y1,x2,y2`.
  static RowLayout of_fields(std::string_view list);

  [[nodiscard]] bool has(Column column) const { return std::ranges::count(columns, column) != 0; }

  /// Whether a column gives all or part of the start, the target or the board.
  [[nodiscard]] bool gives(Column whole) const {
    return std::ranges::count(columns, whole, whole_of) != 0;
  }

  /// Whether a link may stand before this field, as it does in `a1 -> h8`.
  [[nodiscard]] bool may_link_to(std::size_t field) const {
    return field > 0 && field < columns.size() && whole_of(columns[field - 1]) == Column::from &&
           whole_of(columns[field]) == Column::to;
  }

  /// Whether a tab or a sign divides the fields, and not the spaces that a sentence has too.
  [[nodiscard]] bool is_csv() const { return separator != ' ' && separator != text::any_separator; }

  /// Whether the record parses, whatever its unknown columns hold.
  [[nodiscard]] bool accepts(std::string_view record) const;

  /// Whether a record is blank or a comment. In CSV, a whole row whose id starts with # is not.
  [[nodiscard]] bool skips(std::string_view record) const {
    return text::is_blank(record) && (!is_csv() || is_used(columns.front()) ||
                                      text::trimmed(record).starts_with("# ") || !accepts(record));
  }

  [[nodiscard]] Row parse(std::span<const std::string_view> fields) const;
  /// Splits the record, into `scratch`, and parses it.
  [[nodiscard]] Row parse(std::string_view record, text::Fields& scratch) const;

  /// Completes the row with those of the numbers that this layout has.
  void put_numbers(Row& row, const RowNumbers& numbers) const;
};

}  // namespace knightpath::read
