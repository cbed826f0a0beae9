#pragma once

#include <knightpath/meet.hpp>
#include <knightpath/trace.hpp>
#include <optional>

#include "read/board_setup.hpp"
#include "text/sink.hpp"

// A story is the JSON that the viewer plays; web/viewer-story.js describes it.
namespace knightpath::explorer {

struct StoryInput {
  const text::PlacedSquares& placed;
  const std::optional<Position>& position;
  const Options& options;
  PositionRules rules = {};
};

/// A folded search is mirrored back, so that its squares are where the user put them, unless that
/// is too far out for JavaScript's numbers.
void write_search_story(text::Sink& out, const StoryInput& input, Trace trace);

/// `window` is the part of the board to show; it grows to hold the routes.
void write_meeting_story(text::Sink& out, const StoryInput& input,
                         const std::optional<Meeting>& meeting, Box window);

}  // namespace knightpath::explorer
