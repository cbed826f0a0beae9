#pragma once

#include <string>

#include "bindings.hpp"

// Boards and positions as plain Python values, for pickle.
namespace knightpath::python {

nb::tuple state_of_board(const PyBoard& board);
/// Throws `InvalidInput` for a state that no board has.
PyBoard board_with_state(const nb::tuple& state);

/// The placement and the side to move.
std::string fen_of(const Position& position);

}  // namespace knightpath::python
