#pragma once

#include <cstdint>
#include <functional>
#include <knightpath/board.hpp>
#include <string>
#include <string_view>

#include "questions/explain.hpp"

// The three problems that programs are tested on. See docs/grading.md.
namespace knightpath::grading {

enum class Kind : std::uint8_t { bounded, infinite, meet };

/// The answer of a question that has no route, as a program prints it.
inline constexpr std::int64_t no_route = -1;

/// One question. In `infinite` the start is always 0,0.
struct Input {
  Square from;
  Square to;
  /// Both are 0 unless the board is bounded.
  std::int64_t width = 0;
  std::int64_t height = 0;

  [[nodiscard]] Bounds bounds() const {
    return width == 0 ? Bounds::infinite() : Bounds::sized(width, height);
  }
  [[nodiscard]] Board board() const { return Board(bounds()); }
  /// The knight's distance, or `no_route`.
  [[nodiscard]] std::int64_t moves() const;

  bool operator==(const Input&) const = default;
  /// Smaller is easier to think about: by area, then by the size of the coordinates, then by the
  /// number of minus signs.
  bool operator<(const Input& other) const;
};

struct Problem {
  Kind kind = Kind::bounded;
  /// The limit on a side, on |x| + |y|, or on each coordinate, by kind.
  std::int64_t max = 0;
  bool asks_path = false;

  [[nodiscard]] std::string_view name() const;
  [[nodiscard]] bool allows(const Input& input) const;

  /// What a program reads, without the newline.
  [[nodiscard]] std::string line(const Input& input) const;
  /// The number that a program must print.
  [[nodiscard]] std::int64_t answer(const Input& input) const { return answer_for(input.moves()); }
  /// The same, for two squares this many moves apart.
  [[nodiscard]] std::int64_t answer_for(std::int64_t moves) const {
    return kind == Kind::meet ? (moves + 1) / 2 : moves;
  }
  /// All that a right program might print.
  [[nodiscard]] std::string right_output(const Input& input) const;

  /// There are about max^6, max^2 or max^4 of them, by kind.
  void for_each_input(const std::function<void(const Input&)>& visit) const;
};

/// The problem of that name, with its usual limit. Throws `InvalidInput`.
Problem problem_named(std::string_view name);

/// What case names and mistakes call a rule of the formula.
std::string_view name_of(KnightRule rule);

}  // namespace knightpath::grading
