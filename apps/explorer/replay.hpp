#pragma once

#include "explorer/story.hpp"

namespace knightpath::explorer {

/// One HTML file that holds the viewer and this search, and needs nothing else.
void write_replay(text::Sink& out, const StoryInput& input, const Trace& trace);

}  // namespace knightpath::explorer
