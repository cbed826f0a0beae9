#include "read/map.hpp"

#include <fmt/core.h>

#include <array>
#include <utility>

#include "board/terrain.hpp"
#include "read/map_layout.hpp"
#include "read/notation.hpp"
#include "text/strings.hpp"

namespace knightpath {
namespace text {
namespace {

enum class Cell : std::uint8_t { unknown, open, wall, letter, separator };

/// What each character of a map stands for.
class Legend {
 public:
  Legend(const MapLayout& layout, const std::optional<std::string>& own_walls)
      : walls_(own_walls.value_or(layout.is_moving_ai ? "@OTW" : "#*@X")),
        otherwise_(own_walls ? Cell::open : Cell::unknown) {
    const std::string_view open = layout.is_moving_ai ? ".GS" : ".";
    for (std::size_t code = 0; code < ascii_.size(); ++code) {
      const auto c = static_cast<char>(code);
      Cell& cell = ascii_[code] = otherwise_;
      if (is_one_of(c, open)) cell = Cell::open;
      if ((own_walls ? is_mark(c) : is_letter(c)) && !layout.is_moving_ai) cell = Cell::letter;
      if (is_one_of(c, walls_)) cell = Cell::wall;
      if (layout.is_separated && is_one_of(c, cell_separators)) cell = Cell::separator;
    }
  }

  /// Removes the first character and says what it is.
  Cell take(std::string_view& text) const {
    const auto code = static_cast<unsigned char>(text.front());
    if (code < ascii_.size()) {
      text.remove_prefix(1);
      return ascii_[code];
    }
    return walls_.find(take_character(text)) != std::string::npos ? Cell::wall : otherwise_;
  }

 private:
  std::string walls_;
  Cell otherwise_;
  std::array<Cell, 128> ascii_{};
};

[[noreturn]] void ask_for_walls(const MapLine& line, std::string_view rest,
                                std::string_view fault) {
  const std::string cell = in_quotes(take_character(rest));
  throw InvalidInput(
      fmt::format("line {}: {} {}; say which characters are blocked with the walls option",
                  line.number, cell, fault));
}

Map parse_map(std::string_view text, const MapFormat& format, std::string_view named_marks) {
  const MapLayout layout = find_map_layout(text, format.walls.has_value());
  const Legend legend(layout, format.walls);
  const int origin = format.origin.value_or(layout.is_moving_ai ? 0 : 1);
  OpenGrid grid(detail::checked_box(
      Bounds::sized(static_cast<std::int64_t>(layout.width), std::ssize(layout.rows), origin)));
  std::map<char, Square> letters;
  std::array<bool, 128> seen{};
  std::string marks;
  bool has_repeats = false;
  Square square{origin, origin};
  for (const MapLine& line : layout.rows) {
    for (std::string_view rest = line.text; !rest.empty();) {
      const std::string_view here = rest;
      const Cell cell = legend.take(rest);
      if (cell == Cell::separator) continue;
      if (cell == Cell::wall) grid.block(square);
      if (cell == Cell::unknown) {
        ask_for_walls(line, here, "is neither a known wall nor known to be open");
      }
      if (cell == Cell::letter) {
        if (!std::exchange(seen[static_cast<unsigned char>(here.front())], true)) {
          letters[here.front()] = square;
        } else if (format.walls || is_one_of(here.front(), named_marks)) {
          letters.erase(here.front());
          has_repeats = true;
        } else {
          ask_for_walls(line, here, "appears twice, so it cannot name a square");
        }
      }
      marks += cell == Cell::letter ? here.front() : '.';
      ++square.x;
    }
    square = {origin, square.y + 1};
  }
  return {board_of(Terrain(std::move(grid), YAxis::down)), origin, std::move(letters),
          has_repeats ? std::make_shared<std::string>(std::move(marks)) : nullptr};
}

}  // namespace

std::vector<Square> Map::squares_marked(char mark) const {
  if (letters.contains(mark)) return {letters.at(mark)};
  std::vector<Square> squares;
  if (!marks) return squares;
  const std::int64_t width = terrain_of(board).box().width();
  for (std::size_t at = 0; (at = marks->find(mark, at)) != std::string::npos; ++at) {
    const auto cell = static_cast<std::int64_t>(at);
    squares.push_back({origin + cell % width, origin + cell / width});
  }
  return squares;
}

Map read_map(TextSource source, const MapFormat& format, std::string_view named_marks) {
  const std::string text = source.read_all();
  try {
    return parse_map(text, format, named_marks);
  } catch (const InvalidInput& error) {
    throw InvalidInput(fmt::format("{}: {}", source.name(), error.what()));
  }
}

}  // namespace text

Board read_map(const std::filesystem::path& path, const MapFormat& format) {
  return text::read_map(text::TextSource::open(path), format).board;
}

}  // namespace knightpath
