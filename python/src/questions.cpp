#include <nanobind/ndarray.h>
#include <nanobind/stl/optional.h>
#include <nanobind/stl/string.h>

#include "bindings.hpp"

namespace knightpath::python {
namespace {

using namespace nb::literals;

/// With no board, chess names mean 8x8 and numbers the infinite board.
const PyBoard& or_default(const PyBoard* board) {
  static const PyBoard unchosen{text::BoardChoice{}};
  return board != nullptr ? *board : unchosen;
}

struct Question {
  Question(std::span<const text::TypedSquare> squares, const PyBoard* given,
           const nb::kwargs& keywords)
      : board(or_default(given)),
        placed(board.setup->place(squares)),
        options(to_options(keywords)) {}
  Question(nb::handle start, nb::handle target, const PyBoard* given, const nb::kwargs& keywords)
      : Question(std::array{to_square(start), to_square(target)}, given, keywords) {}

  /// Calls one of the library's questions about two squares.
  template <class Ask>
  [[nodiscard]] auto ask(Ask question) const {
    return without_gil(
        [&] { return question(placed.board, placed.squares[0], placed.squares[1], options); });
  }

  [[nodiscard]] draw::Diagram diagram(std::optional<Square> goal) const {
    return {.board = placed.board,
            .notation = placed.notation,
            .starts = {placed.squares.front()},
            .goal = goal,
            .position = board.position};
  }

  const PyBoard& board;
  text::PlacedSquares placed;
  Options options;
};

Moves ask_distance(nb::handle start, nb::handle target, const PyBoard* board,
                   const nb::kwargs& keywords) {
  const Question question(start, target, board, keywords);
  const auto& [on, notation, squares] = question.placed;
  // Letting go of the GIL would cost more than the formula does.
  if (Solver(on, question.options).answers_by_formula()) {
    return distance(on, squares[0], squares[1], question.options);
  }
  return question.ask(distance);
}

PyRoute ask_route(nb::handle start, nb::handle target, const PyBoard* board,
                  const nb::kwargs& keywords) {
  const Question question(start, target, board, keywords);
  return {question.ask(route), question.diagram(question.placed.squares[1])};
}

PyRoutes ask_routes(nb::handle start, nb::handle target, const PyBoard* board,
                    const nb::kwargs& keywords) {
  const Question question(start, target, board, keywords);
  const auto first_route = [](const auto&... arguments) { return routes(arguments...).begin(); };
  return {question.ask(first_route), false, question.diagram(question.placed.squares[1])};
}

nb::object ask_count(nb::handle start, nb::handle target, const PyBoard* board,
                     const nb::kwargs& keywords) {
  // Hexadecimal converts in linear time, and Python puts no limit on its length.
  const std::string digits =
      Question(start, target, board, keywords).ask(count_routes).to_string(16);
  return nb::steal(PyLong_FromString(digits.c_str(), nullptr, 16));
}

std::optional<PyMeeting> ask_meet(nb::handle squares, const PyBoard* board, bool wait,
                                  const std::string& minimize, const nb::kwargs& keywords) {
  if (minimize != "turns" && minimize != "moves") {
    throw InvalidInput("minimize must be 'turns' or 'moves'");
  }
  const Question question(to_squares(squares), board, keywords);
  const MeetRules rules{wait, minimize == "moves" ? Minimize::moves : Minimize::turns};
  const auto meeting = without_gil([&] {
    return meet(question.placed.board, question.placed.squares, rules, question.options);
  });
  if (!meeting) return std::nullopt;
  PyMeeting result{*meeting, question.diagram(meeting->square)};
  result.diagram.starts = question.placed.squares;
  return result;
}

PyField ask_field(nb::handle start, const PyBoard* board, nb::handle window, nb::handle within,
                  const nb::kwargs& keywords) {
  const Question question(std::array{to_square(start)}, board, keywords);
  const View view{to_bounds(window),
                  within.is_none() ? std::nullopt : std::optional(to_integer(within, "within"))};
  draw::Diagram diagram = question.diagram(std::nullopt);
  diagram.field = without_gil([&] {
    return field(question.placed.board, question.placed.squares[0], view, question.options);
  });
  return {*diagram.field, question.board, diagram};
}

template <class T>
void bind_distances(nb::module_& module) {
  using Column = nb::ndarray<const T, nb::ndim<1>, nb::c_contig, nb::device::cpu>;
  using Answers = nb::ndarray<T, nb::ndim<1>, nb::c_contig, nb::device::cpu>;
  module.def(
      "_fill_distances",
      [](const Column& from_x, const Column& from_y, const Column& to_x, const Column& to_y,
         const Answers& out, const PyBoard* board, const nb::kwargs& keywords) {
        const auto span = [](const auto& array) { return std::span(array.data(), array.size()); };
        const Options options = to_options(keywords);
        const nb::gil_scoped_release release;
        distances(or_default(board).board(),
                  Pairs<T>{span(from_x), span(from_y), span(to_x), span(to_y)}, span(out), options);
      },
      "from_x"_a.noconvert(), "from_y"_a.noconvert(), "to_x"_a.noconvert(), "to_y"_a.noconvert(),
      "out"_a.noconvert(), "board"_a.none(), "options"_a);
}

}  // namespace

void bind_questions(nb::module_& module) {
  const auto about_two_squares = [&module](const char* name, auto function, const char* doc) {
    module.def(name, function, "start"_a, "target"_a, "board"_a = nb::none(), "options"_a, doc);
  };
  about_two_squares("distance", ask_distance, "The fewest moves, or None if there is no route.");
  about_two_squares("route", ask_route, "One shortest route; it is empty if there is none.");
  about_two_squares("routes", ask_routes,
                    "An iterator over every shortest route, in a fixed order.");
  about_two_squares("count_routes", ask_count, "The number of shortest routes, exactly.");
  module.def("meet", ask_meet, "squares"_a, "board"_a = nb::none(), nb::kw_only(), "wait"_a = true,
             "minimize"_a = "turns", "options"_a,
             "The meeting with the fewest 'turns' or total 'moves', or None if the pieces cannot "
             "all meet.");
  module.def("field", ask_field, "start"_a, "board"_a = nb::none(), nb::kw_only(),
             "window"_a = nb::none(), "within"_a = nb::none(), "options"_a,
             "The distance to every square. An unbounded board needs a view:\n"
             "window=((min_x, max_x), (min_y, max_y)), or within, a number of moves.");
  bind_distances<std::int32_t>(module);
  bind_distances<std::int64_t>(module);
}

}  // namespace knightpath::python
