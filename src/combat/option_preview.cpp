#include "combat/option_preview.hpp"

#include <optional>

#include "combat/engine/gauge.hpp"
#include "combat/engine/questions.hpp"

namespace tickclash {
namespace {

/// Measures the first effects to run after an answer, which are the option's.
class OptionGauge final : public engine::Probe {
 public:
  explicit OptionGauge(const std::vector<Effect>& effects) : effects_(effects) {}

  void BeforeEffect(const FightState& fight, const engine::Scope& scope,
                    const Effect& effect) override {
    if (!gauge_) {
      target_ = scope.chosen;
      gauge_.emplace(scope.user, target_).Watch(fight, scope, effects_);
    }
    gauge_->BeforeEffect(fight, scope, effect);
  }
  void AmountChanged(const Effect& effect, ActorId target, int amount) override {
    if (gauge_) gauge_->AmountChanged(effect, target, amount);
  }
  ActionPreview Result() const {
    return gauge_ ? ActionPreview{.target = target_, .effects = gauge_->effects()}
                  : ActionPreview{};
  }

 private:
  const std::vector<Effect>& effects_;
  ActorId target_;
  std::optional<engine::Gauge> gauge_;
};

}  // namespace

ActionPreview PreviewOption(const FightState& fight, int answer) {
  const Question& question = fight.question;
  OptionGauge gauge(question.effect->flow.options[question.options[answer]].effects);
  FightState copy;
  CopyUsed(copy, fight);
  engine::ResampleHidden(copy, 0);
  engine::PlainDice dice;
  engine::Engine engine(copy, nullptr, &dice);
  engine.probe = &gauge;
  engine.deathless = engine::Deathless::kEveryone;
  engine::Obey(engine, Command::Answer(answer));
  return gauge.Result();
}

}  // namespace tickclash
