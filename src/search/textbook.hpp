#pragma once

#include <vector>

#include "board/leaper_jumps.hpp"
#include "board/terrain.hpp"
#include "search/search.hpp"
#include "support/limits.hpp"
#include "support/zeroed_array.hpp"

namespace knightpath::search {

enum class Landing : std::uint8_t { fresh, outside, seen, blocked };

/// Told of everything that a `TextbookSearch` does, in order.
class Observer {
 public:
  virtual ~Observer() = default;
  virtual void dequeued(Square square, std::int64_t moves) = 0;
  virtual void jumped(Square to, Landing landing) = 0;
};

/// Breadth-first search as it is taught: a flat array, a queue, squares marked when enqueued.
class TextbookSearch final : public Search {
 public:
  static double bytes_for(const Box& window) { return 8 * area(window); }

  /// The window is part of the board, and the source is an open square in it.
  TextbookSearch(Board board, const Box& window, Square source, const Options& options,
                 Observer* observer = nullptr);

  /// Ends when the target comes off the queue.
  Moves reach(Square target) override;
  void spread(std::int64_t moves) override;
  [[nodiscard]] Moves at(Square square) const override;
  void copy(const Box& part, std::int32_t* out) const override;

 private:
  Square dequeue();
  void jump_from(Square square);
  [[nodiscard]] Landing landing_on(Square square) const;
  void enqueue(Square square, std::uint32_t mark);

  Board board_;
  Box window_;
  LeaperJumps jumps_;
  Watch watch_;
  Observer* observer_;
  ZeroedArray<std::uint32_t> marks_;  // 0 until a square is enqueued, then its moves plus one
  std::vector<std::uint32_t> queue_;
  std::size_t head_ = 0;
};

}  // namespace knightpath::search
