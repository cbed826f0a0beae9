#include "questions/field/field.hpp"

#include <utility>

#include "cli/question.hpp"
#include "write/json.hpp"

namespace knightpath::cli {
namespace {

/// Calls `write_row` for each row in picture order, with a function that visits the row's cells.
template <class WriteRow>
void for_each_row(const Field& field, YAxis y_axis, WriteRow write_row) {
  const detail::FieldCells& cells = cells_of(field);
  for (std::int64_t row = 0; row < cells.box.height(); ++row) {
    const std::size_t first = index_in(cells.box, draw::square_at(cells.box, y_axis, 0, row));
    write_row([&](auto write_cell) {
      for (std::size_t column = 0; std::cmp_less(column, cells.box.width()); ++column) {
        write_cell(cells.at(first + column));
      }
    });
  }
}

void write_csv(text::Sink& out, const Field& field, YAxis y_axis) {
  for_each_row(field, y_axis, [&out](auto for_each_cell) {
    std::string_view gap;
    for_each_cell([&](Moves moves) { out << std::exchange(gap, ",") << moves.value_or(-1); });
    out << "\n";
  });
}

void write_json(text::Sink& out, const Field& field, const text::PlacedSquares& placed,
                bool as_histogram) {
  text::Json json(out, placed.notation);
  json.line([&] {
    json.key("from").square(placed.squares.front()).key("window").window(cells_of(field).box);
    if (as_histogram) {
      json.key("histogram").array([&] {
        for (const auto& entry : field.histogram()) {
          json.array([&] { json.number(entry.first).number(entry.second); });
        }
      });
      return;
    }
    json.key("rows").array([&] {
      for_each_row(field, placed.notation.y_axis, [&json](auto for_each_cell) {
        json.array([&] { for_each_cell([&json](Moves moves) { json.number(moves); }); });
      });
    });
  });
}

ExitCode run(const Arguments& arguments) {
  arguments.forbid_together("--histogram", "--show");
  Question question(arguments);
  const bool as_histogram = arguments.has("--histogram");
  if (as_histogram && question.wants_picture()) {
    throw InvalidInput("--histogram writes only text, csv or json");
  }
  const text::PlacedSquares placed = question.placed_operands();
  View view{arguments.parsed("--window", text::parse_ranges).value_or(Bounds{}),
            arguments.integer("--within", 0)};
  if (placed.notation.row_first) std::swap(view.window.x, view.window.y);
  draw::Diagram diagram = question.diagram(placed);
  const Field& distances =
      diagram.field.emplace(field(placed.board, placed.squares.front(), view, question.options));

  if (question.format == "json") {
    write_json(question.output, distances, placed, as_histogram);
  } else if (as_histogram) {
    for (const auto& [moves, squares] : distances.histogram()) {
      question.output << moves << (question.format == "csv" ? "," : " ") << squares << "\n";
    }
  } else if (question.format == "csv") {
    write_csv(question.output, distances, placed.notation.y_axis);
  } else if (question.wants_picture() || arguments.has("--show")) {
    question.draw(diagram);
  } else {
    draw::write_terminal_picture(question.output, diagram, {});
  }
  return question.finish();
}

}  // namespace

Command field_command() {
  return {"field",
          "The distance from one square to every other",
          "FROM",
          1,
          1,
          question_flags({"text", "json", "csv", "svg", "png"},
                         {{"--window", "RANGES", "Show only these squares, like -5..5,0..9"},
                          {"--within", "N", "Show only the squares at most N moves away"},
                          {"--histogram", "", "Print how many squares are at each distance"},
                          show_flag()}),
          {{"knight field d4", "as a grid"},
           {"knight field 0,0 --within 5 --histogram", "the size of each ring"},
           {"knight field 1,1 --board 200 -o heat.png", "as a heat map"}},
          run};
}

}  // namespace knightpath::cli
