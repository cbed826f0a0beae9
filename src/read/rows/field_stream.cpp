#include <fmt/format.h>

#include <algorithm>

#include "read/rows/gatherer.hpp"
#include "text/numbers.hpp"

namespace knightpath::read {
using namespace text;
namespace {

/// A known name must stand in its place. A letter may be any variable, unless it names a field.
void require_order(const RowLayout& named, const RowLayout& given) {
  if (named.names.size() > given.columns.size()) {
    throw InvalidInput("the header has more columns than there are fields; list them all");
  }
  for (std::size_t index = 0; index < named.names.size(); ++index) {
    const Column column = named.columns[index];
    const Column expected = given.columns[index];
    const std::string name = plain_name(named.names[index]);
    const bool is_variable =
        is_word_of(name, "a b") || (is_word_of(name, "n w h") && !given.has(column));
    // A square begins with its x, so `start = [1, 2]` stands where x1 does.
    const bool is_in_place = column == expected || (name == "y" && expected == Column::y1) ||
                             ((name == "x" || column == Column::from) && expected == Column::x1) ||
                             (column == Column::to && expected == Column::x2);
    if (!is_used(column) || is_in_place || is_variable) continue;
    throw InvalidInput(fmt::format("{} is on field {}, against the given order of the fields",
                                   in_quotes(named.names[index]), index + 1));
  }
}

class FieldStream final : public Gatherer {
 public:
  FieldStream(RowLayout layout, Preamble& preamble, std::vector<NumberedRow>& rows)
      : layout_(std::move(layout)), preamble_(preamble), rows_(rows) {}

  bool take(std::string_view line, std::uint64_t number) override {
    if (table_) return take_row_of_table(line, number);
    auto [heading, values] = split_labels(line, number);
    const bool is_labelled = !values.empty();
    drop_notes(values, preamble_.context);
    if (!heading.empty()) preamble_.add_title(heading, number);
    if (fields_taken_ == 0 && is_above_data(line, values, number)) return true;
    if (table_) return take_row_of_table(line, number);
    if (!is_labelled && !is_blank(line)) add({"", std::string(line), number});
    if (is_labelled && values.empty()) preamble_.add_title(line, number);
    for (const Labelled& each : values) add(each);
    return true;
  }

  /// A count that makes a lone question whole was its first field.
  void finish(bool /*rows_follow*/) override {
    if (fields_.empty()) return;
    if (preamble_.count && fields_taken_ + 1 == layout_.columns.size()) {
      const std::string count = std::to_string(*std::exchange(preamble_.count, std::nullopt));
      fields_.insert(fields_.begin(), {"", count, fields_[0].line});
    } else {
      fault_ = {fmt::format("the input ends after {} of this question's {} fields", fields_.size(),
                            layout_.columns.size()),
                preamble_.count ? Remedy::read_the_count_as_a_field : Remedy::none};
    }
    end_question();
  }

 private:
  /// `T = 3` may be the count, and `Board: 8x8` a title, unless a field has that name.
  bool is_count_or_title(const Labelled& each, std::string_view line) {
    const Column column = column_named(each.label);
    const std::string name = plain_name(each.label);
    if (layout_.has(column) || std::ranges::count(layout_.names, name, plain_name) != 0) {
      return false;
    }
    if (is_digits(each.value) && (name == "n" || !is_used(column))) {
      return preamble_.absorbs(each.value, each.line);
    }
    const bool is_title = may_be_title(each) && !layout_.gives(whole_of(column));
    if (is_title) preamble_.add_title(line, each.line);
    return is_title;
  }

  bool is_above_data(std::string_view line, const std::vector<Labelled>& values,
                     std::uint64_t number) {
    // A question may begin with a word, such as a piece's name.
    const bool begins_with_word =
        layout_.columns[0] >= Column::size && !is_digits(trimmed(line)) && !is_blank(line) &&
        (layout_.accepts(line) || parses([&] { return layout_.parse(cells_of_question(line)); }) ||
         (is_used(layout_.columns[0]) && could_be_part_of_question(line, {})));
    if (values.empty() && !begins_with_word && preamble_.absorbs(line, number)) return true;
    if (values.size() == 1 && is_count_or_title(values[0], line)) return true;
    if (auto header = preamble_.take_header(line, false)) follow_header(*std::move(header), line);
    preamble_.require_titles(layout_, line);
    return false;
  }

  void follow_header(RowLayout header, std::string_view first_row) {
    std::vector<std::string> names = header.names;
    std::erase(names, "");
    require_order(RowLayout::of_names(names, any_separator, preamble_.context), layout_);
    // The row `1,2 3,4` is no CSV, even under `x1,y1,x2,y2`.
    const std::size_t cells = fields_in(first_row, header.separator).size();
    const bool is_csv = header.is_csv() && cells > 1 &&
                        cells >= std::min(names.size(), fields_in(first_row).size());
    if (!is_csv || names.size() != layout_.columns.size()) return;
    for (std::size_t at = 0, given = 0; at < header.names.size(); ++at) {
      if (!header.names[at].empty()) header.columns[at] = layout_.columns[given++];
    }
    table_ = std::move(header);
  }

  bool take_row_of_table(std::string_view line, std::uint64_t number) {
    if (table_->skips(line)) return true;
    rows_.push_back(numbered(number, [&] { return table_->parse(line, scratch_); }));
    return true;
  }

  /// The cells of a line that is one question in CSV, where a cell may be empty and a note may have
  /// several words. None for any other line.
  [[nodiscard]] Fields cells_of_question(std::string_view line) const {
    const auto suits = [](std::string_view cell, Column column) {
      return column >= Column::piece || (fields_in(cell).size() <= 1 && !has_any(cell, "#"));
    };
    for (const char separator : {'\t', ';', ',', '|'}) {
      Fields cells = is_one_of(separator, line) ? fields_in(line, separator) : Fields{};
      if (std::ranges::equal(cells, layout_.columns, suits)) return cells;
    }
    return {};
  }

  /// Only the first field of a value gets its label.
  void add(Labelled value) {
    Fields& fields = scratch_;
    // A hyphen may be part of a piece's name.
    std::ranges::any_of(layout_.columns, is_setting)
        ? split_fields(value.value, any_separator, fields)
        : split_linked(value.value, fields);
    if (fields_.empty() && (fields.size() != layout_.columns.size() || layout_.has(Column::note))) {
      if (Fields cells = cells_of_question(value.value); !cells.empty()) fields = std::move(cells);
    }
    for (std::size_t index = 0; index < fields.size(); ++index) {
      try {
        if (fields[index] == arrow) {
          if (layout_.may_link_to(fields_.size())) continue;
          throw InvalidInput("an arrow, a hyphen or 'to' may stand only between the two squares");
        }
        fields_.push_back({std::exchange(value.label, ""), std::string(fields[index]), value.line});
        ++fields_taken_;
        if (index > 0 && fields[index - 1] != arrow) require_no_thousands({&fields[index - 1], 2});
      } catch (const InvalidInput& error) {
        fault_ = fault_of(error);
      }
      if (fields_.size() == layout_.columns.size()) end_question();
    }
  }

  void end_question() {
    rows_.push_back(numbered(fields_[0].line, [this] {
      if (fault_) throw_invalid(*fault_);
      if (std::ranges::count(fields_, "", &Labelled::label) != std::ssize(fields_)) {
        require_order(preamble_.layout_of(fields_), layout_);
      }
      return preamble_.parse(layout_, fields_);
    }));
    fields_.clear();
    fault_.reset();
  }

  RowLayout layout_;
  /// Under a CSV header that has all the fields, each line is one question.
  std::optional<RowLayout> table_;
  Preamble& preamble_;
  std::vector<NumberedRow>& rows_;
  std::uint64_t fields_taken_ = 0;
  /// The question so far.
  std::vector<Labelled> fields_;
  std::optional<Fault> fault_;
  Fields scratch_;
};

}  // namespace

std::unique_ptr<Gatherer> Gatherer::of_fields(RowLayout layout, Preamble& preamble,
                                              std::vector<NumberedRow>& rows) {
  return std::make_unique<FieldStream>(std::move(layout), preamble, rows);
}

}  // namespace knightpath::read
