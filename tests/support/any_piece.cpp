#include "support/any_piece.hpp"

namespace naive {

AnyDistances::AnyDistances(const Grid& grid, const std::vector<Square>& sources,
                           const AnyPiece& piece)
    : grid_{grid.low, grid.high}, moves_(index(grid.high) + 1, -1), counts_(moves_.size()) {
  for (const Square wall : grid.walls) moves_[index(wall)] = -2;
  const auto is_open = [this](Square square) {
    return grid_.contains(square) && moves_[index(square)] != -2;
  };
  std::vector<Square> queue;
  for (const Square source : sources) {
    if (moves_[index(source)] != -1) continue;
    moves_[index(source)] = 0;
    counts_[index(source)] = 1;
    queue.push_back(source);
  }
  for (std::size_t head = 0; head < queue.size(); ++head) {
    const std::size_t here = index(queue[head]);
    for (const Square next : piece.moves_from(queue[head], is_open)) {
      if (moves_[index(next)] == -1) {
        moves_[index(next)] = moves_[here] + 1;
        queue.push_back(next);
      }
      if (moves_[index(next)] == moves_[here] + 1) {
        counts_[index(next)] = (counts_[index(next)] + counts_[here]) % modulus;
      }
    }
  }
}

std::optional<std::int64_t> AnyDistances::operator()(Square square) const {
  if (!grid_.contains(square) || moves_[index(square)] < 0) return std::nullopt;
  return moves_[index(square)];
}

std::size_t AnyDistances::index(Square square) const {
  return static_cast<std::size_t>((square.y - grid_.low.y) * (grid_.high.x - grid_.low.x + 1) +
                                  square.x - grid_.low.x);
}

}  // namespace naive
