#include "cli/question.hpp"

#include <fmt/core.h>
#include <unistd.h>

#include "cli/console.hpp"
#include "draw/picture.hpp"
#include "read/rows/square_list.hpp"

namespace knightpath::cli {

Question::Question(const Arguments& given)
    : arguments(given),
      format(read_format(given)),
      options(read_options(given)),
      setup(read_board_choice(given)),
      output(given.value("--output")) {
  if (format == "png" && output.is_terminal()) {
    throw InvalidInput("a PNG would garble the terminal; name a file with -o");
  }
  if (arguments.has("--show") && format != "text" && !wants_picture()) {
    throw InvalidInput(fmt::format("--show cannot be combined with {} output", format));
  }
}

text::PlacedSquares Question::placed_operands() const {
  std::vector<text::TypedSquare> squares;
  squares.reserve(arguments.operands.size());
  for (const std::string& operand : arguments.operands) {
    squares.push_back(text::parse_square(operand));
  }
  return setup.place(squares);
}

std::vector<text::TypedSquare> Question::listed_squares(std::string_view what) const {
  if (arguments.operands.empty()) {
    prompt_if_interactive(what);
    return text::read_squares(text::TextSource::standard_input(), text::PerLine::many,
                              setup.choice().map.has_value(), warn);
  }
  std::vector<text::TypedSquare> squares;
  for (const std::string& operand : arguments.operands) {
    const std::vector<text::TypedSquare> more = text::parse_squares(operand);
    squares.insert(squares.end(), more.begin(), more.end());
  }
  return squares;
}

draw::Diagram Question::diagram(const text::PlacedSquares& placed) const {
  return {.board = placed.board,
          .notation = placed.notation,
          .starts = {placed.squares.front()},
          .position = setup.choice().position};
}

void Question::draw(const draw::Diagram& diagram) {
  if (wants_picture()) {
    output << (format == "svg" ? draw::svg_picture(diagram) : draw::png_picture(diagram));
  } else {
    draw::write_terminal_picture(output, diagram, output.terminal());
  }
}

void prompt_if_interactive(std::string_view what) {
  if (isatty(STDIN_FILENO) != 0) tell(fmt::format("type {}, then Ctrl-D", what));
}

}  // namespace knightpath::cli
