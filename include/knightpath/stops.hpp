#pragma once

#include <cstdint>
#include <initializer_list>
#include <knightpath/count.hpp>
#include <knightpath/position.hpp>
#include <knightpath/route.hpp>
#include <optional>
#include <span>
#include <variant>
#include <vector>

// Routes through several squares. In a position, a piece of the other side on a stop is captured
// when that stop is visited, and from then on it neither blocks nor attacks.
namespace knightpath {

using BoardOrPosition = std::variant<Board, Position>;

/// An argument that is a span of squares, and may also be written in braces.
class SquareSpan : public std::span<const Square> {
 public:
  using span::span;
  SquareSpan(std::span<const Square> squares) : span(squares) {}
  SquareSpan(std::initializer_list<Square> squares) : span(squares.begin(), squares.size()) {}
};

enum class Order : std::uint8_t {
  given,    ///< Each in turn. Passing a later stop early does not count.
  any,      ///< All, in the best order. At most 24 distinct stops.
  nearest,  ///< Only the nearest.
};

struct StopRules {
  Order order = Order::given;
  /// Whether the route then returns to its start. Not with `Order::nearest`.
  bool closed = false;
  /// Whether each square must be unattacked when the piece lands on it. Only in a position.
  bool safe = false;
  /// Where the route ends, after the stops. Only with `Order::any`, and not `closed`.
  std::optional<Square> last = std::nullopt;
};

struct Itinerary {
  std::int64_t moves = 0;
  /// The stops as visited, without the way home. In any order, a repeated stop stands once, and
  /// `StopRules::last` comes at the end.
  std::vector<Square> order = {};
};

/// The fewest moves and the order that achieves them, or nothing if there is no route.
/// It costs one distance for each stop in a given order, and one search for the nearest. Any order
/// of n stops takes n searches, and then n 2^(n-1) numbers of one to eight bytes.
/// Throws as `distance` does; `InvalidInput` for rules that do not go together, the nearest of no
/// stops or the xiangqi horse in a position; and `LimitExceeded` for too many stops or a total past
/// 2^63 - 1.
[[nodiscard]] std::optional<Itinerary> itinerary(const BoardOrPosition& board, Square from,
                                                 SquareSpan stops, const StopRules& rules = {},
                                                 const Options& options = {});

/// The moves of the `itinerary`.
[[nodiscard]] std::optional<std::int64_t> distance_through(const BoardOrPosition& board,
                                                           Square from, SquareSpan stops,
                                                           const StopRules& rules = {},
                                                           const Options& options = {});

/// A route that follows the `itinerary`, as lazy as `route` is. Also throws `LimitExceeded` past
/// `max_moves`.
[[nodiscard]] Route route_through(const BoardOrPosition& board, Square from, SquareSpan stops,
                                  const StopRules& rules = {}, const Options& options = {});

/// The number of shortest routes through the stops. Throws as `count_routes` does, and
/// `InvalidInput` unless the order is `Order::given`.
[[nodiscard]] Count count_through(const BoardOrPosition& board, Square from, SquareSpan stops,
                                  const StopRules& rules = {}, const Options& options = {});
/// Unless `modulus` is 0 the count is a remainder, which is much quicker for long routes.
[[nodiscard]] Count count_through(const BoardOrPosition& board, Square from, SquareSpan stops,
                                  const StopRules& rules, std::uint64_t modulus,
                                  const Options& options);

}  // namespace knightpath
