#include "read/rows/row_reader.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <utility>

#include "read/rows/plain_rows.hpp"
#include "text/numbers.hpp"
#include "text/strings.hpp"

namespace knightpath::text {
namespace {

constexpr std::size_t longest_row = 1U << 20U;
constexpr std::size_t npos = std::string_view::npos;

/// Counts in byte-wide sums, which compilers vectorise many times better than std::count.
std::uint64_t count_lines(std::string_view text) {
  constexpr std::size_t lanes = 64;
  constexpr std::size_t most_rounds = 255;
  std::uint64_t lines = 0;
  while (text.size() >= lanes) {
    std::array<std::uint8_t, lanes> sums{};
    for (std::size_t round = std::min(most_rounds, text.size() / lanes); round > 0; --round) {
      for (std::size_t lane = 0; lane < lanes; ++lane) {
        sums[lane] += static_cast<std::uint8_t>(text[lane] == '\n');
      }
      text.remove_prefix(lanes);
    }
    for (const std::uint8_t sum : sums) lines += sum;
  }
  return lines + static_cast<std::uint64_t>(std::ranges::count(text, '\n'));
}

template <class Parse>
NumberedRow numbered(std::uint64_t line, Parse parse) {
  try {
    return {line, parse()};
  } catch (const InvalidInput& error) {
    return {line, BadRow{error.what()}};
  }
}

BadRow shapeless(const Fields& fields, std::string_view line) {
  const bool is_lone_number = fields.size() == 1 && is_numeric(fields[0]);
  return {fmt::format(
      "{} is not a question: expected 2, 4 or 6 numbers, or 1 or 2 chess names{}",
      in_quotes(trimmed(line)),
      is_lone_number ? "; if a question spans lines, name its fields with --fields" : "")};
}

}  // namespace

std::optional<NumberedRow> RowBlock::take_row(Fields& scratch) {
  const std::string_view record =
      text.substr(0, record_end(text, layout->separator, false).value());
  text.remove_prefix(record.size() + 1);
  const std::uint64_t first_line = std::exchange(line, line + 1 + count_lines(record));
  if (layout->skips(record)) return std::nullopt;
  return numbered(first_line, [&] {
    split_fields(record, layout->separator, scratch);
    return layout->parse(scratch);
  });
}

RowReader::RowReader(TextSource source, Config config)
    : source_(std::move(source)),
      config_(std::move(config)),
      preamble_(config_.letters_are_squares) {}

std::size_t RowReader::whole_records(std::string_view text, bool more_may_come) const {
  const char separator = layout_ ? layout_->separator : any_separator;
  if (separator == any_separator || text.find('"') == npos) return text.rfind('\n') + 1;
  std::size_t size = 0;
  while (const auto end = record_end(text.substr(size), separator, more_may_come)) size += *end + 1;
  return size;
}

/// Reads into the block's storage until that holds a whole record, and returns the size of all
/// whole records. A row that is too long is reported at once, and dropped by the next call.
std::size_t RowReader::fill(RowBlock& block) {
  const auto room_for = [&block](std::size_t bytes) {
    block.storage.resize(std::max(block.storage.size(), bytes + 1 + 2 * PlainRows::padding));
    return &block.storage[PlainRows::padding];
  };
  char* storage = room_for(unfinished_.size());
  std::size_t size = unfinished_.copy(storage, npos);
  for (;;) {
    const std::string_view text(storage, size);
    const std::size_t first_line = std::min(size, text.find('\n'));
    if (in_long_row_ && size > 0) {
      in_long_row_ = first_line == size;
      const std::string_view rest = text.substr(std::min(size, first_line + 1));
      std::ranges::copy(rest, storage);
      size = rest.size();
      continue;
    }
    if (first_line > longest_row) {
      block.rows.push_back({line_++, BadRow{"the row is past the limit of 1 MiB", true}});
      in_long_row_ = true;
      unfinished_ = text.substr(first_line);
      return 0;
    }
    const std::size_t whole = whole_records(text, !ended_ && size <= longest_row);
    if (whole > 0 || ended_) {
      unfinished_ = text.substr(whole);
      return whole;
    }
    storage = room_for(size + config_.block_bytes);
    const std::size_t count = source_.read(&storage[size], config_.block_bytes);
    size += count;
    ended_ = count == 0;
    if (ended_ && size > 0 && storage[size - 1] != '\n') storage[size++] = '\n';
  }
}

bool RowReader::next(RowBlock& block) {
  block.rows.clear();
  const std::size_t size = fill(block);
  block.text = {&block.storage[PlainRows::padding], size};
  block.line = line_;
  if (!layout_) read_preamble(block);
  if (layout_ && config_.fields) read_field_stream(block);
  line_ = block.line + count_lines(block.text);
  block.layout = layout_ ? &*layout_ : nullptr;
  return size > 0 || !block.rows.empty();
}

void RowReader::read_preamble(RowBlock& block) {
  for (Fields fields; !block.text.empty(); ++block.line) {
    std::string_view rest = block.text;
    const std::string_view line = take_until(rest, '\n');
    if (!preamble_.absorbs(line, block.line)) {
      split_fields(line, any_separator, fields);
      layout_ = config_.fields ? config_.fields : preamble_.header_layout(line);
      if (!layout_) layout_ = RowLayout::of_row(fields);
      if (layout_) break;
      block.rows.push_back({block.line, shapeless(fields, line)});
    }
    block.text = rest;
  }
  if (!layout_) return;
  if (const auto doubt = preamble_.doubt_about(*layout_); doubt && config_.warn) {
    config_.warn(*doubt);
  }
  // The block was cut before its separator was known, perhaps within quotes.
  const std::size_t whole = whole_records(block.text, !ended_);
  unfinished_.insert(0, block.text.substr(whole));
  block.text = block.text.substr(0, whole);
}

void RowReader::read_field_stream(RowBlock& block) {
  const RowLayout& layout = layout_.value();
  const bool at_end = ended_ && block.text.empty();
  for (Fields fields; !block.text.empty(); ++block.line) {
    split_fields(take_until(block.text, '\n'), any_separator, fields);
    for (const std::string_view field : fields) {
      if (loose_fields_.empty()) loose_line_ = block.line;
      loose_fields_.emplace_back(field);
      if (loose_fields_.size() < layout.columns.size()) continue;
      block.rows.push_back(numbered(loose_line_, [&] {
        return layout.parse(Fields(loose_fields_.begin(), loose_fields_.end()));
      }));
      loose_fields_.clear();
    }
  }
  if (at_end && !loose_fields_.empty()) {
    block.rows.push_back(
        {loose_line_, BadRow{fmt::format("the input ends after {} of this question's {} fields",
                                         loose_fields_.size(), layout.columns.size())}});
    loose_fields_.clear();
  }
}

void RowReader::conclude(std::uint64_t rows) const {
  if (rows == 0) preamble_.require_more_than_titles();
  if (const auto doubt = preamble_.doubt_about_count(rows); doubt && config_.warn) {
    config_.warn(*doubt);
  }
}

}  // namespace knightpath::text
