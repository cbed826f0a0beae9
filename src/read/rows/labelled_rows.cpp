#include <algorithm>
#include <functional>

#include "read/rows/gatherer.hpp"
#include "text/numbers.hpp"

namespace knightpath::read {
using namespace text;
namespace {

/// Whether the line's word of this index is one of `words`.
bool has_word_at(std::string_view line, std::size_t index, std::string_view words) {
  const std::vector<std::string> found = words_of_name(line.substr(0, line.find_first_of(":=")));
  return index < found.size() && is_word_of(found[index], words);
}

class LabelledRows final : public Gatherer {
 public:
  LabelledRows(Preamble& preamble, std::vector<NumberedRow>& rows)
      : preamble_(preamble), rows_(rows) {}

  bool take(std::string_view line, std::uint64_t number) override {
    if (!has_had_question_ && preamble_.heads(line)) return false;
    // Within an explanation, `Case 1:` may be one of its steps.
    const bool follows_blank = std::exchange(is_blank_line_, is_blank(line));
    if (is_in_answer_ &&
        (has_word_at(line, 0, "input") || has_word_at(line, 1, "input") ||
         (follows_blank && has_word_at(line, 0, "example sample test case question problem")))) {
      end_question();
      is_in_answer_ = false;
    }
    auto [heading, values] = split_labels(line, number);
    const bool is_prose = values.empty() && !is_blank_line_;
    drop_notes(values, preamble_.context);
    if (values.empty()) {
      if (is_whole() || (has_had_question_ && is_prose)) end_question();
      if (has_had_question_) take_text(line, number);
      return has_had_question_;
    }
    const bool has_target = preamble_.layout_of(values).gives(Column::to);
    if (is_in_answer_ ? !heading.empty() : has_target && is_whole()) end_question();
    if (!heading.empty()) preamble_.add_title(heading, number);
    for (const Labelled& each : values) {
      // No question has 32 values, and the bound keeps the search for a repeat short.
      const bool repeats = std::ranges::count(values_, each.label, &Labelled::label) != 0;
      if (repeats || values_.size() == 32) end_question();
      is_in_answer_ = is_in_answer_ && !is_used(column_named(each.label));
      values_.push_back(each);
    }
    // The first question stays open, since its next line may add a piece or a board.
    if (!shape_.empty() && shape() == shape_) end_question();
    return true;
  }

  void finish(bool rows_follow) override {
    if (!rows_follow) return end_question();
    for (const Labelled& each : std::exchange(values_, {})) {
      const std::string line = each.label + ": " + each.value;
      if (!may_be_title(each)) refuse_title(line, each.line, "a label");
      preamble_.add_title(line, each.line);
    }
  }

 private:
  [[nodiscard]] std::vector<Column> shape() const {
    std::vector<Column> columns = preamble_.layout_of(values_).columns;
    std::erase_if(columns, std::not_fn(is_used));
    std::ranges::sort(columns);
    return columns;
  }

  /// `A = 8, B = 8` only begins a question.
  [[nodiscard]] bool is_whole() const {
    return !preamble_.layout_of(values_).fault &&
           (values_.size() > 2 || plain_name(values_[0].label) != "a" ||
            !is_numeric(values_[0].value));
  }

  void end_question() {
    // Labels that are not known may be an explanation's own, unless known ones follow them.
    if (values_.empty() || is_in_answer_) return values_.clear();
    rows_.push_back(numbered(values_[0].line, [this] {
      Row row = preamble_.parse(preamble_.layout_of(values_), values_);
      if (shape_.empty()) shape_ = shape();
      if (shape_ == shape()) return row;
      throw InvalidInput("this question's labels are not those of the first");
    }));
    has_had_question_ = true;
    values_.clear();
  }

  /// A line with no part of a question, once there has been one.
  void take_text(std::string_view line, std::uint64_t number) {
    if (is_blank(line)) return;
    const bool is_explanation = has_word_at(line, 0, "explanation constraints");
    if (is_explanation || has_word_at(line, 0, "output answer expected result route path moves") ||
        has_word_at(line, 1, "output explanation")) {
      // `Output: 4` is whole, but `Output:` and an explanation go on in the next lines.
      const std::string_view value = line.substr(std::min(line.size(), line.find_first_of(":=")));
      is_in_answer_ |= is_explanation || std::ranges::none_of(value, is_name_character);
      return;
    }
    if (is_in_answer_) return;
    if (!looks_like_data(line, preamble_.context)) return preamble_.add_title(line, number);
    rows_.push_back(
        {number, BadRow{{in_quotes(trimmed(line)) + " has no labels, unlike the first question"}}});
  }

  Preamble& preamble_;
  std::vector<NumberedRow>& rows_;
  /// The question so far.
  std::vector<Labelled> values_;
  /// The used columns of the first good question, which all the others must have too.
  std::vector<Column> shape_;
  bool has_had_question_ = false;
  /// Within an example's output or explanation, which may say anything.
  bool is_in_answer_ = false;
  bool is_blank_line_ = false;
};

}  // namespace

std::unique_ptr<Gatherer> Gatherer::of_labels(Preamble& preamble, std::vector<NumberedRow>& rows) {
  return std::make_unique<LabelledRows>(preamble, rows);
}

}  // namespace knightpath::read
