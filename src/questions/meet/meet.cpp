#include "questions/meet/meet.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <limits>
#include <tuple>
#include <utility>

#include "formula/knight_meeting.hpp"
#include "questions/distance/one_to_many.hpp"
#include "questions/meet/by_fields.hpp"
#include "questions/route/one_route.hpp"
#include "search/route_steps.hpp"
#include "support/limits.hpp"

namespace knightpath {
namespace {

/// A meeting square and each piece's distance from it.
struct MeetingPoint {
  Square square;
  std::vector<Moves> moves;
};

void require_sound(const Terrain& terrain, std::span<const Square> pieces, const MeetRules& rules) {
  if (pieces.empty()) throw InvalidInput("a meeting needs at least one piece");
  if (pieces.size() > most_meeting_pieces) {
    throw LimitExceeded(fmt::format("a meeting is limited to {} pieces", most_meeting_pieces));
  }
  if (rules.minimize == Minimize::moves && !rules.wait) {
    throw InvalidInput("the fewest total moves cannot be combined with no waiting");
  }
  for (const Square piece : pieces) terrain.require_on_board(piece);
}

/// For one or two pieces, the middle of a shortest route is best by every rule.
std::optional<MeetingPoint> halfway(const Board& board, Square one, Square other,
                                    const MeetRules& rules, const Options& options) {
  query::SearchCache cache;
  const Route route = query::find_route(board, one, other, options, cache);
  const Moves turns = route ? query::turns_for_two(route.moves(), rules) : std::nullopt;
  if (!turns) return std::nullopt;
  return MeetingPoint{Access::data(route)->square_at(*turns), {turns, route.moves() - *turns}};
}

/// Every leaper's graph is bipartite. So pieces that may not wait meet only if they start on one
/// side of it, and then as soon as if they could, since spare turns come in pairs.
bool in_step(std::span<const Moves> from_first) {
  return std::ranges::none_of(from_first, [](Moves moves) { return is_odd(moves.value()); });
}

std::optional<MeetingPoint> best_point(const Board& board, std::span<const Square> pieces,
                                       const MeetRules& rules, const Options& options) {
  if (pieces.size() <= 2) return halfway(board, pieces.front(), pieces.back(), rules, options);
  const std::vector<Moves> from_first =
      query::distances_from(board, pieces.front(), pieces, options);
  if (std::ranges::count(from_first, Moves{}) != 0 || (!rules.wait && !in_step(from_first))) {
    return std::nullopt;
  }
  const Terrain& terrain = terrain_of(board);
  Square square;
  if (query::choose_strategy(terrain, options) != query::Strategy::formula ||
      options.piece != knight || !formula::covers_knight_meetings(terrain.box())) {
    square = query::best_square_by_fields(board, pieces, from_first, rules.minimize, options);
  } else if (rules.minimize == Minimize::turns) {
    square = formula::knights_centre(terrain.box(), pieces);
  } else {
    square = formula::knights_median(terrain.box(), pieces, options);
  }
  return MeetingPoint{square, query::distances_from(board, square, pieces, options)};
}

/// Where a piece that arrives early, and may not wait, goes and comes back from.
Square open_neighbour(const Terrain& terrain, Square square, Leaper piece) {
  const auto one_if_open = [&](Square next) {
    return terrain.can_land(next) ? Moves{1} : std::nullopt;
  };
  return step_to_distance(one_if_open, LeaperJumps(piece), square, 1);
}

}  // namespace

std::optional<Meeting> meet(const Board& board, std::span<const Square> pieces,
                            const MeetRules& rules, const Options& options) {
  throw_if_stopped(options);
  require_sound(terrain_of(board), pieces, rules);
  const Board unlimited = without_coordinate_limit(board);
  const std::optional<MeetingPoint> point = best_point(unlimited, pieces, rules, options);
  if (!point) return std::nullopt;

  const std::int64_t turns = std::ranges::max(point->moves).value();
  Int128 moves = 0;
  for (const Moves each : point->moves) moves += rules.wait ? each.value() : turns;
  auto meeting = Access::wrap<Meeting>(
      std::make_shared<detail::MeetingData>(detail::MeetingData{unlimited,
                                                                options,
                                                                {pieces.begin(), pieces.end()},
                                                                rules.wait,
                                                                point->square,
                                                                turns,
                                                                moves}));
  if (rules.minimize == Minimize::moves) std::ignore = meeting.moves();
  return meeting;
}

Meeting::Meeting(std::shared_ptr<const detail::MeetingData> data)
    : turns(data->turns), square(data->square), data_(std::move(data)) {}

std::int64_t Meeting::moves() const {
  if (data_->moves > std::numeric_limits<std::int64_t>::max()) {
    throw LimitExceeded(
        fmt::format("the total of {} moves is past the limit of 64 bits", data_->moves));
  }
  return static_cast<std::int64_t>(data_->moves);
}

std::vector<Route> Meeting::routes() const {
  const detail::MeetingData& plan = *data_;
  require_route_length(plan.turns, plan.options);
  const Leaper piece = plan.options.piece;
  const Square side_square = plan.wait || plan.turns == 0
                                 ? plan.square
                                 : open_neighbour(terrain_of(plan.board), plan.square, piece);
  const DistanceMap map =
      query::shared_distance_map(plan.board, plan.square, plan.pieces, plan.options);
  std::vector<Route> result;
  result.reserve(plan.pieces.size());
  for (const Square start : plan.pieces) {
    const Route direct = map ? query::descending_route(map, piece, start)
                             : route(plan.board, start, plan.square, plan.options);
    result.push_back(query::padded_route(direct, plan.turns, plan.square, side_square));
  }
  return result;
}

}  // namespace knightpath
