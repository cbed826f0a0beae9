#include "questions/count/layer_sweep.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <utility>
#include <vector>

#include "board/box.hpp"
#include "board/leaper_jumps.hpp"
#include "support/limits.hpp"

namespace knightpath::search {
namespace {

/// The squares that routes reach after some number of moves, in order, and how many reach each.
struct Layer {
  std::vector<Square> squares;
  std::vector<mpz_class> counts;  // May be longer: the numbers' storage is reused.

  mpz_class& add(Square square) {
    squares.push_back(square);
    if (counts.size() < squares.size()) counts.emplace_back();
    return counts[squares.size() - 1] = 0;
  }
};

/// A sorted layer stays sorted under each jump, so the next one is a merge of up to eight lists.
void advance(const Layer& layer, const LeaperJumps& jumps, const detail::RouteFilter& corridor,
             std::int64_t moves_left, Layer& next) {
  constexpr Square finished{2 * far_edge, 0};
  std::array<std::size_t, 8> cursors{};
  std::array<Square, 8> heads;
  heads.fill(finished);
  for (std::size_t way = 0; way < jumps.size(); ++way) heads[way] = layer.squares[0] + jumps[way];

  next.squares.clear();
  for (Square square = std::ranges::min(heads); square != finished;
       square = std::ranges::min(heads)) {
    mpz_class* sum = corridor.admits(square, moves_left) ? &next.add(square) : nullptr;
    for (std::size_t way = 0; way < jumps.size(); ++way) {
      if (heads[way] != square) continue;
      std::size_t& cursor = cursors[way];
      if (sum != nullptr) *sum += layer.counts[cursor];
      heads[way] = ++cursor < layer.squares.size() ? layer.squares[cursor] + jumps[way] : finished;
    }
  }
}

/// The layers of a corridor widen, stay and narrow again, and the numbers lengthen steadily. So
/// the width and the length seen in the first half give an early, low estimate of the whole cost.
/// It is a model and not a clock, so a question is refused on every machine or on none.
void require_time(const detail::RouteFilter& corridor, std::int64_t step, double squares_so_far,
                  const Layer& layer, double bits_at_end) {
  constexpr double seconds_allowed = 60;

  const double seconds_per_square = corridor.piece == knight ? 1.3e-7 : 4e-7;
  // The first layers are too irregular to scale up.
  constexpr std::int64_t settled_step = 256;
  const auto widest_step =
      static_cast<double>(step < settled_step ? step : std::max(step, corridor.widening_moves));
  const double growth = widest_step / static_cast<double>(step);
  const double even_layers = static_cast<double>(corridor.moves) - 2 * widest_step;
  const double width = growth * static_cast<double>(layer.squares.size());
  double squares = squares_so_far;
  if (even_layers >= 0) {
    squares = 2 * squares_so_far * growth * growth + even_layers * width;
  }
  squares = std::min(squares, corridor.area);
  // Adding is slower once two layers no longer fit the processor's cache.
  constexpr double cached_bits = 8.0 * (16 << 20);
  const double seconds_per_bit = width * bits_at_end < cached_bits ? 2e-11 : 7e-11;
  if (squares * (seconds_per_square + seconds_per_bit * bits_at_end / 2) > seconds_allowed) {
    throw LimitExceeded(fmt::format(
        "counting these routes of {} moves, where edges or walls matter, would pass the time limit "
        "of about a minute",
        corridor.moves));
  }
}

}  // namespace

mpz_class sweep_count(const detail::RouteFilter& corridor, std::uint64_t modulus,
                      const Options& options) {
  const LeaperJumps jumps(corridor.piece);
  // Progress is by layers, each of which counts for this many units.
  constexpr std::uint64_t units_per_layer = 4096;
  Watch watch(options, static_cast<double>(corridor.moves) * units_per_layer);
  Layer layer;
  Layer next;
  layer.add(corridor.from) = 1;
  double squares_so_far = 0;
  for (std::int64_t step = 1; step <= corridor.moves; ++step) {
    watch.advance(units_per_layer);
    advance(layer, jumps, corridor, corridor.moves - step, next);
    std::swap(layer, next);

    std::size_t limbs = 0;
    for (mpz_class& count : std::span(layer.counts).first(layer.squares.size())) {
      if (modulus != 0) count %= modulus;
      limbs = std::max(limbs, mpz_size(count.get_mpz_t()));
    }
    const auto width = static_cast<double>(layer.squares.size());
    squares_so_far += width;
    constexpr double bytes_per_entry = 64;
    require_memory(2 * width * (bytes_per_entry + 8 * static_cast<double>(limbs)), "the count",
                   options);
    // The first limb is left out: it says nothing of how fast the numbers grow.
    const double bits = 64 * std::max(0.0, static_cast<double>(limbs) - 1);
    require_time(corridor, step, squares_so_far, layer,
                 bits * static_cast<double>(corridor.moves) / static_cast<double>(step));
  }
  return layer.counts.front();
}

}  // namespace knightpath::search
