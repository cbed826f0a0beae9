#pragma once

#include <array>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "read/notation.hpp"
#include "read/option_values.hpp"
#include "text/split.hpp"
#include "text/strings.hpp"

namespace knightpath::text {

/// One question of a batch file.
struct Row {
  std::optional<TypedSquare> from;
  TypedSquare to;
  std::optional<BoardSize> size;

  bool operator==(const Row&) const = default;
};

/// The numeric columns come first, in the order in which `PlainRows` stores them.
enum class Column : std::uint8_t {
  x1,
  y1,
  x2,
  y2,
  width,
  height,
  size,
  from,
  to,
  reserved,
  ignored
};

/// A value for each numeric column.
using RowNumbers = std::array<std::int64_t, 6>;

/// The meaning of each name in a header.
std::vector<Column> name_columns(std::span<const std::string_view> names);

/// Why these columns do not make a question, if they do not.
std::optional<std::string> fault_in(std::span<const Column> columns);

/// What the fields of every row of one file mean.
struct RowLayout {
  std::vector<Column> columns;
  char separator = any_separator;
  /// Rows may stop short of the header's last columns only if the first row did.
  std::size_t least_fields = 0;
  bool has_header = false;
  /// Whether the columns were named, by a header or by the user, and not inferred.
  bool is_named = has_header;

  /// The layout that a first row without a header implies, if its shape is a question's.
  static std::optional<RowLayout> of_row(const Fields& fields);

  /// From a list like `size,x1,y1,x2,y2`. Throws `InvalidInput`.
  static RowLayout of_names(std::string_view names);

  [[nodiscard]] bool has(Column column) const;

  /// Whether its separator could as well be the spaces of a sentence.
  [[nodiscard]] bool is_loose() const { return separator == ' ' || separator == any_separator; }

  /// Whether the record splits into fields that `parse` takes.
  [[nodiscard]] bool accepts(std::string_view record) const;

  /// Whether a record is blank or a comment. In CSV, a whole row whose id starts with # is not.
  [[nodiscard]] bool skips(std::string_view record) const {
    return is_blank(record) && (is_loose() || columns.front() != Column::ignored ||
                                trimmed(record).starts_with("# ") || !accepts(record));
  }

  /// Throws `InvalidInput`.
  [[nodiscard]] Row parse(std::span<const std::string_view> fields) const;

  /// The row, completed by those of the numbers that this layout has.
  [[nodiscard]] Row with_numbers(Row row, const RowNumbers& numbers) const;
};

}  // namespace knightpath::text
