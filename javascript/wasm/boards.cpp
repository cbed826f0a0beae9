// What the package needs beside the C interface: boards on which text can name a square, as it
// does in Python. These functions keep the C interface's conventions, but are not public.

#include <cstdint>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <utility>

#include "../../c/arguments.hpp"
#include "../../c/handles.hpp"
#include "read/board_setup.hpp"

namespace kp = knightpath;
using namespace knightpath::c;

struct js_board {
  /// It keeps the first walls, which no name depends on, so that every copy can share it.
  std::shared_ptr<const kp::text::BoardSetup> names;
  kp::Board board = names->common_board().value();
};

namespace {

js_board named_board(kp::text::Map map) {
  const int origin = map.origin;
  return {std::make_shared<kp::text::BoardSetup>(
      kp::text::BoardChoice{.map = std::move(map), .origin = origin})};
}

}  // namespace

extern "C" {

/// `bounds` is as for `kp_solver_new`.
kp_status js_board_new(const char* bounds, int origin, js_board** out) {
  return hand_over(out, [=] {
    return js_board{std::make_shared<kp::text::BoardSetup>(
        kp::text::BoardChoice{.bounds = kp::text::parse_board(bounds, origin), .origin = origin})};
  });
}

kp_status js_board_from_mask(int64_t width, int64_t height, const uint8_t* blocked, int origin,
                             js_board** out) {
  return hand_over(
      out, [=] { return named_board({masked_board(width, height, blocked, origin), origin, {}}); });
}

/// An origin of -1 and null walls leave those to the map. Unless `characters` is null it holds
/// `count` texts, each closed by a NUL, whose characters have the matching `costs`.
kp_status js_board_from_map(const char* text, size_t size, int origin, const char* walls,
                            const char* characters, const int32_t* costs, size_t count,
                            js_board** out) {
  return hand_over(out, [=]() mutable {
    kp::MapFormat format;
    if (origin >= 0) format.origin = origin;
    if (walls != nullptr) format.walls = walls;
    std::optional<kp::CharacterCosts> table;
    if (characters != nullptr) table.emplace();
    for (const int32_t cost : std::span(costs, count)) {
      const std::string key = characters;
      table->emplace(key, cost);
      characters += key.size() + 1;
    }
    std::size_t done = 0;
    const auto read = [&](char* buffer, std::size_t room) {
      const std::size_t copied = std::string_view(text, size).copy(buffer, room, done);
      done += copied;
      return copied;
    };
    return named_board(kp::text::read_map({"the map", read, size}, format, {}, "", table));
  });
}

kp_status js_board_with_walls(const js_board* board, const kp_square* blocked, size_t blocked_count,
                              const kp_square* open, size_t open_count, js_board** out) {
  return hand_over(out, [=] {
    return js_board{board->names,
                    board->board.with_blocked(squares_of(blocked, blocked_count, "blocked"))
                        .with_open(squares_of(open, open_count, "open"))};
  });
}

void js_board_free(js_board* board) { delete board; }

/// An absent side is INT64_MIN or INT64_MAX.
void js_board_bounds(const js_board* board, kp_bounds* bounds) {
  const auto [x, y] = board->board.bounds();
  *bounds = {{x.min.value_or(INT64_MIN), y.min.value_or(INT64_MIN)},
             {x.max.value_or(INT64_MAX), y.max.value_or(INT64_MAX)}};
}

bool js_board_is_blocked(const js_board* board, const kp_square* square) {
  return board->board.is_blocked(from_c(*square));
}

/// For a map that was read with costs: each square's, row by row, with -1 for a wall.
void js_board_costs(const js_board* board, int32_t* values) {
  const kp::Costs& costs = *board->names->choice().map->costs;
  kp_bounds bounds;
  js_board_bounds(board, &bounds);
  for (int64_t y = bounds.min.y; y <= bounds.max.y; ++y) {
    for (int64_t x = bounds.min.x; x <= bounds.max.x; ++x) {
      *values++ = static_cast<int32_t>(costs.at({x, y}).value_or(-1));
    }
  }
}

kp_status js_board_locate(const js_board* board, const char* text, bool must_be_on_board,
                          kp_square* square) {
  return status_of([=] {
    const kp::text::TypedSquare typed = kp::text::parse_typed_square(text);
    *square = to_c(must_be_on_board ? board->names->place({&typed, 1}).squares.front()
                                    : board->names->locate(typed));
  });
}

kp_status js_solver_new(const js_board* board, const char* piece, kp_solver** out) {
  return hand_over(out, [=] { return kp_solver{board->board, options_for(piece)}; });
}

}  // extern "C"
