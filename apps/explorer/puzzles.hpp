#pragma once

#include "explorer/form.hpp"
#include "explorer/story.hpp"

namespace knightpath::explorer {

/// A JSON array of up to `count` random pairs of ends, `length` moves apart on the question's
/// board. In a position and on the infinite board the start stays. Throws `InvalidInput` if it
/// finds none.
void write_puzzles(text::Sink& out, const StoryInput& input, const Form& form);

}  // namespace knightpath::explorer
