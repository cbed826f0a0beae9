#include <nanobind/stl/string_view.h>

#include "bindings.hpp"
#include "support/fault.hpp"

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
      PyErr_SetString(static_cast<PyObject*>(python_type), with_keywords(error).c_str());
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
  module.attr("__version__") = version;
  const nb::object base =
      bind_error<Error>(module, "Error", "The base of this package's errors.", PyExc_Exception);
  bind_error<InvalidInput>(module, "InvalidInput", "The question is malformed.",
                           nb::make_tuple(base, nb::handle(PyExc_ValueError)));
  bind_error<LimitExceeded>(module, "LimitExceeded",
                            "The answer is past a limit, which the message names.", base);
  bind_boards(module);
  bind_results(module);
  bind_questions(module);
}
