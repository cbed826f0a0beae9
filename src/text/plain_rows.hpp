#pragma once

#include <array>
#include <cstdint>
#include <string_view>
#include <vector>

#include "text/row_layout.hpp"

namespace knightpath::text {

/// The fast reader, for rows that are bare integers of up to 15 digits with single separators.
/// Whatever it declines goes to `RowLayout::parse`, which would read these rows the same.
class PlainRows {
 public:
  static constexpr std::size_t capacity = 1024;
  /// The text must end in an LF and be followed by this many readable bytes.
  static constexpr std::size_t padding = 32;

  explicit PlainRows(const RowLayout& layout);

  /// Removes up to `capacity` plain rows from the front of the text, and returns how many.
  std::size_t take(std::string_view& text);

  /// The values of a numeric column in the rows last taken.
  [[nodiscard]] const std::int64_t* column(Column column) const {
    return &values_[static_cast<std::size_t>(column) * capacity];
  }

  /// One of the rows last taken.
  [[nodiscard]] Row row(std::size_t index) const;

 private:
  const RowLayout& layout_;
  /// For each field, where its column starts in `values_`; empty if no row can be plain.
  std::vector<std::size_t> targets_;
  std::array<bool, 256> is_separator_{};
  std::vector<std::int64_t> values_;
};

}  // namespace knightpath::text
