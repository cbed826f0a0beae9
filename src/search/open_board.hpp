#pragma once

#include <optional>

#include "formula/jump_table.hpp"
#include "formula/leg.hpp"
#include "formula/open_metric.hpp"
#include "search/strip.hpp"

namespace knightpath::search {

/// A piece's distances on a board of any size with its walls taken away. A leaper's come by formula
/// or, on a narrow strip, by a certified search. Another piece's come from its table, and are those
/// of the infinite board. Either way no route among the walls is shorter.
class OpenBoard {
 public:
  /// For a piece that moves as a leaper in the open. The budget must outlive it, but not its maps.
  OpenBoard(const Box& box, const Piece& piece, Budget& budget);
  /// For any piece. Nothing if its maps would be too slow to make by the thousand, as going round
  /// walls does.
  static std::optional<OpenBoard> with_cheap_maps(const MoveGraph& graph, Budget& budget);

  [[nodiscard]] const Piece& piece() const { return piece_; }

  [[nodiscard]] DistanceMap map_from(Square source) const;
  [[nodiscard]] DistanceMap map_to(Square target) const;

  /// About what making a map costs, in look-ups.
  [[nodiscard]] std::int64_t map_cost() const;
  /// The budget's units for one look-up in a map.
  [[nodiscard]] std::uint64_t lookup_cost() const;

  /// Nothing if there is no route. `to_end` saves making that map again.
  [[nodiscard]] std::optional<formula::Leg> leg(Square from, Square to,
                                                DistanceMap to_end = nullptr) const;

 private:
  OpenBoard(Piece piece, const formula::JumpTable& table, Budget& budget)
      : piece_(std::move(piece)), budget_(&budget), table_(&table) {}

  Box box_;
  Piece piece_;
  Budget* budget_;
  std::optional<formula::OpenMetric> metric_;
  /// It lives as long as the piece.
  const formula::JumpTable* table_ = nullptr;
};

}  // namespace knightpath::search
