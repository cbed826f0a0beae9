#pragma once

#include <cstdlib>
#include <knightpath/jumps.hpp>
#include <optional>
#include <string>
#include <vector>

#include "board/box.hpp"
#include "grading/mistakes/mistakes.hpp"

// What the files that make models of mistakes share.
namespace knightpath::grading {

using Models = std::vector<MistakeModel>;

void add_bounded_mistakes(Models& models, const Problem& problem);
void add_meeting_mistakes(Models& models, const Problem& problem);
/// Searches of the infinite board, for a distance or for a meeting.
void add_window_mistakes(Models& models, const Problem& problem);

/// For mistakes whose outputs turn on the order of a search, so that no model can predict them.
std::string_view mistake_by_pattern(const Problem& problem, std::span<const Outcome> outcomes);

inline Square absolute(Square square) { return {std::abs(square.x), std::abs(square.y)}; }
inline Square gap_of(const Input& input) {
  return absolute(Square{0, 0} + (input.to - input.from));
}
inline Input on_plane(const Input& input) { return {input.from, input.to}; }

Jumps knight_without(Offset lost);
/// The description of that mistake.
std::string missing_jump(Offset lost);

/// What a student's search finds if it lands only within `window`. It may start outside.
/// Throws `Error` if the window is too large to search.
Moves search_within(const Box& window, Square from, Square to,
                    const std::optional<Jumps>& jumps = std::nullopt);

}  // namespace knightpath::grading
