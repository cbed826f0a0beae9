#include "read/rows/pgn.hpp"

#include <algorithm>

namespace knightpath::read {
using namespace text;
namespace {

std::optional<ChessMove> read_chess_move(std::string_view word) {
  const auto is_file = [](char c) { return c >= 'a' && c <= 'z'; };
  const auto is_square = [&](auto name) { return is_file(name[0]) && is_digit(name[1]); };
  std::string_view rest = word.substr(0, word.find_last_not_of("+#!?") + 1);
  if (rest.size() < 3 || !is_square(rest.substr(rest.size() - 2))) return std::nullopt;
  const TypedSquare to = read_name(rest.substr(rest.size() - 2)).value();
  rest.remove_suffix(2);
  const bool is_san = is_one_of(rest.front(), "NKQRB");
  if (is_san) rest = rest.substr(1, rest.size() - (is_one_of(rest.back(), "x-") ? 2 : 1));
  const bool is_hint =
      rest.empty() || (rest.size() == 1 && (is_file(rest[0]) || is_digit(rest[0])));
  if (!(rest.size() == 2 && is_square(rest)) && !(is_san && is_hint)) return std::nullopt;
  return ChessMove{word, rest, to, is_san ? std::optional(word.front()) : std::nullopt};
}

/// A tag ends at the first bracket outside its string, or with the line if a quote is astray.
std::size_t tag_length(std::string_view text) {
  bool is_in_string = false;
  for (std::size_t at = 0; at < text.size(); ++at) {
    if (text[at] == (is_in_string ? '\n' : ']')) return at + 1;
    if (text[at] == '"') is_in_string = !is_in_string;
    if (text.substr(at, 2) == R"(\")" || text.substr(at, 2) == R"(\\)") ++at;
  }
  throw InvalidInput("the tag " + in_quotes(text) + " is not closed");
}

/// The name in `[Name "`, which no list of squares begins with. Empty for any other token.
std::string_view tag_name(std::string_view token) {
  if (!token.starts_with('[') || !has_any(token, "\"")) return {};
  const std::string_view name = trimmed(token.substr(1, token.find('"') - 1));
  return std::ranges::all_of(name, is_name_character) ? name : "";
}

struct PgnTokens {
  std::string_view rest;
  /// A list like `a1b3; b3c5` is not PGN, so a semicolon starts no comment in it.
  bool is_uci_list = false;
  /// Of the token last taken.
  bool starts_line = true;

  [[nodiscard]] bool escapes_line(char first) const {
    return starts_line && is_one_of(first, "%#");
  }

  [[nodiscard]] std::size_t next_length() const {
    if (escapes_line(rest[0]) || (rest[0] == ';' && !is_uci_list)) return rest.find('\n');
    if (rest[0] == '[') return tag_length(rest);
    if (rest[0] == '{' && has_any(rest, "}")) return rest.find('}') + 1;
    if (rest[0] == '{') throw InvalidInput("the comment " + in_quotes(rest) + " is not closed");
    if (rest[0] == '$') return rest.find_first_not_of(all_digits, 1);
    return std::max<std::size_t>(1, rest.find_first_of(" \t\r\n\v\f,;.*$()[{"));
  }

  /// Empty at the end. Spaces, comments, escaped lines, glyphs and variations are passed over.
  std::string_view take(bool is_first = false) {
    std::int64_t depth = 0;
    for (starts_line = is_first; !rest.empty();) {
      const std::string_view token = rest.substr(0, next_length());
      rest.remove_prefix(token.size());
      const bool is_aside = is_one_of(token[0], "{;,$(") || escapes_line(token[0]);
      if (depth == 0 && !is_aside && !has_only(trimmed(token), "!?")) return token;
      depth += token == "(" ? 1 : token == ")" ? -1 : 0;
      starts_line = token == "\n" || (starts_line && trimmed(token).empty());
    }
    if (depth > 0) throw InvalidInput("a variation is not closed");
    return {};
  }
};

/// Reads a game from its first token on, and returns the first token after it.
std::string_view read_game(std::string_view token, PgnTokens& tokens, const TakeMove& take) {
  std::string_view fen;
  bool is_numbered = false;
  for (std::int64_t moves_on_line = 0;; token = tokens.take()) {
    const bool starts_game = !tag_name(token).empty() || (token == "1" && tokens.starts_line &&
                                                          !tokens.rest.starts_with("..."));
    if (token.empty() || is_word_of(token, "* 1-0 0-1 1/2-1/2") ||
        (moves_on_line > 0 && starts_game)) {
      break;
    }
    if (std::optional<ChessMove> move = read_chess_move(token)) {
      move->follows_list =
          tokens.starts_line && std::exchange(moves_on_line, 0) > 1 && !is_numbered;
      ++moves_on_line;
      tokens.is_uci_list = !move->piece;
      take(fen, move);
    } else if (is_digits(token) && !has_only(PgnTokens(tokens).take(), all_digits)) {
      is_numbered = true;
    } else if (lowered(tag_name(token)) == "fen") {
      fen = token;
    } else if (!token.starts_with('[') && !is_word_of(token, ". -- Z0 0000")) {
      throw InvalidInput(in_quotes(token) + " is not a move like a1b3 or Nb3");
    }
  }
  take(fen, std::nullopt);
  while (is_word_of(token, ". * 1-0 0-1 1/2-1/2")) token = tokens.take();
  return token;
}

}  // namespace

bool begins_game(std::string_view text) {
  try {
    PgnTokens tokens{text};
    std::string_view token = tokens.take(true);
    if (is_digits(token)) token = tokens.take();
    while (is_word_of(token, ". -- Z0 0000")) token = tokens.take();
    return !trimmed(text).starts_with('(') && (!tag_name(token).empty() || read_chess_move(token));
  } catch (const InvalidInput&) {
    return !tag_name(trimmed(text)).empty();
  }
}

void read_games(std::string_view text, const TakeMove& take) {
  PgnTokens tokens{text};
  for (auto token = tokens.take(true); !token.empty();) token = read_game(token, tokens, take);
}

}  // namespace knightpath::read
