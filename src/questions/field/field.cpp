#include "questions/field/field.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <knightpath/detail/knight_formula.hpp>
#include <knightpath/distance.hpp>
#include <limits>
#include <vector>

#include "plan/plan.hpp"
#include "plan/windows.hpp"
#include "search/open_board.hpp"
#include "search/search.hpp"
#include "support/limits.hpp"
#include "support/parallel.hpp"

namespace knightpath {
namespace {

using detail::FieldCells;
using query::Strategy;

Box box_in_view(const Terrain& terrain, Square from, const View& view, Leaper piece) {
  Box box = overlap(terrain.box(), detail::checked_box(view.window));
  if (box.empty()) {
    throw InvalidInput(
        fmt::format("the window misses the board, which has {}", describe(terrain.box())));
  }
  if (!view.within) {
    if (is_finite(box)) return box;
    throw InvalidInput(
        "a field on an unbounded board needs a view: a window with four sides, or within");
  }
  if (*view.within < 0) throw InvalidInput("within must be 0 or more");
  box = overlap(overlap(box, legal_squares), grown(box_of(from), Int128{*view.within} * piece.b()));
  if (box.empty()) throw InvalidInput("no square of the window is within that many moves");
  return box;
}

/// `distance` takes a square and the options to use for it.
template <class Distance>
void fill_square_by_square(FieldCells& field, std::int64_t within, const Options& options,
                           const Distance& distance) {
  // The first distance sets the base, leaving 2^30 either side of it for the others.
  constexpr std::int64_t leeway = 1 << 30;
  Watch watch(options, area(field.box));
  Moves first;
  for (std::size_t index = 0; index < field.size() && !first; ++index) {
    watch.advance();
    first = distance(square_in(field.box, index), options);
  }
  field.base = first > leeway ? first.value() - leeway : 0;

  constexpr std::size_t chunk = 1U << 16U;
  parallel_for((field.size() + chunk - 1) / chunk, options,
               [&](std::size_t number, const Options& for_task) {
                 const std::size_t end = std::min(field.size(), (number + 1) * chunk);
                 Square square = square_in(field.box, number * chunk);
                 for (std::size_t index = number * chunk; index < end; ++index) {
                   const Moves moves = distance(square, for_task);
                   const bool shown = moves && *moves <= within;
                   const std::int64_t cell = shown ? *moves - field.base : -1;
                   if ((shown && cell < 0) || cell > std::numeric_limits<std::int32_t>::max()) {
                     throw LimitExceeded("the distances in one field may differ by at most 2^30");
                   }
                   field.cells[index] = static_cast<std::int32_t>(cell);
                   square = square.x < field.box.max_x ? square + Offset{1, 0}
                                                       : Square{field.box.min_x, square.y + 1};
                 }
               });
}

void fill(FieldCells& field, const Board& board, Square from, std::int64_t within,
          const Options& options) {
  const Terrain& terrain = terrain_of(board);
  const Box window =
      overlap(query::exact_window(terrain, hull(field.box, box_of(from)), options.piece),
              query::reach_window(terrain, from, within, options.piece));
  const Strategy strategy = query::choose_strategy(terrain, window, area(field.box), options);
  if (strategy == Strategy::flood || strategy == Strategy::textbook) {
    Options for_search = options;
    for_search.max_memory -= field.size() * sizeof(std::int32_t);
    const auto search = query::SearchCache().search_from(board, window, from, for_search);
    search->spread(within);
    search->copy(field.box, field.cells.get());
  } else if (strategy == Strategy::guided) {
    // Each square is a question of its own, which for a large view would take too long.
    constexpr std::size_t most_questions = 1U << 18U;
    if (field.size() > most_questions) {
      require_memory(
          query::search_bytes(terrain, window, options) + area(field.box) * sizeof(std::int32_t),
          "the field", options);
    }
    fill_square_by_square(field, within, options, [&](Square square, const Options& for_task) {
      return distance(board, from, square, for_task);
    });
  } else if (options.piece == knight) {
    fill_square_by_square(field, within, options,
                          [box = terrain.box(), from](Square square, const Options&) {
                            return detail::knight_in_box(box, from, square);
                          });
  } else {
    const DistanceMap map = search::OpenBoard(terrain.box(), options).map_from(from);
    fill_square_by_square(field, within, options,
                          [&map](Square square, const Options&) { return map(square); });
  }
}

}  // namespace

Field query::field_over(const Board& board, Square from, const Box& box,
                        std::optional<std::int64_t> within, const Options& options) {
  throw_if_stopped(options);
  auto result = std::make_shared<FieldCells>();
  result->box = box;
  require_memory(area(box) * sizeof(std::int32_t), "the field", options);
  // NOLINTNEXTLINE(modernize-avoid-c-arrays)
  result->cells = std::make_unique_for_overwrite<std::int32_t[]>(result->size());
  if (board.is_blocked(from)) {
    std::fill_n(result->cells.get(), result->size(), -1);
  } else {
    fill(*result, board, from, within.value_or(search::Search::everywhere), options);
  }
  return Access::wrap<Field>(std::move(result));
}

Field field(const Board& board, Square from, const View& view, const Options& options) {
  const Terrain& terrain = terrain_of(board);
  terrain.require_on_board(from);
  return query::field_over(board, from, box_in_view(terrain, from, view, options.piece),
                           view.within, options);
}

Bounds Field::bounds() const { return bounds_of(data_->box); }

std::optional<std::int64_t> Field::at(Square square) const {
  return data_->box.contains(square) ? data_->at(index_in(data_->box, square)) : std::nullopt;
}

std::map<std::int64_t, std::int64_t> Field::histogram(const Options& /*options*/) const {
  const std::span cells(data_->cells.get(), data_->size());
  // As unsigned numbers, the cells with no distance are the greatest.
  const std::int32_t least = std::ranges::min(
      cells, {}, [](std::int32_t cell) { return static_cast<std::uint32_t>(cell); });
  std::vector<std::int64_t> squares(static_cast<std::size_t>(std::ranges::max(cells) - least) + 1);
  for (const std::int32_t cell : cells) {
    if (cell >= 0) ++squares[static_cast<std::size_t>(cell - least)];
  }
  std::map<std::int64_t, std::int64_t> result;
  std::int64_t moves = data_->base + least;
  for (const std::int64_t count : squares) {
    if (count != 0) result.emplace_hint(result.end(), moves, count);
    ++moves;
  }
  return result;
}

}  // namespace knightpath
