#include <fmt/core.h>

#include <algorithm>
#include <knightpath/distance.hpp>
#include <limits>
#include <numeric>
#include <vector>

#include "formula/knight_bulk.hpp"
#include "formula/open_metric.hpp"
#include "plan/plan.hpp"
#include "questions/distance/one_to_many.hpp"
#include "support/limits.hpp"
#include "support/parallel.hpp"

namespace knightpath {
namespace {

template <class T>
class BulkQuestion {
 public:
  BulkQuestion(const Board& board, const Pairs<T>& pairs, std::span<T> out)
      : board_(board), terrain_(terrain_of(board)), pairs_(pairs), out_(out) {
    for (const auto column : {pairs.from_x, pairs.from_y, pairs.to_x, pairs.to_y}) {
      if (column.size() != out.size()) {
        throw InvalidInput("the four columns and the output must have the same length");
      }
    }
  }

  void answer(const Options& options) const {
    throw_if_stopped(options);
    if (query::choose_strategy(terrain_, options) != query::Strategy::formula) {
      by_start(options);
    } else if (options.piece == knight) {
      // About 100 microseconds of work, which repays starting a thread.
      in_chunks(1U << 18U, options,
                [this](std::size_t first, std::size_t size) { by_vectors(first, size); });
    } else {
      const formula::OpenMetric metric(terrain_.box(), options.piece);
      in_chunks(1U << 12U, options, [&](std::size_t first, std::size_t size) {
        for (std::size_t index = first; index < first + size; ++index) {
          require_allowed(index);
          store(index, metric(from(index), to(index)));
        }
      });
    }
  }

 private:
  /// With 32 bits, a difference of two coordinates must fit.
  static constexpr Box nameable =
      sizeof(T) == 4 ? grown(box_of({0, 0}), 1'000'000'000) : legal_squares;

  [[nodiscard]] Square from(std::size_t index) const {
    return {pairs_.from_x[index], pairs_.from_y[index]};
  }
  [[nodiscard]] Square to(std::size_t index) const {
    return {pairs_.to_x[index], pairs_.to_y[index]};
  }

  template <class Work>
  void in_chunks(std::size_t chunk, const Options& options, const Work& work) const {
    parallel_for((out_.size() + chunk - 1) / chunk, options,
                 [&](std::size_t index, const Options&) {
                   work(index * chunk, std::min(chunk, out_.size() - index * chunk));
                 });
  }

  void by_vectors(std::size_t first, std::size_t size) const {
    const Pairs<T> part{pairs_.from_x.subspan(first, size), pairs_.from_y.subspan(first, size),
                        pairs_.to_x.subspan(first, size), pairs_.to_y.subspan(first, size)};
    const std::size_t done = formula::knight_distances(
        terrain_.box(), overlap(terrain_.box(), nameable), part, out_.subspan(first, size));
    if (done < size) require_allowed(first + done);
  }

  void by_start(const Options& options) const {
    for (std::size_t index = 0; index < out_.size(); ++index) require_allowed(index);
    std::vector<std::size_t> order(out_.size());
    std::iota(order.begin(), order.end(), 0);
    std::ranges::sort(order, {}, [this](std::size_t index) { return from(index); });
    std::vector<std::span<const std::size_t>> groups;
    for (auto first = order.begin(); first != order.end();) {
      const auto last = std::find_if(
          first, order.end(), [&](std::size_t index) { return from(index) != from(*first); });
      groups.emplace_back(first, last);
      first = last;
    }
    parallel_for(groups.size(), options, [&](std::size_t number, const Options& for_task) {
      const auto group = groups[number];
      std::vector<Square> targets;
      for (const std::size_t index : group) targets.push_back(to(index));
      const auto answers = query::distances_from(board_, from(group.front()), targets, for_task);
      for (std::size_t place = 0; place < group.size(); ++place) {
        store(group[place], answers[place]);
      }
    });
  }

  void require_allowed(std::size_t index) const {
    try {
      for (const Square square : {from(index), to(index)}) {
        terrain_.require_on_board(square);
        if (nameable.contains(square)) continue;
        throw InvalidInput(
            fmt::format("square {} is beyond 10^9, the limit for 32-bit arrays; use 64-bit ones",
                        describe(square)));
      }
    } catch (const InvalidInput& error) {
      throw InvalidInput(fmt::format("pair {}: {}", index, error.what()));
    }
  }

  void store(std::size_t index, Moves moves) const {
    if (moves > std::numeric_limits<T>::max()) {
      throw LimitExceeded(
          fmt::format("pair {}: the answer does not fit 32 bits; use 64-bit arrays", index));
    }
    out_[index] = static_cast<T>(moves.value_or(-1));
  }

  const Board& board_;
  const Terrain& terrain_;
  const Pairs<T>& pairs_;
  std::span<T> out_;
};

}  // namespace

void distances(const Board& board, const Pairs<std::int32_t>& pairs, std::span<std::int32_t> out,
               const Options& options) {
  BulkQuestion(board, pairs, out).answer(options);
}

void distances(const Board& board, const Pairs<std::int64_t>& pairs, std::span<std::int64_t> out,
               const Options& options) {
  BulkQuestion(board, pairs, out).answer(options);
}

}  // namespace knightpath
