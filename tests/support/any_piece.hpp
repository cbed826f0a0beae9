#pragma once

#include "support/testing.hpp"

// The oracle for pieces that are not one leaper.
namespace naive {

struct AnyPiece {
  std::vector<knightpath::Offset> jumps;
  bool is_horse = false;

  static AnyPiece of(std::initializer_list<Leaper> leapers) {
    AnyPiece piece;
    for (const Leaper leaper : leapers) {
      for (const Square jump : neighbours({0, 0}, leaper)) piece.jumps.push_back({jump.x, jump.y});
    }
    return piece;
  }

  /// Mostly pieces that can go only one way.
  static AnyPiece random(knightpath::Dice& dice, std::int64_t longest) {
    switch (dice.between(0, 9)) {
      case 0:
        return of({knightpath::wazir, knightpath::ferz});
      case 1:
        return of({knightpath::knight, knightpath::camel});
      case 2:
      case 3:
        return {of({knightpath::knight}).jumps, true};
      default:
        break;
    }
    AnyPiece piece;
    for (const std::int64_t count = dice.between(1, 6); std::ssize(piece.jumps) < count;) {
      const knightpath::Offset jump{dice.between(-longest, longest),
                                    dice.between(-longest, longest)};
      if (jump != knightpath::Offset{} && std::ranges::count(piece.jumps, jump) == 0) {
        piece.jumps.push_back(jump);
      }
    }
    return piece;
  }

  [[nodiscard]] knightpath::Options options() const {
    return {.jumps =
                is_horse ? knightpath::Jumps::xiangqi_horse() : knightpath::Jumps::only(jumps)};
  }

  template <class IsOpen>
  [[nodiscard]] std::vector<Square> moves_from(Square square, IsOpen is_open) const {
    std::vector<Square> found;
    for (const auto [dx, dy] : jumps) {
      const Square next{square.x + dx, square.y + dy};
      if (is_open(next) && (!is_horse || is_open(Square{square.x + dx / 2, square.y + dy / 2}))) {
        found.push_back(next);
      }
    }
    return found;
  }

  [[nodiscard]] testing::AssertionResult walks(const knightpath::Route& route,
                                               const knightpath::Board& board, Square from,
                                               Square to, std::optional<std::int64_t> moves) const {
    if (static_cast<std::int64_t>(route.size()) != moves.value_or(-1) + 1) {
      return testing::AssertionFailure()
             << route.size() << " squares for " << moves.value_or(-1) << " moves";
    }
    const auto is_open = [&board](Square square) {
      return board.bounds().contains(square) && !board.is_blocked(square);
    };
    std::optional<Square> last;
    for (const Square square : route) {
      if (last ? std::ranges::count(moves_from(*last, is_open), square) == 0 : square != from) {
        return testing::AssertionFailure() << "an illegal move to " << square;
      }
      last = square;
    }
    return !moves || last == to ? testing::AssertionSuccess()
                                : testing::AssertionFailure() << "the wrong end";
  }

  [[nodiscard]] std::string describe() const {
    std::string text = is_horse ? "horse" : "";
    for (const auto [dx, dy] : jumps) text += " " + std::to_string(dx) + "," + std::to_string(dy);
    return text;
  }
};

/// The distance from the nearest source, and the number of shortest routes, to each square.
class AnyDistances {
 public:
  AnyDistances(const Grid& grid, const std::vector<Square>& sources, const AnyPiece& piece)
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

  static constexpr std::uint64_t modulus = 1'000'000'007;

  [[nodiscard]] std::optional<std::int64_t> operator()(Square square) const {
    if (!grid_.contains(square) || moves_[index(square)] < 0) return std::nullopt;
    return moves_[index(square)];
  }
  [[nodiscard]] std::uint64_t count(Square square) const { return counts_[index(square)]; }

 private:
  [[nodiscard]] std::size_t index(Square square) const {
    return static_cast<std::size_t>((square.y - grid_.low.y) * (grid_.high.x - grid_.low.x + 1) +
                                    square.x - grid_.low.x);
  }

  Grid grid_;
  std::vector<int> moves_;
  std::vector<std::uint64_t> counts_;
};

}  // namespace naive
