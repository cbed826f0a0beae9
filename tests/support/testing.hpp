#pragma once

#include <gmock/gmock.h>
#include <gtest/gtest.h>
#include <hwy/targets.h>

#include <algorithm>
#include <array>
#include <ostream>
#include <random>

#include "support/naive.hpp"

namespace knightpath {

inline std::ostream& operator<<(std::ostream& out, Square square) {
  return out << square.x << "," << square.y;
}

inline constexpr std::int64_t far = max_coordinate;

/// Seeded, and the same with every standard library.
class Dice {
 public:
  std::int64_t between(std::int64_t least, std::int64_t greatest) {
    return least +
           static_cast<std::int64_t>(engine_() % static_cast<std::uint64_t>(greatest - least + 1));
  }
  template <class Items>
  auto one_of(const Items& items) {
    return *std::next(std::begin(items), between(0, std::ssize(items) - 1));
  }
  Square square_on(const naive::Grid& grid) {
    return {between(grid.low.x, grid.high.x), between(grid.low.y, grid.high.y)};
  }
  std::vector<Square> squares_on(const naive::Grid& grid, std::int64_t count) {
    std::vector<Square> squares(static_cast<std::size_t>(count));
    std::ranges::generate(squares, [&] { return square_on(grid); });
    return squares;
  }
  /// Mostly near an end of the range, where the mistakes are.
  std::int64_t near_ends(std::int64_t least, std::int64_t greatest, std::int64_t spread) {
    const std::int64_t inward = between(0, std::min(spread, greatest - least));
    return one_of(std::array{least + inward, greatest - inward, between(least, greatest)});
  }
  naive::Grid with_walls(naive::Grid grid, std::int64_t percent) {
    for (const Square square : grid.squares()) {
      if (between(0, 99) < percent) grid.walls.insert(square);
    }
    return grid;
  }

 private:
  std::mt19937_64 engine_{20261225};
};

/// Whether the route is legal, joins these ends and has this length; or is empty if there is none.
template <class Squares>
testing::AssertionResult is_route(const Squares& route, const Board& board, Square from, Square to,
                                  std::optional<std::int64_t> moves, Leaper piece = knight) {
  const std::vector<Square> squares(route.begin(), route.end());
  if (std::ssize(squares) != moves.value_or(-1) + 1 || route.size() != squares.size()) {
    return testing::AssertionFailure() << from << " to " << to << ": " << squares.size()
                                       << " squares for " << moves.value_or(-1) << " moves";
  }
  if (moves && (squares.front() != from || squares.back() != to)) {
    return testing::AssertionFailure() << "wrong ends";
  }
  for (std::size_t step = 1; step < squares.size(); ++step) {
    if (std::ranges::count(naive::neighbours(squares[step - 1], piece), squares[step]) == 0 ||
        !board.bounds().contains(squares[step]) || board.is_blocked(squares[step])) {
      return testing::AssertionFailure()
             << squares[step - 1] << " to " << squares[step] << " is illegal";
    }
  }
  return testing::AssertionSuccess();
}

/// Whether `distance` and `route` both give this answer.
inline testing::AssertionResult answers(const Board& board, Square from, Square to,
                                        std::optional<std::int64_t> moves,
                                        const Options& options = {}) {
  if (const auto found = distance(board, from, to, options); found != moves) {
    return testing::AssertionFailure()
           << from << " to " << to << ": " << found.value_or(-1) << ", not " << moves.value_or(-1);
  }
  return is_route(route(board, from, to, options), board, from, to, moves, options.piece);
}

template <class Error, class Work>
testing::AssertionResult throws(Work work, std::string_view part_of_message) {
  try {
    work();
  } catch (const Error& error) {
    if (std::string_view(error.what()).find(part_of_message) != std::string_view::npos) {
      return testing::AssertionSuccess();
    }
    return testing::AssertionFailure() << "the message was: " << error.what();
  }
  return testing::AssertionFailure() << "nothing was thrown";
}

/// Runs the test once for each instruction set that this machine has.
template <class Test>
void on_every_vector_target(Test test) {
  for (const std::int64_t target : hwy::SupportedAndGeneratedTargets()) {
    SCOPED_TRACE(hwy::TargetName(target));
    hwy::SetSupportedTargetsForTest(target);
    test();
  }
  hwy::SetSupportedTargetsForTest(0);
}

}  // namespace knightpath

#define EXPECT_REFUSED(statement, Error, part) \
  EXPECT_TRUE(throws<Error>([&] { (void)(statement); }, part))
