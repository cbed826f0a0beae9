#include "read/rows/square_list.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>

#include "read/rows/json_text.hpp"
#include "read/rows/preamble.hpp"
#include "text/numbers.hpp"

namespace knightpath::read {
using namespace text;
namespace {

constexpr std::size_t piece_bytes = 1U << 16U;

/// Refuses `3,2,1 2,3,1` and `(1, 2, 3, 4)`, whose numbers would be paired anew. `divider` is what
/// the text's earlier pairs had between their numbers, or 0.
void require_pair(std::string_view text, std::span<const std::string_view> rest, char& divider) {
  const char inner = divider_between(rest[0], rest[1]);
  const bool is_opened = rest[0].data() != text.data() && is_one_of(rest[0].data()[-1], "([{");
  const bool runs_on = is_opened && rest.size() > 2 && is_numeric(rest[2]) &&
                       divider_between(rest[1], rest[2]) == inner;
  const char earlier = std::exchange(divider, inner);
  if (inner != '(' && !runs_on && (earlier == 0 || earlier == inner)) return;
  throw InvalidInput(fmt::format("the numbers of {} are not in pairs; write a square like 3,4",
                                 in_quotes(trimmed(text))));
}

/// Whether the fields are like `0 1 0 0`, and not like `0,1 0,0`.
bool is_row_of_grid(const Fields& fields) {
  return fields.size() > 2 &&
         std::ranges::all_of(fields, [](auto field) { return field == "0" || field == "1"; }) &&
         divider_between(fields[0], fields[1]) == divider_between(fields[1], fields[2]);
}

[[noreturn]] void refuse_name(std::string_view name) {
  throw InvalidInput(
      fmt::format("{} is not used in this list, but could change it; remove it, or name it note",
                  in_quotes(name)));
}

/// Whether a label or a JSON key, such as `Blocked squares` or `shortestPath`, names the list.
bool names_list(std::string_view label, ListOf kind) {
  // In the order of `ListOf`.
  constexpr std::array nouns{"route path knight knights piece pieces squares positions",
                             "wall walls block blocks blocked obstacle obstacles squares cells",
                             "route routes path paths moves squares answer output solution"};
  std::vector<std::string> words = words_of_name(label);
  std::erase_if(words, [kind](const std::string& word) {
    return is_word_of(word, "the my of list const let shortest total number") ||
           (word.size() == 1 && kind == ListOf::squares);
  });
  return !words.empty() && std::ranges::all_of(words, [&](const std::string& word) {
    return is_word_of(word, nouns[static_cast<std::size_t>(kind)]);
  });
}

bool is_coordinate(const Labelled& each) {
  return column_named(each.label) <= Column::y2 || each.label == "square";
}

/// Whether the value is a route's length, as in `Moves: 2` and `"numSteps": 2`.
bool states_length(const Labelled& each, ListOf kind) {
  return kind == ListOf::routes && is_numeric(each.value) &&
         has_word_in_name(each.label, "move moves steps length dist distance");
}

/// A list has no use for a board or a piece. Beside a wall, even a word may matter: `blocked` could
/// be `no`.
RowLayout for_list(RowLayout layout, ListOf kind) {
  for (std::size_t at = 0; at < layout.columns.size(); ++at) {
    Column& column = layout.columns[at];
    if (column == Column::note || whole_of(column) == Column::to) continue;
    if (kind == ListOf::walls) refuse_name(layout.names[at]);
    if (whole_of(column) != Column::from) column = Column::unknown;
  }
  return layout;
}

/// Finds the squares in text, and adds them to a part.
struct SquareScanner {
  ListOf kind;
  Preamble& preamble;
  ListPart part = {};
  Fields fields = {};

  /// Returns how much of the text it has read, which is all unless it `goes_on` within a square.
  std::size_t scan(std::string_view text, bool goes_on = false) {
    const bool has_links = kind != ListOf::walls;
    has_links ? split_linked(text, fields) : split_fields(text, any_separator, fields);
    if (has_links && !goes_on && !fields.empty() && fields.back().ends_with('.')) {
      fields.back().remove_suffix(1);
    }
    require_no_thousands(fields);
    if (kind == ListOf::walls && is_row_of_grid(fields)) {
      throw InvalidInput(in_quotes(trimmed(text)) +
                         " may be a grid's row; give a grid as a map, or write each wall like 0,1");
    }
    char divider = 0;
    for (std::span<const std::string_view> rest = fields; !rest.empty();) {
      const auto here = rest;
      if (rest[0].empty() || (has_links && rest[0] == arrow)) {
        rest = rest.subspan(1);
      } else if (goes_on && rest.size() == 1 && is_numeric(rest[0]) &&
                 rest[0].data() != text.data()) {
        return static_cast<std::size_t>(rest[0].data() - text.data());
      } else {
        part.squares.push_back(take_square(rest));
        if (here.size() - rest.size() == 2) require_pair(text, here, divider);
      }
    }
    return text.size();
  }

  void add(const Row& row) {
    if (row.from) part.squares.push_back(*row.from);
    part.squares.push_back(row.to);
  }

  /// Values such as `x = 1, y = 2` are read as a row is. A name that comes again starts another.
  void scan_coordinates(const std::vector<Labelled>& values) {
    for (auto start = values.begin(), end = start; start != values.end(); start = end) {
      end = std::ranges::find(start + 1, values.end(), start->label, &Labelled::label);
      add(preamble.parse(for_list(preamble.layout_of({start, end}), kind), {start, end}));
    }
  }

  void require_note(const Labelled& each) const {
    if (column_named(each.label) == Column::note) return;
    if (kind == ListOf::walls || could_change_question(each.label, each.value, preamble.context)) {
      refuse_name(each.label);
    }
  }

  /// Returns whether one of the values is the list itself.
  bool scan_labelled(const std::vector<Labelled>& values) {
    if (std::ranges::any_of(values, is_coordinate)) {
      scan_coordinates(values);
      return false;
    }
    std::size_t lists = 0;
    std::size_t filled_lists = 0;
    for (const Labelled& each : values) {
      const bool is_list = names_list(each.label, kind);
      const Column column = column_named(each.label);
      const bool is_end = column == Column::from || column == Column::to;
      // `path` writes these two beside a route.
      if (kind == ListOf::routes && is_word_of(each.label, "order cost")) continue;
      if (states_length(each, kind) ||
          (is_list ? is_numeric(each.value) : is_end && kind == ListOf::routes)) {
        part.statements.push_back(each);
      } else if (is_list || (is_end && kind == ListOf::squares)) {
        scan(each.value);
        ++lists;
        if (!each.value.empty() && ++filled_lists > 1 && kind == ListOf::routes) {
          refuse_name(each.label);
        }
      } else {
        require_note(each);
      }
    }
    part.says_no_route |= kind == ListOf::routes && lists > 0 && filled_lists == 0;
    if (lists == 0 && part.statements.empty()) refuse_name(values.empty() ? "{}" : values[0].label);
    return lists > 0;
  }
};

/// Finds the lines, tables and JSON values of a text, and hands over their squares.
class ListReader {
 public:
  ListReader(TextSource& source, ListOf kind, const Context& context, const TakePart& take)
      : source_(source), preamble_(context), scanner_{kind, preamble_}, take_(take) {}

  /// In a file, titles, a count and a header may come first, and an error names its line.
  void read(bool is_file) {
    while (!source_.ahead(longest_row + 1).empty()) {
      line_ = source_.line_number();
      const bool is_json = !header_ && begins_json(source_);
      const bool is_long = !is_json && source_.line_ahead(longest_row).size() > longest_row;
      if (is_file && !has_data_ && !header_ && !is_json && !is_long && is_above_data()) {
        source_.skip_line();
        continue;
      }
      try {
        is_json ? read_json() : is_long ? read_long_line() : read_record();
      } catch (const InvalidInput& error) {
        // A list has no option to mend it, so the remedy is left out.
        throw InvalidInput((is_file ? fmt::format("line {}: ", line_) : "") + fault_of(error).fact);
      }
      if (count_ > 0) preamble_.require_titles(one_square_, last_is_name_ ? "a1" : "");
    }
    if (scanner_.kind == ListOf::routes && preamble_.count == count_ - 1) preamble_.count.reset();
    if (!has_data_ || count_ > 0) preamble_.conclude(count_);
  }

 private:
  /// The line's labelled values, unless it is only a title.
  std::vector<Labelled> labelled_data(std::string_view line) {
    auto [heading, values] = split_labels(line, line_);
    bool has_empty_list = false;
    for (Labelled& each : values) {
      if (is_word_of(lowered(each.value), "[] none null") &&
          names_list(each.label, scanner_.kind)) {
        each.value.clear();
        has_empty_list = true;
      }
    }
    const auto is_data = [this](const Labelled& each) {
      const bool is_title = may_be_title(each) || column_named(each.label) == Column::note;
      const bool is_count = scanner_.kind != ListOf::routes && is_numeric(each.value);
      return states_length(each, scanner_.kind) ||
             ((names_list(each.label, scanner_.kind) ? !is_count : !is_title) &&
              could_be_part_of_question(each.value, preamble_.context));
    };
    if (!has_empty_list && std::ranges::none_of(values, is_data)) return {};
    if (!heading.empty()) preamble_.add_title(heading, line_);
    return values;
  }

  bool is_above_data() {
    const std::string line = narrowed(source_.line_ahead(longest_row));
    if (!preamble_.heads(line) && !labelled_data(line).empty()) return false;
    const std::vector<Labelled> values = split_labels(line, line_).values;
    const bool is_count = values.size() == 1 && is_digits(values[0].value) &&
                          names_list(values[0].label, scanner_.kind);
    if (!preamble_.absorbs(is_count ? values[0].value : line, line_)) {
      header_ = preamble_.take_header(line);
      return false;
    }
    // A title may give the route's length, as in `You made it in 2 moves!` or `The moves made: 2`.
    const Fields words = fields_in(line);
    for (std::size_t at = 0; at < words.size(); ++at) {
      const bool is_after_colon = at > 0 && at + 1 == words.size() && words[at - 1].ends_with(':');
      const std::string_view label = at + 1 < words.size() ? words[at + 1]
                                     : is_after_colon      ? std::string_view(line)
                                                           : "";
      const Labelled length{std::string(stripped(label, ".:!")), std::string(words[at]), line_};
      if (states_length(length, scanner_.kind)) scanner_.part.statements.push_back(length);
    }
    return true;
  }

  /// Hands over what the scanner has found, and sets the joint of what it finds next.
  void pass_on(Joint next) {
    ListPart& part = scanner_.part;
    if (part.says_no_route) part.joint = next = Joint::none;
    take_(part);
    count_ += part.squares.size();
    has_data_ |= !part.squares.empty() || part.says_no_route;
    if (!part.squares.empty()) last_is_name_ = part.squares.back().spelling == Spelling::chess;
    part.joint = part.squares.empty() ? std::max(part.joint, next) : next;
    part.squares.clear();
    part.statements.clear();
    part.says_no_route = false;
  }

  void read_json() {
    const auto take_squares = [this](std::string_view text) {
      scanner_.scan(text);
      pass_on(scanner_.part.squares.size() > 1 ? Joint::line_break : Joint::same_line);
    };
    const auto take_members = [this](const std::vector<Labelled>& members) {
      pass_on(scanner_.scan_labelled(members) ? Joint::none : Joint::same_line);
    };
    const JsonListReader list{[this](auto key) { return names_list(key, scanner_.kind); },
                              take_squares, take_members, [this] { pass_on(Joint::none); }};
    take_json(source_, &list);
  }

  /// A line that is too long to hold is read in pieces that end between fields.
  void read_long_line() {
    for (bool goes_on = true, is_in_comment = false; goes_on;) {
      std::string_view piece = source_.line_ahead(piece_bytes);
      goes_on = piece.size() > piece_bytes;
      if (goes_on) {
        piece = piece.substr(0, std::min(piece.find_last_of(" \t\r,;|)]>"), piece_bytes) + 1);
      }
      const bool starts_comment = has_any(piece, "#");
      source_.skip(is_in_comment ? piece.size() : scanner_.scan(piece, goes_on && !starts_comment));
      is_in_comment |= starts_comment;
      pass_on(goes_on ? Joint::same_line : Joint::line_break);
    }
    source_.skip(1);
  }

  void read_record() {
    std::string_view record = source_.ahead(0);
    const char separator = header_ ? header_->separator : any_separator;
    record = record.substr(0, record_end(record, separator, false).value_or(npos));
    const std::string line = narrowed(record);
    const std::string_view bare = trimmed(line);
    source_.skip(record.size() + 1);
    if (header_ ? header_->skips(line) : is_blank(line)) return pass_on(Joint::blank_line);
    if (header_) {
      if (count_ == 0) header_ = for_list(*header_, scanner_.kind);
      scanner_.add(header_->parse(line, scanner_.fields));
    } else if (scanner_.kind == ListOf::routes && bare == "-1") {
      scanner_.part.says_no_route = true;
    } else if (const std::vector<Labelled> values = labelled_data(line); !values.empty()) {
      if (scanner_.scan_labelled(values)) scanner_.part.joint = Joint::none;
    } else {
      scanner_.scan(line);
    }
    if (bare.starts_with(arrow) || bare.starts_with("\u2192")) {
      scanner_.part.joint = Joint::comma_or_arrow;
    }
    pass_on(is_one_of(bare.back(), ",>-") || bare.ends_with("\u2192") ? Joint::comma_or_arrow
                                                                      : Joint::line_break);
  }

  TextSource& source_;
  Preamble preamble_;
  SquareScanner scanner_;
  const TakePart& take_;
  const RowLayout one_square_{{Column::to}};
  std::optional<RowLayout> header_;
  std::uint64_t line_ = 1;
  std::uint64_t count_ = 0;
  bool last_is_name_ = false;
  bool has_data_ = false;
};

}  // namespace

void read_list(TextSource source, ListOf kind, const Context& context, const TakePart& take) {
  try {
    ListReader(source, kind, context, take).read(true);
  } catch (const InvalidInput& error) {
    rethrow_with_prefix(error, source.name() + ": ");
  }
}

std::vector<TypedSquare> parse_squares(std::string_view text, ListOf kind) {
  if (text.size() == 1 && is_mark(text.front())) return {parse_typed_square(text)};
  std::vector<TypedSquare> squares;
  TextSource source = TextSource::of(std::string(text));
  ListReader(source, kind, {}, [&squares](const ListPart& part) {
    squares.insert(squares.end(), part.squares.begin(), part.squares.end());
  }).read(false);
  if (kind == ListOf::walls && squares.empty()) refuse_square(text);
  return squares;
}

}  // namespace knightpath::read
