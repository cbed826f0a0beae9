#include "questions/walks/matrix_power.hpp"

#include <bit>
#include <cstddef>
#include <span>
#include <utility>
#include <vector>

#include "support/big_integer.hpp"

namespace knightpath {
namespace {

using WalkCounts = std::vector<std::uint64_t>;

/// The sum of products is kept whole, in 192 bits, so that it takes one division and not one each.
std::uint64_t dot_product(std::span<const std::uint64_t> row, const std::uint64_t* column,
                          std::uint64_t modulus) {
  UInt128 sum = 0;
  std::uint64_t carries = 0;
  if (modulus != 0 && modulus <= UINT32_MAX) {
    // The usual moduli keep each product to one word, which is twice as quick.
    for (std::size_t index = 0; index < row.size(); ++index) {
      const std::uint64_t product = row[index] * column[index];
      sum += product;
    }
    return static_cast<std::uint64_t>(sum % modulus);
  }
  for (std::size_t index = 0; index < row.size(); ++index) {
    carries += __builtin_add_overflow(sum, UInt128{row[index]} * column[index], &sum) ? 1U : 0U;
  }
  const auto low = static_cast<std::uint64_t>(sum);
  const UInt128 high = UInt128{carries} << 64U | sum >> 64U;
  if (modulus == 0) return high == 0 ? low : too_many_walks;
  return static_cast<std::uint64_t>((high % modulus << 64U | low) % modulus);
}

/// Both matrices have rows of `side` numbers, and the second is given transposed.
WalkCounts matrix_product(const WalkCounts& rows, const WalkCounts& columns, std::size_t side,
                          std::uint64_t modulus, Budget& budget) {
  WalkCounts product;
  product.reserve(rows.size() / side * (columns.size() / side));
  for (std::size_t row = 0; row < rows.size(); row += side) {
    budget.spend(columns.size() / 16);
    for (std::size_t column = 0; column < columns.size(); column += side) {
      product.push_back(dot_product({&rows[row], side}, &columns[column], modulus));
    }
  }
  return product;
}

WalkCounts transposed_matrix(WalkCounts matrix, std::size_t side) {
  for (std::size_t row = 0; row < side; ++row) {
    for (std::size_t column = 0; column < row; ++column) {
      std::swap(matrix[row * side + column], matrix[column * side + row]);
    }
  }
  return matrix;
}

}  // namespace

std::uint64_t count_by_matrix(const WalkGraph& graph, const WalkQuestion& question,
                              Budget& budget) {
  const std::size_t side = graph.size();
  budget.require_memory(3.0 * sizeof(std::uint64_t) * static_cast<double>(side * side),
                        "the count");
  // The walks of 1, 2, 4... moves from each square to each.
  WalkCounts power(side * side);
  WalkCounts to_each(side);
  WalkCounts ends(side);
  for (std::size_t square = 0; square < side; ++square) {
    for (const std::uint32_t next : graph.moves_from(square)) power[square * side + next] = 1;
    to_each[square] = square < graph.starts() ? 1 : 0;
    ends[square] = graph.is_end(square) ? 1 : 0;
  }
  auto moves = static_cast<std::uint64_t>(question.moves);
  ProgressMeter meter(budget, static_cast<double>(std::bit_width(moves)));
  // Counts that are all 0 or too many soon stop changing, which makes a refusal quick.
  for (bool is_settled = false; moves != 0; moves /= 2, meter.advance()) {
    const WalkCounts columns = transposed_matrix(power, side);
    if (moves % 2 != 0) to_each = matrix_product(to_each, columns, side, question.modulus, budget);
    if (is_settled || moves == 1) continue;
    WalkCounts squared = matrix_product(power, columns, side, question.modulus, budget);
    is_settled = squared == power;
    power = std::move(squared);
  }
  return dot_product(to_each, ends.data(), question.modulus);
}

}  // namespace knightpath
