#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "read/rows/row_layout.hpp"

namespace knightpath::text {

/// Gathers fields into questions of a given layout, whatever the line breaks.
class FieldStream {
 public:
  explicit FieldStream(RowLayout layout) : layout_(std::move(layout)) {}

  /// Adds to `rows` the questions that the line ends.
  void take(std::string_view line, std::uint64_t number, std::vector<NumberedRow>& rows);

  /// Adds what is left over. If the file began with a `count` that makes a lone question whole, it
  /// was the first field, and the result is true.
  bool finish(std::optional<std::int64_t> count, std::vector<NumberedRow>& rows);

 private:
  void end_question(std::vector<NumberedRow>& rows);

  RowLayout layout_;
  bool has_had_question_ = false;
  // The question so far.
  std::vector<std::string> fields_;
  std::uint64_t line_ = 0;
  std::optional<Fault> fault_;
};

}  // namespace knightpath::text
