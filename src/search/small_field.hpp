#pragma once

#include <span>

#include "board/move_graph.hpp"
#include "search/field_cells.hpp"

// A breadth-first search with a word for each row of its window. It allocates nothing, so in a
// small window it is over before a flood has been set up.
namespace knightpath::search {

bool suits_small_field(const Piece& piece, const Box& window);

/// The window is part of the board, and holds the open sources and the field's box.
void fill_small_field(detail::FieldCells& field, const MoveGraph& graph,
                      std::span<const Square> sources, const Box& window, std::int64_t within);

}  // namespace knightpath::search
