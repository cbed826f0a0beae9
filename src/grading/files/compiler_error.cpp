#include "grading/files/compiler_error.hpp"

#include <fmt/format.h>

#include "text/strings.hpp"

namespace knightpath::grading {
namespace {

/// The 12 of "... file:12: ..."; or nothing.
std::string_view line_in_message(std::string_view message, std::string_view file) {
  const std::size_t found = message.find(std::string(file) + ":");
  if (found == text::npos) return "";
  message.remove_prefix(found + file.size() + 1);
  return message.substr(0, message.find_first_not_of("0123456789"));
}

}  // namespace

std::string reply_for_compiler_error(std::string_view messages, std::string_view file) {
  const std::string_view first_message = messages.substr(0, messages.find('\n'));
  std::string error;
  std::string_view line;
  // GCC names the student's line before an error in a header, and Clang after it.
  while (!messages.empty() && (error.empty() || line.empty())) {
    const std::string_view message = text::take_until(messages, '\n');
    if (const std::string_view found = line_in_message(message, file); !found.empty()) line = found;
    for (const std::string_view mark : {"error: ", "undefined reference"}) {
      const std::size_t start = message.find(mark);
      if (error.empty() && start != text::npos) error = message.substr(start);
    }
  }
  // javac says which name it cannot find only three lines later.
  constexpr std::string_view label = "symbol:";
  if (std::size_t start = messages.find(label); error.ends_with("symbol") && start != text::npos) {
    messages.remove_prefix(start + label.size());
    error += fmt::format(": {}", text::trimmed(text::take_until(messages, '\n')));
  }
  return fmt::format("broken {} {}", line.empty() ? "0" : line,
                     error.empty() ? first_message : error);
}

}  // namespace knightpath::grading
