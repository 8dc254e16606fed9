#pragma once

#include <initializer_list>
#include <string>

#include "combat/variables.hpp"
#include "combat/verbs.hpp"
#include "defs/moments.hpp"

namespace tickclash::test {

/// Cards, statuses and enemies in a random pack. Even-numbered statuses are timed.
inline constexpr int kEach = 5;

enum class Context : std::uint8_t { kCard, kMove, kTrigger, kCardTrigger, kKeyword };

/// Writes random effects as YAML. Actions, targets, variables and the rest come from the engine's
/// own declarations, so a new one is tried as soon as it is declared.
class EffectWriter {
 public:
  explicit EffectWriter(Seed seed) : random_(seed) {}

  std::string Take() { return std::move(yaml_); }

  EffectWriter& Put(std::string_view text) {
    yaml_ += text;
    return *this;
  }
  bool Sometimes(int percent) { return random_.Below(100) < percent; }
  std::string_view OneOf(std::initializer_list<std::string_view> options) {
    return options.begin()[random_.Below(static_cast<int>(options.size()))];
  }
  template <class Enum>
  Enum Any() {
    return static_cast<Enum>(random_.Below(static_cast<int>(Keywords<Enum>().size())));
  }
  void Number(std::string_view before, int low, int high) {
    Put(before).Put(std::to_string(random_.Between(low, high)));
  }
  void Numbered(std::string_view before) { Number(before, 0, kEach - 1); }
  void Maybe(int percent, std::string_view before, int low, int high) {
    if (Sometimes(percent)) Number(before, low, high);
  }
  template <class Step>
  void Repeat(int low, int high, Step step) {
    for (int left = random_.Between(low, high); left > 0; --left) step();
  }

  void Value(Context context);
  void Filter(Context context);
  /// One list of an action, which chooses an ally if `allied` and else an enemy.
  void List(Context context);
  /// The only list of an action.
  void Effects(Context context);

  bool allied = false;

 private:
  void Variable(Context context);
  void ArgumentOf(const VariableInfo& info);
  void Comparison(Context context);
  Aim AimFor(Verb verb);
  void Selector(Verb verb, Context context);
  void Key(std::string_view key, bool required, const VerbDef& verb, Context context);
  void Form(Verb verb, Context context);
  void Effect(Context context);

  Random random_;
  std::string yaml_;
  int depth_ = 0;
};

}  // namespace tickclash::test
