#include "explorer/request.hpp"

#include <fmt/format.h>

#include <map>
#include <nlohmann/json.hpp>

#include "board/piece.hpp"
#include "explorer/story.hpp"
#include "read/rows/square_list.hpp"
#include "text/numbers.hpp"
#include "text/strings.hpp"

namespace knightpath::explorer {
namespace {

constexpr std::int64_t longest_side = 200;
constexpr std::int64_t furthest_coordinate = 1'000'000;
constexpr int longest_jump = 16;

class Form {
 public:
  explicit Form(std::string_view body) {
    const auto json = nlohmann::json::parse(body, nullptr, false);
    if (!json.is_object()) throw InvalidInput("the request is not a JSON object");
    for (const auto& [name, value] : json.items()) {
      if (!value.is_string()) {
        throw InvalidInput(fmt::format("the value of {} is not a string", text::in_quotes(name)));
      }
      values_[name] = text::trimmed(value.get_ref<const std::string&>());
    }
  }

  [[nodiscard]] std::string operator[](const std::string& name) const {
    const auto found = values_.find(name);
    return found == values_.end() ? "" : found->second;
  }

 private:
  std::map<std::string, std::string> values_;
};

text::PlacedSquares read_squares_and_board(const Form& form, text::BoardChoice choice) {
  choice.blocked = text::parse_squares(form["walls"]);
  // The page keeps the walls that a smaller board cuts off, in case it grows again.
  const Bounds bounds = choice.bounds.value_or(Bounds::sized(8, 8));
  std::erase_if(choice.blocked,
                [&bounds](const text::TypedSquare& wall) { return !bounds.contains(wall.value); });
  const std::array ends{text::parse_square(form["from"]), text::parse_square(form["to"])};
  text::PlacedSquares placed = text::BoardSetup(std::move(choice)).place(ends);
  const Box allowed = grown(box_of({0, 0}), furthest_coordinate);
  if (!allowed.contains(placed.squares[0]) || !allowed.contains(placed.squares[1])) {
    throw LimitExceeded(
        "the explorer takes coordinates up to a million; the knight command takes any");
  }
  return placed;
}

void require_drawable(const Box& window) {
  if (std::max(window.width(), window.height()) <= longest_side) return;
  throw LimitExceeded(
      fmt::format("the explorer draws up to {0}x{0} squares, and this needs {1}x{2}; the knight "
                  "command has no such limit",
                  longest_side, window.width(), window.height()));
}

/// Only the search knows its window. It holds the ends and the dip, which refuses most that are too
/// large before any work is done.
Trace drawable_trace(const text::PlacedSquares& placed, const TraceRules& rules,
                     const Options& options) {
  Box least = hull(placed.squares);
  const std::int64_t dip = std::clamp<std::int64_t>(rules.dip.value_or(0), 0, max_coordinate);
  least.min_x -= dip;
  least.min_y -= dip;
  require_drawable(least);
  Trace search = trace(placed.board, placed.squares[0], placed.squares[1], rules, options);
  require_drawable(box_within(search.window));
  return search;
}

}  // namespace

std::string answer_request(std::string_view body) {
  const Form form(body);
  const Options options{.piece = form["piece"].empty() ? knight : text::parse_piece(form["piece"]),
                        .threads = 1,
                        .max_memory = 64U << 20U};
  if (Piece(options).reach() > longest_jump) {
    throw LimitExceeded(fmt::format("the explorer takes jumps of up to {} squares", longest_jump));
  }

  text::BoardChoice choice{.rules = {.safe = !form["safe"].empty()}};
  if (!form["fen"].empty()) {
    choice.position = Position::from_fen(form["fen"]);
  } else {
    choice.bounds = text::parse_board(form["board"], choice.origin);
  }
  const text::PlacedSquares placed = read_squares_and_board(form, choice);
  const Square from = placed.squares[0];
  const Square to = placed.squares[1];
  const Terrain& terrain = terrain_of(placed.board);
  const StoryInput input{placed, choice.position, options};
  text::Sink story;
  if (form["mode"] == "meet") {
    if (choice.position) {
      throw InvalidInput("two knights cannot meet in a chess position; clear the FEN");
    }
    const Box shown = terrain.is_open_plane()
                          ? grown(hull(from, to), Piece(options).reach())
                          : box_within(drawable_trace(placed, {.steps = 0}, options).window);
    require_drawable(shown);
    write_meeting_story(story, input, meet(placed.board, placed.squares, {}, options), shown);
  } else {
    std::optional<std::int64_t> dip;
    if (terrain.is_open_plane() && !form["dip"].empty()) dip = text::parse_integer(form["dip"]);
    write_search_story(story, input,
                       drawable_trace(placed, {dip, longest_side * longest_side}, options),
                       Drawn::as_asked);
  }
  return std::move(story.text());
}

}  // namespace knightpath::explorer
