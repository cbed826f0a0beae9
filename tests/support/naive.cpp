#include "support/naive.hpp"

#include <algorithm>
#include <sstream>

namespace naive {

bool Grid::contains(Square square) const {
  return square.x >= low.x && square.x <= high.x && square.y >= low.y && square.y <= high.y;
}

std::vector<Square> Grid::squares() const {
  std::vector<Square> all;
  for (std::int64_t y = low.y; y <= high.y; ++y) {
    for (std::int64_t x = low.x; x <= high.x; ++x) all.emplace_back(x, y);
  }
  return all;
}

knightpath::Board Grid::board() const {
  return walls_on(knightpath::Board({{low.x, high.x}, {low.y, high.y}}));
}

knightpath::Board Grid::walls_on(const knightpath::Board& board) const {
  return board.with_blocked(std::vector(walls.begin(), walls.end()));
}

std::string Grid::describe(Leaper piece) const {
  std::ostringstream text;
  text << "(" << piece.a() << "," << piece.b() << ") on " << low.x << ".." << high.x << "," << low.y
       << ".." << high.y << " with " << walls.size() << " walls";
  return text.str();
}

std::vector<Square> neighbours(Square square, Leaper piece) {
  std::vector<Square> all;
  all.reserve(8);
  for (const std::int64_t along : {-piece.b(), piece.b()}) {
    for (const std::int64_t across : {-piece.a(), piece.a()}) {
      for (const Square next :
           {Square{square.x + along, square.y + across}, {square.x + across, square.y + along}}) {
        if (std::ranges::find(all, next) == all.end()) all.push_back(next);
      }
    }
  }
  return all;
}

Distances::Distances(const Grid& grid, Square source, Leaper piece)
    : grid_{grid.low, grid.high}, piece_(piece), moves_(index(grid.high) + 1, -1) {
  for (const Square wall : grid.walls) moves_[index(wall)] = -2;
  if (grid.walls.contains(source)) return;
  const std::vector<Square> jumps = neighbours({0, 0}, piece);
  moves_[index(source)] = 0;
  order_.push_back(source);
  for (std::size_t head = 0; head < order_.size(); ++head) {
    const Square square = order_[head];
    for (const Square jump : jumps) {
      const Square next{square.x + jump.x, square.y + jump.y};
      if (!grid.contains(next) || moves_[index(next)] != -1) continue;
      moves_[index(next)] = moves_[index(square)] + 1;
      order_.push_back(next);
    }
  }
}

std::size_t Distances::index(Square square) const {
  return static_cast<std::size_t>((square.y - grid_.low.y) * (grid_.high.x - grid_.low.x + 1) +
                                  square.x - grid_.low.x);
}

std::optional<std::int64_t> Distances::operator()(Square square) const {
  if (!grid_.contains(square) || moves_[index(square)] < 0) return std::nullopt;
  return moves_[index(square)];
}

mpz_class Distances::count(Square square) {
  if (counts_.empty()) {
    counts_.resize(moves_.size());
    for (const Square here : order_) {
      if (here == order_.front()) counts_[index(here)] = 1;
      for (const Square next : neighbours(here, piece_)) {
        if ((*this)(next) == moves_[index(here)] + 1) counts_[index(next)] += counts_[index(here)];
      }
    }
  }
  return counts_[index(square)];
}

std::vector<Leaper> leapers(int longest) {
  std::vector<Leaper> all;
  for (int b = 1; b <= longest; ++b) {
    for (int a = 0; a <= b; ++a) all.emplace_back(a, b);
  }
  return all;
}

}  // namespace naive
