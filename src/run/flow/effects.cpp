#include "run/flow/effects.hpp"

#include "run/flow/actions.hpp"

namespace tickclash {
namespace {

class Interpreter {
 public:
  Interpreter(RunContext& context, RunScript& script) : context_(context), script_(script) {}

  void Run() {
    while (!script_.tasks.empty() && TakeStep()) {
      RunTask task = script_.tasks.back();
      script_.tasks.pop_back();
      if (task.kind == RunTask::Kind::kJudge) {
        Judge(task);
      } else if (task.kind == RunTask::Kind::kCount) {
        script_.Set(task.effect->flow.as, script_.done - task.number);
      } else {
        if (--task.number > 0) script_.tasks.push_back(task);
        Do(task, nullptr);
      }
    }
  }

 private:
  RunReading Reading(const Companion* who = nullptr) const {
    return {context_.game, context_.run, &script_, who, &context_};
  }

  bool TakeStep() {
    if (context_.steps_left == 0) context_.Meet(RunLimit::kSteps);
    if (context_.steps_left == 0 || context_.over()) return false;
    --context_.steps_left;
    return true;
  }

  bool Passes(const RunEffect& effect, const Companion* who) const {
    if (context_.over() || !Reading(who).Holds(effect.condition)) return false;
    return !effect.chance ||
           context_.NewStream(RunStream::kChances).Roll(ChanceOf(Reading(who), effect));
  }

  void Judge(const RunTask& task) {
    const RunEffect& effect = *task.effect;
    if (effect.flow.as) script_.tasks.push_back({&effect, RunTask::Kind::kCount, script_.done});
    bool passed = false;
    ForEachTarget(context_.run, effect, [&](Companion* who) {
      if (!Passes(effect, who)) return;
      passed = true;
      int times = effect.flow.repeat ? Reading(who).Value(*effect.flow.repeat) : 1;
      times = context_.Within(times, kMaxRepeats, RunLimit::kRepeats);
      if (effect.aim != RunAim::kPlayer) {
        // Only health has other targets, and that never asks.
        for (; times > 0 && TakeStep(); --times) Do(task, who);
      } else if (times > 0) {
        script_.tasks.push_back({&effect, RunTask::Kind::kPerform, times, task.bonus});
      }
    });
    if (!passed) script_.Push(effect.flow.otherwise);
  }

  void Do(const RunTask& task, Companion* who) {
    const RunEffect& effect = *task.effect;
    if (effect.verb == RunVerb::kGroup) {
      script_.Push(effect.flow.effects);
    } else if (effect.verb == RunVerb::kLet) {
      for (const NamedValue& named : effect.flow.lets)
        script_.Set(named.var, Reading().Value(named.value));
    } else if (effect.verb == RunVerb::kChoose) {
      Ask(effect);
    } else {
      const int done = DoAction(context_, script_, effect, who, task.bonus);
      AddCapped(script_.done, std::abs(done));
    }
  }

  void Ask(const RunEffect& effect) {
    const RunReading reading{context_.game, context_.run, &script_};
    std::vector<int> left_out;
    if (effect.among) {
      left_out =
          RollLeftOut(context_, OpenOptions(reading, effect),
                      std::max(0, Reading().Value(*effect.among)), CountOf(effect.flow.options));
    }
    const std::vector<int> open = OpenOptions(reading, effect, left_out);
    if (open.size() == 1) script_.Push(effect.flow.options[open.front()].effects);
    if (open.size() > 1)
      context_.run.choices.push_back({&effect, script_.Suspend(), std::move(left_out)});
  }

  RunContext& context_;
  RunScript& script_;
};

}  // namespace

void Perform(RunContext& context, RunScript script) {
  const FollowedPlaces followed(context, {&script.event.place, 1});
  Interpreter(context, script).Run();
}

void RunEffects(RunContext& context, const std::vector<RunEffect>& effects,
                const RunHappening& event) {
  RunScript script{.event = event};
  script.Push(effects);
  Perform(context, std::move(script));
}

Decimal ChanceOf(const RunReading& reading, const RunEffect& effect) {
  if (!effect.chance_formula) return effect.chance.value_or(kOne);
  return std::clamp(DecimalValue(*effect.chance_formula, reading), Decimal{}, kOne);
}

std::vector<int> OpenOptions(const RunReading& reading, const RunEffect& effect,
                             const std::vector<int>& left_out) {
  std::vector<int> open;
  for (int index = 0; index < CountOf(effect.flow.options); ++index) {
    if (!Contains(left_out, index) && reading.Holds(effect.flow.options[index].condition))
      open.push_back(index);
  }
  return open;
}

}  // namespace tickclash
