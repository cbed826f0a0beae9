#pragma once

#include <cstdint>
#include <knightpath/options.hpp>
#include <map>
#include <optional>
#include <string>
#include <string_view>

#include "read/board_setup.hpp"

namespace knightpath::explorer {

/// The most squares on a side of what the page draws.
inline constexpr std::int64_t longest_side = 200;

/// The fields of a request. Its readers throw as `answer_request` does, in the page's words.
class Form {
 public:
  explicit Form(std::string_view body);

  /// Empty if the field was not sent.
  [[nodiscard]] std::string operator[](const std::string& field) const;

  /// The piece, and the limits of one answer.
  [[nodiscard]] Options options() const;
  [[nodiscard]] text::BoardChoice board() const;
  [[nodiscard]] text::PlacedSquares ends_on(const text::BoardChoice& board) const;
  [[nodiscard]] std::optional<std::int64_t> dip() const;

 private:
  [[nodiscard]] text::TypedSquare end(const std::string& field, const Box& box) const;

  std::map<std::string, std::string> values_;
};

}  // namespace knightpath::explorer
