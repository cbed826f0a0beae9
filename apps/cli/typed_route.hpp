#pragma once

#include <knightpath/check.hpp>
#include <optional>
#include <string>

#include "cli/question.hpp"

namespace knightpath::cli {

/// What `check` was given: the question, if any, and the route that answers it.
struct TypedRoute {
  /// The question's squares, or else the route's first.
  text::PlacedSquares placed;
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
};

/// From the operands, or else from standard input, which is not held whole.
TypedRoute read_typed_route(const Question& question);

}  // namespace knightpath::cli
