#pragma once

#include <cstdint>
#include <initializer_list>
#include <knightpath/route.hpp>
#include <memory>
#include <optional>
#include <span>
#include <vector>

namespace knightpath {

namespace detail {
struct MeetingData;
}  // namespace detail

enum class Minimize : std::uint8_t {
  turns,  ///< All pieces move in the same turn: the fewest turns.
  moves,  ///< The fewest moves of all pieces together.
};

struct MeetRules {
  /// Whether a piece may stay put for a turn. `Minimize::moves` needs it.
  bool wait = true;
  Minimize minimize = Minimize::turns;
};

/// Where and when the pieces first share a square.
class Meeting {
 public:
  std::int64_t turns = 0;
  Square square;

  /// The moves of all pieces together; a wait is not one. Throws `LimitExceeded` past 2^63 - 1.
  [[nodiscard]] std::int64_t moves() const;

  /// For each piece, in the order given, its start and its square after each turn.
  /// Throws `LimitExceeded` past the question's `max_moves`.
  [[nodiscard]] std::vector<Route> routes() const;

 private:
  friend struct detail::Access;
  explicit Meeting(std::shared_ptr<const detail::MeetingData> data);

  std::shared_ptr<const detail::MeetingData> data_;
};

/// The best meeting of 1 to 100,000 pieces, or nothing if they cannot all meet.
/// Two pieces cost one route. Knights on an open board of at least 3x5 may be any distance apart.
/// Throws as `distance` does; `InvalidInput` for no pieces, or for `Minimize::moves` or any piece
/// but a leaper without waiting; and `LimitExceeded` for too many pieces or a minimised total past
/// 2^63 - 1.
[[nodiscard]] std::optional<Meeting> meet(const Board& board, std::span<const Square> pieces,
                                          const MeetRules& rules = {}, const Options& options = {});
[[nodiscard]] inline std::optional<Meeting> meet(const Board& board,
                                                 std::initializer_list<Square> pieces,
                                                 const MeetRules& rules = {},
                                                 const Options& options = {}) {
  return meet(board, std::span{pieces.begin(), pieces.size()}, rules, options);
}

}  // namespace knightpath
