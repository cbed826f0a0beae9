#pragma once

#include <gmpxx.h>

#include <cstdint>
#include <knightpath/knightpath.hpp>
#include <optional>
#include <set>
#include <string>
#include <vector>

// The oracle. It shares nothing with the library but the types of a square and a piece.
namespace naive {

using knightpath::Leaper;
using knightpath::Square;

/// A finite rectangle with walls.
struct Grid {
  Square low;
  Square high;
  std::set<Square> walls = {};

  static Grid sized(std::int64_t width, std::int64_t height) { return {{1, 1}, {width, height}}; }
  static Grid around_zero(std::int64_t radius) { return {{-radius, -radius}, {radius, radius}}; }

  [[nodiscard]] bool contains(Square square) const;
  [[nodiscard]] std::vector<Square> squares() const;
  [[nodiscard]] knightpath::Board board() const;
  /// Its walls on another board, of which it is a large enough part.
  [[nodiscard]] knightpath::Board walls_on(const knightpath::Board& board) const;
  [[nodiscard]] std::string describe(Leaper piece) const;
};

std::vector<Square> neighbours(Square square, Leaper piece);

class Distances {
 public:
  Distances(const Grid& grid, Square source, Leaper piece = knightpath::knight);

  [[nodiscard]] std::optional<std::int64_t> operator()(Square square) const;
  /// The number of shortest routes, added up layer by layer.
  [[nodiscard]] mpz_class count(Square square);

 private:
  [[nodiscard]] std::size_t index(Square square) const;

  Grid grid_;
  Leaper piece_;
  std::vector<int> moves_;
  std::vector<Square> order_;
  std::vector<mpz_class> counts_;
};

/// Every leaper whose longer step is at most `longest`.
std::vector<Leaper> leapers(int longest);

}  // namespace naive
