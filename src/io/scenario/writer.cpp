#include "io/scenario/writer.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "combat/combat_manager.hpp"
#include "combat/legality.hpp"
#include "combat/queries.hpp"
#include "defs/vocabulary.hpp"
#include "io/load/expression_parser.hpp"
#include "io/pack/recorded_with.hpp"
#include "io/scenario/steps.hpp"
#include "io/yaml/parse.hpp"
#include "io/yaml/writer.hpp"

namespace tickclash::io {
namespace {

Node StatusesNode(const Content& content, const std::vector<StatusStacks>& gains) {
  std::vector<StatusStacks> totals;
  for (const StatusStacks gain : gains) {
    const auto same = std::find_if(totals.begin(), totals.end(),
                                   [&](StatusStacks total) { return total.status == gain.status; });
    if (same != totals.end()) {
      same->stacks = std::clamp(same->stacks + gain.stacks, 0, kMaxValue);
    } else if (gain.stacks > 0) {
      totals.push_back(gain);
    }
  }
  std::vector<MapEntry> entries;
  entries.reserve(totals.size());
  for (const auto [status, stacks] : totals) {
    entries.emplace_back(Node::Text(content.statuses[status].id), Node::Integer(stacks));
  }
  return Node::Map(std::move(entries));
}

Node FactionsNode(const Content& content, FactionSet factions) {
  std::vector<Node> names;
  for (const FactionId faction : content.factions.ids()) {
    if (factions.Has(faction)) names.push_back(Node::Text(content.factions[faction].id));
  }
  return Node::List(std::move(names));
}

template <class Def>
Node IdsNode(const Table<Def>& table, const std::vector<Id<Def>>& ids) {
  std::vector<Node> names;
  for (const Id<Def> id : ids) names.push_back(Node::Text(table[id].id));
  return Node::List(std::move(names));
}

Node DeckNode(const Content& content, const PlayerSetup& player) {
  std::vector<Node> deck;
  for (int place = 0; place < std::ssize(player.deck); ++place) {
    std::vector<MapEntry> counters;
    std::vector<MapEntry> traits;
    for (const CardMark& mark : player.marks) {
      if (mark.place != place) continue;
      if (mark.counter)
        counters.emplace_back(Node::Text(content.counters[mark.counter].id),
                              Node::Integer(mark.amount));
      for (const Keyword<Trait>& trait : Keywords<Trait>()) {
        if (((mark.given | mark.taken) & Bit(trait.value)) == 0) continue;
        traits.emplace_back(std::string(trait.name),
                            Node::Boolean((mark.given & Bit(trait.value)) != 0));
      }
    }
    std::vector<MapEntry> keys = {{"id", Node::Text(content.cards[player.deck[place]].id)}};
    if (!counters.empty()) keys.emplace_back("gained", Node::Map(std::move(counters)));
    if (!traits.empty()) keys.emplace_back("traits", Node::Map(std::move(traits)));
    deck.push_back(keys.size() == 1 ? keys[0].value : Node::Map(std::move(keys)));
  }
  return Node::List(std::move(deck));
}

/// Only what differs from a scenario's default player.
Node PlayerNode(const Content& content, const PlayerSetup& player) {
  const Traits& traits = player.traits;
  const Traits usual = DefaultPlayerTraits(content);
  std::vector<MapEntry> keys;
  if (player.name != PlayerSetup{}.name) keys.emplace_back("name", Node::Text(player.name));
  keys.emplace_back("hp", Node::Integer(traits.hp));
  if (traits.max_hp != traits.hp) keys.emplace_back("max_hp", Node::Integer(traits.max_hp));
  for (const Stat stat : {Stat::kLevel, Stat::kStrength, Stat::kArcane, Stat::kDefense,
                          Stat::kAccuracy, Stat::kSpeed}) {
    const int value = traits.stats[stat];
    if (value == usual.stats[stat]) continue;
    keys.emplace_back(std::string(NameOf(stat)),
                      IsShare(stat) ? Node::Plain(ToPercent({value})) : Node::Integer(value));
  }
  if (traits.body != usual.body)
    keys.emplace_back("body", Node::Text(content.bodies[traits.body].id));
  if (traits.shields != 0) keys.emplace_back("shields", Node::Integer(traits.shields));
  if (traits.reach != usual.reach) keys.emplace_back("reach", Node::Plain(ToString(traits.reach)));
  if (traits.factions != usual.factions) {
    keys.emplace_back("factions", FactionsNode(content, traits.factions));
  }
  if (!traits.statuses.empty())
    keys.emplace_back("statuses", StatusesNode(content, traits.statuses));
  keys.emplace_back("deck", DeckNode(content, player));
  if (!player.items.empty()) keys.emplace_back("items", IdsNode(content.items, player.items));
  if (player.pool) keys.emplace_back("pool", IdsNode(content.cards, *player.pool));
  std::vector<Node> counts;
  for (const TriggerCount& kept : player.trigger_counts) {
    counts.push_back(Node::Map({{"status", Node::Text(content.statuses[kept.status].id)},
                                {"trigger", Node::Integer(kept.trigger + 1)},
                                {"count", Node::Integer(kept.count)}}));
  }
  if (!counts.empty()) keys.emplace_back("trigger_counts", Node::List(std::move(counts)));
  std::vector<MapEntry> of_run;
  for (const auto& [variable, value] : player.run_values) {
    for (const auto& [known, name] : content.run_variables) {
      if (known == variable) of_run.emplace_back(name, Node::Integer(value));
    }
  }
  if (!of_run.empty()) keys.emplace_back("run", Node::Map(std::move(of_run)));
  return Node::Map(std::move(keys));
}

Node PlacementNode(const Content& content, const Placement& placement) {
  const ActorDef& actor = content.actors[placement.actor];
  std::vector<MapEntry> written = {{"id", Node::Text(actor.id)}};
  for (const auto& [key, yaml] : actor.overrides) {
    Diagnostics unused;
    written.emplace_back(key, ParseDocuments(key, yaml, unused).roots.at(0));
  }
  std::vector<MapEntry> decided;
  if (placement.hp || placement.max_hp) {
    const int most = std::clamp(placement.max_hp.value_or(actor.traits.max_hp), 1, kMaxValue);
    decided.emplace_back(
        "hp", Node::Integer(std::clamp(placement.hp.value_or(actor.traits.hp), 1, most)));
    decided.emplace_back("max_hp", Node::Integer(most));
  }
  if (placement.level) decided.emplace_back("level", Node::Integer(*placement.level));
  if (!placement.statuses.empty()) {
    std::vector<StatusStacks> gains = actor.traits.statuses;
    gains.insert(gains.end(), placement.statuses.begin(), placement.statuses.end());
    decided.emplace_back("statuses", StatusesNode(content, gains));
  }
  const Node item = Overlay(Node::Map(std::move(written)), Node::Map(std::move(decided)));
  return item.entries().size() == 1 ? Node::Text(actor.id) : item;
}

Node StepNode(const Content& content, const Step& step) {
  if (step.kind == StepKind::kSkip) return Node::Plain("skip");
  std::vector<MapEntry> keys;
  if (step.kind == StepKind::kAnswer) {
    std::vector<Node> names;
    for (const std::string& name : step.answer) names.push_back(Node::Text(name));
    keys.emplace_back("answer", Node::List(std::move(names)));
  } else {
    const CardDef& card = content.cards[step.card.card];
    keys.emplace_back(card.item ? "use" : "play", Node::Text(card.id));
  }
  if (step.partial) keys.emplace_back("partial", Node::Boolean(true));
  if (step.ticks > 0) keys.emplace_back("ticks", Node::Integer(step.ticks));
  if (step.card.copy > 1) keys.emplace_back("copy", Node::Integer(step.card.copy));
  if (step.target) keys.emplace_back("target", Node::Text(ScenarioName(content, *step.target)));
  if (step.chosen.card) keys.emplace_back("choose", Node::Text(content.cards[step.chosen.card].id));
  if (step.chosen.copy > 1) keys.emplace_back("choose_copy", Node::Integer(step.chosen.copy));
  return Node::Map(std::move(keys));
}

Node ExpectationNode(const FightState& fight) {
  std::vector<Node> facts = {Node::Text(fmt::format("tick == {}", fight.tick)),
                             Node::Text(fmt::format("player.hp == {}", fight.player().hp))};
  if (fight.outcome != Outcome::kOngoing) {
    facts.push_back(Node::Text(fight.outcome == Outcome::kWon    ? "won == 1"
                               : fight.outcome == Outcome::kFled ? "fled == 1"
                                                                 : "lost == 1"));
  }
  for (const Actor* actor : LivingActors(fight)) {
    const std::string name = ScenarioName(*fight.content, actor->name);
    if (actor->IsPlayer() || !FitsInExpression(name)) continue;
    facts.push_back(Node::Text(fmt::format("{}.hp == {}", name, actor->hp)));
  }
  return Node::Map({{"expect", Node::List(std::move(facts))}});
}

Node StepsNode(const Content& content, const RecordedFight& record) {
  CombatManager fight(content, record.setup, record.seed);
  std::vector<Node> steps;
  for (const Command command : record.commands) {
    if (CheckCommand(fight.state(), command) != Refusal::kNone) break;
    steps.push_back(StepNode(content, StepOfCommand(fight.state(), command)));
    fight.Play(command);
  }
  steps.push_back(ExpectationNode(fight.state()));
  return Node::List(std::move(steps));
}

}  // namespace

std::string WriteScenario(const Content& content, const RecordedFight& fight) {
  std::vector<MapEntry> keys;
  if (!fight.text.empty()) keys.emplace_back("text", Node::Text(fight.text));
  AddRecordedWith(content.packs, keys);
  keys.emplace_back("seed", Node::Plain(std::to_string(fight.seed)));
  if (!fight.setup.shuffle) keys.emplace_back("shuffle", Node::Boolean(false));
  keys.emplace_back("player", PlayerNode(content, fight.setup.player));
  std::vector<Node> lineup;
  lineup.reserve(fight.setup.lineup.size());
  for (const Placement& placement : fight.setup.lineup) {
    lineup.push_back(PlacementNode(content, placement));
  }
  keys.emplace_back("lineup", Node::List(std::move(lineup)));
  keys.emplace_back("steps", StepsNode(content, fight));
  const Node scenarios = Node::Map({{Node::Text(fight.id), Node::Map(std::move(keys))}});
  return WriteYaml(Node::Map({{"scenarios", scenarios}}));
}

}  // namespace tickclash::io
