#pragma once

#include <nanobind/nanobind.h>
#include <nanobind/stl/optional.h>
#include <nanobind/stl/pair.h>
#include <nanobind/stl/string.h>
#include <nanobind/stl/vector.h>

#include <initializer_list>
#include <optional>
#include <string>
#include <string_view>

#include "core/decimal.hpp"
#include "defs/table.hpp"

/// How C++ makes the values of `tickclash._values`, and shares the interpreter.
namespace tickclash::python {

namespace nb = nanobind;

/// Whatever a field can hold, as Python has it. Bytes that are no UTF-8 become U+FFFD.
struct Value {
  Value() = default;
  Value(nb::object value) : object(std::move(value)) {}
  Value(bool value);
  Value(int value);
  Value(double value);
  Value(Decimal value);
  Value(std::optional<int> value);
  Value(std::string_view value);
  Value(const std::string& value) : Value(std::string_view(value)) {}
  Value(const char* value) : Value(std::string_view(value)) {}

  nb::object object = nb::none();
};

struct Field {
  const char* name;
  Value value;
};

/// `tickclash._values`. The module calls this as it is imported.
nb::handle ValueTypes();
/// An instance of that dataclass.
nb::object Make(const char* type, std::initializer_list<Field> fields);
/// The member at this place of that enum.
nb::object Member(const char* type, int place);

nb::object ToTuple(const nb::list& list);
nb::object TupleOf(const auto& items, const auto& convert) {
  nb::list list;
  for (const auto& item : items) list.append(Value(convert(item)).object);
  return ToTuple(list);
}

/// None for an empty id.
template <class Def>
Value IdOf(const Table<Def>& table, Id<Def> id) {
  return id ? Value(table[id].id) : Value();
}
template <class Def>
nb::object IdsOf(const Table<Def>& table, const std::vector<Id<Def>>& ids) {
  return TupleOf(ids, [&](Id<Def> id) { return IdOf(table, id); });
}

std::string Raw(const nb::bytes& bytes);

// A Python that is shutting down ends any other thread that wants the interpreter by unwinding it,
// which C++ does not survive. Through these three such a thread waits for the end instead.

nb::object Call(nb::handle callable, std::initializer_list<Value> arguments);

class WithoutGil {
 public:
  WithoutGil() : state_(PyEval_SaveThread()) {}
  WithoutGil(const WithoutGil&) = delete;
  WithoutGil& operator=(const WithoutGil&) = delete;
  ~WithoutGil();

 private:
  PyThreadState* state_;
};

class WithGil {
 public:
  WithGil();
  WithGil(const WithGil&) = delete;
  WithGil& operator=(const WithGil&) = delete;
  ~WithGil() { PyGILState_Release(state_); }

 private:
  PyGILState_STATE state_;
};

/// Runs Python's signal handlers, and throws what they raise.
void HeedSignals();

// The parts of the module.
void BindWorld(nb::module_& module);
void BindFight(nb::module_& module);
void BindRun(nb::module_& module);
void BindStudies(nb::module_& module);
void BindBatch(nb::module_& module);

}  // namespace tickclash::python
