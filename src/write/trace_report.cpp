#include "write/trace_report.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <span>
#include <vector>

#include "plan/windows.hpp"

namespace knightpath::text {
namespace {

using TableRow = std::array<std::string, 4>;

std::string listed(std::span<const Square> squares, const Notation& notation) {
  Sink text;
  return text.squares(squares, notation).text();
}

std::string abridged(std::span<const Square> queue, const Notation& notation) {
  constexpr std::size_t shown = 8;
  if (queue.empty()) return "(empty)";
  if (queue.size() <= shown) return listed(queue, notation);
  return fmt::format("{} ... {} ({} squares)", listed(queue.first(shown / 2), notation),
                     notation(queue.back()), queue.size());
}

std::vector<TableRow> table_rows(const Trace& trace, const Notation& notation) {
  std::vector<TableRow> rows{{"Dequeued", "Moves", "Jumps", "Queue after"}};
  std::vector<Square> enqueued{trace.from};
  std::size_t dequeued = 0;
  for (const TraceStep& step : trace.steps) {
    enqueued.insert(enqueued.end(), step.fresh.begin(), step.fresh.end());
    const std::size_t first = rows.size();
    for (const auto& [label, squares] : {std::pair{"new", &step.fresh},
                                         {"outside", &step.outside},
                                         {"seen", &step.seen},
                                         {"blocked", &step.blocked}}) {
      if (!squares->empty()) {
        rows.push_back(
            {"", "", fmt::format("{:<8} {}", fmt::format("{}:", label), listed(*squares, notation)),
             ""});
      }
    }
    if (rows.size() == first) rows.push_back({"", "", "the target: stop", ""});
    rows[first] = {notation(step.square), std::to_string(step.moves), rows[first][2],
                   abridged(std::span(enqueued).subspan(++dequeued), notation)};
  }
  return rows;
}

}  // namespace

std::string fold_note(const Trace& trace, const PlacedSquares& placed) {
  const Square start = placed.squares.front();
  const Notation& name = placed.notation;
  std::string note;
  const Square moved = trace.from + (placed.squares.back() - start);
  if (start != trace.from) {
    note = fmt::format("Moving the start from {} to 0,0 moves the target from {} to {}.",
                       name(start), name(placed.squares.back()), name(moved));
  }
  if (moved != trace.to) {
    note += fmt::format("{}The board is symmetric, so the target folds from {} to {}.",
                        note.empty() ? "" : " ", name(moved), name(trace.to));
  }
  return note;
}

std::string wrong_answer_note(const Trace& trace, Leaper piece) {
  if (!trace.shortest || trace.moves == trace.shortest) return "";
  const std::optional<std::int64_t> found = trace.moves;
  return fmt::format(
      "The true answer is {}, but this search found {}: every shortest route steps behind the "
      "start, further than the window reaches. "
      "A dip of {} is always enough.",
      *trace.shortest, found ? std::to_string(*found) : "no route", query::usual_dip(piece));
}

void write_trace_table(Sink& out, const Trace& trace, const PlacedSquares& placed) {
  if (const std::string note = fold_note(trace, placed); !note.empty()) out << note << "\n";
  out << "Window: " << knightpath::describe(box_within(trace.window)) << "\n\n";

  const std::vector<TableRow> rows = table_rows(trace, placed.notation);
  std::array<std::size_t, 4> widths{};
  for (const TableRow& row : rows) {
    for (std::size_t column = 0; column < row.size(); ++column) {
      widths[column] = std::max(widths[column], row[column].size());
    }
  }
  for (const TableRow& row : rows) {
    out << fmt::format("{:<{}} | {:>{}} | {:<{}} |{}{}\n", row[0], widths[0], row[1], widths[1],
                       row[2], widths[2], row[3].empty() ? "" : " ", row[3]);
    if (&row != rows.data()) continue;
    out << fmt::format("{0:-<{1}}-+-{0:-<{2}}-+-{0:-<{3}}-+-{0:-<{4}}\n", "", widths[0], widths[1],
                       widths[2], widths[3]);
  }
  if (const Moves moves = trace.moves) {
    out << "\nMoves: " << *moves << "\nRoute: " << listed(trace.route, placed.notation) << "\n";
  } else {
    out << "\nMoves: -1 (" << (trace.steps.empty() ? "the start is blocked" : "the queue ran out")
        << ")\n";
  }
}

void write_trace_members(Json& json, const Trace& trace) {
  json.key("moves").number(trace.moves).key("window").window(box_within(trace.window));
  json.key("steps").array([&] {
    for (const TraceStep& step : trace.steps) {
      json.object([&] {
        json.key("square").square(step.square).key("moves").number(step.moves);
        json.key("new").squares(step.fresh).key("outside").squares(step.outside);
        json.key("seen").squares(step.seen).key("blocked").squares(step.blocked);
      });
    }
  });
}

}  // namespace knightpath::text
