#pragma once

#include <cstdint>
#include <initializer_list>
#include <knightpath/count.hpp>
#include <knightpath/routes.hpp>
#include <span>
#include <utility>
#include <vector>

// A walk is a route of exactly so many moves. It may land on a square more than once.
// Each function throws `InvalidInput` for a square off the board or moves outside 0 to 10^18.
namespace knightpath {

/// Where walks start or end: on one square, or on any of several.
class Ends {
 public:
  Ends(Square square) : squares_{square} {}
  Ends(std::int64_t x, std::int64_t y) : squares_{Square{x, y}} {}
  Ends(std::initializer_list<Square> squares) : squares_(squares) {}
  Ends(std::vector<Square> squares) : squares_(std::move(squares)) {}

  /// For the end of a walk that may stop on any square.
  static Ends anywhere() { return Ends{}; }

  [[nodiscard]] bool is_anywhere() const { return is_anywhere_; }
  [[nodiscard]] std::span<const Square> squares() const { return squares_; }

 private:
  Ends() : is_anywhere_(true) {}

  std::vector<Square> squares_;
  bool is_anywhere_ = false;
};

/// The number of walks. A repeated end counts once, and `max_moves` does not apply.
/// It costs one addition for each move of the board and each turn at which a walk can make it.
/// Throws `LimitExceeded` past a limit, and at once if that would take more than both a minute and
/// `max_time`.
[[nodiscard]] Count count_walks(const Board& board, const Ends& from, const Ends& to,
                                std::int64_t moves, const Options& options = {});
/// Unless `modulus` is 0 the count is a remainder. With n squares in reach, that takes no more
/// than n^3 log(moves) steps, so on a small board the moves may be as many as 10^18.
[[nodiscard]] Count count_walks(const Board& board, const Ends& from, const Ends& to,
                                std::int64_t moves, std::uint64_t modulus,
                                const Options& options = {});

/// One walk, or the empty route if there is none. It gets to the target early and then goes round
/// and round, so it costs little more than `route` does, and throws as that does.
[[nodiscard]] Route walk(const Board& board, Square from, Square to, std::int64_t moves,
                         const Options& options = {});

/// Every walk once, as lazily as `routes` gives shortest routes and in the same order.
[[nodiscard]] Routes walks(const Board& board, Square from, Square to, std::int64_t moves,
                           const Options& options = {});

}  // namespace knightpath
