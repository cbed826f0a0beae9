#pragma once

#include <cstdint>
#include <knightpath/geometry.hpp>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

// Every reader keeps one rule: each part of a file is used, is plainly a note, or is an error.
// This tells which text is plainly a note. `rows/columns.hpp` tells which names are.
namespace knightpath::read {

/// What the command has settled. A title may repeat it, but cannot change it.
struct Context {
  std::optional<Bounds> board = std::nullopt;
  /// As `piece_name` gives it.
  std::string piece = "knight";
  /// With a map, the characters that name its squares.
  std::optional<std::string> marks = std::nullopt;
  /// Names of columns and labels that the user says are notes.
  std::vector<std::string> ignored = {};
};

/// Whether the word is a map's mark, or a chess name on the board, which is 8x8 by default.
bool names_a_square(std::string_view word, const Context& context);

/// Whether the cell is a number, a square, a list of squares, a board, a grid, a piece or a FEN.
bool could_be_part_of_question(std::string_view cell, const Context& context);

/// Throws `InvalidInput` if the line holds a square, a position, or a size or piece other than the
/// context's. A context with no board allows any size, and one with no piece any piece.
void require_title(std::string_view line, std::uint64_t number, const Context& context);

/// Throws the `InvalidInput` for a line that is not used, although it holds `part` of a question.
[[noreturn]] void refuse_title(std::string_view line, std::uint64_t number, std::string_view part);

}  // namespace knightpath::read
