#include "fuzzing.hpp"
#include "read/rows/row_layout.hpp"

using namespace knightpath::text;

void fuzz(const std::string& input) {
  accepts([&] { parse_board(input, 1); });
  accepts([&] { parse_piece(input); });
  accepts([&] { parse_bytes(input); });
  accepts([&] { RowLayout::of_names(input); });
  const TypedSquare square = parse_square(input);
  require(accepts([&] { require(parse_square(describe(square)) == square); }));
}
