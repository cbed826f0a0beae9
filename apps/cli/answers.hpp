#pragma once

#include <knightpath/solver.hpp>

#include "read/board_setup.hpp"
#include "write/json.hpp"

namespace knightpath::cli {

/// Writes answers as one line of text or JSON, the same for a single question and for a batch.
class Answers {
 public:
  Answers(text::Sink& out, bool as_json, const text::PlacedSquares& placed)
      : out_(out), as_json_(as_json), placed_(placed) {}

  void distance(Moves moves);
  void route(const Route& route);
  /// Works the count out too. A modulus of 0 is none.
  void count(const Solver& solver, std::uint64_t modulus);
  void meeting_json(const std::optional<Meeting>& meeting, bool with_routes);

 private:
  template <class More>
  void json_line(Moves moves, More write_more);

  text::Sink& out_;
  bool as_json_;
  const text::PlacedSquares& placed_;
};

}  // namespace knightpath::cli
