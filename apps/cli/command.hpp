#pragma once

#include <cstdint>
#include <functional>
#include <limits>
#include <map>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

// The command's own definitions, from which parsing, help, the man page and completion all follow.
namespace knightpath::cli {

enum class ExitCode : std::uint8_t {
  answered = 0,
  rejected = 1,
  bad_input = 2,
  past_limit = 3,
  internal_error = 70,
};

struct Flag {
  std::string name;
  /// What help calls the value; empty for a switch. "FILE" is completed as a path.
  std::string value;
  std::string help;
  /// Values to offer in completion.
  std::vector<std::string> suggestions = {};
  bool repeats = false;
  std::string short_name = {};
  std::string group = "Options";
};

struct Example {
  std::string line;
  std::string meaning;
};

struct Arguments;

struct Command {
  static constexpr std::size_t unlimited = std::numeric_limits<std::size_t>::max();

  std::string name;
  std::string summary;
  std::string operands;
  std::size_t least_operands;
  std::size_t most_operands;
  std::vector<Flag> flags;
  std::vector<Example> examples;
  std::function<ExitCode(const Arguments&)> run;
  /// Whether help should say how squares are written.
  bool takes_squares = true;
  /// Whether the words after `--` are another program's command line.
  bool runs_program = false;
};

/// A command line, still as text.
struct Arguments {
  const Command* command = nullptr;
  std::vector<std::string> operands = {};
  std::map<std::string, std::vector<std::string>, std::less<>> flags = {};
  /// The words after `--`, if the command runs a program.
  std::vector<std::string> program = {};

  [[nodiscard]] bool has(std::string_view flag) const { return flags.contains(flag); }
  [[nodiscard]] std::span<const std::string> values(std::string_view flag) const;
  [[nodiscard]] std::optional<std::string> value(std::string_view flag) const;

  /// The flag's value through a parser, whose `InvalidInput` is made to name the flag.
  template <class Parse>
  [[nodiscard]] auto parsed(std::string_view flag, Parse parse) const {
    std::optional<decltype(parse(std::string{}))> result;
    for_each_value(flag, [&](const std::string& text) { result = parse(text); });
    return result;
  }
  void for_each_value(std::string_view flag,
                      const std::function<void(const std::string&)>& use) const;

  [[nodiscard]] std::optional<std::int64_t> integer(
      std::string_view flag, std::int64_t least,
      std::int64_t most = std::numeric_limits<std::int64_t>::max()) const;

  /// The value, which must be one of the flag's suggestions; or else the first of them.
  [[nodiscard]] std::string choice(std::string_view flag) const;

  /// Each throws `InvalidInput` if the first flag is there, with the second or without it.
  void forbid_together(std::string_view flag, std::string_view other) const;
  void require_with(std::string_view flag, std::string_view other) const;
};

inline constexpr std::string_view program_summary = "Shortest knight paths, exact on every board.";
inline constexpr std::string_view squares_help =
    "Squares are chess names (a1) or numbers (3,4). With no board given, names mean the 8x8 board\n"
    "and numbers the infinite one. No route is an answer: -1.";
inline constexpr std::string_view exit_help =
    "Exit codes: 0 answered; 1 check or grade said no; 2 bad input; 3 past a limit;\n"
    "70 a fault of knight itself.";

std::span<const Command> commands();

Command distance_command();
Command path_command();
Command count_command();
Command meet_command();
Command field_command();
Command check_command();
Command trace_command();
Command tests_command();
Command grade_command();
Command batch_command();
Command explore_command();

/// Nothing if help or the version was asked for, and has been printed. Throws `InvalidInput`.
std::optional<Arguments> parse_command_line(std::span<char* const> words);

}  // namespace knightpath::cli
