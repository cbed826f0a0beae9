#include "read/rows/route_text.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <memory>
#include <utility>

#include "text/strings.hpp"

namespace knightpath::text {
namespace {

constexpr bool is_file_letter(char c) { return c >= 'a' && c <= 'z'; }

std::optional<ChessMove> read_chess_move(std::string_view word) {
  std::string_view rest = word.substr(0, word.find_last_not_of("+#!?") + 1);
  if (rest.size() < 3 || !is_file_letter(rest[rest.size() - 2]) || !is_digit(rest.back())) {
    return std::nullopt;
  }
  const TypedSquare to = read_name(rest.substr(rest.size() - 2)).value();
  rest.remove_suffix(2);
  const bool is_san = is_one_of(rest.front(), "NKQRB");
  if (is_san) rest.remove_prefix(1);
  if (is_san && (rest.ends_with('x') || rest.ends_with('-'))) rest.remove_suffix(1);
  const bool is_square = rest.size() == 2 && is_file_letter(rest[0]) && is_digit(rest[1]);
  const bool is_hint =
      rest.empty() || (rest.size() == 1 && (is_file_letter(rest[0]) || is_digit(rest[0])));
  if (!is_square && !(is_san && is_hint)) return std::nullopt;
  return ChessMove{word, rest, to, is_san ? std::optional(word.front()) : std::nullopt};
}

/// Removes a tag, a comment or a variation, the last of which may hold others.
void skip_aside(std::string_view& text) {
  int depth = 0;
  do {
    const char first = text.front();
    text.remove_prefix(1);
    if (first == '[') take_until(text, ']');
    if (first == '{') take_until(text, '}');
    depth += first == '(' ? 1 : first == ')' ? -1 : 0;
  } while (depth > 0 && !text.empty());
}

/// Removes and returns the next word that could be a move; empty at the end.
std::string_view take_move_word(std::string_view& text) {
  constexpr std::string_view word_ends = " \t\r\n,;.[{(";
  while (!text.empty()) {
    if (is_one_of(text.front(), word_ends)) {
      skip_aside(text);
      continue;
    }
    const std::string_view word = text.substr(0, text.find_first_of(word_ends));
    text.remove_prefix(word.size());
    const bool is_move_number = text.starts_with('.') && std::ranges::all_of(word, is_digit);
    constexpr std::array passes_and_results{"--", "Z0", "0000", "*", "1-0", "0-1", "1/2-1/2"};
    if (!is_move_number && !word.starts_with('$') &&
        std::ranges::count(passes_and_results, word) == 0) {
      return word;
    }
  }
  return {};
}

bool starts_with_tag(std::string_view text) {
  const std::string_view name = text.substr(0, text.find(" \""));
  return name.size() > 3 && name.size() < text.size() && name.front() == '[' &&
         std::ranges::all_of(name.substr(1), is_letter);
}

}  // namespace

bool says_no_route(std::string_view text) {
  text = trimmed(text);
  constexpr std::string_view key = "\"route\":";
  const std::size_t at = text.starts_with('{') ? text.find(key) : std::string_view::npos;
  return text == "-1" || (at != std::string_view::npos &&
                          trimmed(text.substr(at + key.size())).starts_with("null"));
}

bool starts_with_moves(std::string_view text) {
  text = trimmed(text);
  if (starts_with_tag(text)) return true;
  return !text.empty() && !is_one_of(text.front(), "[{(") && read_chess_move(take_move_word(text));
}

void for_each_chess_move(std::string_view text, const std::function<void(const ChessMove&)>& take) {
  for (std::string_view word; !(word = take_move_word(text)).empty();) {
    const std::optional<ChessMove> move = read_chess_move(word);
    if (!move) {
      throw InvalidInput(fmt::format("{} is not a move like a1b3 or Nb3", in_quotes(word)));
    }
    take(*move);
  }
}

std::string peek_at(TextSource& source) {
  std::string start(4096, '\0');
  std::size_t size = 0;
  for (std::size_t more = 1; more != 0 && size < start.size(); size += more) {
    more = source.read(start.data() + size, start.size() - size);
  }
  const bool has_ended = size < start.size();
  start.resize(size);
  const auto rest = std::make_shared<TextSource>(std::move(source));
  source = TextSource(rest->name(),
                      [rest, has_ended, unread = start](char* out, std::size_t capacity) mutable {
                        if (unread.empty()) return has_ended ? 0 : rest->read(out, capacity);
                        const std::size_t count = unread.copy(out, capacity);
                        unread.erase(0, count);
                        return count;
                      });
  return start;
}

}  // namespace knightpath::text
