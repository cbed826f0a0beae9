#pragma once

#include <functional>
#include <knightpath/check.hpp>
#include <optional>
#include <string>

#include "cli/question.hpp"

namespace knightpath::cli {

/// What `check` was given: the question, if any, and the route that answers it.
struct TypedRoute {
  /// The question's squares, or else the route's first.
  read::PlacedSquares placed;
  BoardOrPosition board;
  CheckRules rules;
  /// Empty for the answer that there is no route.
  Route route;

  /// A chess move of another piece, or from another square. A list of squares cannot say that, so
  /// `route` has an extra move there, from a square to itself, which no piece can make.
  struct Gap {
    std::int64_t move;
    std::string reason;
  };
  std::optional<Gap> gap;
  /// Whether it joins lines that could as well be routes of their own.
  bool may_be_several = false;
};

/// Each route of the operands, or else of standard input, where a list of squares is not held
/// whole.
void for_each_typed_route(const Question& question, const std::function<void(TypedRoute)>& take);

}  // namespace knightpath::cli
