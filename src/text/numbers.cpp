#include "text/numbers.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <charconv>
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

/// Nearly every number is a few plain digits, which need no `scan`.
std::optional<std::int32_t> read_short_integer(std::string_view text) {
  std::int32_t value = 0;
  const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), value);
  if (error != std::errc{} || end != text.data() + text.size()) return std::nullopt;
  return value;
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
  constexpr std::array<std::string_view, 6> marks{",", "'", "\u2019", "\u00A0", "\u2009", "\u202F"};
  const std::optional<Numeral> first = scan(before);
  return first && before.ends_with(first->whole) && first->whole.size() <= 3 &&
         first->whole[0] != '0' &&
         std::ranges::count(marks, std::string_view(before.data() + before.size(), after.data())) !=
             0;
}

}  // namespace

bool is_numeric(std::string_view text) {
  if (text.empty() || is_letter(text[0])) return false;
  return read_short_integer(text) || scan(text) ||
         (!std::ranges::all_of(text, is_ascii) && scan(narrowed(text)));
}

std::int64_t parse_integer(std::string_view text) {
  if (const auto value = read_short_integer(text)) return *value;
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

void append_integer(std::string& out, std::int64_t value) {
  const fmt::format_int digits(value);
  out.append(digits.data(), digits.size());
}

}  // namespace knightpath::text
