#pragma once

#include <filesystem>
#include <span>
#include <string>

#include "made_maps.hpp"

namespace bench {

/// The maps in these files, by name; or, with none, some made here.
inline std::vector<std::pair<std::string, knightpath::Board>> named_maps(
    std::span<const std::string> paths) {
  if (paths.empty()) {
    return {{"10% walls, 512", scattered_map(512, 10)},
            {"40% walls, 512", scattered_map(512, 40)},
            {"rooms, 1024", rooms_map(1024)}};
  }
  std::vector<std::pair<std::string, knightpath::Board>> maps;
  for (const std::string& path : paths) {
    maps.emplace_back(std::filesystem::path(path).stem(),
                      knightpath::read_map(path, {.origin = 0}));
  }
  return maps;
}

inline std::vector<knightpath::Square> random_open_squares(const knightpath::Board& board,
                                                           std::size_t count) {
  const knightpath::Box box = knightpath::box_within(board.bounds());
  std::mt19937_64 random(1);
  std::vector<knightpath::Square> squares;
  while (squares.size() < count) {
    const knightpath::Square square =
        knightpath::square_in(box, random() % static_cast<std::size_t>(knightpath::area(box)));
    if (!board.is_blocked(square)) squares.push_back(square);
  }
  return squares;
}

}  // namespace bench
