#include "explorer/story.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <knightpath/count.hpp>
#include <knightpath/distance.hpp>

#include "board/piece.hpp"
#include "write/trace_report.hpp"

namespace knightpath::explorer {
namespace {

/// All of a window that can be made out; of a larger one, the part that the search touched.
Box part_to_draw(const Trace& trace, std::int64_t reach) {
  constexpr double legible_squares = 256 * 256;
  if (area(box_within(trace.window)) <= legible_squares) return box_within(trace.window);
  Box touched = hull(trace.from, trace.to);
  for (const TraceStep& step : trace.steps) touched = hull(touched, box_of(step.square));
  return overlap(box_within(trace.window), grown(touched, reach));
}

void write_board(text::Json& json, const StoryInput& input, const Box& drawn) {
  const auto& [board, notation, squares] = input.placed;
  constexpr std::int64_t exact_in_javascript = std::int64_t{1} << 52;
  constexpr double most_squares = 4096 * 4096;
  if (overlap(drawn, grown(box_of({0, 0}), exact_in_javascript)) != drawn ||
      area(drawn) > most_squares) {
    throw LimitExceeded("the viewer is limited to 2^24 squares, with coordinates within 2^52");
  }
  json.key("drawn").window(drawn).key("origin").number(notation.origin);
  json.key("usesNames").boolean(notation.uses_names).key("rowFirst").boolean(notation.row_first);
  json.key("lastRow").number(notation.y_axis == YAxis::down ? Moves{notation.box.max_y}
                                                            : std::nullopt);
  const auto piece_at = [&](Square square) {
    return text::piece_at(input.position, notation, square);
  };
  json.key("walls").array([&] {
    for_each_square(drawn, [&](Square square) {
      if (input.placed.board.is_blocked(square) && !piece_at(square)) json.square(square);
    });
  });
  json.key("pieces").array([&] {
    for_each_square(drawn, [&](Square square) {
      if (const auto piece = piece_at(square)) {
        json.object([&] { json.key("square").square(square).key("letter").string({&*piece, 1}); });
      }
    });
  });
  json.key("reach").number(Piece(input.options).reach());
  json.key("distance").number(distance(board, squares[0], squares[1], input.options));
  json.key("count").string(count_routes(board, squares[0], squares[1], input.options).to_string());
}

}  // namespace

void write_search_story(text::Sink& out, const StoryInput& input, Trace trace, Drawn drawn) {
  std::string fold = text::fold_note(trace, input.placed);
  const std::string warning = text::wrong_answer_note(trace, input.options.piece);
  if (drawn == Drawn::as_asked && !fold.empty()) {
    trace = unfolded(std::move(trace), input.placed.squares[0], input.placed.squares[1]);
    fold += " The search is drawn unfolded, where you put it.";
  }
  text::Json json(out, {});
  json.object([&] {
    text::write_trace_members(json, trace);
    json.key("from")
        .square(trace.from)
        .key("to")
        .square(trace.to)
        .key("route")
        .squares(trace.route);
    json.key("note").string(fold).key("warning").string(warning).key("meeting").null();
    write_board(json, input, part_to_draw(trace, Piece(input.options).reach()));
  });
}

void write_meeting_story(text::Sink& out, const StoryInput& input,
                         const std::optional<Meeting>& meeting, Box window) {
  const std::vector<Square>& starts = input.placed.squares;
  const std::vector<Route> routes = meeting ? meeting->routes() : std::vector<Route>{};
  for (const Route& route : routes) {
    for (const Square square : route) window = hull(window, box_of(square));
  }
  text::Json json(out, {});
  json.object([&] {
    text::write_trace_members(json, {.window = bounds_of(window)});
    json.key("from").square(starts[0]).key("to").square(starts[1]).key("route").array([] {});
    json.key("note").string("").key("warning").string(meeting ? "" : "These two can never meet.");
    json.key("meeting").object([&] {
      json.key("turns").number(meeting ? Moves{meeting->turns} : std::nullopt);
      json.key("routes").array([&] {
        for (const Route& route : routes) json.squares(route);
      });
    });
    write_board(json, input, window);
  });
}

}  // namespace knightpath::explorer
