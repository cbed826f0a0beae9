#pragma once

#include <functional>
#include <optional>
#include <string>
#include <variant>
#include <vector>

#include "read/rows/preamble.hpp"
#include "text/source.hpp"

namespace knightpath::text {

struct BadRow {
  std::string reason;
  bool is_past_limit = false;
};

struct NumberedRow {
  std::uint64_t line;
  std::variant<Row, BadRow> content;
};

/// A stretch of a batch file that can be worked on apart from the rest.
struct RowBlock {
  /// Rows that had to be read in sequence. They come before `text`.
  std::vector<NumberedRow> rows;
  /// Whole records, padded for `PlainRows`. Unless empty, they have a layout.
  std::string_view text;
  std::uint64_t line = 1;
  const RowLayout* layout = nullptr;
  std::vector<char> storage;

  /// Removes and parses the first record of `text`. Nothing if it is blank.
  std::optional<NumberedRow> take_row(Fields& scratch);
};

/// Cuts a batch file into blocks, in memory that does not grow with the file.
class RowReader {
 public:
  struct Config {
    std::size_t block_bytes = 1U << 18U;
    /// If given, fields are read in this order, whatever the line breaks.
    std::optional<RowLayout> fields = std::nullopt;
    bool letters_are_squares = false;
    std::function<void(const std::string&)> warn = {};
  };

  RowReader(TextSource source, Config config);

  /// Waits only until there is one whole record. Returns false at the end.
  /// Throws `InvalidInput` for a failed read or a header that makes no question.
  bool next(RowBlock& block);

  /// After the last block. Warns if the file began with a count other than this, and throws
  /// `InvalidInput` if it was all titles.
  void conclude(std::uint64_t rows) const;

  [[nodiscard]] const TextSource& source() const { return source_; }

 private:
  std::size_t fill(RowBlock& block);
  [[nodiscard]] std::size_t whole_records(std::string_view text, bool more_may_come) const;
  void read_preamble(RowBlock& block);
  void read_field_stream(RowBlock& block);

  TextSource source_;
  Config config_;
  Preamble preamble_;
  std::optional<RowLayout> layout_;
  std::string unfinished_;
  std::uint64_t line_ = 1;
  bool ended_ = false;
  bool in_long_row_ = false;
  /// With `Config::fields`: those of the question so far, and the line of its first.
  std::vector<std::string> loose_fields_;
  std::uint64_t loose_line_ = 0;
};

}  // namespace knightpath::text
