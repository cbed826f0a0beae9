#include "cli/command.hpp"

#include <fmt/ranges.h>

#include <algorithm>
#include <array>
#include <knightpath/error.hpp>

#include "text/numbers.hpp"
#include "text/strings.hpp"

namespace knightpath::cli {

std::span<const Command> commands() {
  static const std::array all{distance_command(), path_command(),   count_command(),
                              meet_command(),     field_command(),  check_command(),
                              trace_command(),    tests_command(),  grade_command(),
                              batch_command(),    explore_command()};
  return all;
}

std::span<const std::string> Arguments::values(std::string_view flag) const {
  const auto found = flags.find(flag);
  if (found == flags.end()) return {};
  return found->second;
}

std::optional<std::string> Arguments::value(std::string_view flag) const {
  if (values(flag).empty()) return std::nullopt;
  return values(flag).back();
}

void Arguments::for_each_value(std::string_view flag,
                               const std::function<void(const std::string&)>& use) const {
  try {
    std::ranges::for_each(values(flag), use);
  } catch (const InvalidInput& error) {
    throw InvalidInput(fmt::format("{}: {}", flag, error.what()));
  }
}

std::optional<std::int64_t> Arguments::integer(std::string_view flag, std::int64_t least,
                                               std::int64_t most) const {
  return parsed(flag, [=](const std::string& text) {
    const std::int64_t number = text::parse_integer(text::trimmed(text));
    if (number < least) {
      throw InvalidInput(fmt::format("{} is too small; the least is {}", number, least));
    }
    if (number > most) {
      throw InvalidInput(fmt::format("{} is too large; the most is {}", number, most));
    }
    return number;
  });
}

std::string Arguments::choice(std::string_view flag) const {
  const std::vector<std::string>& choices =
      std::ranges::find(command->flags, flag, &Flag::name)->suggestions;
  std::string chosen = text::lowered(value(flag).value_or(choices.front()));
  if (std::ranges::count(choices, chosen) == 0) {
    throw InvalidInput(fmt::format("{}: {} is not one of {}", flag, text::in_quotes(chosen),
                                   fmt::join(choices, ", ")));
  }
  return chosen;
}

void Arguments::forbid_together(std::string_view flag, std::string_view other) const {
  if (has(flag) && has(other)) {
    throw InvalidInput(fmt::format("{} cannot be combined with {}", flag, other));
  }
}

void Arguments::require_with(std::string_view flag, std::string_view other) const {
  if (has(flag) && !has(other)) throw InvalidInput(fmt::format("{} needs {}", flag, other));
}

}  // namespace knightpath::cli
