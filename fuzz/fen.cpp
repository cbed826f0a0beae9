#include <knightpath/position.hpp>

#include "fuzzing.hpp"

void fuzz(const std::string& input) {
  const knightpath::Square from{4, 4};
  require(!knightpath::Position::from_fen(input)
               .board_for(from, {{1, 1}}, {.safe = true})
               .is_blocked(from));
}
