#include "text/numbers.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <bit>
#include <charconv>
#include <cmath>
#include <cstring>
#include <knightpath/geometry.hpp>
#include <optional>

#include "text/strings.hpp"

namespace knightpath::text {
namespace {

struct Numeral {
  bool negative = false;
  std::string_view whole;
  std::string_view fraction;
  std::string_view exponent;
};

bool take_prefix(std::string_view& text, std::string_view prefix) {
  if (!text.starts_with(prefix)) return false;
  text.remove_prefix(prefix.size());
  return true;
}

std::string_view take_digits(std::string_view& text) {
  const std::string_view digits(text.begin(), std::ranges::find_if_not(text, is_digit));
  text.remove_prefix(digits.size());
  return digits;
}

std::optional<Numeral> scan(std::string_view text) {
  Numeral numeral;
  numeral.negative =
      take_prefix(text, "-") || take_prefix(text, "\u2212") || take_prefix(text, "\u2013");
  if (!numeral.negative) take_prefix(text, "+");
  numeral.whole = take_digits(text);
  if (take_prefix(text, ".")) numeral.fraction = take_digits(text);
  if (take_prefix(text, "e") || take_prefix(text, "E")) {
    take_prefix(text, "+");
    numeral.exponent = take_digits(text);
    if (numeral.exponent.empty()) return std::nullopt;
  }
  if (numeral.whole.empty() || !text.empty()) return std::nullopt;
  return numeral;
}

/// Saturates, so that a caller's limit catches an overflow too.
std::uint64_t value_of(std::string_view digits) {
  std::uint64_t value = 0;
  const auto error = std::from_chars(digits.data(), digits.data() + digits.size(), value).ec;
  return error == std::errc::result_out_of_range ? UINT64_MAX : value;
}

bool ends_with_thousands(std::string_view text) {
  return text.size() > 4 && is_digit(text[text.size() - 5]) && text[text.size() - 4] == ',' &&
         std::ranges::all_of(text.substr(text.size() - 3), is_digit);
}

/// Whether the two could be the last groups of one number, and the second is no plain number.
bool may_be_thousands(std::string_view before, std::string_view after) {
  if (after.size() != 3 || after[0] != '0' || !std::ranges::all_of(after, is_digit)) return false;
  const std::string_view gap(before.data() + before.size(), after.data());
  constexpr std::array<std::string_view, 6> marks{",", "'", "\u2019", "\u00A0", "\u2009", "\u202F"};
  const std::optional<Numeral> first = scan(before);
  return std::ranges::count(marks, gap) != 0 && first && before.ends_with(first->whole) &&
         first->whole.size() <= 3 && first->whole[0] != '0';
}

constexpr std::uint64_t eight_places = 100'000'000;

/// The eight digits of a smaller number, the first in the low byte. Each step splits every lane in
/// two, dividing by 100 as 5243 / 2^19 and by 10 as 103 / 2^10, which are exact in their range.
std::uint64_t spread_digits(std::uint64_t value) {
  const std::uint64_t fours = value / 10'000 | value % 10'000 << 32U;
  const std::uint64_t hundreds = (fours * 5243 >> 19U) & 0x0000007F0000007F;
  const std::uint64_t twos = hundreds | (fours - hundreds * 100) << 16U;
  const std::uint64_t tens = (twos * 103 >> 10U) & 0x000F000F000F000F;
  return tens | (twos - tens * 10) << 8U;
}

char* write_digits(char* out, std::uint64_t digits, unsigned leading_zeros) {
  const std::uint64_t characters = (digits | 0x3030303030303030) >> (8 * leading_zeros);
  std::memcpy(out, &characters, sizeof characters);
  return out + 8 - leading_zeros;
}

char* write_magnitude(char* out, std::uint64_t value) {
  if (value < 10) {
    *out = static_cast<char>('0' + value);
    return out + 1;
  }
  const std::uint64_t digits = spread_digits(value % eight_places);
  unsigned leading_zeros = 0;
  if (value >= eight_places) {
    out = write_magnitude(out, value / eight_places);
  } else {
    leading_zeros = static_cast<unsigned>(std::countr_zero(digits)) / 8;
  }
  return write_digits(out, digits, leading_zeros);
}

/// The digits of many numbers below 10^9. Each step is a loop over narrow lanes, so that the
/// compiler vectorises it.
struct DigitTable {
  static constexpr std::size_t capacity = 64;

  explicit DigitTable(std::span<const std::int64_t> values) {
    std::array<std::uint16_t, 2 * capacity> fours;
    for (std::size_t index = 0; index < values.size(); ++index) {
      const auto value = static_cast<std::uint32_t>(values[index]);
      const std::uint32_t high = value / 10'000;
      ninths[index] = high / 10'000;
      fours[2 * index] = static_cast<std::uint16_t>(high % 10'000);
      fours[2 * index + 1] = static_cast<std::uint16_t>(value % 10'000);
    }
    const auto spread = [](std::uint16_t two) {
      return static_cast<std::uint16_t>(two / 10 | two % 10 << 8U);
    };
    for (std::size_t index = 0; index < 2 * values.size(); ++index) {
      pairs[2 * index] = spread(fours[index] / 100);
      pairs[2 * index + 1] = spread(fours[index] % 100);
    }
  }

  /// It has no branch, since lengths that vary would be mispredicted.
  char* write(char* out, std::size_t index) const {
    std::uint64_t digits = 0;
    std::memcpy(&digits, &pairs[4 * index], sizeof digits);
    const std::uint64_t has_ninth = ninths[index] != 0 ? 1 : 0;
    // The last digit is always written, and after a ninth digit all are.
    const auto zeros =
        static_cast<unsigned>(std::countr_zero(digits | has_ninth | 1ULL << 56U)) / 8;
    *out = static_cast<char>('0' + ninths[index]);
    return write_digits(out + has_ninth, digits, zeros);
  }

  std::array<std::uint32_t, capacity> ninths;
  /// The other eight digits of each, as `spread_digits` gives them.
  std::array<std::uint16_t, 4 * capacity> pairs;
};

}  // namespace

bool is_numeric(std::string_view text) {
  return scan(text) || (!std::ranges::all_of(text, is_ascii) && scan(narrowed(text)));
}

std::int64_t parse_integer(std::string_view text) {
  const std::optional<Numeral> numeral = scan(text);
  if (!numeral && is_numeric(text)) return parse_integer(narrowed(text));
  const auto refuse = [text](std::string_view reason) {
    return InvalidInput(fmt::format("{} {}", in_quotes(text), reason));
  };
  if (!numeral && ends_with_thousands(text)) {
    throw refuse("is not a whole number; write digits alone, with no thousands separator");
  }
  if (!numeral) throw refuse("is not a whole number");
  const std::string_view fraction = numeral->fraction;
  constexpr std::uint64_t largest_exponent = 1000;
  const auto exponent =
      static_cast<std::size_t>(std::min(largest_exponent, value_of(numeral->exponent)));
  if (fraction.find_first_not_of('0', exponent) != std::string_view::npos) {
    throw refuse("is not a whole number");
  }
  const std::size_t hidden_digits = exponent - std::min(exponent, fraction.size());
  const std::uint64_t magnitude = exponent == 0 ? value_of(numeral->whole)
                                                : value_of(std::string(numeral->whole)
                                                               .append(fraction.substr(0, exponent))
                                                               .append(hidden_digits, '0'));
  // From twelve digits on, spreadsheets write 1.23457E+11, and the missing digits are not zeros.
  constexpr std::uint64_t first_rounded = 100'000'000'000;
  if (hidden_digits > 0 && magnitude >= first_rounded) {
    throw refuse("has an exponent, which may hide rounded digits; write them all out");
  }
  if (magnitude > max_coordinate) throw refuse("is beyond the limit of 10^18 either side of zero");
  return numeral->negative ? -static_cast<std::int64_t>(magnitude)
                           : static_cast<std::int64_t>(magnitude);
}

void require_no_thousands(std::span<const std::string_view> fields) {
  const auto first = std::ranges::adjacent_find(fields, may_be_thousands);
  if (first == fields.end()) return;
  throw InvalidInput(fmt::format(
      "{} may be two numbers, or one with a thousands separator; drop the separator or the zero",
      in_quotes({first[0].data(), first[1].data() + first[1].size()})));
}

std::optional<double> take_decimal(std::string_view& text) {
  std::string_view rest = text;
  std::string digits(take_digits(rest));
  const std::string_view fraction = take_prefix(rest, ".") ? take_digits(rest) : "";
  digits += fraction;
  if (digits.empty()) return std::nullopt;
  double exponent = -static_cast<double>(fraction.size());
  text = rest;
  if (take_prefix(rest, "e") || take_prefix(rest, "E")) {
    const double sign = take_prefix(rest, "-") ? -1 : 1;
    if (sign > 0) take_prefix(rest, "+");
    if (const std::string_view power = take_digits(rest); !power.empty()) {
      exponent += sign * static_cast<double>(value_of(power));
      text = rest;
    }
  }
  double value = 0;
  for (const char digit : digits) value = value * 10 + (digit - '0');
  value = exponent < 0 ? value / std::pow(10, -exponent) : value * std::pow(10, exponent);
  return std::isfinite(value) ? std::optional(value) : std::nullopt;
}

char* write_integer(char* out, std::int64_t value) {
  if constexpr (std::endian::native != std::endian::little) {
    return std::to_chars(out, out + integer_room, value).ptr;
  }
  const auto bits = static_cast<std::uint64_t>(value);
  if (value < 0) *out++ = '-';
  return write_magnitude(out, value < 0 ? -bits : bits);
}

char* write_lines(char* out, std::span<const std::int64_t> values) {
  while (!values.empty()) {
    const auto part = values.first(std::min(values.size(), DigitTable::capacity));
    values = values.subspan(part.size());
    const DigitTable table(part);
    for (std::size_t index = 0; index < part.size(); ++index) {
      const bool is_in_table = std::endian::native == std::endian::little &&
                               static_cast<std::uint64_t>(part[index]) < 10 * eight_places;
      out = is_in_table ? table.write(out, index) : write_integer(out, part[index]);
      *out++ = '\n';
    }
  }
  return out;
}

void append_integer(std::string& out, std::int64_t value) {
  std::array<char, integer_room> digits;
  out.append(digits.data(),
             static_cast<std::size_t>(write_integer(digits.data(), value) - digits.data()));
}

}  // namespace knightpath::text
