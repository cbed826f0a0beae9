#include "read/map_layout.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <knightpath/error.hpp>
#include <optional>
#include <span>
#include <string>
#include <utility>

#include "read/option_values.hpp"
#include "text/numbers.hpp"
#include "text/split.hpp"
#include "text/strings.hpp"

namespace knightpath::text {
namespace {

using Lines = std::span<const MapLine>;

[[noreturn]] void fail(const MapLine& line, const std::string& reason) {
  throw InvalidInput(fmt::format("line {}: {}", line.number, reason));
}

bool is_separator(char c) { return is_one_of(c, cell_separators); }

std::vector<MapLine> lines_with_text(std::string_view text) {
  std::vector<MapLine> lines;
  for (std::size_t number = 1; !text.empty(); ++number) {
    std::string_view line = take_until(text, '\n');
    while (line.ends_with('\r')) line.remove_suffix(1);
    if (!line.empty()) lines.push_back({number, line});
  }
  return lines;
}

std::size_t count_cells(std::string_view text, bool is_separated) {
  const bool is_ascii = std::ranges::count_if(text, [](char c) {
                          return static_cast<unsigned char>(c) >= 0x80;
                        }) == 0;
  if (is_ascii && !is_separated) return text.size();
  std::size_t cells = 0;
  while (!text.empty()) {
    if (!is_separator(take_character(text).front()) || !is_separated) ++cells;
  }
  return cells;
}

/// The first run of two or more characters between separators.
std::string_view long_cell(std::string_view text) {
  while (!text.empty()) {
    const std::string_view cell = text.substr(0, text.find_first_of(cell_separators));
    if (count_cells(cell, false) > 1) return cell;
    text.remove_prefix(std::min(text.size(), cell.size() + 1));
  }
  return {};
}

/// Whether a spreadsheet left a cell blank between two others.
bool has_empty_cell(std::string_view text) {
  int dividers = 0;
  bool has_begun = false;
  for (const char c : text) {
    if (is_one_of(c, ",;\t")) ++dividers;
    if (is_separator(c)) continue;
    if (std::exchange(has_begun, true) && dividers > 1) return true;
    dividers = 0;
  }
  return false;
}

bool has_long_cell(const MapLine& line) { return !long_cell(trimmed(line.text)).empty(); }

bool has_inside(Lines lines, std::string_view characters) {
  return std::ranges::any_of(characters, [lines](char c) {
    return std::ranges::any_of(
        lines, [c](const MapLine& line) { return is_one_of(c, trimmed(line.text)); });
  });
}

/// Spaces are corridors if walls stand side by side, or if nothing else could fill the rows.
bool has_corridors_of_spaces(Lines lines) {
  const auto has_gap = [](const MapLine& line) {
    return trimmed(line.text).find("  ") != std::string_view::npos;
  };
  return has_inside(lines, " ") && !has_inside(lines, ",;\t0123456789") &&
         (std::ranges::any_of(lines, has_long_cell) ||
          (!has_inside(lines, ".") && std::ranges::any_of(lines, has_gap)));
}

void require_one_character_cells(const MapLine& line, bool has_own_walls) {
  if (!has_long_cell(line)) return;
  const char* const advice =
      has_own_walls ? ""
                    : "; if spaces are cells, name the blocked characters with the walls option";
  fail(line, fmt::format("{} is not a cell: between separators, each is one character{}",
                         in_quotes(long_cell(line.text)), advice));
}

/// Settles what is a cell, drops what is not part of a row, and checks that the rows are alike.
MapLayout lay_out(Lines lines, bool has_own_walls) {
  const bool spaces_are_cells = has_own_walls && has_corridors_of_spaces(lines);
  const bool is_padded =
      spaces_are_cells && std::ranges::all_of(lines, [lines](const MapLine& line) {
        return count_cells(line.text, false) == count_cells(lines.front().text, false);
      });

  MapLayout layout;
  layout.is_separated = !spaces_are_cells && has_inside(lines, cell_separators);
  const bool is_only_quoted =
      !has_inside(lines, " \t") && std::ranges::all_of(lines, [](const MapLine& line) {
        return trimmed(line.text).size() < 3 || is_one_of(trimmed(line.text).front(), "[\"'");
      });
  for (MapLine line : lines) {
    if (!is_padded) line.text = spaces_are_cells ? trimmed_right(line.text) : trimmed(line.text);
    const std::size_t cells = count_cells(line.text, layout.is_separated);
    if (cells == 0) continue;
    if (layout.is_separated && !is_only_quoted) require_one_character_cells(line, has_own_walls);
    if (layout.is_separated && has_empty_cell(line.text)) {
      fail(line, "a cell is empty; write . for an open one");
    }
    if (layout.rows.empty()) layout.width = cells;
    if (cells != layout.width) {
      fail(line, fmt::format("this row has {} cells, but line {} has {}", cells,
                             layout.rows.front().number, layout.width));
    }
    layout.rows.push_back(line);
  }
  if (layout.rows.empty()) throw InvalidInput("the map has no rows");
  return layout;
}

void require_height(const MapLayout& layout, std::int64_t height, std::string_view stated_by) {
  if (std::ssize(layout.rows) == height) return;
  const bool is_short = std::ssize(layout.rows) < height;
  fail(is_short || height < 0 ? layout.rows.back() : layout.rows[static_cast<std::size_t>(height)],
       fmt::format("the map has {} rows, but {} gives a height of {}{}", layout.rows.size(),
                   stated_by, height, is_short ? "; is it cut off?" : ""));
}

std::optional<MapLayout> moving_ai_layout(Lines lines) {
  std::optional<std::int64_t> width;
  std::optional<std::int64_t> height;
  bool has_header = false;
  for (Fields words; !lines.empty(); lines = lines.subspan(1)) {
    split_fields(lines.front().text, any_separator, words);
    if (words.empty() && trimmed(lines.front().text).empty()) continue;
    const std::string key = words.empty() ? "" : lowered(words.front());
    if (has_header && key == "map" && words.size() == 1) continue;
    if (words.size() != 2 || (key != "type" && key != "width" && key != "height")) break;
    has_header = true;
    try {
      if (key != "type") (key == "width" ? width : height) = parse_integer(words[1]);
    } catch (const InvalidInput& error) {
      fail(lines.front(), error.what());
    }
  }
  if (!has_header) return std::nullopt;
  if (!width || !height) throw InvalidInput("the header needs a height line and a width line");
  if (lines.empty()) {
    throw InvalidInput("the map has no rows after its header's last line; is it cut off?");
  }
  const std::size_t first_width = count_cells(trimmed(lines.front().text), true);
  if (!std::cmp_equal(first_width, *width)) {
    fail(lines.front(), fmt::format("this row has {} cells, but the header gives a width of {}",
                                    first_width, *width));
  }
  MapLayout layout = lay_out(lines, false);
  require_height(layout, *height, "the header");
  layout.is_moving_ai = true;
  return layout;
}

/// `4`, `4 5` or `4x5`; the height may come first or second. One number has no second.
std::optional<BoardSize> stated_size(std::string_view text) {
  Fields fields;
  split_fields(text, any_separator, fields);
  std::erase(fields, "x");
  const auto is_count = [](std::string_view field) {
    return !field.empty() && field.front() != '0' && is_digit(field.front());
  };
  if (fields.empty() || fields.size() > 2 || !std::ranges::all_of(fields, is_count)) {
    return std::nullopt;
  }
  try {
    if (fields.size() == 2) return BoardSize{parse_integer(fields[0]), parse_integer(fields[1])};
    return is_numeric(fields[0]) ? BoardSize{0, parse_integer(fields[0])}
                                 : parse_board_size(fields[0]);
  } catch (const InvalidInput&) {
    return std::nullopt;
  }
}

MapLayout grid_layout(Lines lines, bool has_own_walls) {
  while (!lines.empty() && !has_own_walls && trimmed(lines.front().text).empty()) {
    lines = lines.subspan(1);
  }
  const auto size = lines.size() < 2 ? std::nullopt : stated_size(lines.front().text);
  if (!size) return lay_out(lines, has_own_walls);

  MapLayout layout = lay_out(lines.subspan(1), has_own_walls);
  const BoardSize actual{static_cast<std::int64_t>(layout.width), std::ssize(layout.rows)};
  // In a grid of digits the first line may be a row, unless it is exactly the size of the rest.
  const std::string_view first = trimmed(lines.front().text);
  const bool may_be_row = has_own_walls &&
                          count_cells(first, layout.is_separated) == layout.width &&
                          (layout.is_separated ? long_cell(first).empty() : size->width == 0) &&
                          std::ranges::any_of(layout.rows.front().text, is_digit);
  if (*size == actual || *size == BoardSize{actual.height, actual.width}) return layout;
  if (size->width == 0 && size->height == actual.height &&
      (actual.width == actual.height || !may_be_row)) {
    return layout;
  }
  if (may_be_row) return lay_out(lines, has_own_walls);
  // Either number may be the height, so the one that fits decides.
  const bool is_swapped =
      size->width == actual.height || (size->width != 0 && size->height == actual.width);
  const auto [width, height] = is_swapped ? BoardSize{size->height, size->width} : *size;
  require_height(layout, height, "its first line");
  fail(layout.rows.front(),
       fmt::format("this row has {} cells, but the first line gives a width of {}", actual.width,
                   width));
}

}  // namespace

MapLayout find_map_layout(std::string_view text, bool has_own_walls) {
  const std::vector<MapLine> lines = lines_with_text(text);
  if (auto layout = moving_ai_layout(lines)) return std::move(*layout);
  return grid_layout(lines, has_own_walls);
}

}  // namespace knightpath::text
