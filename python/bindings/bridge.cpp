#include "bindings/bridge.hpp"

#include <chrono>
#include <thread>

namespace tickclash::python {
namespace {

/// Python's C functions throw nothing, so whatever unwinds one is the end of its thread.
template <class Function>
[[gnu::noinline]] void OrWaitForever(const Function& function) {
  struct Catcher {
    bool returned = false;
    ~Catcher() {
      if (returned) return;
      for (;;) std::this_thread::sleep_for(std::chrono::hours(1));
    }
  } catcher;
  function();
  catcher.returned = true;
}

nb::object Checked(PyObject* made) {
  if (made == nullptr) throw nb::python_error();
  return nb::steal(made);
}

nb::object Invoke(nb::handle callable, nb::handle arguments, nb::handle keywords) {
  PyObject* result = nullptr;
  OrWaitForever([&] { result = PyObject_Call(callable.ptr(), arguments.ptr(), keywords.ptr()); });
  return Checked(result);
}

}  // namespace

Value::Value(bool value) : object(nb::bool_(value)) {}
Value::Value(int value) : object(nb::int_(value)) {}
Value::Value(double value) : object(nb::float_(value)) {}
Value::Value(Decimal value) : Value(static_cast<double>(value.hundredths) / Decimal::kScale) {}
Value::Value(std::optional<int> value) : Value(value ? Value(*value) : Value()) {}
Value::Value(std::string_view value)
    : object(Checked(
          PyUnicode_DecodeUTF8(value.data(), static_cast<Py_ssize_t>(value.size()), "replace"))) {}

nb::handle ValueTypes() {
  static const nb::handle kTypes = nb::module_::import_("tickclash._values").release();
  return kTypes;
}

nb::object Make(const char* type, std::initializer_list<Field> fields) {
  const nb::dict keywords;
  for (const Field& field : fields) keywords[field.name] = field.value.object;
  return Invoke(nb::getattr(ValueTypes(), type), nb::tuple(), keywords);
}

nb::object Member(const char* type, int place) {
  return ValueTypes().attr("MEMBERS")[type][nb::int_(place)];
}

nb::object ToTuple(const nb::list& list) { return Checked(PyList_AsTuple(list.ptr())); }

std::string Raw(const nb::bytes& bytes) { return {bytes.c_str(), bytes.size()}; }

nb::object Call(nb::handle callable, std::initializer_list<Value> arguments) {
  return Invoke(callable, TupleOf(arguments, [](const Value& value) { return value; }), {});
}

WithoutGil::~WithoutGil() {
  OrWaitForever([this] { PyEval_RestoreThread(state_); });
}

WithGil::WithGil() {
  OrWaitForever([this] { state_ = PyGILState_Ensure(); });
}

void HeedSignals() {
  if (PyErr_CheckSignals() != 0) throw nb::python_error();
}

}  // namespace tickclash::python
