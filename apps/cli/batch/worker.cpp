#include "cli/batch/worker.hpp"

#include <algorithm>

#include "cli/answers.hpp"

namespace knightpath::cli {
namespace {

using text::Column;

bool all_within(std::span<const std::int64_t> values, std::int64_t min, std::int64_t max) {
  // A difference is negative exactly when its value is outside, and OR keeps the sign.
  std::int64_t signs = 0;
  for (const std::int64_t value : values) signs |= (value - min) | (max - value);
  return signs >= 0;
}

bool all_on_board(const Pairs<std::int64_t>& pairs, const Box& box) {
  return all_within(pairs.from_x, box.min_x, box.max_x) &&
         all_within(pairs.to_x, box.min_x, box.max_x) &&
         all_within(pairs.from_y, box.min_y, box.max_y) &&
         all_within(pairs.to_y, box.min_y, box.max_y);
}

}  // namespace

void BatchWorker::answer(text::RowBlock& block) {
  for (const text::NumberedRow& row : block.rows) answer_row(row);
  if (!block.text.empty()) {
    text::PlainRows& plain = plain_ ? *plain_ : plain_.emplace(*block.layout);
    plain.prepare(block.text);
    for (text::Fields scratch; !block.text.empty();) {
      if (const std::size_t count = plain.take(block.text)) {
        answer_plain(plain, count, block);
        block.line += count;
      } else if (const auto row = block.take_row(scratch)) {
        answer_row(*row);
      }
    }
  }
  queue_.drain();
}

/// The rows as columns of x and y on the common board, unless they must be placed one by one.
std::optional<Pairs<std::int64_t>> BatchWorker::as_pairs(const text::PlainRows& plain,
                                                         std::size_t count,
                                                         const text::RowLayout& layout) {
  const auto column = [&](Column which) { return std::span(plain.column(which), count); };
  Pairs<std::int64_t> pairs{column(Column::x1), column(Column::y1), column(Column::x2),
                            column(Column::y2)};
  if (!job_.is_bulk() || layout.has(Column::width)) return std::nullopt;
  if (!layout.has(Column::x1)) {
    const text::TypedSquare start = job_.from.value_or(text::TypedSquare{});
    if (start.spelling != text::Spelling::numbers) return std::nullopt;
    default_start_[0].resize(count, start.value.x);
    default_start_[1].resize(count, start.value.y);
    pairs.from_x = default_start_[0];
    pairs.from_y = default_start_[1];
  }
  if (job_.setup.choice().row_first) {
    return Pairs<std::int64_t>{pairs.from_y, pairs.from_x, pairs.to_y, pairs.to_x};
  }
  return pairs;
}

void BatchWorker::answer_plain(const text::PlainRows& plain, std::size_t count,
                               const text::RowBlock& block) {
  const std::optional<Board>& board = job_.setup.common_board();
  const auto pairs = as_pairs(plain, count, *block.layout);
  if (board && pairs && all_on_board(*pairs, terrain_of(*board).box())) {
    out_.rows += count;
    queue_.add(*pairs, block.line);
    return;
  }
  for (std::size_t row = 0; row < count; ++row) answer_row({block.line + row, plain.row(row)});
}

text::PlacedSquares BatchWorker::place_row(const text::Row& row) const {
  if (!row.from && !job_.from && row.to.spelling == text::Spelling::chess &&
      !job_.setup.has_chosen_board()) {
    throw InvalidInput("a row with one chess name needs a start; give one with --from");
  }
  return job_.setup.place(
      std::array{row.from.value_or(job_.from.value_or(text::TypedSquare{})), row.to}, row.size);
}

void BatchWorker::answer_row(const text::NumberedRow& numbered) {
  ++out_.rows;
  std::optional<text::PlacedSquares> placed;
  text::BadRow fault;
  if (const auto* row = std::get_if<text::Row>(&numbered.content)) {
    try {
      placed = place_row(*row);
    } catch (const InvalidInput& error) {
      fault.reason = error.what();
    }
  } else {
    fault = std::get<text::BadRow>(numbered.content);
  }
  const std::optional<Board>& common = job_.setup.common_board();
  if (placed && common && job_.is_bulk() && &terrain_of(placed->board) == &terrain_of(*common)) {
    queue_.add(placed->squares[0], placed->squares[1], numbered.line);
    return;
  }
  queue_.drain();
  if (placed) {
    out_.answer_or_reject(numbered.line, job_.as_json, [&] { answer_alone(*placed); });
  } else {
    out_.reject(numbered.line, fault, job_.as_json);
  }
}

void BatchWorker::answer_alone(const text::PlacedSquares& placed) {
  const auto& [board, notation, squares] = placed;
  Answers answers(out_, job_.as_json, placed);
  const Solver solver(board, job_.options);
  if (job_.ask == Ask::distance) {
    answers.distance(solver.distance(squares[0], squares[1]));
  } else if (job_.is_bulk()) {
    const std::optional<Meeting> meeting = solver.meet(squares, job_.rules);
    answers.distance(meeting ? Moves{meeting->turns} : std::nullopt);
  } else if (job_.ask == Ask::meet) {
    answers.meeting_json(meet(board, squares, job_.rules, job_.options), false);
  } else if (job_.ask == Ask::count) {
    answers.count(solver, job_.modulus);
  } else {
    const Route route = solver.route(squares[0], squares[1]);
    if (job_.as_csv && route) {
      (out_ << "\"").squares(route, notation) << "\"\n";
    } else {
      answers.route(route);
    }
  }
}

}  // namespace knightpath::cli
