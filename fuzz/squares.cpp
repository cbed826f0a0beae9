#include "fuzzing.hpp"
#include "read/rows/square_list.hpp"

using namespace knightpath::text;

void fuzz(const std::string& input) {
  accepts([&] { parse_squares(input); });
  read_squares(TextSource::of(input), PerLine::many, input.size() % 2 == 0, {});
}
