#include <exception>
#include <iostream>
#include <knightpath/knightpath.hpp>

namespace kp = knightpath;

static_assert(kp::knight_distance({0, 0}, {5, 5}) == 4);

int main() try {
  const kp::Board board = kp::Board::sized(8, 8);
  std::cout << kp::distance(board.with_blocked({{4, 4}}), {1, 1}, {8, 8}).value_or(-1) << ' '
            << kp::count_routes(board, {1, 1}, {8, 8}).to_string() << ' ' << kp::version << '\n';
} catch (const std::exception& error) {
  std::cerr << error.what() << '\n';
  return 1;
}
