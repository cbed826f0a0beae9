#include "read/rows/plain_rows.hpp"

#include <algorithm>
#include <bit>
#include <charconv>
#include <cstring>
#include <functional>

// Highway compiles this file once for each instruction set.
#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "read/rows/plain_rows.cpp"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace knightpath::read::HWY_NAMESPACE {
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
                               std::size_t row, std::size_t fields, PlainRows::Scratch& scratch) {
  // The marks of the next 57 characters or more.
  const auto number_ends = [marked_text, marks](const char* from) HWY_ATTR {
    const auto place = static_cast<std::size_t>(from - marked_text);
    return load_word(marks + place / 8) >> (place % 8);
  };
  const char* window = at;
  std::uint64_t ends = number_ends(window);
  const std::size_t last_slot = row + (fields - 1) * PlainRows::pitch;
  for (std::size_t slot = row;;) {
    if (HWY_UNLIKELY(ends == 0)) {
      if (window == at) return nullptr;
      ends = number_ends(window = at);
      continue;
    }
    const char* const end = window + std::countr_zero(ends);
    ends &= ends - 1;
    if (HWY_LIKELY(set_aside(at, end, slot, scratch))) {
      if (slot == last_slot) return after_line_end(end);
      slot += PlainRows::pitch;
      if (!scratch.is_separator[static_cast<unsigned char>(*end)]) return nullptr;
    } else if (end != at || *end != ' ') {
      return nullptr;
    }
    at = end + 1;
  }
}

#if HWY_TARGET == HWY_SCALAR
/// This target cannot see one vector as lanes of several sizes.
void convert(const std::uint64_t* heads, std::int64_t* values, std::size_t count) {
  for (std::size_t index = 0; index < count; ++index) {
    const auto text = std::bit_cast<std::array<char, 16>>(
        std::array{heads[index], static_cast<std::uint64_t>(values[index])});
    const char* const end = text.data() + text.size();
    std::from_chars(std::find_if(text.data(), end, std::identity{}), end, values[index]);
  }
}
#else
/// It may work up to a vector past `count`, but the lanes divide the capacity of a column.
void convert(const std::uint64_t* HWY_RESTRICT heads, std::int64_t* HWY_RESTRICT values,
             std::size_t count) {
  const hn::ScalableTag<std::uint64_t> d;
  const hn::Repartition<std::uint8_t, decltype(d)> d8;
  const hn::Repartition<std::uint16_t, decltype(d)> d16;
  const hn::Repartition<std::uint32_t, decltype(d)> d32;
  const hn::RebindToSigned<decltype(d)> signed_d;
  // The value of each lane's eight digits, a minus or a blanked byte being 0. Neighbours are joined
  // into pairs, fours and the whole: a product's upper half is the first times 10^k plus the
  // second.
  const auto join_digits = [&](auto text) HWY_ATTR {
    const auto ones = hn::BitCast(d16, hn::SaturatedSub(hn::BitCast(d8, text), hn::Set(d8, '0')));
    const auto twos = hn::BitCast(d32, hn::ShiftRight<8>(hn::Mul(ones, hn::Set(d16, 10 << 8 | 1))));
    const auto fours = hn::ShiftRight<16>(hn::Mul(twos, hn::Set(d32, 100 << 16 | 1)));
    return hn::Add(hn::MulEven(fours, hn::Set(d32, 10'000)),
                   hn::ShiftRight<32>(hn::BitCast(d, fours)));
  };
  const auto minus_in = [&](auto text) HWY_ATTR {
    return hn::BitCast(signed_d,
                       hn::VecFromMask(d8, hn::Eq(hn::BitCast(d8, text), hn::Set(d8, '-'))));
  };
  for (std::size_t index = 0; index < count; index += hn::Lanes(d)) {
    const auto head = hn::LoadU(d, heads + index);
    const auto tail = hn::LoadU(signed_d, values + index);
    const auto high = hn::MulEven(hn::BitCast(d32, join_digits(head)), hn::Set(d32, 100'000'000));
    const auto magnitude = hn::BitCast(signed_d, hn::Add(high, join_digits(tail)));
    const auto is_positive = hn::Eq(hn::Or(minus_in(head), minus_in(tail)), hn::Zero(signed_d));
    hn::StoreU(hn::IfThenElse(is_positive, magnitude, hn::Neg(magnitude)), signed_d,
               values + index);
  }
}
#endif

std::size_t read_rows(std::string_view& text, std::span<const Column> columns,
                      PlainRows::Scratch& scratch) {
  const char* start = text.data();
  const char* const end = start + text.size();
  const char* const marked_text = scratch.marked_text;
  const std::uint8_t* const marks = scratch.marks.data();
  scratch.long_numbers.clear();
  std::size_t rows = 0;
  for (; rows < PlainRows::capacity && start != end; ++rows) {
    const char* const next = cut_row(start, marked_text, marks, rows, columns.size(), scratch);
    if (next == nullptr) break;
    start = next;
  }
  for (std::size_t field = 0; field < columns.size(); ++field) {
    const std::size_t slot = field * PlainRows::pitch;
    if (is_used(columns[field])) {
      convert(&scratch.heads[slot], &scratch.values[slot], rows);
    }
  }
  for (const auto& [slot, value] : scratch.long_numbers) scratch.values[slot] = value;
  text = {start, end};
  return rows;
}

}  // namespace
}  // namespace knightpath::read::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace knightpath::read {

HWY_EXPORT(mark_ends);
HWY_EXPORT(read_rows);

PlainRows::PlainRows(const RowLayout& layout) : layout_(layout) {
  const auto holds_text = [](Column column) {
    return column > Column::height && column != Column::note;
  };
  may_be_plain_ = std::endian::native == std::endian::little &&
                  layout.columns.size() <= most_fields &&
                  std::ranges::none_of(layout.columns, holds_text);
  for (std::size_t place = 0; place < first_slots_.size(); ++place) {
    const auto field = std::ranges::find(layout.columns, static_cast<Column>(place));
    first_slots_[place] = static_cast<std::size_t>(field - layout.columns.begin()) * pitch;
  }
  for (const char c : std::string_view(" \t,;|")) {
    scratch_->is_separator[static_cast<unsigned char>(c)] =
        layout.separator == text::any_separator || layout.separator == c;
  }
}

Row PlainRows::row(std::size_t index) const {
  RowNumbers numbers;
  for (std::size_t place = 0; place < numbers.size(); ++place) {
    numbers[place] = column(static_cast<Column>(place))[index];
  }
  Row row{.is_scenario = layout_.is_scenario};
  layout_.put_numbers(row, numbers);
  return row;
}

void PlainRows::prepare(std::string_view text) {
  if (!may_be_plain_) return;
  scratch_->marked_text = text.data();
  scratch_->marks.resize((text.size() + 2 * padding) / 8);
  HWY_DYNAMIC_DISPATCH(mark_ends)(text, scratch_->marks.data());
}

std::size_t PlainRows::take(std::string_view& text) {
  if (!may_be_plain_) return 0;
  return HWY_DYNAMIC_DISPATCH(read_rows)(text, layout_.columns, *scratch_);
}

}  // namespace knightpath::read
#endif
