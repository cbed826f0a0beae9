#include "read/rows/json_text.hpp"

#include <istream>
#include <nlohmann/json.hpp>

#include "read/rows/row_layout.hpp"
#include "text/numbers.hpp"

namespace knightpath::read {
using namespace text;
namespace {

/// An array or an object that the parser is within.
struct JsonLevel {
  bool is_array;
  /// Whether it is a list of squares or stands in one, and is not just a member's value.
  bool is_list;
  /// Of the member that is being read.
  std::string key = {};
  bool has_squares = false;
  /// The values that have not been handed over, with commas between.
  std::string values = {};
  std::vector<Labelled> members = {};
};

/// Gives the parser a source's text, and takes its events. The parser's own tree would round a long
/// decimal, and keep only the last value of a repeated key.
class JsonReader final : std::streambuf, public nlohmann::json_sax<nlohmann::json> {
 public:
  /// With a `list`, the text is skipped as it is read. Without one, a value may have up to 1 MiB.
  JsonReader(TextSource& source, const JsonListReader* list) : source_(source), list_(list) {}

  /// Reads one array or object, and returns the members that were not handed to the list.
  std::vector<Labelled> parse() {
    std::istream stream(this);
    nlohmann::json::sax_parse(stream, this, nlohmann::json::input_format_t::json, false);
    return std::move(levels_[0].members);
  }

  [[nodiscard]] std::size_t bytes_held() const { return std::string_view(eback(), gptr()).size(); }
  [[nodiscard]] bool has_run_out() const { return gptr() == egptr(); }

  bool null() override { return add(levels_.back().is_array ? "null" : ""); }
  bool boolean(bool value) override { return add(value ? "true" : "false"); }
  bool number_integer(std::int64_t value) override { return add(std::to_string(value)); }
  bool number_unsigned(std::uint64_t value) override { return add(std::to_string(value)); }
  bool number_float(double /*rounded*/, const std::string& typed) override { return add(typed); }
  bool binary(binary_t& /*never_in_text*/) override { return false; }
  bool start_array(std::size_t /*size*/) override { return start(true); }
  bool start_object(std::size_t /*size*/) override { return start(false); }
  bool end_object() override { return end_array(); }

  bool key(std::string& name) override {
    levels_.back().key = name;
    return true;
  }

  bool string(std::string& value) override {
    JsonLevel& level = levels_.back();
    if (!level.is_list || !level.is_array || is_numeric(value)) return add(value);
    list_->take_squares(value);
    return level.has_squares = true;
  }

  bool end_array() override {
    JsonLevel ended = std::move(levels_.back());
    levels_.pop_back();
    JsonLevel& parent = levels_.back();
    if (ended.has_squares && !ended.values.empty()) refuse_square(ended.values);
    // An empty list says, as null does, that there are no squares.
    const bool is_empty = ended.is_array && !ended.has_squares && ended.values.empty();
    if (ended.is_list && parent.is_array) {
      if (is_empty) list_->take_members({{"squares", ""}});
      if (!ended.is_array) list_->take_members(ended.members);
      if (ended.is_array && !ended.values.empty()) list_->take_squares('[' + ended.values + ']');
      if (ended.has_squares) list_->end_list();
      return parent.has_squares = true;
    }
    // Even under a name like `level`, an object may hold the board.
    if (ended.is_array || parent.is_array ||
        has_word_in_name(parent.key,
                         "note notes expected answer output result solution explanation")) {
      return add(is_empty && ended.is_list ? "" : '[' + ended.values + ']');
    }
    const std::string prefix = plain_name(parent.key) == "input" ? "" : parent.key + ' ';
    for (Labelled& each : ended.members) {
      add(std::move(each.value));
      parent.members.back().label = prefix + each.label;
    }
    return true;
  }

  bool parse_error(std::size_t /*place*/, const std::string& /*token*/,
                   const nlohmann::json::exception& error) override {
    // The message begins with the parser's code, and may end with a long quotation.
    std::string_view reason = error.what();
    reason = reason.substr(reason.find("] ") + 2);
    throw InvalidInput("bad JSON: " + printable(reason.substr(0, reason.find("; last read"))));
  }

 private:
  bool start(bool is_array) {
    if (levels_.size() > 100) throw InvalidInput("the JSON is nested more than 100 deep");
    const JsonLevel& parent = levels_.back();
    const bool is_list =
        parent.is_list && (parent.is_array || (is_array && list_->names_list(parent.key)));
    levels_.push_back({is_array, is_list});
    return true;
  }

  bool add(std::string value) {
    JsonLevel& level = levels_.back();
    level.values.append(level.values.empty() ? "" : ",").append(value);
    if (!level.is_array) level.members.push_back({level.key, std::move(value)});
    return true;
  }

  int_type underflow() override {
    const std::size_t held = list_ == nullptr ? bytes_held() : 0;
    source_.skip(bytes_held() - held);
    const std::string_view text = source_.ahead(held + 1).substr(0, longest_row);
    char* const start = const_cast<char*>(text.data());
    setg(start, start + held, start + text.size());
    return has_run_out() ? traits_type::eof() : traits_type::to_int_type(*gptr());
  }

  TextSource& source_;
  const JsonListReader* list_;
  /// The text as a whole counts as a list, or else as an object whose member is the input.
  std::vector<JsonLevel> levels_{{list_ != nullptr, list_ != nullptr, "input"}};
};

}  // namespace

bool begins_json_object(TextSource& source) {
  const std::string_view line = stripped(source.line_ahead(256), "[, \t\r");
  return line == "{" ||
         (line.starts_with('{') && trimmed(line.substr(1)).starts_with('"') && has_any(line, ":"));
}

bool begins_json(TextSource& source) {
  if (begins_json_object(source)) return true;
  const std::string_view text = trimmed(source.ahead(256).substr(0, 256));
  if (!text.starts_with('[') || !has_any(trimmed(text.substr(1)).substr(0, 1), "[]{\"")) {
    return false;
  }
  JsonReader reader(source, nullptr);
  try {
    return !reader.parse().empty();
  } catch (const InvalidInput&) {
    return reader.has_run_out();
  }
}

std::vector<Labelled> take_json(TextSource& source, const JsonListReader* list) {
  source.skip(source.ahead(0).find_first_of(list == nullptr ? "{" : "[{"));
  JsonReader reader(source, list);
  std::vector<Labelled> members = reader.parse();
  source.skip(reader.bytes_held());
  return members;
}

}  // namespace knightpath::read
