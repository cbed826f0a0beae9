#include "read/rows/square_list.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <string>

#include "read/rows/preamble.hpp"
#include "text/numbers.hpp"
#include "text/strings.hpp"

namespace knightpath::text {
namespace {

using Squares = std::vector<TypedSquare>;

std::string without_arrows(std::string_view line) {
  std::string plain(line);
  for (const std::string_view arrow : {"->", "\u2192"}) {
    for (std::size_t at = 0; (at = plain.find(arrow, at)) != std::string::npos;) {
      plain.replace(at, arrow.size(), arrow.size(), ' ');
    }
  }
  for (std::size_t at = 0; at + 1 < plain.size(); ++at) {
    if (plain[at] == '-' && is_letter(plain[at + 1])) plain[at] = ' ';
  }
  return plain;
}

void append_squares(std::string_view line, Squares& squares) {
  const std::string plain = without_arrows(line);
  Fields fields;
  split_fields(plain, any_separator, fields);
  for (std::size_t index = 0; index < fields.size(); ++index) {
    if (is_numeric(fields[index]) && index + 1 < fields.size()) {
      squares.push_back(
          {Spelling::numbers, {parse_integer(fields[index]), parse_integer(fields[index + 1])}});
      ++index;
    } else if (fields[index].size() == 1 && !is_letter(fields[index].front())) {
      throw InvalidInput(
          fmt::format("{} is not a square; write one like a1 or 3,4", in_quotes(fields[index])));
    } else {
      squares.push_back(parse_square(fields[index]));
    }
  }
}

/// JSON may break its lines anywhere, even within a square.
bool is_json(std::string_view text) {
  text = trimmed(text);
  return text.starts_with('{') ||
         (text.starts_with('[') && trimmed(text.substr(1)).starts_with('['));
}

Squares parse_json(std::string_view text) {
  constexpr std::string_view key = "\"route\"";
  if (const std::size_t at = text.find(key); at != std::string_view::npos) {
    text.remove_prefix(at + key.size());
    take_until(text, ':');
    text = text.substr(0, text.find_first_of("\"}"));
  }
  Squares squares;
  append_squares(text, squares);
  return squares;
}

template <class Read>
void at_line(std::uint64_t number, Read read) {
  try {
    read();
  } catch (const InvalidInput& error) {
    throw InvalidInput(fmt::format("line {}: {}", number, error.what()));
  }
}

Squares parse_file(std::string_view text, PerLine per_line, Preamble& preamble) {
  Squares squares;
  std::optional<RowLayout> header;
  Fields fields;
  for (std::uint64_t number = 1; !text.empty(); ++number) {
    const std::size_t end =
        record_end(text, header ? header->separator : any_separator, false).value_or(text.size());
    const std::string_view line = text.substr(0, end);
    text.remove_prefix(std::min(text.size(), end + 1));
    if (squares.empty() ? preamble.absorbs(line, number)
        : header        ? header->skips(line)
                        : is_blank(line)) {
      continue;
    }
    if (squares.empty()) header = preamble.header_layout(line);
    at_line(number, [&] {
      const std::size_t before = squares.size();
      if (header) {
        split_fields(line, header->separator, fields);
        const Row row = header->parse(fields);
        if (row.from) squares.push_back(*row.from);
        squares.push_back(row.to);
      } else {
        append_squares(line, squares);
      }
      if (per_line == PerLine::one && squares.size() != before + 1) {
        throw InvalidInput(
            fmt::format("expected one square, but found {}", in_quotes(trimmed(line))));
      }
    });
    number += static_cast<std::uint64_t>(std::ranges::count(line, '\n'));
  }
  return squares;
}

}  // namespace

std::vector<TypedSquare> parse_squares(std::string_view text) {
  if (text.size() == 1) return {parse_square(text)};
  if (is_json(text)) return parse_json(text);
  Squares squares;
  while (!text.empty()) append_squares(take_until(text, '\n'), squares);
  return squares;
}

std::vector<TypedSquare> read_squares(TextSource source, PerLine per_line, bool letters_are_squares,
                                      const std::function<void(const std::string&)>& warn) {
  const std::string text = source.read_all();
  try {
    if (is_json(text)) return parse_json(text);
    Preamble preamble(letters_are_squares);
    Squares squares = parse_file(text, per_line, preamble);
    if (squares.empty()) preamble.require_more_than_titles();
    if (const auto doubt = preamble.doubt_about_count(squares.size()); doubt && warn) {
      warn(fmt::format("{}: {}", source.name(), *doubt));
    }
    return squares;
  } catch (const InvalidInput& error) {
    throw InvalidInput(fmt::format("{}: {}", source.name(), error.what()));
  }
}

}  // namespace knightpath::text
