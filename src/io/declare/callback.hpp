#pragma once

#include <memory>
#include <type_traits>
#include <utility>

namespace tickclash::io {

template <class Signature>
class Callback;

/// A std::function whose copies share the callable. The declarations hold a thousand lambdas, and
/// all that std::function instantiates for each would add minutes to every build.
template <class Result, class... Arguments>
class Callback<Result(Arguments...)> {
 public:
  Callback() = default;

  template <class Function>
    requires(!std::is_same_v<Function, Callback>)
  Callback(Function function)
      : function_(static_cast<const void*>(new Function(std::move(function))), &Delete<Function>),
        call_(&Call<Function>) {}

  explicit operator bool() const { return call_ != nullptr; }

  Result operator()(Arguments... arguments) const { return call_(function_.get(), arguments...); }

 private:
  template <class Function>
  static Result Call(const void* function, Arguments... arguments) {
    return (*static_cast<const Function*>(function))(arguments...);
  }

  template <class Function>
  static void Delete(const void* function) {
    delete static_cast<const Function*>(function);
  }

  std::shared_ptr<const void> function_;
  Result (*call_)(const void*, Arguments...) = nullptr;
};

}  // namespace tickclash::io
