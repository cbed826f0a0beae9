#include "arguments.hpp"

#include <knightpath/error.hpp>
#include <string>

namespace knightpath::c {

void refuse_null(const char* name) { throw InvalidInput(std::string(name) + " is NULL"); }

void refuse_size(const char* name, std::size_t count) {
  throw InvalidInput(std::string(name) + " cannot have " + std::to_string(count) +
                     " items, which no memory would hold");
}

std::vector<Square> squares_of(const kp_square* first, std::size_t count, const char* name) {
  const std::span given = array_of(first, count, name);
  std::vector<Square> squares(count);
  std::ranges::transform(given, squares.begin(), from_c);
  return squares;
}

}  // namespace knightpath::c
