#include "plan/preparation.hpp"

#include "search/flood/kernels.hpp"

namespace knightpath {

Preparation::Preparation(const MoveGraph& graph, const Options& options) {
  const double room = static_cast<double>(options.max_memory) / 4;
  const double regions = search::Regions::bytes_for(graph.box());
  if (!graph.terrain().grid() || options.method == Method::bfs || regions > room ||
      area(graph.box()) > INT32_MAX) {
    return;
  }
  const double landmarks = search::Landmarks::bytes_for(graph);
  // On a map of a few tiles there is nothing to skip.
  constexpr double least_area = 128 * 128;
  wants_landmarks_ = graph.is_reversible() && graph.piece().reach() <= search::longest_flood_jump &&
                     area(graph.box()) >= least_area && regions + landmarks <= room;
  bytes_ = regions + (wants_landmarks_ ? landmarks : 0);
}

void Preparation::note_search(std::uint64_t units, const MoveGraph& graph, Budget& budget) {
  if (bytes_ == 0 || is_begun_) return;
  // A flood spends about a unit a square, and the tables take as long as 40 floods: 40 ns a square.
  const double squares = area(graph.box());
  if (static_cast<double>(units_ += units) < 40 * squares) return;
  // One question must not miss its deadline for the sake of the others.
  if (budget.seconds_left() < 400e-9 * squares || is_begun_.exchange(true)) return;

  // Their memory has been set aside, so they get a budget of their own.
  Budget own(budget, budget.options(), bytes_);
  try {
    auto tables = std::make_unique<Tables>(Tables{search::Regions(graph, own), std::nullopt});
    if (wants_landmarks_) tables->landmarks.emplace(graph, tables->regions.in_largest(), own);
    tables_ = std::move(tables);
    ready_.store(tables_.get(), std::memory_order_release);
  } catch (const LimitExceeded&) {
    // The questions can do without them.
  } catch (const std::bad_alloc&) {
  } catch (...) {
    is_begun_ = false;  // It was stopped, so a later question may try again.
    throw;
  }
}

}  // namespace knightpath
