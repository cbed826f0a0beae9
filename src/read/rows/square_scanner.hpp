#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

#include "read/rows/square_list.hpp"
#include "text/split.hpp"

namespace knightpath::text {

enum class ListOf : std::uint8_t { squares, walls };

/// Finds the squares in a line, which may come in pieces. Throws `InvalidInput`.
class SquareScanner {
 public:
  SquareScanner(ListOf kind, const TakeSquare& take) : kind_(kind), take_(take) {}

  /// A piece must end between fields, but may end between the numbers of a square.
  void scan(std::string_view piece);
  void end_line();

  /// Reads `x = 2, y = 1` or `knightA = [0, 0], knightB = [4, 2]`; false for any other line.
  bool scan_labelled(std::string_view line);

  void take(const TypedSquare& square);

  [[nodiscard]] ListOf kind() const { return kind_; }
  [[nodiscard]] std::uint64_t count() const { return count_; }

 private:
  ListOf kind_;
  const TakeSquare& take_;
  std::uint64_t count_ = 0;
  /// The first number of a square, while its second is to come.
  std::optional<std::int64_t> first_number_;
  Fields fields_;
};

}  // namespace knightpath::text
