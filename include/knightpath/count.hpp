#pragma once

#include <cstdint>
#include <knightpath/board.hpp>
#include <knightpath/options.hpp>
#include <memory>
#include <string>
#include <utility>

namespace knightpath {

namespace detail {
struct CountData;
}  // namespace detail

/// A whole number of any size.
class Count {
 public:
  explicit Count(std::uint64_t value = 0);

  /// Throws `InvalidInput` unless the base is from 2 to 36. A million digits take a while, so the
  /// options' stop token, progress and time limit apply.
  [[nodiscard]] std::string to_string(int base = 10, const Options& options = {}) const;
  /// Throws `LimitExceeded` if the number does not fit.
  [[nodiscard]] std::uint64_t to_uint64() const;
  /// The remainder. Throws `InvalidInput` for a modulus of 0.
  [[nodiscard]] std::uint64_t mod(std::uint64_t modulus) const;

  bool operator==(const Count& other) const;
  bool operator==(std::uint64_t other) const { return *this == Count{other}; }

 private:
  friend struct detail::Access;
  explicit Count(std::shared_ptr<const detail::CountData> data) : data_(std::move(data)) {}

  std::shared_ptr<const detail::CountData> data_;
};

/// The number of shortest routes: 0 if there is none, and 1 from a square to itself.
/// Near-linear in the distance where no edge or wall can matter; elsewhere, one big addition for
/// each move that lies on a shortest route.
/// Throws as `route` does, and `LimitExceeded` if it would take more than about a minute,
/// or than a longer `max_time`.
[[nodiscard]] Count count_routes(const Board& board, Square from, Square to,
                                 const Options& options = {});
/// Unless `modulus` is 0 the count is a remainder, which is much quicker for long routes.
[[nodiscard]] Count count_routes(const Board& board, Square from, Square to, std::uint64_t modulus,
                                 const Options& options = {});

}  // namespace knightpath
