#include "questions/costs/costs.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace knightpath {

Costs::Costs(const Board& board, std::size_t count,
             const std::function<std::int64_t(std::ptrdiff_t)>& cost_at) {
  const Terrain& terrain = terrain_of(board);
  const Box& box = terrain.box();
  if (!is_finite(box)) throw InvalidInput("costs need a board with four sides");
  if (area(box) != static_cast<double>(count)) {
    throw InvalidInput(fmt::format("{} costs do not fit a board of {}x{}, which needs one a square",
                                   count, box.width(), box.height()));
  }
  if (area(box) > INT32_MAX) throw LimitExceeded("costs are limited to 2^31 squares");
  detail::CostData data{board, box};
  data.cells.reserve(count);
  data.bytes.resize(count);
  for_each_square(box, [&](Square square) {
    if (terrain.is_wall(square)) return data.cells.push_back(detail::CostData::wall);
    const std::int64_t cost = cost_at(std::ssize(data.cells));
    if (cost < 0 || cost > max_cost) {
      throw InvalidInput(fmt::format("the cost of square {} is {}, but must be from 0 to 10^6",
                                     describe(square), cost));
    }
    data.bytes[data.cells.size()] = static_cast<std::uint8_t>(
        std::min<std::int64_t>(cost, CostByte::large) << CostByte::cost_shift | CostByte::is_new);
    data.cells.push_back(static_cast<std::int32_t>(cost));
    data.least = std::min(data.least, cost);
    data.greatest = std::max(data.greatest, cost);
  });
  data_ = std::make_shared<detail::CostData>(std::move(data));
}

const Board& Costs::board() const { return data_->board; }

std::optional<std::int64_t> Costs::at(Square square) const {
  if (!data_->box.contains(square)) return std::nullopt;
  const std::int32_t cost = data_->cells[index_in(data_->box, square)];
  return cost == detail::CostData::wall ? std::nullopt : Moves{cost};
}

}  // namespace knightpath
