#include "questions/meet/by_fields.hpp"

#include <algorithm>
#include <limits>
#include <map>
#include <vector>

#include "board/terrain.hpp"
#include "questions/distance/one_to_many.hpp"
#include "questions/field/field.hpp"
#include "questions/meet/crowd_median.hpp"
#include "support/limits.hpp"

namespace knightpath::query {
namespace {

/// A score for each square that could be the best, built up from the fields of the pieces.
class Scores {
 public:
  /// The candidates are on the board.
  Scores(const Board& board, const Box& candidates, const Options& options)
      : board_(board), box_(candidates), options_(options) {
    require_memory(area(box_) * (sizeof(std::int64_t) + sizeof(std::int32_t)), "the meeting",
                   options);
    scores_.resize(static_cast<std::size_t>(area(box_)));
    options_.max_memory -= scores_.size() * sizeof(std::int64_t);
  }

  template <class Combine>
  void add(Square piece, Combine combine) {
    const Field distances = field_over(board_, piece, box_, std::nullopt, options_);
    const detail::FieldCells& cells = cells_of(distances);
    for (std::size_t index = 0; index < scores_.size(); ++index) {
      const Moves moves = cells.at(index);
      scores_[index] =
          moves ? combine(scores_[index], *moves) : std::numeric_limits<std::int64_t>::max();
    }
  }

  [[nodiscard]] std::pair<Square, std::int64_t> best() const {
    const std::int64_t least = std::ranges::min(scores_);
    Square square;
    for (std::size_t index = 0; index < scores_.size(); ++index) {
      if (scores_[index] != least) continue;
      square = square_in(box_, index);
      if (legal_squares.contains(square)) break;
    }
    return {square, least};
  }

 private:
  const Board& board_;
  Box box_;
  Options options_;
  std::vector<std::int64_t> scores_;
};

/// Only a few pieces decide the turns. So fields are added one at a time, each for the piece that
/// is furthest from the best square so far, until that square is good for all.
Square fewest_turns(const Board& board, std::span<const Square> pieces,
                    std::span<const Moves> from_first, const Options& options) {
  // All can meet at the first piece, so the best square is no further than that from any of them.
  const Int128 reach = Int128{std::ranges::max(from_first).value()} * options.piece.b();
  Box candidates = terrain_of(board).box();
  for (const Square piece : pieces) candidates = overlap(candidates, grown(box_of(piece), reach));
  Scores scores(board, candidates, options);
  for (Square furthest = pieces.front();;) {
    scores.add(furthest,
               [](std::int64_t score, std::int64_t moves) { return std::max(score, moves); });
    const auto [square, turns] = scores.best();
    const std::vector<Moves> moves = distances_from(board, square, pieces, options);
    const auto most = std::ranges::max_element(moves);
    if (*most == turns) return square;
    furthest = pieces[static_cast<std::size_t>(most - moves.begin())];
  }
}

Square fewest_moves(const Board& board, std::span<const Square> pieces,
                    std::span<const Moves> from_first, const Options& options) {
  // The best square's nearest piece is no further than the average at the first piece.
  Int128 total = 0;
  for (const Moves moves : from_first) total += moves.value();
  const Int128 reach = total / std::ssize(pieces) * options.piece.b();
  std::map<Square, std::int64_t> crowds;
  for (const Square piece : pieces) ++crowds[piece];
  const Box box = overlap(grown(hull(pieces), reach), terrain_of(board).box());
  if (const auto median = crowd_median(board, box, pieces, crowds.size(), options)) return *median;

  Progress fields{0, crowds.size()};
  Scores scores(board, box, reporting(fields, options));
  for (const auto& [piece, count] : crowds) {
    scores.add(piece,
               [count](std::int64_t score, std::int64_t moves) { return score + count * moves; });
    if (++fields.done % 64 == 0 && options.progress) options.progress(fields);
  }
  return scores.best().first;
}

}  // namespace

Square best_square_by_fields(const Board& board, std::span<const Square> pieces,
                             std::span<const Moves> from_first, Minimize minimize,
                             const Options& options) {
  return minimize == Minimize::turns ? fewest_turns(board, pieces, from_first, options)
                                     : fewest_moves(board, pieces, from_first, options);
}

}  // namespace knightpath::query
