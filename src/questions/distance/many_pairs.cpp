#include "questions/distance/many_pairs.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <functional>
#include <limits>
#include <numeric>
#include <vector>

#include "formula/knight_bulk.hpp"
#include "plan/preparation.hpp"
#include "support/parallel.hpp"

namespace knightpath {
namespace {

/// With 32 bits, a difference of two coordinates must fit.
template <class T>
constexpr Box nameable = sizeof(T) == 4 ? grown(box_of({0, 0}), 1'000'000'000) : legal_squares;

/// So many pairs are about 100 microseconds of the knight's formula, which repays starting a
/// thread.
constexpr std::size_t knight_chunk = 1U << 18U;

template <class T>
class BulkQuestion {
 public:
  BulkQuestion(Planner& planner, const Pairs<T>& pairs, std::span<T> out)
      : planner_(planner), terrain_(planner.graph().terrain()), pairs_(pairs), out_(out) {
    require_equal_lengths(pairs, out.size());
  }

  void answer() const {
    const std::optional<formula::OpenMetric> metric = planner_.formula();
    if (!metric) {
      by_searches();
    } else if (metric->piece() == knight) {
      in_chunks(knight_chunk, [this](std::size_t first, std::size_t size, Budget& budget) {
        budget.spend(size / 4);
        by_vectors(first, size);
      });
    } else {
      const std::uint64_t cost = formula::OpenMetric::lookup_cost(metric->box(), metric->piece());
      in_chunks(1U << 12U, [&](std::size_t first, std::size_t size, Budget& budget) {
        for (std::size_t index = first; index < first + size; ++index) {
          budget.spend(cost);
          require_allowed(index);
          store(index, (*metric)(from(index), to(index)));
        }
      });
    }
  }

 private:
  [[nodiscard]] Square from(std::size_t index) const {
    return {pairs_.from_x[index], pairs_.from_y[index]};
  }
  [[nodiscard]] Square to(std::size_t index) const {
    return {pairs_.to_x[index], pairs_.to_y[index]};
  }

  template <class Work>
  void in_chunks(std::size_t chunk, const Work& work) const {
    parallel_for((out_.size() + chunk - 1) / chunk, planner_.budget(),
                 [&](std::size_t index, Budget& budget) {
                   work(index * chunk, std::min(chunk, out_.size() - index * chunk), budget);
                 });
  }

  void by_vectors(std::size_t first, std::size_t size) const {
    const Pairs<T> part{pairs_.from_x.subspan(first, size), pairs_.from_y.subspan(first, size),
                        pairs_.to_x.subspan(first, size), pairs_.to_y.subspan(first, size)};
    const std::size_t done = formula::knight_distances(
        terrain_.box(), overlap(terrain_.box(), nameable<T>), part, out_.subspan(first, size));
    if (done < size) require_allowed(first + done);
  }

  /// The pairs that one task answers.
  struct Group {
    std::span<const std::size_t> pairs;
    enum class Sharing : std::uint8_t { start, goal, nothing } shares;
  };

  /// Sorts the pairs by one end, and visits each run that has it in common.
  /// It is no template, since each copy of the sort adds 7 kB to the WebAssembly.
  void for_each_run(std::span<std::size_t> order, typename Group::Sharing shared,
                    const std::function<void(std::span<std::size_t>)>& visit) const {
    const auto end = [this, shared](std::size_t index) {
      return shared == Group::Sharing::start ? from(index) : to(index);
    };
    std::ranges::sort(order, [&](std::size_t one, std::size_t other) {
      planner_.budget().spend();
      return end(one) < end(other);
    });
    for (auto first = order.begin(); first != order.end();) {
      const auto last = std::find_if(first, order.end(),
                                     [&](std::size_t index) { return end(index) != end(*first); });
      visit(std::span(first, last));
      first = last;
    }
  }

  /// Each pair joins the pairs that share its start, or those that share its goal, whichever are
  /// more.
  [[nodiscard]] std::vector<Group> groups_of(std::span<std::size_t> order) const {
    constexpr auto start = Group::Sharing::start;
    constexpr auto goal = Group::Sharing::goal;
    std::vector<std::uint32_t> same_start(order.size());  // 0 once the goal is seen to be commoner
    for_each_run(order, start, [&](std::span<std::size_t> run) {
      for (const std::size_t index : run) {
        same_start[index] = static_cast<std::uint32_t>(run.size());
      }
    });
    for_each_run(order, goal, [&](std::span<std::size_t> run) {
      for (const std::size_t index : run) {
        if (run.size() > same_start[index]) same_start[index] = 0;
      }
    });
    const auto by_start =
        std::ranges::partition(order, [&](std::size_t index) { return same_start[index] == 0; });
    std::vector<Group> groups;
    const auto add = [&](typename Group::Sharing shares) {
      return [&, shares](std::span<const std::size_t> run) {
        constexpr std::size_t most_apart = 16;
        if (planner_.is_worth_sharing(run.size())) {
          groups.push_back({run, shares});
        } else if (!groups.empty() && groups.back().shares == Group::Sharing::nothing &&
                   groups.back().pairs.size() < std::min(most_apart, order.size() / 64)) {
          groups.back().pairs = {groups.back().pairs.data(),
                                 groups.back().pairs.size() + run.size()};
        } else {
          groups.push_back({run, Group::Sharing::nothing});
        }
      };
    };
    for_each_run({order.begin(), by_start.begin()}, goal, add(goal));
    for_each_run(by_start, start, add(start));
    return groups;
  }

  void answer_group(const Group& group, Planner planner) const {
    if (group.shares == Group::Sharing::nothing) {
      for (const std::size_t index : group.pairs) {
        store(index, planner.distance(from(index), to(index)));
      }
      return;
    }
    const bool is_backward = group.shares == Group::Sharing::goal;
    std::vector<Square> others;
    for (const std::size_t index : group.pairs) {
      others.push_back(is_backward ? from(index) : to(index));
    }
    const std::vector<Moves> answers =
        is_backward ? planner.reversed().distances_from(to(group.pairs.front()), others)
                    : planner.distances_from(from(group.pairs.front()), others);
    for (std::size_t place = 0; place < answers.size(); ++place) {
      store(group.pairs[place], answers[place]);
    }
  }

  void by_searches() const {
    for (std::size_t index = 0; index < out_.size(); ++index) require_allowed(index);
    std::vector<std::size_t> order(out_.size());
    std::iota(order.begin(), order.end(), 0);
    const std::vector<Group> groups = groups_of(order);
    parallel_for(groups.size(), planner_.budget(), [&](std::size_t number, Budget& budget) {
      answer_group(groups[number], planner_.with(budget));
    });
  }

  void require_allowed(std::size_t index) const {
    try {
      for (const Square square : {from(index), to(index)}) {
        terrain_.require_on_board(square);
        if (nameable<T>.contains(square)) continue;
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

  Planner& planner_;
  const Terrain& terrain_;
  const Pairs<T>& pairs_;
  std::span<T> out_;
};

template <class T>
void answer_pairs(const Board& board, const Pairs<T>& pairs, std::span<T> out,
                  const Options& options) {
  // One chunk is too quick for any limit to matter. If it has a bad pair, the general code below
  // reports it.
  const Terrain& terrain = terrain_of(board);
  if (out.size() <= knight_chunk && wants_instant_knight(options) && !terrain.has_walls()) {
    require_equal_lengths(pairs, out.size());
    const Box allowed = overlap(terrain.box(), nameable<T>);
    if (formula::knight_distances(terrain.box(), allowed, pairs, out) == out.size()) return;
  }
  within_budget(options, [&](Budget& budget) {
    MoveGraph graph(board, Piece(options));
    std::shared_ptr<void> regions;
    Preparation preparation(
        graph, options,
        [&regions](std::shared_ptr<void> made, double /*bytes*/) { regions = std::move(made); });
    const HeldMemory held(budget, preparation.bytes(), "preparing the board");
    Planner planner(std::move(graph), options.method, budget, &preparation);
    BulkQuestion(planner, pairs, out).answer();
  });
}

}  // namespace

void find_distances(Planner& planner, const Pairs<std::int64_t>& pairs,
                    std::span<std::int64_t> out) {
  BulkQuestion(planner, pairs, out).answer();
}

void find_distances(Planner& planner, const Pairs<std::int32_t>& pairs,
                    std::span<std::int32_t> out) {
  BulkQuestion(planner, pairs, out).answer();
}

void distances(const Board& board, const Pairs<std::int32_t>& pairs, std::span<std::int32_t> out,
               const Options& options) {
  answer_pairs(board, pairs, out, options);
}

void distances(const Board& board, const Pairs<std::int64_t>& pairs, std::span<std::int64_t> out,
               const Options& options) {
  answer_pairs(board, pairs, out, options);
}

}  // namespace knightpath
