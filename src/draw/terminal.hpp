#pragma once

#include <optional>

#include "draw/diagram.hpp"
#include "text/sink.hpp"

namespace knightpath::draw {

struct Terminal {
  /// The width to fit into, by letting one cell stand for several squares. None means any width.
  std::optional<std::int64_t> columns = std::nullopt;
  bool has_colour = false;
};

/// A grid with coordinates. Routes show as move numbers, walls as `#` and other squares as `.`.
/// A stop has a `*`. The options' stop token, progress and time limit apply.
void write_terminal_picture(text::Sink& out, const Diagram& diagram, const Terminal& terminal,
                            const Options& options = {});

}  // namespace knightpath::draw
