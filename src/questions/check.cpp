#include "questions/check.hpp"

#include <knightpath/distance.hpp>

#include "board/leaper_jumps.hpp"
#include "board/terrain.hpp"

namespace knightpath::query {

Verdict check_route(const Board& board, std::span<const Square> squares, const Options& options) {
  using Kind = Verdict::Kind;
  const Terrain& terrain = terrain_of(board);
  for (const Square square : squares) terrain.require_on_board(square);
  const Moves shortest = distance(board, squares.front(), squares.back(), options);
  const LeaperJumps jumps(options.piece);
  for (std::size_t move = 0; move < squares.size(); ++move) {
    if (move > 0 && !jumps.contains(squares[move] - squares[move - 1])) {
      return {Kind::not_a_jump, shortest, move};
    }
    if (terrain.is_wall(squares[move])) return {Kind::blocked, shortest, move};
  }
  if (shortest == std::ssize(squares) - 1) return {Kind::shortest, shortest};

  // Once no shortest route remains none ever does again, so the fault is found by bisection.
  std::size_t sound = 0;
  std::size_t wasted = squares.size() - 1;
  while (wasted - sound > 1) {
    const std::size_t move = sound + (wasted - sound) / 2;
    const std::int64_t left = shortest.value() - static_cast<std::int64_t>(move);
    (distance(board, squares[move], squares.back(), options) == left ? sound : wasted) = move;
  }
  Verdict verdict{Kind::not_shortest, shortest, wasted};
  Options any_length = options;
  any_length.max_moves = INT64_MAX;
  const Route rest = route(board, squares[sound], squares.back(), any_length);
  if (rest.moves() > 0) verdict.better = *++rest.begin();
  return verdict;
}

}  // namespace knightpath::query
