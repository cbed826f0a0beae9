#pragma once

#include <cstddef>
#include <cstdint>
#include <iterator>
#include <knightpath/board.hpp>
#include <knightpath/options.hpp>
#include <memory>
#include <utility>

namespace knightpath {

namespace detail {
class RouteSteps;
}  // namespace detail

/// A lazy forward range of squares, both ends included. Empty and false if there is no route.
class Route {
 public:
  class Iterator {
   public:
    using iterator_concept = std::forward_iterator_tag;
    using iterator_category = std::input_iterator_tag;
    using value_type = Square;
    using reference = Square;
    using difference_type = std::ptrdiff_t;

    Iterator() = default;
    Square operator*() const { return here_; }
    Iterator& operator++();
    Iterator operator++(int) {
      Iterator before = *this;
      ++*this;
      return before;
    }
    bool operator==(const Iterator& other) const { return step_ == other.step_; }

   private:
    friend class Route;
    std::shared_ptr<const detail::RouteSteps> plan_;
    Square previous_;
    Square here_;
    std::int64_t step_ = 0;
  };

  Route() = default;

  [[nodiscard]] Iterator begin() const;
  [[nodiscard]] Iterator end() const;
  /// The number of squares.
  [[nodiscard]] std::size_t size() const;
  [[nodiscard]] bool empty() const { return !data_; }
  explicit operator bool() const { return !empty(); }
  /// One less than `size()`. Throws `InvalidInput` if the route is empty.
  [[nodiscard]] std::int64_t moves() const;

 private:
  friend struct detail::Access;
  explicit Route(std::shared_ptr<const detail::RouteSteps> data) : data_(std::move(data)) {}

  std::shared_ptr<const detail::RouteSteps> data_;
};

/// One shortest route. On an open board it takes constant memory and O(1) a square.
/// Throws as `distance` does, and `LimitExceeded` past `max_moves`.
[[nodiscard]] Route route(const Board& board, Square from, Square to, const Options& options = {});

}  // namespace knightpath
