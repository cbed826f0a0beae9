#include "questions/meet/by_fields.hpp"

#include <algorithm>
#include <limits>
#include <map>
#include <vector>

#include "formula/jump_lattice.hpp"
#include "plan/windows.hpp"
#include "questions/meet/crowd_median.hpp"
#include "search/sparse/table_search.hpp"
#include "support/pages.hpp"

namespace knightpath {
namespace {

using Crowds = std::map<Square, std::int64_t>;

Crowds crowds_of(std::span<const Square> pieces) {
  Crowds crowds;
  for (const Square piece : pieces) ++crowds[piece];
  return crowds;
}

/// A score for each square that could be the best, built up from the fields of the pieces.
class Scores {
 public:
  static constexpr std::int64_t out_of_reach = std::numeric_limits<std::int64_t>::max();

  /// The candidates are on the board.
  Scores(Planner& planner, const Box& candidates, Minimize minimize)
      : planner_(planner),
        box_(candidates),
        minimize_(minimize),
        held_(planner.budget(), area(box_) * sizeof(std::int64_t), "the meeting") {
    planner.budget().require_memory(area(box_) * sizeof(std::int32_t), "the meeting");
    scores_.reserve(static_cast<std::size_t>(area(box_)));
  }

  void add(Square piece, std::int64_t count, std::int64_t within = search::Search::everywhere) {
    const detail::FieldCells cells = planner_.field({&piece, 1}, box_, within);
    constexpr std::size_t chunk = 1U << 16U;
    for (std::size_t first = 0; first < cells.size(); first += chunk) {
      const std::size_t end = std::min(cells.size(), first + chunk);
      planner_.budget().spend(end - first);
      scores_.resize(std::max(scores_.size(), end));
      for (std::size_t index = first; index < end; ++index) {
        std::int64_t& score = scores_[index];
        const Moves moves = cells.at(index);
        if (!moves || score == out_of_reach) {
          score = out_of_reach;
        } else {
          score = minimize_ == Minimize::turns ? std::max(score, *moves) : score + count * *moves;
        }
      }
    }
  }

  void add_all(const Crowds& crowds, std::int64_t within = search::Search::everywhere) {
    ProgressMeter meter(planner_.budget(), static_cast<double>(crowds.size()));
    for (const auto& [piece, count] : crowds) {
      add(piece, count, within);
      meter.advance();
    }
  }

  /// The first square with the least score, but one beyond the coordinate limit only if need be.
  [[nodiscard]] std::pair<Square, std::int64_t> best() const {
    std::size_t best = 0;
    bool is_legal = false;
    for (std::size_t index = 0; index < scores_.size(); ++index) {
      planner_.budget().spend();
      if (scores_[index] > scores_[best] || (scores_[index] == scores_[best] && is_legal)) continue;
      best = index;
      is_legal = legal_squares.contains(square_in(box_, index));
    }
    return {square_in(box_, best), scores_[best]};
  }

 private:
  Planner& planner_;
  Box box_;
  Minimize minimize_;
  HeldMemory held_;
  LargeVector<std::int64_t> scores_;
};

/// The squares of the board that each piece might reach in so many moves.
Box within_reach_of_all(const MoveGraph& graph, std::span<const Square> pieces,
                        std::int64_t moves) {
  Box box = graph.box();
  for (const Square piece : pieces) {
    box = overlap(box, grown(box_of(piece), Int128{moves} * graph.piece().reach()));
  }
  return box;
}

/// Only a few pieces decide the turns. So fields are added one at a time, each for the piece that
/// is furthest from the best square so far, until that square is good for all.
Square fewest_turns(Planner& planner, std::span<const Square> pieces, const Box& candidates) {
  Scores scores(planner, candidates, Minimize::turns);
  for (Square furthest = pieces.front();;) {
    scores.add(furthest, 1);
    const auto [square, turns] = scores.best();
    const std::vector<Moves> moves = planner.distances_from(square, pieces);
    const auto most = std::ranges::max_element(moves);
    if (*most == turns) return square;
    furthest = pieces[static_cast<std::size_t>(most - moves.begin())];
  }
}

/// All the squares that some piece can reach, if they are few; else none.
std::vector<Square> squares_of_a_cage(Planner& planner, const Crowds& crowds) {
  constexpr std::size_t most_squares = 4096;
  constexpr double table_bytes = 1 << 22;
  if (is_searched_whole(planner.graph().terrain()) || !planner.budget().fits(table_bytes)) {
    return {};
  }
  for (const auto& [piece, count] : crowds) {
    search::TableSearch search(planner.graph(), {&piece, 1}, planner.budget());
    std::vector<Square> squares;
    while (search.size() <= most_squares) {
      squares.insert(squares.end(), search.rim().begin(), search.rim().end());
      if (!search.spread(search.radius() + 1, planner.budget())) return squares;
    }
  }
  return {};
}

std::optional<Square> best_among(Planner& planner, std::span<const Square> squares,
                                 std::span<const Square> pieces, Minimize minimize) {
  std::optional<std::pair<Int128, Square>> best;
  for (const Square square : squares) {
    const auto cost = meeting_cost(planner.reversed().distances_from(square, pieces), minimize);
    if (cost && (!best || *cost < best->first)) best = {*cost, square};
  }
  return best ? std::optional(best->second) : std::nullopt;
}

}  // namespace

std::optional<Int128> meeting_cost(std::span<const Moves> moves, Minimize minimize) {
  Int128 cost = 0;
  for (const Moves each : moves) {
    if (!each) return std::nullopt;
    cost = minimize == Minimize::turns ? std::max<Int128>(cost, *each) : cost + *each;
  }
  return cost;
}

Box meeting_candidates(const MoveGraph& graph, std::span<const Square> pieces,
                       std::span<const Moves> from_first, Minimize minimize) {
  // All can meet at the first piece, so the best square is no further than that from any of them.
  if (minimize == Minimize::turns) {
    return within_reach_of_all(graph, pieces, std::ranges::max(from_first).value());
  }
  // The best square's nearest piece is no further than the average at the first piece.
  Int128 total = 0;
  for (const Moves moves : from_first) total += moves.value();
  return overlap(graph.box(),
                 grown(hull(pieces), total / std::ssize(pieces) * graph.piece().reach()));
}

Square best_square_by_fields(Planner& planner, std::span<const Square> pieces,
                             const Box& candidates, Minimize minimize) {
  if (minimize == Minimize::turns) return fewest_turns(planner, pieces, candidates);
  const Crowds crowds = crowds_of(pieces);
  if (const auto median = crowd_median(planner, candidates, pieces, crowds.size())) return *median;
  Scores scores(planner, candidates, minimize);
  scores.add_all(crowds);
  return scores.best().first;
}

std::optional<Square> best_square_one_way(Planner& planner, std::span<const Square> pieces,
                                          Minimize minimize) {
  const MoveGraph& graph = planner.graph();
  const auto is_apart = [&](Square piece) {
    return graph.terrain().is_wall(piece) || !formula::is_on_lattice(graph, piece - pieces.front());
  };
  if (std::ranges::any_of(pieces, is_apart)) return std::nullopt;
  const Crowds crowds = crowds_of(pieces);
  if (const std::vector<Square> cage = squares_of_a_cage(planner, crowds); !cage.empty()) {
    return best_among(planner, cage, pieces, minimize);
  }
  // No piece goes further than the best score, so a limit that is at least that gives it exactly.
  for (std::int64_t within = 1;;) {
    const Box candidates = within_reach_of_all(graph, pieces, within);
    const bool is_whole = is_searched_whole(graph.terrain()) || candidates == graph.box();
    std::pair<Square, std::int64_t> best{{}, Scores::out_of_reach};
    if (is_whole || !candidates.empty()) {
      Scores scores(planner, is_whole ? graph.box() : candidates, minimize);
      scores.add_all(crowds, is_whole ? search::Search::everywhere : within);
      best = scores.best();
    }
    const auto [square, score] = best;
    if (score <= within || is_whole) {
      return score == Scores::out_of_reach ? std::nullopt : std::optional(square);
    }
    if (within > 2 * max_coordinate) {
      throw LimitExceeded("the number of turns is past the limit of 64 bits");
    }
    within = score == Scores::out_of_reach ? 2 * within : score;
  }
}

}  // namespace knightpath
