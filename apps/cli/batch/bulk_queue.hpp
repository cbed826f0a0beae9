#pragma once

#include <array>
#include <functional>
#include <knightpath/distance.hpp>

#include "cli/batch/job.hpp"

namespace knightpath::cli {

/// Rows that need only a distance on the common board, held back to go to `distances` together.
class BulkQueue {
 public:
  BulkQueue(const BatchJob& job, BatchSink& out);

  /// The squares must be on the board.
  void add(Square from, Square to, std::uint64_t line);
  /// As `add`, for rows on consecutive lines.
  void add(const Pairs<std::int64_t>& pairs, std::uint64_t first_line);

  /// Writes the answers of all rows so far.
  void drain();

 private:
  using LineOf = std::function<std::uint64_t(std::size_t row)>;

  void hold(const Pairs<std::int64_t>& pairs, std::uint64_t first_line);
  /// Answers the rows and writes them out.
  void settle(const Pairs<std::int64_t>& pairs, const LineOf& line_of);
  [[nodiscard]] const Board& board() const { return job_.setup.common_board().value(); }
  void write(const Pairs<std::int64_t>& pairs, std::span<const std::int64_t> distances);
  void answer(const Pairs<std::int64_t>& pairs, std::span<std::int64_t> out) const;

  const BatchJob& job_;
  BatchSink& out_;
  bool is_arithmetic_;
  std::array<std::vector<std::int64_t>, 4> columns_;
  std::vector<std::uint64_t> lines_;
  std::vector<std::int64_t> distances_;
};

}  // namespace knightpath::cli
