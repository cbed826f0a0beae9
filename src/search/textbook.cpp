#include "search/textbook.hpp"

#include <utility>

namespace knightpath::search {

TextbookSearch::TextbookSearch(MoveGraph graph, const Box& window, std::span<const Square> sources,
                               Budget& budget, Observer* observer)
    : graph_(std::move(graph)), window_(window), observer_(observer) {
  budget.require_memory(bytes_for(window), "the breadth-first search");
  if (area(window) > std::numeric_limits<std::int32_t>::max()) {
    throw LimitExceeded("the breadth-first search is limited to 2^31 squares");
  }
  const auto squares = static_cast<std::size_t>(area(window));
  marks_ = ZeroedArray<std::uint32_t>(squares);
  queue_.reserve(squares);
  for (const Square source : sources) {
    if (!at(source)) enqueue(source, 1);
  }
}

Moves TextbookSearch::reach(Square target, Budget& budget) {
  if (observer_ == nullptr && at(target)) return at(target);
  for (ProgressMeter meter(budget, area(window_)); head_ < queue_.size();) {
    const Square square = dequeue(meter);
    if (square == target) {
      --head_;  // Its jumps are untried, so a resumed search starts with it.
      break;
    }
    jump_from(square);
  }
  return at(target);
}

bool TextbookSearch::spread(std::int64_t moves, Budget& budget) {
  ProgressMeter meter(budget, area(window_));
  while (head_ < queue_.size() && marks_[queue_[head_]] <= moves) jump_from(dequeue(meter));
  return head_ < queue_.size();
}

Square TextbookSearch::dequeue(ProgressMeter& meter) {
  meter.advance(1 + graph_.jumps().size() / 16);
  const std::uint32_t index = queue_[head_++];
  const auto width = static_cast<std::uint32_t>(window_.width());
  const Square square{window_.min_x + index % width, window_.min_y + index / width};
  if (observer_ != nullptr) observer_->dequeued(square, marks_[index] - 1);
  return square;
}

void TextbookSearch::jump_from(Square square) {
  const std::uint32_t mark = marks_[index_in(window_, square)];
  const std::span<const Offset> jumps = graph_.jumps();
  for (std::size_t way = 0; way < jumps.size(); ++way) {
    const Square next = square + jumps[way];
    const Landing landing = landing_of(square, way, next);
    if (landing == Landing::fresh) enqueue(next, mark + 1);
    if (observer_ != nullptr) observer_->jumped(next, landing);
  }
}

Landing TextbookSearch::landing_of(Square from, std::size_t way, Square to) const {
  if (!window_.contains(to)) return Landing::outside;
  if (graph_.is_obstructed(from, way)) return Landing::blocked;
  if (marks_[index_in(window_, to)] != 0) return Landing::seen;
  return graph_.terrain().is_wall(to) ? Landing::blocked : Landing::fresh;
}

void TextbookSearch::enqueue(Square square, std::uint32_t mark) {
  marks_[index_in(window_, square)] = mark;
  queue_.push_back(static_cast<std::uint32_t>(index_in(window_, square)));
}

Moves TextbookSearch::at(Square square) const {
  if (!window_.contains(square) || marks_[index_in(window_, square)] == 0) return std::nullopt;
  return marks_[index_in(window_, square)] - 1;
}

void TextbookSearch::copy(const Box& part, std::int32_t* out, Budget& budget) const {
  for_each_square(part, [&](Square square) {
    budget.spend();
    *out++ = static_cast<std::int32_t>(marks_[index_in(window_, square)]) - 1;
  });
}

}  // namespace knightpath::search
