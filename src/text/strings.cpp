#include "text/strings.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <bit>

namespace knightpath::text {
namespace {

constexpr std::string_view narrow_spaces = " \t\r\n\v\f\x1a";
constexpr std::array<std::string_view, 5> wide_spaces{"\u00A0", "\u2009", "\u202F", "\u3000",
                                                      "\uFEFF"};

unsigned char byte_of(char c) { return static_cast<unsigned char>(c); }

}  // namespace

std::string lowered(std::string_view text) {
  std::string result(text);
  std::ranges::transform(result, result.begin(), to_lower);
  return result;
}

std::size_t space_length(std::string_view text) {
  if (text.empty()) return 0;
  if (byte_of(text.front()) < 0x80) {
    return text.front() <= ' ' && is_one_of(text.front(), narrow_spaces) ? 1 : 0;
  }
  for (const std::string_view space : wide_spaces) {
    if (text.starts_with(space)) return space.size();
  }
  return 0;
}

std::string_view trimmed_right(std::string_view text) {
  for (std::size_t length = 1; length <= std::min<std::size_t>(3, text.size()); ++length) {
    if (space_length(text.substr(text.size() - length)) == length) {
      text.remove_suffix(length);
      length = 0;
    }
  }
  return text;
}

std::string_view trimmed(std::string_view text) {
  while (const std::size_t length = space_length(text)) text.remove_prefix(length);
  return trimmed_right(text);
}

std::string_view take_until(std::string_view& text, char delimiter) {
  const std::string_view part = text.substr(0, text.find(delimiter));
  text.remove_prefix(std::min(text.size(), part.size() + 1));
  return part;
}

std::string_view take_character(std::string_view& text) {
  const auto length = static_cast<std::size_t>(std::countl_one(byte_of(text.front())));
  const bool is_sequence = length >= 2 && length <= std::min<std::size_t>(4, text.size()) &&
                           std::ranges::all_of(text.substr(1, length - 1), [](char c) {
                             return std::countl_one(byte_of(c)) == 1;
                           });
  const std::string_view character = text.substr(0, is_sequence ? length : 1);
  text.remove_prefix(character.size());
  return character;
}

std::string narrowed(std::string_view text) {
  std::string result;
  result.reserve(text.size());
  while (!text.empty()) {
    // In UTF-8 they all start with this byte.
    const std::size_t plain = std::min(text.size(), text.find('\xEF'));
    result += text.substr(0, plain);
    text.remove_prefix(plain);
    if (text.empty()) break;
    const std::string_view character = take_character(text);
    // U+FF01 to U+FF5E are the characters from ! to ~ in order.
    const bool is_wide = character.size() == 3 && character >= "\uFF01" && character <= "\uFF5E";
    const char c = is_wide ? static_cast<char>(' ' + (byte_of(character[1]) - 0xBC) * 64 +
                                               (byte_of(character[2]) - 0x80))
                           : '\0';
    const bool is_folded = is_digit(c) || is_letter(c) || is_one_of(c, "+-.=:#*@");
    result += is_folded ? std::string_view(&c, 1) : character;
  }
  return result;
}

std::string printable(std::string_view text) {
  std::string result;
  while (!text.empty()) {
    const std::string_view character = take_character(text);
    // As bytes, UTF-8 sorts by code point, so these are the ranges of well-formed, visible text.
    const bool is_plain = character.size() == 1
                              ? character >= " " && character <= "~"
                              : (character >= "\u00A0" && character <= "\u07FF") ||
                                    (character >= "\u0800" && character <= "\uD7FF") ||
                                    (character >= "\uE000" && character <= "\uFFFF") ||
                                    (character >= "\U00010000" && character <= "\U0010FFFF");
    if (is_plain) {
      result += character;
    } else {
      for (const char c : character) result += fmt::format("\\x{:02X}", byte_of(c));
    }
  }
  return result;
}

std::string in_quotes(std::string_view text) {
  constexpr int most_characters = 60;
  std::string_view rest = text;
  for (int count = 0; count < most_characters && !rest.empty(); ++count) take_character(rest);
  return fmt::format("'{}{}'", printable(text.substr(0, text.size() - rest.size())),
                     rest.empty() ? "" : "...");
}

}  // namespace knightpath::text
