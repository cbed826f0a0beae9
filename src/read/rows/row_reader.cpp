#include "read/rows/row_reader.hpp"

#include <algorithm>

#include "read/rows/json_text.hpp"
#include "read/rows/plain_rows.hpp"

namespace knightpath::read {
using namespace text;
namespace {

std::size_t size_of_whole_records(std::string_view text, char separator, bool more_may_come) {
  if (separator == any_separator || text.find('"') == npos) return text.rfind('\n') + 1;
  std::size_t size = 0;
  while (const auto end = record_end(text.substr(size), separator, more_may_come)) size += *end + 1;
  return size;
}

/// After a broken object, the lines up to the next one are passed over.
Row parse_json_row(TextSource& source, Preamble& preamble, bool& had_start) {
  std::vector<Labelled> members;
  try {
    members = take_json(source);
  } catch (const InvalidInput&) {
    source.skip_line();
    while (!source.ahead(1).empty() && !begins_json_object(source)) source.skip_line();
    throw;
  }
  if (source.ahead(0).starts_with('\n')) source.skip(1);
  Row row = preamble.parse(preamble.layout_of(members), members);
  if (had_start && !row.from) throw InvalidInput("this question has no start, unlike those above");
  had_start = row.from.has_value();
  return row;
}

}  // namespace

std::optional<NumberedRow> RowBlock::take_row(Fields& scratch) {
  const std::string_view record =
      text.substr(0, record_end(text, layout->separator, false).value());
  text.remove_prefix(record.size() + 1);
  const std::uint64_t first_line = std::exchange(line, line + 1 + count_lines(record));
  if (layout->skips(record)) return std::nullopt;
  return numbered(first_line, [&] { return layout->parse(record, scratch); });
}

RowReader::RowReader(TextSource source, Config config)
    : source_(std::move(source)),
      config_(std::move(config)),
      preamble_(config_.context, config_.may_have_count),
      gatherer_(config_.fields ? Gatherer::of_fields(*config_.fields, preamble_, rows_)
                               : Gatherer::of_labels(preamble_, rows_)) {}

/// Reads until there is a whole record, and returns all that are whole. None if it is too long.
std::string_view RowReader::read_records(std::vector<char>& storage) {
  for (std::size_t size = 0;;) {
    storage.resize(std::max(storage.size(), size + config_.block_bytes + 3 * PlainRows::padding));
    char* const start = &storage[PlainRows::padding];
    const std::size_t count = source_.read(start + size, config_.block_bytes);
    size += count;
    if (count == 0 && size > 0 && start[size - 1] != '\n') start[size++] = '\n';
    const std::string_view text(start, size);
    const bool is_too_long = std::min(size, text.find('\n')) > longest_row;
    const bool more_may_come = count > 0 && size <= longest_row;
    const std::size_t whole =
        is_too_long ? 0 : size_of_whole_records(text, layout_->separator, more_may_come);
    if (whole == 0 && more_may_come) continue;
    source_.put_back(text.substr(whole));
    return text.substr(0, whole);
  }
}

/// Reads a line or a JSON object, or leaves the first plain row and sets the layout by it.
void RowReader::read_in_sequence() {
  const std::uint64_t number = source_.line_number() + lines_in_blocks_;
  if (!layout_ && !config_.fields && begins_json_object(source_)) {
    gatherer_->finish(true);
    return rows_.push_back(
        numbered(number, [this] { return parse_json_row(source_, preamble_, json_had_start_); }));
  }
  const std::string_view typed = source_.line_ahead(longest_row);
  is_in_long_row_ = typed.size() > longest_row;
  if (is_in_long_row_) {
    return rows_.push_back({number, BadRow{{"the row is past the limit of 1 MiB"}, true}});
  }
  const std::string line = narrowed(typed);
  if (gatherer_->take(line, number) || preamble_.absorbs(line, number)) return source_.skip_line();
  layout_ = preamble_.take_header(line);
  try {
    if (!layout_) layout_ = RowLayout::of_row(line, config_.is_meeting);
  } catch (const InvalidInput& error) {
    rows_.push_back({number, BadRow{fault_of(error)}});
    return source_.skip_line();
  }
  gatherer_->finish(true);
  preamble_.require_titles(*layout_, line);
}

bool RowReader::next(RowBlock& block) {
  if (std::exchange(is_in_long_row_, false)) source_.skip_line();
  // Rows that are read in sequence are held parsed, which takes up to a hundred times the room.
  const std::size_t most_rows = std::min<std::size_t>(config_.block_bytes / 16, 1024);
  const auto may_read_on = [&] {
    if (rows_.empty()) return !source_.ahead(1).empty();
    return !is_in_long_row_ && rows_.size() < most_rows && source_.ahead(0).find('\n') != npos;
  };
  while (!layout_ && may_read_on()) read_in_sequence();
  block.line = source_.line_number() + lines_in_blocks_;
  block.text = layout_ ? read_records(block.storage) : "";
  lines_in_blocks_ += count_lines(block.text);
  if (block.text.empty() && rows_.empty()) {
    source_.ahead(1).empty() ? gatherer_->finish(false) : read_in_sequence();
  }
  block.rows = std::exchange(rows_, {});
  block.layout = layout_ ? &*layout_ : nullptr;
  return !block.text.empty() || !block.rows.empty();
}

void RowReader::conclude(std::uint64_t rows) {
  preamble_.conclude(rows,
                     config_.fields ? Remedy::read_the_count_as_a_field : Remedy::name_the_fields);
}

}  // namespace knightpath::read
