#include "search/textbook.hpp"

#include <utility>

namespace knightpath::search {

TextbookSearch::TextbookSearch(Board board, const Box& window, Square source,
                               const Options& options, Observer* observer)
    : board_(std::move(board)),
      window_(window),
      jumps_(options.piece),
      watch_(options, area(window)),
      observer_(observer) {
  require_memory(bytes_for(window), "the breadth-first search", options);
  if (area(window) > std::numeric_limits<std::int32_t>::max()) {
    throw LimitExceeded("the breadth-first search is limited to 2^31 squares");
  }
  const auto squares = static_cast<std::size_t>(area(window));
  marks_ = ZeroedArray<std::uint32_t>(squares);
  queue_.reserve(squares);
  enqueue(source, 1);
}

Moves TextbookSearch::reach(Square target) {
  if (observer_ == nullptr && at(target)) return at(target);
  while (head_ < queue_.size()) {
    const Square square = dequeue();
    if (square == target) {
      --head_;  // Its jumps are untried, so a resumed search starts with it.
      break;
    }
    jump_from(square);
  }
  return at(target);
}

void TextbookSearch::spread(std::int64_t moves) {
  while (head_ < queue_.size() && marks_[queue_[head_]] <= moves) jump_from(dequeue());
}

Square TextbookSearch::dequeue() {
  watch_.advance();
  const std::uint32_t index = queue_[head_++];
  const Square square = square_in(window_, index);
  if (observer_ != nullptr) observer_->dequeued(square, marks_[index] - 1);
  return square;
}

void TextbookSearch::jump_from(Square square) {
  const std::uint32_t mark = marks_[index_in(window_, square)];
  for (const Offset jump : jumps_) {
    const Landing landing = landing_on(square + jump);
    if (landing == Landing::fresh) enqueue(square + jump, mark + 1);
    if (observer_ != nullptr) observer_->jumped(square + jump, landing);
  }
}

Landing TextbookSearch::landing_on(Square square) const {
  if (!window_.contains(square)) return Landing::outside;
  if (marks_[index_in(window_, square)] != 0) return Landing::seen;
  return terrain_of(board_).is_wall(square) ? Landing::blocked : Landing::fresh;
}

void TextbookSearch::enqueue(Square square, std::uint32_t mark) {
  marks_[index_in(window_, square)] = mark;
  queue_.push_back(static_cast<std::uint32_t>(index_in(window_, square)));
}

Moves TextbookSearch::at(Square square) const {
  if (!window_.contains(square) || marks_[index_in(window_, square)] == 0) return std::nullopt;
  return marks_[index_in(window_, square)] - 1;
}

void TextbookSearch::copy(const Box& part, std::int32_t* out) const {
  for_each_square(part, [&](Square square) {
    *out++ = static_cast<std::int32_t>(marks_[index_in(window_, square)]) - 1;
  });
}

}  // namespace knightpath::search
