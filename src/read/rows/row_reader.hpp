#pragma once

#include "read/rows/gatherer.hpp"
#include "text/source.hpp"

namespace knightpath::read {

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
  std::optional<NumberedRow> take_row(text::Fields& scratch);
};

/// Cuts a batch file into blocks, in memory that does not grow with the file.
class RowReader {
 public:
  struct Config {
    std::size_t block_bytes = 1U << 18U;
    /// If given, fields are read in this order, whatever the line breaks.
    std::optional<RowLayout> fields = std::nullopt;
    Context context = {};
    /// Whether a lone number at the top is the count of the rows.
    bool may_have_count = true;
    /// Whether a row may name more than two pieces.
    bool is_meeting = false;
  };

  RowReader(text::TextSource source, Config config);

  /// Waits only until there is one whole record. Returns false at the end.
  /// Throws `InvalidInput` for a failed read or for a bad header or title.
  bool next(RowBlock& block);

  /// After the last block. Throws `InvalidInput` if the file began with a count other than this,
  /// or was all titles.
  void conclude(std::uint64_t rows);

  [[nodiscard]] const text::TextSource& source() const { return source_; }

 private:
  void read_in_sequence();
  std::string_view read_records(std::vector<char>& storage);

  text::TextSource source_;
  Config config_;
  Preamble preamble_;
  std::vector<NumberedRow> rows_;
  std::unique_ptr<Gatherer> gatherer_;
  /// Set at the first row, if the rows can be read apart from one another.
  std::optional<RowLayout> layout_;
  /// The source counts only the lines that are read in sequence.
  std::uint64_t lines_in_blocks_ = 0;
  /// A row that is too long is reported at once, and only then passed over.
  bool is_in_long_row_ = false;
  bool json_had_start_ = false;
};

}  // namespace knightpath::read
