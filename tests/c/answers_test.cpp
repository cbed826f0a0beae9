#include <array>
#include <knightpath/knightpath.hpp>

#include "c/calling.hpp"

namespace knightpath::c_test {
namespace {

std::vector<Square> listed(const Route& route) { return {route.begin(), route.end()}; }

/// One random map with costs, and two squares on it, in both languages.
struct Drawn {
  explicit Drawn(Dice& dice) {
    const std::int64_t width = dice.between(1, 14);
    const std::int64_t height = dice.between(1, 14);
    std::vector<std::uint8_t> mask;
    for (std::int64_t index = 0; index < width * height; ++index) {
      mask.push_back(dice.between(0, 5) == 0 ? 255 : 0);
      values.push_back(static_cast<std::int32_t>(dice.between(0, 9)));
    }
    const auto [name, leaper] = dice.one_of(std::array{
        std::pair{"knight", knight}, std::pair{"1,3", camel}, std::pair{"wazir", wazir}});
    options.piece = leaper;
    board = Board::from_mask(width, height, mask);
    solver = made(kp_solver_free, kp_solver_from_mask, width, height, mask.data(), name);
    for (kp_square& end : ends) end = {dice.between(0, width - 1), dice.between(0, height - 1)};
    from = {ends[0].x, ends[0].y};
    to = {ends[1].x, ends[1].y};
  }

  Board board = Board::infinite();
  Options options;
  Owned<kp_solver> solver{nullptr, kp_solver_free};
  std::vector<std::int32_t> values;
  std::array<kp_square, 2> ends{};
  Square from;
  Square to;
};

template <class Test>
void on_random_maps(Test test) {
  Dice dice;
  for (int round = 0; round < 60; ++round) test(Drawn(dice));
}

TEST(CAnswers, PairsAgreeWithCpp) {
  on_random_maps([](const Drawn& map) {
    const kp_solver* solver = map.solver.get();
    const auto [from, to] = map.ends;
    const auto moves = distance(map.board, map.from, map.to, map.options);
    EXPECT_EQ(moves_between(solver, from, to), moves.value_or(-1));
    int reachable = -1;
    EXPECT_EQ(kp_reachable(solver, from, to, &reachable), KP_OK);
    EXPECT_EQ(reachable, moves ? 1 : 0);
    EXPECT_TRUE(is_route(squares_from(kp_route, solver, from, to), map.board, map.from, map.to,
                         moves, map.options.piece));
    for (const std::uint64_t modulus : {0U, 7U}) {
      EXPECT_EQ(filled<char>(kp_count_routes, solver, from, to, modulus).data(),
                count_routes(map.board, map.from, map.to, modulus, map.options).to_string());
    }
  });
}

TEST(CAnswers, MeetingsAgreeWithCpp) {
  on_random_maps([](const Drawn& map) {
    for (const auto& [rule, rules] :
         {std::pair{KP_FEWEST_TURNS, MeetRules{}},
          std::pair{KP_FEWEST_TURNS_NO_WAIT, MeetRules{.wait = false}},
          std::pair{KP_FEWEST_MOVES, MeetRules{.minimize = Minimize::moves}}}) {
      const auto expected = meet(map.board, {map.from, map.to}, rules, map.options);
      kp_meeting found{};
      ASSERT_EQ(kp_meet(map.solver.get(), map.ends.data(), 2, rule, &found), KP_OK);
      ASSERT_EQ(found.turns, expected ? expected->turns : -1);
      const auto both =
          squares_from(kp_meeting_routes, map.solver.get(), map.ends.data(), 2U, rule);
      ASSERT_EQ(std::ssize(both), 2 * (found.turns + 1));
      if (!expected) continue;
      const Square place{found.square.x, found.square.y};
      const std::size_t half = both.size() / 2;
      EXPECT_EQ(found.moves, expected->moves());
      EXPECT_THAT((std::array{both.front(), both[half - 1], both[half], both.back()}),
                  testing::ElementsAre(map.from, place, map.to, place));
    }
  });
}

void expect_same_field(const kp_field* found, const Field& expected, const Drawn& map) {
  kp_bounds bounds{};
  ASSERT_EQ(kp_field_bounds(found, &bounds), KP_OK);
  ASSERT_EQ((Bounds{{bounds.min.x, bounds.max.x}, {bounds.min.y, bounds.max.y}}),
            expected.bounds());
  std::vector<std::int64_t> values;
  for (std::int64_t y = bounds.min.y; y <= bounds.max.y; ++y) {
    for (std::int64_t x = bounds.min.x; x <= bounds.max.x; ++x) {
      values.push_back(expected.at({x, y}).value_or(-1));
    }
  }
  EXPECT_EQ(filled<std::int64_t>(kp_field_values, found), values);
  std::int64_t value = -2;
  EXPECT_EQ(kp_field_at(found, map.ends[1], &value), KP_OK);
  EXPECT_EQ(value, expected.at(map.to).value_or(-1));
  EXPECT_EQ(squares_from(kp_field_route, found, map.ends[1]), listed(expected.route_to(map.to)));
}

TEST(CAnswers, FieldsAgreeWithCpp) {
  on_random_maps([](const Drawn& map) {
    const kp_solver* solver = map.solver.get();
    const auto whole = made(kp_field_free, kp_field_new, solver, map.ends.data(), 1U, nullptr, -1);
    expect_same_field(whole.get(), field(map.board, map.from, {}, map.options), map);
    const kp_bounds window{{map.from.x, INT64_MIN}, {INT64_MAX, map.from.y}};
    const View view{.window = {{.min = map.from.x}, {.max = map.from.y}}, .within = 2};
    const auto part = made(kp_field_free, kp_field_new, solver, map.ends.data(), 2U, &window, 2);
    expect_same_field(part.get(), field(map.board, {map.from, map.to}, view, map.options), map);
  });
}

TEST(CAnswers, CostsAgreeWithCppAndOutliveTheirSolver) {
  on_random_maps([](Drawn map) {
    const Costs costs(map.board, map.values);
    const auto own =
        made(kp_costs_free, kp_costs_new, map.solver.get(), map.values.data(), map.values.size());
    map.solver.reset();
    const auto [from, to] = map.ends;
    const auto best = cheapest(costs, map.from, map.to, map.options).value_or(Cheapest{-1});
    std::int64_t cost = -2;
    EXPECT_EQ(squares_from(kp_cheapest, own.get(), from, to, &cost), listed(best.route));
    EXPECT_EQ(cost, best.cost);
    EXPECT_EQ(filled<char>(kp_count_cheapest, own.get(), from, to, 0U).data(),
              count_cheapest(costs, map.from, map.to, map.options).to_string());
    const auto near = made(kp_field_free, kp_field_from_costs, own.get(), &from, 1U, nullptr, 12);
    expect_same_field(near.get(), field(costs, map.from, {.within = 12}, map.options), map);
  });
}

template <class T, class Ask>
void expect_arrays_to_agree(Ask ask, std::int64_t greatest) {
  Dice dice;
  std::array<std::vector<T>, 5> columns;
  for (auto& column : columns) {
    while (column.size() < 100) column.push_back(static_cast<T>(dice.between(-greatest, greatest)));
  }
  auto& [x1, y1, x2, y2, moves] = columns;
  const auto plane = solver_on(nullptr);
  ASSERT_EQ(ask(plane.get(), x1.data(), y1.data(), x2.data(), y2.data(), 100, moves.data()), KP_OK);
  for (std::size_t index = 0; index < moves.size(); ++index) {
    EXPECT_EQ(moves[index], knight_distance({x1[index], y1[index]}, {x2[index], y2[index]}));
  }
  EXPECT_EQ(ask(plane.get(), nullptr, nullptr, nullptr, nullptr, 0, nullptr), KP_OK);
}

TEST(CAnswers, ArraysAgreeWithCpp) {
  expect_arrays_to_agree<std::int64_t>(kp_distances, far);
  expect_arrays_to_agree<std::int32_t>(kp_distances32, 1'000'000'000);
}

TEST(CAnswers, ACopyChangesOneThingAndLeavesItsSourceAlone) {
  const auto open = solver_on("8x8");
  const std::array<kp_square, 2> exits{{{2, 3}, {3, 2}}};
  const auto shut = made(kp_solver_free, kp_solver_with_blocked, open.get(), exits.data(), 2U);
  const auto ajar = made(kp_solver_free, kp_solver_with_open, shut.get(), exits.data(), 1U);
  const auto forward = made(kp_solver_free, kp_solver_with_jumps, open.get(), exits.data(), 2U);
  EXPECT_EQ(moves_between(open.get(), {1, 1}, {8, 8}), 6);
  EXPECT_EQ(moves_between(shut.get(), {1, 1}, {8, 8}), -1);
  EXPECT_EQ(moves_between(ajar.get(), {1, 1}, {8, 8}), 6);
  EXPECT_EQ(moves_between(forward.get(), {1, 1}, {6, 6}), 2);
  EXPECT_EQ(moves_between(forward.get(), {6, 6}, {1, 1}), -1);
  EXPECT_EQ(kp_version(), version);
}

TEST(CAnswers, AMeetingSurvivesMovesThatOverflow) {
  std::vector<kp_square> pieces(40, {far, far});
  pieces.resize(80, {-far, -far});
  kp_meeting found{};
  ASSERT_EQ(kp_meet(solver_on(nullptr).get(), pieces.data(), 80, KP_FEWEST_TURNS, &found), KP_OK);
  EXPECT_GT(found.turns, far / 2);
  EXPECT_EQ(found.moves, -1);
}

}  // namespace
}  // namespace knightpath::c_test
