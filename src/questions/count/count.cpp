#include "questions/count/count.hpp"

#include <array>
#include <utility>

#include "formula/multinomial.hpp"
#include "questions/count/layer_sweep.hpp"

namespace knightpath {

struct detail::CountData {
  BigInteger value;
};

BigInteger count_between(Planner& planner, Square from, Square to, std::uint64_t modulus) {
  // The routes are counted backward, which puts any search at `from`, where the next question of a
  // batch may share it.
  const auto filter = planner.route_filter(to, from, DeadEnds::allowed, true);
  if (!filter) return 0;
  constexpr std::int64_t most_moves = 100'000'000;
  if (filter->moves > most_moves) {
    throw LimitExceeded(
        "counting routes of over 10^8 moves would pass the time limit of about a minute");
  }
  const BigInteger count =
      filter->tallies.empty()
          ? sweep_count(*filter, modulus, planner.budget())
          : formula::count_orderings(filter->tallies, filter->moves, planner.budget());
  return modulus == 0 ? count : big_integer(remainder_of(count, modulus));
}

Count as_count(BigInteger number) {
  return Access::wrap<Count>(
      std::make_shared<detail::CountData>(detail::CountData{std::move(number)}));
}

Count count_routes(const Board& board, Square from, Square to, const Options& options) {
  return count_routes(board, from, to, 0, options);
}

Count count_routes(const Board& board, Square from, Square to, std::uint64_t modulus,
                   const Options& options) {
  return ask(board, options, [&](Planner& planner) {
    terrain_of(board).require_on_board(std::array{from, to});
    return as_count(count_between(planner, from, to, modulus));
  });
}

Count::Count(std::uint64_t value) : Count(as_count(big_integer(value))) {}

std::string Count::to_string(int base, const Options& options) const {
  if (base < 2 || base > 36) throw InvalidInput("the base must be from 2 to 36");
  return within_budget(options,
                       [&](Budget& budget) { return digits_of(data_->value, base, budget); });
}

std::uint64_t Count::to_uint64() const {
  if (bit_length(data_->value) > 64) throw LimitExceeded("the count does not fit 64 bits");
  return knightpath::to_uint64(data_->value);
}

std::uint64_t Count::mod(std::uint64_t modulus) const {
  if (modulus == 0) throw InvalidInput("the modulus must be at least 1");
  return remainder_of(data_->value, modulus);
}

bool Count::operator==(const Count& other) const { return data_->value == other.data_->value; }

}  // namespace knightpath
