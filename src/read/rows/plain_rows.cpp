#include "read/rows/plain_rows.hpp"

#include <algorithm>
#include <bit>
#include <charconv>
#include <cstring>

// Highway compiles this file once for each instruction set.
#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "read/rows/plain_rows.cpp"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace knightpath::text::HWY_NAMESPACE {
namespace {

namespace hn = hwy::HWY_NAMESPACE;

/// Sets a bit for each character that ends a number: all but digits and the minus before them.
/// The first zero of `1,000` is marked too, which leaves that row to the general reader.
void mark_ends(std::string_view text, std::uint8_t* marks) {
  const hn::CappedTag<std::int8_t, 64> d;
  const auto is_digit = [d](auto characters) HWY_ATTR {
    return hn::And(hn::Gt(characters, hn::Set(d, '0' - 1)),
                   hn::Lt(characters, hn::Set(d, '9' + 1)));
  };
  for (std::size_t first = 0; first < text.size(); first += 64) {
    std::uint64_t in_numbers = 0;
    for (std::size_t lane = 0; lane < 64; lane += hn::Lanes(d)) {
      const auto* at = reinterpret_cast<const std::int8_t*>(text.data() + first + lane);
      const auto before = hn::LoadU(d, at - 1);
      const auto here = hn::LoadU(d, at);
      const auto precedes_digit = is_digit(hn::LoadU(d, at + 1));
      const auto is_sign =
          hn::And(hn::Eq(here, hn::Set(d, '-')), hn::AndNot(is_digit(before), precedes_digit));
      const auto is_doubtful = hn::And(
          hn::And(hn::Eq(before, hn::Set(d, ',')), hn::Eq(here, hn::Set(d, '0'))), precedes_digit);
      std::array<std::uint8_t, 8> bits{};
      hn::StoreMaskBits(d, hn::AndNot(is_doubtful, hn::Or(is_digit(here), is_sign)), bits.data());
      in_numbers |= std::bit_cast<std::uint64_t>(bits) << lane;
    }
    const std::uint64_t ends = ~in_numbers;
    std::memcpy(marks + first / 8, &ends, sizeof ends);
  }
}

HWY_INLINE std::uint64_t load_word(const void* bytes) {
  std::uint64_t word = 0;
  std::memcpy(&word, bytes, sizeof word);
  return word;
}

/// From place n on, these are sixteen bytes of which the last n are set.
constexpr auto last_bytes = [] {
  std::array<std::uint8_t, 32> bytes{};
  std::fill(bytes.begin() + 16, bytes.end(), 0xFF);
  return bytes;
}();

/// Puts aside the characters of one number. False unless there are 1 to 18, which keeps it within
/// the limit whatever they are.
HWY_INLINE bool set_aside(const char* start, const char* end, std::size_t slot,
                          PlainRows::Scratch& scratch) {
  const auto count = static_cast<std::size_t>(end - start);
  if (HWY_LIKELY(count - 1 < 16)) {
    scratch.heads[slot] = load_word(end - 16) & load_word(&last_bytes[count]);
    scratch.values[slot] =
        static_cast<std::int64_t>(load_word(end - 8) & load_word(&last_bytes[count + 8]));
    return true;
  }
  if (count == 0 || count > (*start == '-' ? 19U : 18U)) return false;
  std::from_chars(start, end, scratch.long_numbers.emplace_back(slot, 0).second);
  return true;
}

/// Null if there is more than spaces before the line ends.
HWY_INLINE const char* after_line_end(const char* at) {
  while (*at == '\r' || *at == ' ') ++at;
  return *at == '\n' ? at + 1 : nullptr;
}

/// Returns the start of the next row, or null if this one is not plain.
HWY_INLINE const char* cut_row(const char* at, const char* marked_text, const std::uint8_t* marks,
                               std::size_t row, std::span<const std::size_t> targets,
                               PlainRows::Scratch& scratch) {
  // The marks of the next 57 characters or more.
  const auto number_ends = [marked_text, marks](const char* from) HWY_ATTR {
    const auto place = static_cast<std::size_t>(from - marked_text);
    return load_word(marks + place / 8) >> (place % 8);
  };
  const char* window = at;
  std::uint64_t ends = number_ends(window);
  for (const std::size_t* target = targets.data();;) {
    if (HWY_UNLIKELY(ends == 0)) {
      if (window == at) return nullptr;
      ends = number_ends(window = at);
      continue;
    }
    const char* const end = window + std::countr_zero(ends);
    ends &= ends - 1;
    if (HWY_LIKELY(set_aside(at, end, *target + row, scratch))) {
      if (++target == targets.data() + targets.size()) return after_line_end(end);
      if (!scratch.is_separator[static_cast<unsigned char>(*end)]) return nullptr;
    } else if (end != at || *end != ' ') {
      return nullptr;
    }
    at = end + 1;
  }
}

/// Of a digit, a minus and a blanked byte, only the digit has bit 4, and only the blank lacks
/// bit 5.
constexpr std::uint64_t digit_bits = 0x1010101010101010;

/// The value of eight characters' digits: neighbours are joined into pairs, fours, then the whole.
HWY_INLINE std::uint32_t join_digits(std::uint64_t word) {
  word &= (word & digit_bits) - ((word & digit_bits) >> 4U);
  word = (word * 10 + (word >> 8U)) & 0x00FF00FF00FF00FF;
  word = (word * 100 + (word >> 16U)) & 0x0000FFFF0000FFFF;
  return static_cast<std::uint32_t>(word) * 10'000 + static_cast<std::uint32_t>(word >> 32U);
}

/// Free of branches, so that the compiler vectorises it for each target.
void convert(const std::uint64_t* HWY_RESTRICT heads, std::int64_t* HWY_RESTRICT values,
             std::size_t count) {
  for (std::size_t index = 0; index < count; ++index) {
    const std::uint64_t head = heads[index];
    const auto tail = static_cast<std::uint64_t>(values[index]);
    const auto magnitude = static_cast<std::int64_t>(
        std::uint64_t{join_digits(head)} * 100'000'000 + join_digits(tail));
    const std::uint64_t minus = ((head >> 1U & ~head) | (tail >> 1U & ~tail)) & digit_bits;
    values[index] = minus != 0 ? -magnitude : magnitude;
  }
}

std::size_t read_rows(std::string_view& text, std::span<const std::size_t> targets,
                      PlainRows::Scratch& scratch) {
  const char* start = text.data();
  const char* const end = start + text.size();
  const char* const marked_text = scratch.marked_text;
  const std::uint8_t* const marks = scratch.marks.data();
  scratch.long_numbers.clear();
  std::size_t rows = 0;
  for (; rows < PlainRows::capacity && start != end; ++rows) {
    const char* const next = cut_row(start, marked_text, marks, rows, targets, scratch);
    if (next == nullptr) break;
    start = next;
  }
  for (const std::size_t target : targets) {
    convert(&scratch.heads[target], &scratch.values[target], rows);
  }
  for (const auto& [slot, value] : scratch.long_numbers) scratch.values[slot] = value;
  text = {start, end};
  return rows;
}

}  // namespace
}  // namespace knightpath::text::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace knightpath::text {

HWY_EXPORT(mark_ends);
HWY_EXPORT(read_rows);

PlainRows::PlainRows(const RowLayout& layout) : layout_(layout) {
  const auto holds_text = [](Column column) {
    return column > Column::height && column != Column::ignored;
  };
  if (std::endian::native != std::endian::little ||
      std::ranges::any_of(layout.columns, holds_text)) {
    return;
  }
  // Ignored columns share the one after the last numeric column.
  constexpr auto spare = std::tuple_size_v<RowNumbers>;
  for (const Column column : layout.columns) {
    targets_.push_back(std::min(static_cast<std::size_t>(column), spare) * pitch);
  }
  for (const char c : std::string_view(" \t,;|")) {
    scratch_->is_separator[static_cast<unsigned char>(c)] =
        layout.separator == any_separator || layout.separator == c;
  }
}

Row PlainRows::row(std::size_t index) const {
  RowNumbers numbers;
  for (std::size_t place = 0; place < numbers.size(); ++place) {
    numbers[place] = column(static_cast<Column>(place))[index];
  }
  return layout_.with_numbers({}, numbers);
}

void PlainRows::prepare(std::string_view text) {
  if (targets_.empty()) return;
  scratch_->marked_text = text.data();
  scratch_->marks.resize((text.size() + 2 * padding) / 8);
  HWY_DYNAMIC_DISPATCH(mark_ends)(text, scratch_->marks.data());
}

std::size_t PlainRows::take(std::string_view& text) {
  if (targets_.empty()) return 0;
  return HWY_DYNAMIC_DISPATCH(read_rows)(text, targets_, *scratch_);
}

}  // namespace knightpath::text
#endif
