#pragma once

#include <cstdint>
#include <optional>
#include <string>

#include "read/rows/row_layout.hpp"

namespace knightpath::text {

/// Reads what stands above the data of a file: titles, a count and a header.
class Preamble {
 public:
  /// With a map, a single letter may be a square.
  explicit Preamble(bool letters_are_squares, bool may_have_count = true)
      : letters_are_squares_(letters_are_squares), may_have_count_(may_have_count) {}

  /// Takes note of a line, and returns false if it is data or could be mistyped data.
  bool absorbs(std::string_view line, std::uint64_t number);

  /// The layout that a header gives, now that the first row shows whether it was one.
  /// Throws `InvalidInput` for a header that makes no question.
  [[nodiscard]] std::optional<RowLayout> header_layout(std::string_view first_row) const;

  /// For a file that has ended with no data. Throws `InvalidInput` if it was not meant to be empty.
  void require_more_than_titles() const;

  /// A warning, if a header is overruled or has walls, or the last title may have been a header
  /// whose names mean nothing here.
  [[nodiscard]] std::optional<Fault> doubt_about(const RowLayout& layout) const;

  /// A warning, if the file began with a count and it is not this.
  [[nodiscard]] std::optional<std::string> doubt_about_count(std::uint64_t rows) const;

  [[nodiscard]] std::optional<std::int64_t> count() const { return count_; }
  /// Whether there has been a header that cannot be a sentence.
  [[nodiscard]] bool is_table() const { return header_ && !header_->is_loose(); }
  [[nodiscard]] char separator() const { return is_table() ? header_->separator : any_separator; }

 private:
  [[nodiscard]] bool could_be_data(const Fields& fields) const;
  [[nodiscard]] bool is_row_under_header(std::string_view line) const;
  bool note_header(std::string_view line, std::uint64_t number);

  bool letters_are_squares_;
  bool may_have_count_;
  std::optional<std::int64_t> count_;
  std::optional<RowLayout> header_;
  std::uint64_t header_line_ = 0;
  /// The name of its column of walls, if it has one.
  std::string walls_column_;
  /// The first line that is not blank, as a message would name it.
  std::string first_line_;
  std::size_t title_fields_ = 0;
  std::uint64_t title_line_ = 0;
};

}  // namespace knightpath::text
