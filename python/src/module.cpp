#include <nanobind/stl/string_view.h>

#include <array>
#include <knightpath/detail/fault.hpp>
#include <type_traits>

#include "bindings.hpp"

namespace knightpath::python {
namespace {

/// The error's message, with advice that names Python's keywords where they differ from C++'s.
std::string with_keywords(const Error& error) {
  const Fault fault = fault_of(error);
  switch (fault.remedy) {
    case Remedy::choose_a_board:
      return fault.fact + "; choose one with board=";
    case Remedy::choose_a_larger_board:
      return fault.fact + "; choose a larger one with board=";
    case Remedy::count_from_zero:
      return fault.fact + "; if you count from 0, use origin=0";
    case Remedy::count_from_one:
      return fault.fact + "; if you count from 1, use origin=1";
    case Remedy::take_a_remainder:
      return fault.fact + "; ask for its remainder with mod=";
    default:
      return error.what();
  }
}

template <class CppError>
nb::object bind_error(nb::module_& module, const std::string& name, const char* doc,
                      nb::handle bases) {
  nb::object type = nb::steal(
      PyErr_NewExceptionWithDoc(("knightpath." + name).c_str(), doc, bases.ptr(), nullptr));
  module.attr(name.c_str()) = type;
  const auto translate = [](const std::exception_ptr& thrown, void* python_type) {
    try {
      std::rethrow_exception(thrown);
    } catch (const CppError& error) {
      auto* const raised_type = static_cast<PyObject*>(python_type);
      const nb::object raised = nb::handle(raised_type)(with_keywords(error).c_str());
      if constexpr (std::is_same_v<CppError, LimitExceeded>) {
        constexpr std::array words{"memory", "time", "moves", "size"};
        raised.attr("limit") = words.at(static_cast<std::size_t>(error.limit()));
      }
      PyErr_SetObject(raised_type, raised.ptr());
    }
  };
  nb::register_exception_translator(translate, type.ptr());
  return type;
}

}  // namespace
}  // namespace knightpath::python

NB_MODULE(_core, module) {
  using namespace knightpath;
  using namespace knightpath::python;
  // What a daemon thread holds at exit is no leak.
  nb::set_leak_warnings(false);
  module.attr("__version__") = version;
  const nb::object base =
      bind_error<Error>(module, "Error", "The base of this package's errors.", PyExc_Exception);
  bind_error<InvalidInput>(module, "InvalidInput", "The question is malformed.",
                           nb::make_tuple(base, nb::handle(PyExc_ValueError)));
  bind_error<LimitExceeded>(
      module, "LimitExceeded",
      "The answer is past a limit: its limit is 'memory', 'time', 'moves' or 'size'.", base)
      .attr("limit") = "size";
  bind_boards(module);
  bind_results(module);
  bind_costs(module);
  bind_questions(module);
  bind_fields(module);
  bind_walks(module);
}
