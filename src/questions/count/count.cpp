#include "questions/count/count.hpp"

#include <algorithm>
#include <functional>
#include <utility>

#include "formula/multinomial.hpp"
#include "plan/ends.hpp"
#include "plan/sparse_walls.hpp"
#include "questions/count/layer_sweep.hpp"
#include "questions/route/find_route_filter.hpp"

namespace knightpath {

struct detail::CountData {
  mpz_class value;
};

namespace query {
namespace {

/// Whether every order of the jumps stays on the board: the extremes play one sign first.
bool stays_within(const Box& box, Square from, const formula::Tally& tally) {
  Box reach = box_of(from);
  for (const auto& [jump, times] : tally) {
    (jump.dx < 0 ? reach.min_x : reach.max_x) += jump.dx * times;
    (jump.dy < 0 ? reach.min_y : reach.max_y) += jump.dy * times;
  }
  return overlap(box, reach) == reach;
}

/// Routes fan out until the second commonest jump is used up, or they fill the board's breadth.
std::int64_t widening_moves(const Box& box, formula::Tally tally, Leaper piece) {
  std::ranges::sort(tally, std::greater{}, &formula::RepeatedJump::times);
  return std::min(tally[1].times, std::min(box.width(), box.height()) / (piece.a() + piece.b()));
}

mpz_class count(const Board& board, Square from, Square to, std::uint64_t modulus,
                const Options& options, SearchCache& cache) {
  // Routes are the same both ways; going backward puts the search, and so the cache, at `from`.
  auto corridor = find_route_filter(board, to, from, DeadEnds::allowed, options, cache);
  if (!corridor) return 0;
  constexpr std::int64_t most_moves = 100'000'000;
  if (corridor->moves > most_moves) {
    throw LimitExceeded(
        "counting routes of over 10^8 moves would pass the time limit of about a minute");
  }
  const Terrain& terrain = terrain_of(board);
  if (!terrain.has_walls() && options.method != Method::bfs) {
    const auto tallies = formula::LeaperPlane(options.piece).tallies(to - from);
    const auto fits = [&](const formula::Tally& tally) {
      return stays_within(terrain.box(), from, tally);
    };
    if (std::ranges::all_of(tallies, fits)) {
      return formula::count_orderings(tallies, corridor->moves, options);
    }
    corridor->widening_moves = widening_moves(terrain.box(), tallies.front(), options.piece);
  }
  return search::sweep_count(*corridor, modulus, options);
}

}  // namespace

Count count_modulo(const Board& board, Square from, Square to, std::uint64_t modulus,
                   const Options& options, SearchCache& cache) {
  if (!admit_ends(terrain_of(board), from, to, options)) return Count{};
  mpz_class value =
      count(without_idle_walls(board, from, to, options), from, to, modulus, options, cache);
  if (modulus != 0) value %= modulus;
  return Access::wrap<Count>(
      std::make_shared<detail::CountData>(detail::CountData{std::move(value)}));
}

}  // namespace query

Count count_routes(const Board& board, Square from, Square to, const Options& options) {
  query::SearchCache cache;
  return query::count_modulo(board, from, to, 0, options, cache);
}

Count::Count(std::uint64_t value)
    : data_(std::make_shared<detail::CountData>(detail::CountData{value})) {}

std::string Count::to_string(int base, const Options& /*options*/) const {
  if (base < 2 || base > 36) throw InvalidInput("the base must be from 2 to 36");
  return data_->value.get_str(base);
}

std::uint64_t Count::to_uint64() const {
  if (!data_->value.fits_ulong_p()) throw LimitExceeded("the count does not fit 64 bits");
  return data_->value.get_ui();
}

std::uint64_t Count::mod(std::uint64_t modulus) const {
  if (modulus == 0) throw InvalidInput("the modulus must be at least 1");
  return mpz_fdiv_ui(data_->value.get_mpz_t(), modulus);
}

bool Count::operator==(const Count& other) const { return data_->value == other.data_->value; }

}  // namespace knightpath
