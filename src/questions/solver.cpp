#include <knightpath/field.hpp>
#include <knightpath/solver.hpp>

#include "questions/count/count.hpp"
#include "questions/meet/meet.hpp"
#include "questions/route/one_route.hpp"

namespace knightpath {

class detail::SolverData {
 public:
  Board board;
  Options options;
};

Solver::Solver(const Board& board, const Options& options)
    : data_(std::make_shared<detail::SolverData>(detail::SolverData{board, options})) {}

Solver Solver::sharing_memory(const Board& board, const Options& options) const {
  return Solver(board, options);
}

Moves Solver::distance(Square from, Square to) const {
  return knightpath::distance(data_->board, from, to, data_->options);
}

Route Solver::route(Square from, Square to) const {
  return knightpath::route(data_->board, from, to, data_->options);
}

bool Solver::reachable(Square from, Square to) const { return distance(from, to).has_value(); }

Count Solver::count_routes(Square from, Square to, std::uint64_t modulus) const {
  query::SearchCache cache;
  return query::count_modulo(data_->board, from, to, modulus, data_->options, cache);
}

std::optional<Meeting> Solver::meet(std::span<const Square> pieces, const MeetRules& rules) const {
  return knightpath::meet(data_->board, pieces, rules, data_->options);
}

void Solver::distances(const Pairs<std::int64_t>& pairs, std::span<std::int64_t> out) const {
  knightpath::distances(data_->board, pairs, out, data_->options);
}

void Solver::meeting_turns(const Pairs<std::int64_t>& pairs, std::span<std::int64_t> out,
                           const MeetRules& rules) const {
  distances(pairs, out);
  for (std::int64_t& moves : out) {
    if (moves >= 0) moves = query::turns_for_two(moves, rules).value_or(-1);
  }
}

bool Solver::answers_by_formula() const {
  return query::choose_strategy(terrain_of(data_->board), data_->options) ==
         query::Strategy::formula;
}

Field detail::field_from(const Board& board, std::span<const Square> sources, const View& view,
                         const Options& options) {
  if (sources.size() != 1) throw InvalidInput("a field needs one source");
  return field(board, sources.front(), view, options);
}

std::map<std::int64_t, std::int64_t> histogram(const Board& board, std::span<const Square> sources,
                                               const View& view, const Options& options) {
  return field(board, sources, view, options).histogram(options);
}

}  // namespace knightpath
