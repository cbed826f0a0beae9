#include <fmt/core.h>

#include <CLI/CLI.hpp>
#include <algorithm>
#include <knightpath/error.hpp>
#include <knightpath/version.hpp>
#include <sstream>

#include "cli/command.hpp"
#include "cli/output.hpp"
#include "text/strings.hpp"

namespace knightpath::cli {
namespace {

// CLI11 would split `[3,4]` as a list, so such a word passes through it behind this mark.
constexpr char shield = '\x01';

std::vector<std::string> unshielded(std::vector<std::string> words) {
  for (std::string& word : words) {
    if (word.starts_with(shield)) word.erase(0, 1);
  }
  return words;
}

std::string examples_help(std::span<const Example> examples) {
  std::string text = "Examples:\n";
  for (const auto& [line, meaning] : examples) {
    text += fmt::format("  {:<54}  # {}\n", line, meaning);
  }
  return text;
}

class Formatter final : public CLI::Formatter {
 public:
  [[nodiscard]] std::string make_usage(const CLI::App* app, std::string /*name*/) const override {
    const auto command = std::ranges::find(commands(), app->get_name(), &Command::name);
    if (command == commands().end()) return "Usage: knight COMMAND [options]\n";
    return fmt::format("Usage: knight {}{}{} [options]\n", command->name,
                       command->operands.empty() ? "" : " ", command->operands);
  }
  [[nodiscard]] std::string make_positionals(const CLI::App* /*app*/) const override { return ""; }
  [[nodiscard]] std::string make_option_opts(const CLI::Option* option) const override {
    return option->get_type_size() == 0 || option->get_type_name().empty()
               ? ""
               : " " + option->get_type_name();
  }
};

void declare(CLI::App& app, const Command& command) {
  CLI::App& subcommand = *app.add_subcommand(command.name, command.summary);
  subcommand.group("Commands");
  subcommand.footer(fmt::format("{}{}", examples_help(command.examples),
                                command.operands.empty() ? "" : fmt::format("\n{}", squares_help)));
  subcommand.add_option("operands")->expected(0, -1)->allow_extra_args()->take_all();
  for (const Flag& flag : command.flags) {
    const std::string names =
        flag.short_name.empty() ? flag.name : flag.short_name + "," + flag.name;
    CLI::Option* option = flag.value.empty()
                              ? subcommand.add_flag(names)->disable_flag_override()
                              : subcommand.add_option(names)->type_name(flag.value)->take_all();
    option->description(flag.help)->group(flag.group);
  }
}

Arguments collect(const CLI::App& subcommand) {
  const Command& command = *std::ranges::find(commands(), subcommand.get_name(), &Command::name);
  Arguments arguments{&command, unshielded(subcommand.get_option("operands")->results())};
  for (const Flag& flag : command.flags) {
    const std::vector<std::string>& values = subcommand.get_option(flag.name)->results();
    if (values.size() > 1 && !flag.repeats && !flag.value.empty()) {
      throw InvalidInput(fmt::format("{} was given twice", flag.name));
    }
    if (!values.empty()) arguments.flags[flag.name] = unshielded(values);
  }
  const std::size_t count = arguments.operands.size();
  if (count < command.least_operands || count > command.most_operands) {
    throw InvalidInput(fmt::format("{} takes {}, but got {} argument{}; for example: {}",
                                   command.name,
                                   command.operands.empty() ? "only options" : command.operands,
                                   count, count == 1 ? "" : "s", command.examples.front().line));
  }
  return arguments;
}

}  // namespace

std::optional<Arguments> parse_command_line(std::span<char* const> words) {
  const std::string_view first = words.empty() ? "-" : words.front();
  if (!first.starts_with('-') &&
      std::ranges::find(commands(), first, &Command::name) == commands().end()) {
    throw InvalidInput(
        fmt::format("{} is not a command; see knight --help", text::in_quotes(first)));
  }
  CLI::App app{std::string(program_summary), "knight"};
  app.formatter(std::make_shared<Formatter>());
  app.get_formatter()->column_width(24);
  app.set_help_flag("-h,--help", "Show this help");
  app.set_version_flag("--version", fmt::format("knight {}", version), "Show the version");
  app.require_subcommand(0, 1);
  std::vector<Example> examples;
  for (const Command& command : commands()) {
    declare(app, command);
    examples.push_back(command.examples.front());
  }
  app.footer(fmt::format("{}\n{}\n{}\nFor a command's options: knight COMMAND --help",
                         examples_help(examples), squares_help, exit_help));

  std::vector<std::string> reversed(words.rbegin(), words.rend());
  for (std::string& word : reversed) {
    if (word.starts_with('[') || word.starts_with(shield)) word.insert(0, 1, shield);
  }
  try {
    app.parse(reversed);
  } catch (const CLI::Success& request) {
    std::ostringstream text;
    app.exit(request, text);
    Output output;
    output << text.str();
    output.finish();
    return std::nullopt;
  } catch (const CLI::ParseError& error) {
    std::string reason = error.what();
    std::erase(reason, shield);
    const auto chosen = app.get_subcommands();
    throw InvalidInput(fmt::format("{}; see knight {}--help", text::printable(reason),
                                   chosen.empty() ? "" : chosen.front()->get_name() + " "));
  }
  if (app.get_subcommands().empty()) {
    throw InvalidInput(fmt::format("a command is needed\n\n{}", app.help()));
  }
  return collect(*app.get_subcommands().front());
}

}  // namespace knightpath::cli
