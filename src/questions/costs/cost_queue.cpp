#include "questions/costs/cost_queue.hpp"

#include <algorithm>

namespace knightpath {
namespace {

bool is_later_key(CostQueue::Key one, CostQueue::Key other) {
  return static_cast<std::int64_t>(one - other) > 0;
}

constexpr auto is_later_entry = [](const auto& one, const auto& other) {
  return is_later_key(one.key(), other.key());
};

}  // namespace

CostQueue::CostQueue(std::int64_t greatest_cost)
    : lanes_(static_cast<std::size_t>(std::min<std::int64_t>(most_lanes, greatest_cost + 1))) {}

void CostQueue::push_on_heap(Key key, std::uint32_t square_or_lane) {
  heap_.push_back(
      {static_cast<std::uint32_t>(key), static_cast<std::uint32_t>(key >> 32U), square_or_lane});
  std::push_heap(heap_.begin(), heap_.end(), is_later_entry);
}

bool CostQueue::start_run(std::uint32_t number, Key key, std::uint32_t square) {
  Lane& lane = lanes_[number];
  if (lane.words.empty()) {
    push_on_heap(key, not_a_square | number);
  } else if (is_later_key(key, lane.last_key)) {
    lane.words.push_back(not_a_square | static_cast<std::uint32_t>(key));
    lane.words.push_back(static_cast<std::uint32_t>(key >> 32U));
  } else {
    push_on_heap(key, square);
    return false;
  }
  lane.last_key = key;
  return true;
}

void CostQueue::pop_run(std::uint32_t number, std::vector<std::uint32_t>& layer) {
  std::deque<std::uint32_t>& words = lanes_[number].words;
  for (; !words.empty() && words.front() < not_a_square; words.pop_front()) {
    layer.push_back(words.front());
  }
  if (words.empty()) return;
  push_on_heap(key_of(words[1], words[0] ^ not_a_square), not_a_square | number);
  words.pop_front();
  words.pop_front();
}

CostQueue::Key CostQueue::pop_layer(std::vector<std::uint32_t>& layer) {
  layer.clear();
  const Key key = heap_.front().key();
  while (!heap_.empty() && heap_.front().key() == key) {
    std::pop_heap(heap_.begin(), heap_.end(), is_later_entry);
    const std::uint32_t item = heap_.back().square_or_lane;
    heap_.pop_back();
    if (item < not_a_square) {
      layer.push_back(item);
    } else {
      pop_run(item ^ not_a_square, layer);
    }
  }
  waiting_ -= layer.size();
  return key;
}

}  // namespace knightpath
