#include "read/rows/field_stream.hpp"

#include <fmt/format.h>

#include "text/numbers.hpp"

namespace knightpath::text {

void FieldStream::take(std::string_view line, std::uint64_t number,
                       std::vector<NumberedRow>& rows) {
  Fields fields;
  split_fields(line, any_separator, fields);
  for (std::size_t index = 0; index < fields.size(); ++index) {
    if (fields_.empty()) line_ = number;
    fields_.emplace_back(fields[index]);
    try {
      if (index > 0) require_no_thousands({&fields[index - 1], 2});
    } catch (const InvalidInput& error) {
      fault_ = fault_of(error);
    }
    if (fields_.size() == layout_.columns.size()) end_question(rows);
  }
}

void FieldStream::end_question(std::vector<NumberedRow>& rows) {
  rows.push_back(numbered(line_, [this] {
    if (fault_) throw_invalid(*fault_);
    return layout_.parse(Fields(fields_.begin(), fields_.end()));
  }));
  fields_.clear();
  fault_.reset();
  has_had_question_ = true;
}

bool FieldStream::finish(std::optional<std::int64_t> count, std::vector<NumberedRow>& rows) {
  if (fields_.empty()) return false;
  const bool count_is_field =
      count && !has_had_question_ && fields_.size() + 1 == layout_.columns.size();
  if (count_is_field) {
    fields_.insert(fields_.begin(), std::to_string(*count));
  } else {
    fault_ = {fmt::format("the input ends after {} of this question's {} fields", fields_.size(),
                          layout_.columns.size()),
              count ? Remedy::read_the_count_as_a_field : Remedy::none};
  }
  end_question(rows);
  return count_is_field;
}

}  // namespace knightpath::text
