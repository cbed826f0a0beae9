#pragma once

#include "cli/flags.hpp"
#include "cli/output.hpp"
#include "draw/diagram.hpp"

namespace knightpath::cli {

/// What every command that answers a question works with.
struct Question {
  explicit Question(const Arguments& given);

  /// The operands, each of which is one square, on their board.
  [[nodiscard]] text::PlacedSquares placed_operands() const;

  /// The squares of all the operands, any of which may hold several; or else of standard input.
  [[nodiscard]] std::vector<text::TypedSquare> listed_squares(std::string_view what) const;

  [[nodiscard]] bool wants_picture() const { return format == "svg" || format == "png"; }

  /// A diagram of the board, with the first square as the only start.
  [[nodiscard]] draw::Diagram diagram(const text::PlacedSquares& placed) const;

  /// In the output format, or for a terminal if that is text.
  void draw(const draw::Diagram& diagram);

  ExitCode finish(ExitCode code = ExitCode::answered) {
    output.finish();
    return code;
  }

  const Arguments& arguments;
  std::string format;
  Options options;
  text::BoardSetup setup;
  Output output;
};

/// Tells someone at a terminal that the command is waiting for them.
void prompt_if_interactive(std::string_view what);

}  // namespace knightpath::cli
