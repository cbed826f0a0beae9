#include <nanobind/stl/string_view.h>

#include "bindings.hpp"
#include "text/strings.hpp"

namespace knightpath::python {
namespace {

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
      const std::string message =
          text::reworded(error.what(), {{"with --board", "with board="},
                                        {"add --origin 0", "use origin=0"},
                                        {"use --origin 1", "use origin=1"}});
      PyErr_SetString(static_cast<PyObject*>(python_type), message.c_str());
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
