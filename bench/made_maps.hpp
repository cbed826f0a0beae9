#pragma once

#include <algorithm>
#include <cmath>
#include <knightpath/knightpath.hpp>
#include <random>
#include <utility>
#include <vector>

#include "board/box.hpp"

// Square boards that start at 0,0.
namespace bench {

template <class IsWall>
knightpath::Board make_map(std::int64_t side, IsWall is_wall) {
  std::vector<knightpath::Square> walls;
  knightpath::for_each_square({0, side - 1, 0, side - 1}, [&](knightpath::Square square) {
    if (is_wall(square)) walls.push_back(square);
  });
  return knightpath::Board::sized(side, side, 0).with_blocked(walls);
}

/// The corners are left clear, so that they can be the ends of a route.
inline knightpath::Board scattered_map(std::int64_t side, unsigned percent) {
  return make_map(side, [=, random = std::mt19937(1)](knightpath::Square square) mutable {
    const std::int64_t from_corner =
        std::min(square.x + square.y, 2 * (side - 1) - square.x - square.y);
    return random() % 100 < percent && from_corner > 6;
  });
}

inline knightpath::Board rooms_map(std::int64_t side) {
  return make_map(side, [](knightpath::Square square) {
    const auto is_door = [](std::int64_t along) { return along % 64 / 4 == 8; };
    return (square.x % 64 >= 62 && !is_door(square.y)) ||
           (square.y % 64 >= 62 && !is_door(square.x));
  });
}

/// One lane that winds to and fro from 0,0; each square of it has at most two neighbours.
inline std::pair<knightpath::Board, knightpath::Square> corridor_map(std::int64_t side) {
  const knightpath::Box box{0, side - 1, 0, side - 1};
  std::vector<bool> is_lane(static_cast<std::size_t>(side * side));
  knightpath::Square end{0, 0};
  const auto go = [&](std::int64_t dx, std::int64_t dy) {
    end = end + knightpath::Offset{dx, dy};
    is_lane[knightpath::index_in(box, end)] = true;
  };
  go(0, 0);
  for (std::int64_t way = 1; end.y + 6 < side; way = -way) {
    while (box.contains(end + knightpath::Offset{5 * way, 0})) {
      go(2 * way, 1);
      go(2 * way, -1);
    }
    go(way, 2);
    go(-way, 2);
  }
  return {make_map(side,
                   [&](knightpath::Square square) {
                     return !is_lane[knightpath::index_in(box, square)];
                   }),
          end};
}

/// A passage of so many rows that winds to and fro from 0,0, between walls too thick to jump.
inline knightpath::Board passage_map(std::int64_t side, std::int64_t rows) {
  return make_map(side, [=](knightpath::Square square) {
    const bool is_in_bend = square.y / (rows + 2) % 2 == 1 ? square.x < 4 : square.x >= side - 4;
    return square.y % (rows + 2) >= rows && !is_in_bend;
  });
}

template <class CostOf>
knightpath::Costs make_costs(std::int64_t side, CostOf cost_of) {
  std::vector<std::int64_t> cells;
  knightpath::for_each_square({0, side - 1, 0, side - 1},
                              [&](knightpath::Square square) { cells.push_back(cost_of(square)); });
  return {knightpath::Board::sized(side, side, 0), cells};
}

inline knightpath::Costs random_costs(std::int64_t side, std::uint64_t greatest) {
  return make_costs(side, [=, random = std::mt19937_64(1)](knightpath::Square) mutable {
    return static_cast<std::int64_t>(1 + random() % greatest);
  });
}

/// Half the squares cost 0, so a great many routes are equally cheap.
inline knightpath::Costs half_free_costs(std::int64_t side) {
  return make_costs(side, [random = std::mt19937_64(1)](knightpath::Square) mutable {
    return static_cast<std::int64_t>(random() % 2 == 0 ? 0 : 1 + random() % 9);
  });
}

/// Costs from 1 to 250 that change gently: four waves, about 45 to 250 squares long.
inline knightpath::Costs hill_costs(std::int64_t side) {
  return make_costs(side, [](knightpath::Square square) {
    const auto wave = [square](double across, double up) {
      return std::sin(across * static_cast<double>(square.x) + up * static_cast<double>(square.y));
    };
    const double height = 0.4 * wave(0.023, 0.009) + 0.3 * wave(-0.017, 0.041) +
                          0.2 * wave(0.067, -0.031) + 0.1 * wave(0.05, 0.13);
    return std::llround(125.5 + 124.5 * height);
  });
}

}  // namespace bench
