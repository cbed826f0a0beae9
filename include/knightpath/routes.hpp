#pragma once

#include <cstddef>
#include <iterator>
#include <knightpath/route.hpp>
#include <memory>
#include <utility>

namespace knightpath {

namespace detail {
struct RouteList;
class RouteCursor;
}  // namespace detail

/// A lazy range of every shortest route. Each `begin()` starts a new single pass.
class Routes {
 public:
  class Iterator {
   public:
    using value_type = Route;
    using difference_type = std::ptrdiff_t;

    Iterator() = default;
    const Route& operator*() const { return current_; }
    const Route* operator->() const { return &current_; }
    Iterator& operator++();
    void operator++(int) { ++*this; }
    bool operator==(std::default_sentinel_t /*end*/) const { return current_.empty(); }

   private:
    friend class Routes;
    std::shared_ptr<detail::RouteCursor> cursor_;
    Route current_;
  };

  Routes() = default;

  [[nodiscard]] Iterator begin() const;
  [[nodiscard]] static std::default_sentinel_t end() { return {}; }

 private:
  friend struct detail::Access;
  explicit Routes(std::shared_ptr<const detail::RouteList> data) : data_(std::move(data)) {}

  std::shared_ptr<const detail::RouteList> data_;
};

/// Every shortest route once, ordered by their jumps: (a,b) (b,a) (b,-a) (a,-b) (-a,-b) (-b,-a)
/// (-b,a) (-a,b). A piece given by `Options::jumps` has an order of its own. Each costs time and
/// memory linear in its length. Throws as `route` does, and so does each step through the routes,
/// for which the limits start afresh.
[[nodiscard]] Routes routes(const Board& board, Square from, Square to,
                            const Options& options = {});

}  // namespace knightpath
