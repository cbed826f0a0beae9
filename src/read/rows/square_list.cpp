#include "read/rows/square_list.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <string>
#include <utility>

#include "read/rows/preamble.hpp"
#include "read/rows/square_scanner.hpp"
#include "support/fault.hpp"
#include "text/strings.hpp"

namespace knightpath::text {
namespace {

/// The part of a source that has been read and not yet used.
class UnreadText {
 public:
  /// No line is longer than this unless it is a list of squares.
  static constexpr std::size_t longest_line = 1U << 20U;

  explicit UnreadText(TextSource& source) : source_(source) {}

  /// More than `longest_line` bytes, unless they are all that is left.
  std::string_view ahead() {
    if (!ended_ && buffer_.size() - used_ <= longest_line) {
      buffer_.erase(0, std::exchange(used_, 0));
      while (!ended_ && buffer_.size() < 2 * longest_line) read_more();
    }
    return std::string_view(buffer_).substr(used_);
  }

  void skip(std::size_t count) { used_ = std::min(buffer_.size(), used_ + count); }

  /// Uses up the text before the first of the `stops`, in pieces that end between fields.
  template <class Use>
  void use_until(std::string_view stops, Use use) {
    for (;;) {
      const std::string_view text = ahead();
      const std::size_t stop = text.find_first_of(stops);
      const bool is_last = stop != npos || text.size() <= longest_line;
      // Short pieces keep the list of their fields small.
      constexpr std::size_t piece_bytes = 1U << 16U;
      std::string_view rest = text.substr(0, stop);
      while (rest.size() > piece_bytes) {
        const std::size_t gap = rest.find_last_of(" \t\r\n,;|)]", piece_bytes);
        const std::string_view piece = rest.substr(0, std::min(gap, piece_bytes) + 1);
        use(piece);
        skip(piece.size());
        rest.remove_prefix(piece.size());
      }
      if (!is_last) continue;
      use(rest);
      return skip(rest.size());
    }
  }

 private:
  void read_more() {
    constexpr std::size_t read_bytes = 1U << 14U;
    const std::size_t size = buffer_.size();
    buffer_.resize(size + read_bytes);
    buffer_.resize(size + source_.read(&buffer_[size], read_bytes));
    ended_ = buffer_.size() == size;
    if (buffer_.find('\0', size) != npos) throw InvalidInput("this is not a text file");
  }

  TextSource& source_;
  std::string buffer_;
  std::size_t used_ = 0;
  bool ended_ = false;
};

/// JSON may break its lines anywhere, even within a square.
bool is_json(std::string_view text) {
  text = trimmed(text);
  const std::string_view inner = text.starts_with('[') ? trimmed(text.substr(1)) : "";
  return text.starts_with('{') || inner.starts_with('[') || inner.starts_with('{');
}

void read_json(UnreadText& text, SquareScanner& scanner) {
  constexpr std::string_view key = "\"route\"";
  const std::size_t at = text.ahead().find(key);
  if (at != npos) {
    text.skip(std::min(text.ahead().size(), text.ahead().find(':', at)) + 1);
  } else if (text.ahead().size() <= UnreadText::longest_line &&
             scanner.scan_labelled(text.ahead())) {
    return;
  }
  text.use_until(at != npos ? "\"}" : "", [&](std::string_view piece) { scanner.scan(piece); });
  scanner.end_line();
}

/// Reads the lines of a file that is not JSON.
class SquareFile {
 public:
  SquareFile(SquareScanner& scanner, Preamble& preamble) : scanner_(scanner), preamble_(preamble) {}

  void read(UnreadText& text) {
    for (std::uint64_t number = 1; !text.ahead().empty(); ++number) {
      const std::string_view ahead = text.ahead();
      const std::size_t end =
          record_end(ahead, header_ ? header_->separator : preamble_.separator(), false)
              .value_or(ahead.size());
      if (end > UnreadText::longest_line) {
        at_line(number, [&] { read_long_line(text); });
        text.skip(1);
        continue;
      }
      read_record(narrowed(ahead.substr(0, end)), number);
      number += static_cast<std::uint64_t>(std::ranges::count(ahead.substr(0, end), '\n'));
      text.skip(end + 1);
    }
  }

 private:
  template <class Read>
  static void at_line(std::uint64_t number, Read read_line) {
    try {
      read_line();
    } catch (const InvalidInput& error) {
      rethrow_with_prefix(error, fmt::format("line {}: ", number));
    }
  }

  void read_long_line(UnreadText& text) {
    bool is_in_comment = false;
    text.use_until("\n", [&](std::string_view piece) {
      if (!is_in_comment) scanner_.scan(piece);
      is_in_comment |= has_any(piece, "#");
    });
    scanner_.end_line();
  }

  void read_record(std::string_view line, std::uint64_t number) {
    bool is_labelled = false;
    if (!preamble_.is_table()) at_line(number, [&] { is_labelled = scanner_.scan_labelled(line); });
    if (is_labelled) return;
    if (scanner_.count() == 0) {
      if (preamble_.absorbs(line, number)) return;
      header_ = preamble_.header_layout(line);
    } else if (header_ ? header_->skips(line) : is_blank(line)) {
      return;
    }
    at_line(number, [&] {
      if (header_) return take_row(header_->parse(line, fields_), line);
      scanner_.scan(line);
      scanner_.end_line();
    });
  }

  void take_row(const Row& row, std::string_view line) {
    if (row.from && scanner_.kind() == ListOf::walls) {
      throw InvalidInput(
          fmt::format("expected one square, but found {}", in_quotes(trimmed(line))));
    }
    if (row.from) scanner_.take(*row.from);
    scanner_.take(row.to);
  }

  SquareScanner& scanner_;
  Preamble& preamble_;
  std::optional<RowLayout> header_;
  Fields fields_;
};

void read_list(TextSource source, ListOf kind, bool letters_are_squares, const Warn& warn,
               const TakeSquare& take) {
  SquareScanner scanner(kind, take);
  UnreadText text(source);
  try {
    // JSON may stand in a code fence.
    std::string_view after_first_line = trimmed(text.ahead());
    if (is_code_fence(take_until(after_first_line, '\n')) && is_json(after_first_line)) {
      text.skip(static_cast<std::size_t>(after_first_line.data() - text.ahead().data()));
    }
    if (is_json(text.ahead())) return read_json(text, scanner);
    Preamble preamble(letters_are_squares);
    SquareFile(scanner, preamble).read(text);
    if (scanner.count() == 0) preamble.require_more_than_titles();
    if (const auto doubt = preamble.doubt_about_count(scanner.count()); doubt && warn) {
      warn(fmt::format("{}: {}", source.name(), *doubt));
    }
  } catch (const InvalidInput& error) {
    rethrow_with_prefix(error, source.name() + ": ");
  }
}

std::vector<TypedSquare> parse_list(std::string_view text, ListOf kind) {
  if (text.size() == 1 && is_mark(text.front())) return {parse_typed_square(text)};
  std::vector<TypedSquare> squares;
  const TakeSquare take = [&squares](const TypedSquare& square) { squares.push_back(square); };
  SquareScanner scanner(kind, take);
  if (is_json(text)) {
    TextSource source = TextSource::of(std::string(text));
    UnreadText unread(source);
    read_json(unread, scanner);
    return squares;
  }
  while (!text.empty()) {
    const std::string_view line = take_until(text, '\n');
    if (!scanner.scan_labelled(line)) scanner.scan(line);
    scanner.end_line();
  }
  return squares;
}

}  // namespace

std::vector<TypedSquare> parse_squares(std::string_view text) {
  return parse_list(text, ListOf::squares);
}

std::vector<TypedSquare> parse_walls(std::string_view text) {
  const std::vector<TypedSquare> walls = parse_list(text, ListOf::walls);
  return walls.empty() ? std::vector{parse_typed_square(text)} : walls;
}

void for_each_square_in(TextSource source, bool letters_are_squares, const Warn& warn,
                        const TakeSquare& take) {
  read_list(std::move(source), ListOf::squares, letters_are_squares, warn, take);
}

void for_each_wall_in(TextSource source, bool letters_are_squares, const Warn& warn,
                      const TakeSquare& take) {
  read_list(std::move(source), ListOf::walls, letters_are_squares, warn, take);
}

}  // namespace knightpath::text
