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
    found.reserve(jumps.size());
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
  AnyDistances(const Grid& grid, const std::vector<Square>& sources, const AnyPiece& piece);

  static constexpr std::uint64_t modulus = 1'000'000'007;

  [[nodiscard]] std::optional<std::int64_t> operator()(Square square) const;
  [[nodiscard]] std::uint64_t count(Square square) const { return counts_[index(square)]; }

 private:
  [[nodiscard]] std::size_t index(Square square) const;

  Grid grid_;
  std::vector<int> moves_;
  std::vector<std::uint64_t> counts_;
};

}  // namespace naive
