#include "text/strings.hpp"

#include <fmt/format.h>
#include <utf8.h>

#include <algorithm>
#include <array>
#include <cstdint>

namespace knightpath::text {
namespace {

constexpr std::string_view narrow_spaces = " \t\r\n\v\f\x1a";
constexpr std::array<std::string_view, 5> wide_spaces{"\u00A0", "\u2009", "\u202F", "\u3000",
                                                      "\uFEFF"};

/// Of what `take_character` returns; 0 for a byte that is not UTF-8.
std::uint32_t code_of(std::string_view character) {
  const bool is_valid = utf8::is_valid(character.begin(), character.end());
  return is_valid ? utf8::unchecked::peek_next(character.begin()) : 0;
}

}  // namespace

bool is_word_of(std::string_view word, std::string_view list) {
  for (std::size_t at = 0; !word.empty() && (at = list.find(word, at)) != npos; ++at) {
    const std::size_t end = at + word.size();
    const bool is_whole =
        (at == 0 || list[at - 1] == ' ') && (end == list.size() || list[end] == ' ');
    if (is_whole) return !has_any(word, " ");
  }
  return false;
}

/// It counts in byte-wide sums, which compilers vectorise many times better than std::count.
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

std::string lowered(std::string_view text) {
  std::string result(text);
  std::ranges::transform(result, result.begin(), to_lower);
  return result;
}

std::size_t space_length(std::string_view text) {
  if (text.empty()) return 0;
  if (is_ascii(text.front())) {
    return text.front() <= ' ' && is_one_of(text.front(), narrow_spaces) ? 1 : 0;
  }
  for (const std::string_view space : wide_spaces) {
    if (text.starts_with(space)) return space.size();
  }
  return 0;
}

std::string_view trimmed_right(std::string_view text) {
  if (text.empty() || (is_ascii(text.back()) && text.back() > ' ')) return text;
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
  const std::string_view longest = text.substr(0, 4);
  const char* end = text.data();
  if (is_ascii(*end) || utf8::find_invalid(longest.begin(), longest.end()) == longest.begin()) {
    ++end;
  } else {
    utf8::unchecked::next(end);
  }
  const std::string_view character(text.data(), end);
  text.remove_prefix(character.size());
  return character;
}

std::string narrowed(std::string_view text) {
  std::string result;
  result.reserve(text.size());
  // U+FF01 to U+FF5E are the characters from ! to ~ in order. In UTF-8 they all start with 0xEF.
  for (std::size_t plain = 0; (plain = text.find('\xEF')) != npos;) {
    result += text.substr(0, plain);
    text.remove_prefix(plain);
    const std::string_view character = take_character(text);
    if (character == "\uFE0E" || character == "\uFE0F") continue;
    const std::uint32_t place = code_of(character) - 0xFF01;
    const char c = place <= '~' - '!' ? static_cast<char>('!' + place) : '\0';
    const bool is_folded = is_digit(c) || is_letter(c) || is_one_of(c, "+-.=:#*@");
    result += is_folded ? std::string_view(&c, 1) : character;
  }
  result += text;
  return result;
}

bool has_foreign_letter(std::string_view text) {
  // These are the first bytes of their characters in UTF-8.
  return std::ranges::any_of(text,
                             [](unsigned char c) { return c >= 0xC3 && c < 0xEE && c != 0xE2; });
}

std::string printable(std::string_view text) {
  std::string result;
  while (!text.empty()) {
    const std::string_view character = take_character(text);
    if (const std::uint32_t code = code_of(character);
        code >= 0xA0 || (code >= ' ' && code <= '~')) {
      result += character;
    } else {
      for (const char c : character) {
        result += fmt::format("\\x{:02X}", static_cast<unsigned char>(c));
      }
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
