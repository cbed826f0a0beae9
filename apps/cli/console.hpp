#pragma once

#include <knightpath/options.hpp>
#include <string>
#include <string_view>

// Standard error: messages, and a progress line that appears only on a terminal. Thread-safe.
namespace knightpath::cli {

/// A library message, with its settings spelled as the command's flags.
std::string with_flag_names(std::string message);

/// Writes `knight: message`.
void tell(std::string_view message);
void warn(const std::string& message);

/// Stays silent for the first half second. A total of 0 means that `done` counts bytes of a stream.
void show_progress(Progress progress);
void clear_progress();

bool shows_progress();

}  // namespace knightpath::cli
