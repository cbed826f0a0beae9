#pragma once

#include "questions/stops/legs.hpp"

namespace knightpath {

/// Throws `InvalidInput` for a square off the board, or for rules that do not go together.
Errand checked_errand(const Legs& legs, Square from, std::span<const Square> stops,
                      const StopRules& rules);

std::optional<Itinerary> best_itinerary(Legs& legs, const Errand& errand);

/// The legs of an errand whose stops are visited in this order, with the way home.
std::vector<StopLeg> legs_in_order(const Legs& legs, const Errand& errand,
                                   std::span<const Square> order);

}  // namespace knightpath
