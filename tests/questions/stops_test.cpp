#include <map>
#include <set>

#include "support/testing.hpp"

namespace knightpath {
namespace {

/// A question about stops, answered by a search over explicit states. It shares no code with the
/// library, and works attacks out square by square.
struct Drill {
  struct State {
    Square square;
    /// A bit for each stop that has been visited.
    unsigned visited = 0;
    auto operator<=>(const State&) const = default;
  };

  naive::Grid grid = naive::Grid::sized(8, 8);
  std::vector<Offset> jumps;
  bool is_horse = false;
  /// The mover is white, and is not among them.
  std::map<Square, char> pieces;
  bool is_position = false;
  Square from;
  std::vector<Square> stops;
  StopRules rules;

  [[nodiscard]] State arrive(Square square, unsigned visited) const {
    for (std::size_t stop = 0; stop < stops.size(); ++stop) {
      const bool is_due = rules.order != Order::given || visited == (1U << stop) - 1;
      if (is_due && stops[stop] == square) visited |= 1U << stop;
    }
    return {square, visited};
  }

  [[nodiscard]] char piece_on(Square square, unsigned visited) const {
    if (!pieces.contains(square)) return 0;
    for (std::size_t stop = 0; stop < stops.size(); ++stop) {
      if (stops[stop] == square && (visited >> stop & 1U) != 0 && pieces.at(square) > 'Z') return 0;
    }
    return pieces.at(square);
  }

  [[nodiscard]] bool attacks(Square source, State state) const {
    const char piece = piece_on(source, state.visited);
    const auto [dx, dy] = state.square - source;
    const std::int64_t steps = std::max(std::abs(dx), std::abs(dy));
    if (piece == 'p') return dy == -1 && std::abs(dx) == 1;
    if (piece == 'n') return std::abs(dx * dy) == 2;
    if (piece == 'k') return steps == 1;
    const bool is_in_line = ((piece == 'r' || piece == 'q') && dx * dy == 0) ||
                            ((piece == 'b' || piece == 'q') && std::abs(dx) == std::abs(dy));
    for (std::int64_t step = 1; is_in_line && step < steps; ++step) {
      if (piece_on(source + Offset{dx / steps * step, dy / steps * step}, state.visited) != 0) {
        return false;
      }
    }
    return is_in_line;
  }

  [[nodiscard]] std::vector<State> moves_from(State state) const {
    std::vector<State> moves;
    for (const Offset jump : jumps) {
      const State next = arrive(state.square + jump, state.visited);
      const auto is_attacker = [&](const auto& entry) { return attacks(entry.first, next); };
      if (!grid.contains(next.square) || grid.walls.contains(next.square) ||
          (is_horse && grid.walls.contains(state.square + Offset{jump.dx / 2, jump.dy / 2})) ||
          piece_on(next.square, next.visited) != 0 ||
          (rules.safe && std::ranges::any_of(pieces, is_attacker))) {
        continue;
      }
      moves.push_back(next);
    }
    return moves;
  }

  [[nodiscard]] bool is_done(State state) const {
    if (rules.order == Order::nearest) return state.visited != 0;
    return state.visited == (1U << stops.size()) - 1 && (!rules.closed || state.square == from);
  }

  /// The fewest moves to finish, or -1, and the number of ways in which to do so.
  [[nodiscard]] std::pair<std::int64_t, std::uint64_t> finish_from(State start) const {
    std::set<State> seen;
    std::map<State, std::uint64_t> layer{{start, 1}};
    for (std::int64_t moves = 0; !layer.empty() && !grid.walls.contains(from); ++moves) {
      std::map<State, std::uint64_t> next;
      for (const auto& [state, ways] : layer) {
        if (is_done(state)) return {moves, ways};
        seen.insert(state);
      }
      for (const auto& [state, ways] : layer) {
        for (const State move : moves_from(state)) {
          if (!seen.contains(move)) next[move] += ways;
        }
      }
      layer = std::move(next);
    }
    return {-1, 0};
  }

  /// The states along a route, up to its first illegal move.
  [[nodiscard]] std::vector<State> states_along(const std::vector<Square>& route) const {
    std::vector<State> states{arrive(from, 0)};
    for (std::size_t move = 1; move < route.size(); ++move) {
      const std::vector<State> moves = moves_from(states.back());
      const auto next = std::ranges::find(moves, route[move], &State::square);
      if (next == moves.end()) break;
      states.push_back(*next);
    }
    return states;
  }

  [[nodiscard]] BoardOrPosition board() const {
    if (!is_position) return grid.board();
    std::string fen;
    for (std::int64_t y = 8; y >= 1; --y) {
      for (std::int64_t x = 1; x <= 8; ++x) {
        fen += pieces.contains({x, y}) ? pieces.at({x, y}) : '1';
      }
      fen += y > 1 ? "/" : " w";
    }
    return Position::from_fen(fen).on(grid.board());
  }

  [[nodiscard]] Options options() const {
    return {.jumps = is_horse ? Jumps::xiangqi_horse() : Jumps::only(jumps)};
  }
};

Drill random_drill(Dice& dice, bool is_position) {
  Drill drill;
  drill.is_position = is_position;
  if (!is_position) drill.grid = naive::Grid::sized(dice.between(3, 9), dice.between(3, 9));
  drill.grid = dice.with_walls(drill.grid, dice.one_of(std::array{0, 0, 8}));
  drill.jumps = {{1, 2}, {2, 1}, {2, -1}, {1, -2}, {-1, -2}, {-2, -1}, {-2, 1}, {-1, 2}};
  const std::int64_t kind = dice.between(0, 3);
  drill.is_horse = kind == 0 && !is_position;
  if (kind >= 2) {
    drill.jumps.clear();
    for (const std::int64_t count = dice.between(2, 8); std::ssize(drill.jumps) < count;) {
      const Offset jump{dice.between(-2, 2), dice.between(-2, 2)};
      if (jump != Offset{} && std::ranges::count(drill.jumps, jump) == 0) {
        drill.jumps.push_back(jump);
      }
    }
  }
  drill.from = dice.square_on(drill.grid);
  drill.stops = dice.squares_on(drill.grid, dice.between(1, 5));
  drill.rules.order = dice.one_of(std::array{Order::given, Order::any, Order::any, Order::nearest});
  drill.rules.closed = drill.rules.order != Order::nearest && dice.between(0, 2) == 0;
  if (!is_position) return drill;
  drill.rules.safe = dice.between(0, 2) != 0;
  for (const Square square : dice.squares_on(drill.grid, dice.between(0, 3))) {
    drill.pieces[square] = dice.one_of(std::string_view("PPpnbrk"));
  }
  for (const Square stop : drill.stops) {
    if (dice.between(0, 2) != 0) drill.pieces[stop] = dice.one_of(std::string_view("pppnbrqk"));
  }
  drill.pieces.erase(drill.from);
  return drill;
}

/// The stops in the order in which a route first lands on them.
std::vector<Square> first_landings(const std::vector<Square>& route, std::vector<Square> stops) {
  std::vector<Square> order;
  for (const Square square : route) {
    if (std::erase(stops, square) != 0) order.push_back(square);
  }
  return order;
}

TEST(Stops, AgreeWithASearchOverExplicitStates) {
  Dice dice;
  int answered = 0;
  for (int round = 0; round < 1200; ++round) {
    SCOPED_TRACE(round);
    const Drill drill = random_drill(dice, round % 2 == 1);
    const auto [moves, ways] = drill.finish_from(drill.arrive(drill.from, 0));
    const auto ask = [&drill](auto question) {
      return question(drill.board(), drill.from, drill.stops, drill.rules, drill.options());
    };
    ASSERT_EQ(ask(distance_through).value_or(-1), moves);
    const Route route = ask(route_through);
    const std::vector<Square> squares(route.begin(), route.end());
    ASSERT_EQ(std::ssize(squares), moves + 1);
    if (drill.rules.order == Order::given) {
      ASSERT_EQ(count_through(drill.board(), drill.from, drill.stops, drill.rules, drill.options()),
                ways);
      ASSERT_EQ(
          count_through(drill.board(), drill.from, drill.stops, drill.rules, 7, drill.options()),
          ways % 7);
    }
    if (moves < 0) continue;
    ++answered;
    const std::vector<Drill::State> states = drill.states_along(squares);
    ASSERT_EQ(squares.front(), drill.from);
    ASSERT_EQ(states.size(), squares.size());
    ASSERT_TRUE(drill.is_done(states.back()));
    ASSERT_EQ(ask(itinerary)->order, drill.rules.order == Order::given
                                         ? drill.stops
                                         : first_landings(squares, drill.stops));
  }
  EXPECT_GT(answered, 400);
}

/// A shortest route, with a random walk in its midst or a square moved.
std::vector<Square> spoiled_route(Dice& dice, Drill drill, const Route& route) {
  std::vector<Square> squares(route.begin(), route.end());
  const auto cut = static_cast<std::size_t>(dice.between(1, std::ssize(squares)));
  if (cut < squares.size() && dice.between(0, 3) == 0) {
    squares[cut] = squares[cut - 1] + dice.one_of(drill.jumps);
    return squares;
  }
  squares.resize(cut);
  Drill::State state = drill.states_along(squares).back();
  for (std::int64_t wander = dice.between(0, 2); !drill.is_done(state); --wander) {
    std::vector<Drill::State> moves = drill.moves_from(state);
    const std::int64_t left = drill.finish_from(state).first;
    if (left < 0 || wander < -30) break;
    const auto is_best = [&](Drill::State move) {
      return drill.finish_from(move).first == left - 1;
    };
    state = wander > 0 ? dice.one_of(moves) : *std::ranges::find_if(moves, is_best);
    squares.push_back(state.square);
  }
  return squares;
}

TEST(Stops, AreCheckedAsASearchOverExplicitStatesWould) {
  Dice dice;
  std::map<Verdict, int> verdicts;
  for (int round = 0; round < 400; ++round) {
    SCOPED_TRACE(round);
    Drill drill = random_drill(dice, round % 2 == 1);
    drill.stops.resize(std::min<std::size_t>(drill.stops.size(), 3));
    const CheckRules rules{drill.from, drill.stops, drill.rules.order, drill.rules.closed,
                           drill.rules.safe};
    const Route best =
        route_through(drill.board(), drill.from, drill.stops, drill.rules, drill.options());
    ASSERT_EQ(check(drill.board(), best, rules, drill.options()).verdict, Verdict::shortest);
    if (!best) continue;
    ASSERT_EQ(check(drill.board(), Route{}, rules, drill.options()).flaw, Flaw::missed_route);

    const std::vector<Square> route = spoiled_route(dice, drill, best);
    const std::vector<Drill::State> states = drill.states_along(route);
    const Check result = check(drill.board(), route, rules, drill.options());
    ++verdicts[result.verdict];
    ASSERT_EQ(result.shortest, best.moves());
    if (states.size() < route.size() || !drill.is_done(states.back())) {
      ASSERT_EQ(result.verdict, Verdict::illegal);
      ASSERT_TRUE(states.size() == route.size() || result.fault == std::ssize(states));
    } else if (route.size() > best.size() && result.verdict != Verdict::illegal) {
      const auto fault = static_cast<std::size_t>(result.fault.value());
      const std::int64_t left = best.moves() - *result.fault;
      ASSERT_EQ(drill.finish_from(states[fault - 1]).first, left + 1);
      ASSERT_NE(drill.finish_from(states[fault]).first, left);
      ASSERT_EQ(
          drill.finish_from(drill.arrive(result.related.value(), states[fault - 1].visited)).first,
          left);
    } else {
      ASSERT_EQ(result.verdict, Verdict::shortest);
    }
  }
  for (const Verdict verdict : {Verdict::shortest, Verdict::not_shortest, Verdict::illegal}) {
    EXPECT_GT(verdicts[verdict], 10);
  }
}

TEST(Stops, InAnyOrderMatchEveryPermutationAtEveryScale) {
  Dice dice;
  for (const std::int64_t reach :
       {std::int64_t{9}, std::int64_t{900}, std::int64_t{9'000'000}, far}) {
    for (const bool closed : {false, true}) {
      std::vector<Square> stops = dice.squares_on({{-reach, -reach}, {reach, reach}}, 6);
      std::ranges::sort(stops);
      std::int64_t least = INT64_MAX;
      do {
        least = std::min(
            least, distance_through(Board::infinite(), {}, stops, {.closed = closed}).value());
      } while (std::ranges::next_permutation(stops).found);
      EXPECT_EQ(distance_through(Board::infinite(), {}, stops, {Order::any, closed}), least);
    }
  }
}

TEST(Stops, FarApartStayLazy) {
  const Route route = route_through(Board::infinite(), {0, 0}, {{2, 1}, {far, 1}}, {.closed = true},
                                    {.max_moves = INT64_MAX});
  EXPECT_EQ(route.moves(), 1 + (far / 2) + (far / 2 + 1));
  EXPECT_EQ(*++route.begin(), Square(2, 1));
}

TEST(Stops, TellNoRouteFromALimit) {
  const Board plane = Board::infinite();
  std::vector<Square> stops{{far, far}, {-far, -far}, {far, -far}, {-far, far}};
  const Options by_steps{.piece = wazir};
  EXPECT_REFUSED(distance_through(plane, {}, stops, {}, by_steps), LimitExceeded, "2^63 - 1");
  stops.insert(
      stops.end(),
      {{0, far}, {0, -far}, {far, 0}, {-far, 0}, {far / 2, far / 2}, {-far / 2, -far / 2}});
  EXPECT_REFUSED(distance_through(plane, {}, stops, {Order::any, true}, by_steps), LimitExceeded,
                 "2^63 - 1");
  EXPECT_REFUSED(route_through(plane, {}, {{far, 0}, {0, 0}}), LimitExceeded, "max_moves");
  stops.emplace_back(1, 0);
  EXPECT_FALSE(distance_through(plane, {}, stops, {}, {.piece = ferz}));
  EXPECT_FALSE(route_through(plane, {}, stops, {}, {.piece = ferz}));
}

TEST(Stops, InAnyOrderKeepToTheirLimits) {
  const Board plane = Board::infinite();
  const StopRules any{.order = Order::any};
  std::vector<Square> stops;
  for (std::int64_t x = 1; x <= 25; ++x) stops.emplace_back(x, 7);
  EXPECT_REFUSED(distance_through(plane, {}, stops, any), LimitExceeded, "25 distinct stops");
  stops.back() = stops.front();
  EXPECT_REFUSED(distance_through(plane, {}, stops, any, {.max_memory = 1 << 20}), LimitExceeded,
                 "max_memory");
  EXPECT_REFUSED(
      distance_through(plane, {}, stops, any, {.max_time = std::chrono::milliseconds(1)}),
      LimitExceeded, "max_time");
  EXPECT_REFUSED(count_through(plane, {}, stops, any), InvalidInput, "order given");
  EXPECT_REFUSED(distance_through(plane, {}, {}, {.order = Order::nearest}), InvalidInput,
                 "no stops");
  EXPECT_REFUSED(distance_through(plane, {}, stops, {.safe = true}), InvalidInput, "position");
  EXPECT_EQ(distance_through(plane, {}, {}, any), 0);
}

}  // namespace
}  // namespace knightpath
