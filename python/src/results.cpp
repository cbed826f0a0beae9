#include <fmt/core.h>
#include <nanobind/make_iterator.h>
#include <nanobind/ndarray.h>
#include <nanobind/stl/map.h>
#include <nanobind/stl/optional.h>
#include <nanobind/stl/string.h>
#include <nanobind/stl/vector.h>

#include "bindings.hpp"
#include "draw/picture.hpp"
#include "questions/field/field.hpp"
#include "text/sink.hpp"

namespace nanobind::detail {

/// Squares leave as tuples.
template <>
struct type_caster<knightpath::Square> {
  NB_TYPE_CASTER(knightpath::Square, const_name("tuple[int, int]"))

  static handle from_cpp(knightpath::Square square, rv_policy /*policy*/,
                         cleanup_list* /*cleanup*/) {
    return make_tuple(square.x, square.y).release();
  }
};

}  // namespace nanobind::detail

namespace knightpath::python {
namespace {

using namespace nb::literals;

std::string svg_of(const draw::Diagram& diagram) {
  return without_gil([&] { return draw::svg_picture(diagram); });
}

std::string text_of(const PyRoute& self) {
  return text::Sink().squares(self.route, self.diagram.notation).text();
}

nb::object item_of(const PyRoute& self, nb::handle index) {
  if (nb::isinstance<nb::slice>(index)) {
    return nb::cast(std::vector(self.route.begin(), self.route.end()))[index];
  }
  const std::int64_t size = std::ssize(self.route);
  const std::int64_t place = to_integer(index, "an index");
  if (place < -size || place >= size) throw nb::index_error("route index out of range");
  return nb::cast(*std::ranges::next(self.route.begin(), floor_mod(place, size)));
}

void bind_route(nb::module_& module) {
  nb::class_<PyRoute>(module, "Route",
                      "A lazy sequence of (x, y) squares, both ends included. Empty and false if "
                      "there is no route.")
      .def("__iter__",
           [](const PyRoute& self) {
             return nb::make_iterator<nb::rv_policy::move>(nb::type<PyRoute>(), "Iterator",
                                                           self.route.begin(), self.route.end());
           })
      .def("__len__", [](const PyRoute& self) { return self.route.size(); })
      .def("__getitem__", item_of, "index"_a, "Walks the route from its start.")
      .def_prop_ro(
          "moves",
          [](const PyRoute& self) { return self.route ? Moves{self.route.moves()} : std::nullopt; },
          "One less than the length, or None if there is no route.")
      .def("__str__", text_of)
      .def("__repr__",
           [](const PyRoute& self) {
             constexpr std::size_t most_listed = 20;
             if (self.route.size() > most_listed) {
               return fmt::format("<Route of {} moves>", self.route.moves());
             }
             return fmt::format("<Route {}>", self.route ? text_of(self) : "(none)");
           })
      .def("_repr_svg_", [](const PyRoute& self) {
        draw::Diagram diagram = self.diagram;
        if (self.route) diagram.routes = {self.route};
        return svg_of(diagram);
      });

  nb::class_<PyRoutes>(module, "_RouteIterator")
      .def("__iter__", [](nb::handle self) { return nb::borrow(self); })
      .def("__next__", [](PyRoutes& self) {
        if (self.place != Routes::end() && std::exchange(self.has_begun, true)) {
          // An interrupted step would leave the odometer half turned, so it ends the iteration.
          Routes::Iterator moving = std::exchange(self.place, {});
          self.place = ++moving;
        }
        if (self.place == Routes::end()) throw nb::stop_iteration();
        return PyRoute{*self.place, self.diagram};
      });
}

std::vector<Route> routes_of(const PyMeeting& self) {
  return without_gil([&] { return self.meeting.routes(); });
}

void bind_meeting(nb::module_& module) {
  nb::class_<PyMeeting>(module, "Meeting", "Where and when the pieces first share a square.")
      .def_prop_ro(
          "turns", [](const PyMeeting& self) { return self.meeting.turns; }, "The number of turns.")
      .def_prop_ro(
          "square", [](const PyMeeting& self) { return self.meeting.square; }, "Where they meet.")
      .def_prop_ro(
          "moves", [](const PyMeeting& self) { return self.meeting.moves(); },
          "The moves of all pieces together; a wait is not one.")
      .def_prop_ro(
          "routes",
          [](const PyMeeting& self) {
            std::vector<PyRoute> result;
            const draw::Diagram& all = self.diagram;
            for (const Route& route : routes_of(self)) {
              result.push_back({route, {all.board, all.notation, {*route.begin()}, all.goal}});
            }
            return result;
          },
          "For each piece, its start and its square after each turn.")
      .def("__repr__",
           [](const PyMeeting& self) {
             return fmt::format("<Meeting on {} at turn {}>",
                                self.diagram.notation(self.meeting.square), self.meeting.turns);
           })
      .def("_repr_svg_", [](const PyMeeting& self) {
        draw::Diagram diagram = self.diagram;
        diagram.routes = routes_of(self);
        return svg_of(diagram);
      });
}

nb::object array_of(nb::pointer_and_handle<PyField> self, nb::handle dtype, nb::handle copy) {
  const detail::FieldCells& cells = cells_of(self.p->field);
  const nb::ndarray<nb::numpy, const std::int32_t> view(
      cells.cells.get(),
      {static_cast<std::size_t>(cells.box.height()), static_cast<std::size_t>(cells.box.width())},
      self.h);
  return nb::module_::import_("knightpath._arrays")
      .attr("field_array")(view, cells.base, dtype, copy);
}

void bind_field(nb::module_& module) {
  nb::class_<PyField>(module, "Field",
                      "The distances from one square. numpy.asarray(field)[y - min_y, x - min_x] "
                      "has them all, with -1 for none.")
      .def(
          "at",
          [](const PyField& self, nb::handle square) {
            return self.field.at(self.board.setup->locate(to_square(square)));
          },
          "square"_a,
          "The fewest moves, or None if there is no route or the square is out of view.")
      .def_prop_ro(
          "bounds", [](const PyField& self) { return from_bounds(self.field.bounds()); },
          "((min_x, max_x), (min_y, max_y)) of the view.")
      .def(
          "histogram", [](const PyField& self) { return self.field.histogram(); },
          "For each distance that occurs, the number of squares at it.")
      .def("__array__", array_of, "dtype"_a = nb::none(), "copy"_a = nb::none())
      .def("__repr__",
           [](const PyField& self) {
             return fmt::format("<Field from {} over {}>",
                                self.diagram.notation(self.diagram.starts.front()),
                                describe(cells_of(self.field).box));
           })
      .def("_repr_svg_", [](const PyField& self) { return svg_of(self.diagram); });
}

}  // namespace

void bind_results(nb::module_& module) {
  bind_route(module);
  bind_meeting(module);
  bind_field(module);
}

}  // namespace knightpath::python
