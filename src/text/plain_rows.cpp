#include "text/plain_rows.hpp"

#include <algorithm>
#include <bit>
#include <cstring>

namespace knightpath::text {
namespace {

constexpr std::uint64_t each_byte = 0x0101010101010101;

/// Eight characters, the first in the low byte, with digits turned into their values.
std::uint64_t load_digits(const char* text) {
  std::uint64_t word = 0;
  std::memcpy(&word, text, sizeof word);
  return word ^ (each_byte * '0');
}

/// Adding 0x76 sets the top bit of a byte above 9. A carry can spoil only the bytes after that one.
unsigned leading_digits(std::uint64_t word) {
  return static_cast<unsigned>(
             std::countr_zero(((word + each_byte * 0x76) | word) & (each_byte * 0x80))) /
         8;
}

/// The value of eight digits: neighbours are joined into pairs, then fours, then the whole.
std::uint64_t join_digits(std::uint64_t word) {
  word = (word * (1 + (10U << 8U)) >> 8U) & 0x00FF00FF00FF00FF;
  word = (word * (1 + (100U << 16U)) >> 16U) & 0x0000FFFF0000FFFF;
  return word * (1 + (std::uint64_t{10'000} << 32U)) >> 32U;
}

/// The first `count` digits, from 0 to 7, moved to the end of a word of zeros.
std::uint64_t last_places(std::uint64_t word, unsigned count) {
  return word << 8U << (56 - 8 * count);
}

/// Returns the end of the integer, or null if there is none or it is too long.
inline const char* read_integer(const char* text, std::int64_t& value) {
  const std::int64_t negative = *text == '-' ? 1 : 0;
  text += negative;
  const std::uint64_t first = load_digits(text);
  unsigned digits = leading_digits(first);
  std::uint64_t magnitude = 0;
  if (digits < 8) {
    if (digits == 0) return nullptr;
    magnitude = join_digits(last_places(first, digits));
  } else {
    constexpr static std::array<std::uint64_t, 8> powers{1,      10,      100,       1'000,
                                                         10'000, 100'000, 1'000'000, 10'000'000};
    const std::uint64_t second = load_digits(text + 8);
    const unsigned more = leading_digits(second);
    if (more == 8) return nullptr;
    magnitude = join_digits(first) * powers[more] + join_digits(last_places(second, more));
    digits = 8 + more;
  }
  value = (static_cast<std::int64_t>(magnitude) ^ -negative) + negative;
  return text + digits;
}

}  // namespace

PlainRows::PlainRows(const RowLayout& layout) : layout_(layout) {
  if (std::endian::native != std::endian::little || layout.has(Column::from) ||
      layout.has(Column::to) || layout.has(Column::size)) {
    return;
  }
  // Ignored columns share the one after the last numeric column.
  constexpr auto spare = std::tuple_size_v<RowNumbers>;
  values_.resize((spare + 1) * capacity);
  for (const Column column : layout.columns) {
    targets_.push_back(std::min(static_cast<std::size_t>(column), spare) * capacity);
  }
  for (const char c : std::string_view(" \t,;|")) {
    is_separator_[static_cast<unsigned char>(c)] =
        layout.separator == any_separator || layout.separator == c;
  }
}

Row PlainRows::row(std::size_t index) const {
  RowNumbers numbers;
  for (std::size_t place = 0; place < numbers.size(); ++place)
    numbers[place] = values_[place * capacity + index];
  return layout_.with_numbers({}, numbers);
}

std::size_t PlainRows::take(std::string_view& text) {
  if (targets_.empty()) return 0;
  const std::span<const std::size_t> targets(targets_);
  std::int64_t* const values = values_.data();
  const auto read_row = [&](const char* at, std::size_t row) -> const char* {
    for (std::size_t field = 0;;) {
      at = read_integer(at, values[targets[field] + row]);
      if (at == nullptr) return nullptr;
      if (++field == targets.size()) break;
      if (!is_separator_[static_cast<unsigned char>(*at++)]) return nullptr;
      while (*at == ' ') [[unlikely]]
        ++at;
    }
    while (*at == '\r' || *at == ' ') ++at;
    return *at == '\n' ? at + 1 : nullptr;
  };
  const char* start = text.data();
  const char* const end = start + text.size();
  std::size_t rows = 0;
  for (; rows < capacity && start != end; ++rows) {
    const char* const next = read_row(start, rows);
    if (next == nullptr) break;
    start = next;
  }
  text = {start, end};
  return rows;
}

}  // namespace knightpath::text
