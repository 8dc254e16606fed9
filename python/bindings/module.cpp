#include "bindings/bridge.hpp"
#include "cli/options.hpp"
#include "platform/files.hpp"

namespace tickclash::python {
namespace {

void Translate(const std::exception_ptr& thrown, void* wrong_call) {
  const auto raise = [](PyObject* type, const std::exception& error) {
    PyErr_SetObject(type, Value(error.what()).object.ptr());
  };
  try {
    std::rethrow_exception(thrown);
  } catch (const cli::UsageError& error) {
    raise(static_cast<PyObject*>(wrong_call), error);
  } catch (const platform::FileError& error) {
    raise(PyExc_OSError, error);
  }
}

}  // namespace
}  // namespace tickclash::python

// Its classes have no constructors, so Python can hold only instances that the engine made.
NB_MODULE(_core, module) {  // NOLINT: the macro's own names and globals.
  using namespace tickclash::python;
  // Objects that a daemon thread holds at exit are no fault.
  nb::set_leak_warnings(false);
  nb::object wrong_call = nb::getattr(ValueTypes(), "WrongCall");
  nb::register_exception_translator(Translate, wrong_call.release().ptr());
  module.attr("VERSION") = TICKCLASH_VERSION;
  BindWorld(module);
  BindFight(module);
  BindRun(module);
  BindStudies(module);
  BindBatch(module);
}
