// Prints the library's knight formula as SMT-LIB definitions, for formula.py.

#include <iostream>
#include <knightpath/detail/knight_formula.hpp>

#include "symbolic.hpp"

namespace {

using proof::define;
using proof::Integer;

Integer unknown(const std::string& name) {
  std::cout << "(declare-const " << name << " Int)\n";
  return Integer(name);
}

template <class Function>
void define_function(const std::string& name, const Function& function) {
  const proof::Behaviour behaviour = proof::explore(function);
  define(name + ".value", "Int", behaviour.value);
  define(name + ".fits_64_bits", "Bool", behaviour.fits_64_bits);
}

}  // namespace

int main() {
  namespace detail = knightpath::detail;
  namespace generic = detail::generic;
  using Axis = generic::Axis<Integer>;
  const Axis x{unknown("min_x"), unknown("max_x"), unknown("from_x"), unknown("to_x")};
  const Axis y{unknown("min_y"), unknown("max_y"), unknown("from_y"), unknown("to_y")};
  define("no_route", "Int", Integer(detail::no_route).term());
  define("max_coordinate", "Int", Integer(knightpath::max_coordinate).term());
  define("far_edge", "Int", Integer(detail::far_edge).term());
  define("edge_reach", "Int", Integer(detail::knight_edge_reach).term());
  define_function("lower_bound", [&] { return generic::lower_bound(x.gap(), y.gap()); });
  define_function("on_plane", [&] { return generic::on_plane(x.gap(), y.gap()); });
  define_function("in_box", [&] { return generic::in_box(x, y); });
}
