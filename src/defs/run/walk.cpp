#include "defs/run/walk.hpp"

#include "defs/walk.hpp"

namespace tickclash {
namespace {

struct RunWalk {
  const Content& content;
  const std::function<void(const std::string&, const RunEffect&)>& visit;
  std::string owner;

  RunWalk& Of(std::string name) {
    owner = std::move(name);
    return *this;
  }

  void Effects(std::span<const RunEffect> effects) const {
    ForEachWritten(effects, [this](const RunEffect& effect) { visit(owner, effect); });
  }

  void Options(const std::vector<OptionDef>& options) const {
    for (const OptionDef& option : options) {
      Effects(option.then.effects);
      for (const Branch& branch : option.outcomes) Effects(branch.then.effects);
    }
  }

  void Perks(const Perk& perk) const {
    for (const RunTrigger& trigger : perk.triggers) Effects(trigger.effects);
    Options(perk.rest_options);
  }

  EffectVisitor Deeds() const {
    return [this](const Effect& effect) {
      if (effect.run) Effects({effect.run.get(), 1});
    };
  }

  void Triggers(const std::vector<Trigger>& triggers) const {
    for (const Trigger& trigger : triggers) ForEachEffect(content, trigger.action, Deeds());
  }
};

}  // namespace

void ForEachRunEffect(const Game& game,
                      const std::function<void(const std::string&, const RunEffect&)>& visit) {
  const RunContent& run = game.run;
  RunWalk walk{game.content, visit};
  walk.Of("level_up").Effects(run.rules.on_level_up);
  walk.Of("rest").Options(run.rules.rest_options);
  for (const RewardRules& reward : run.rules.rewards) walk.Of("rewards").Effects(reward.effects);
  for (const ActDef& act : run.acts) walk.Of("act " + act.id).Effects(act.on_start);
  for (const RelicDef& relic : run.relics) walk.Of("relic " + relic.id).Perks(relic.perk);
  for (const DifficultyDef& level : run.difficulties)
    walk.Of("difficulty " + level.id).Perks(level.perk);
  for (const CustomModifierDef& modifier : run.custom_modifiers)
    walk.Of("custom modifier " + modifier.id).Perks(modifier.perk);
  for (const EventDef& event : run.events) {
    for (const EventPage& page : event.pages) {
      walk.Of("event " + event.id + " " + page.id).Effects(page.effects);
      walk.Options(page.choices);
    }
  }
  for (const CardDef& card : game.content.cards) {
    walk.Of((card.item ? "item " : "card ") + card.id).Triggers(card.triggers);
    ForEachEffect(game.content, card.action, walk.Deeds());
  }
  for (const StatusDef& status : game.content.statuses)
    walk.Of("status " + status.id).Triggers(status.triggers);
  ForEachEffect(game.content, walk.Of("fights").Deeds());
}

}  // namespace tickclash
