#include <gtest/gtest.h>

#include <map>

#include "combat/variables.hpp"
#include "combat/verbs.hpp"
#include "defs/moments.hpp"
#include "defs/run/vocabulary.hpp"
#include "text/action_text.hpp"
#include "text/texts.hpp"

// Whatever is declared has words: a new action, moment or variable is tried here by itself.

namespace tickclash::test {
namespace {

void ExpectClean(const std::string& text) {
  EXPECT_FALSE(text.empty());
  EXPECT_EQ(text.find_first_of("{}[]<>|_"), std::string::npos) << text;
  for (const char* slip : {"  ", " .", " ,", ",,", "..", "()", "var."}) {
    EXPECT_EQ(text.find(slip), std::string::npos) << text;
  }
}

Expression TermOf(Variable variable, Decimal factor = kOne) { return {{}, {{variable, factor}}}; }

/// Every id that a key can hold has an underscore, which would show if it were printed.
class Vocabulary : public testing::Test {
 protected:
  Vocabulary() : content(GameWith("")->content) {
    base.status = content.statuses.Find("slow_burn");
    base.actor = content.actors.Find("clay_post");
    base.card = content.cards.Find("old_wound");
    base.state = content.state_names.Find("at_rest");
    base.keyword = content.keywords.Find("brace");
    base.faction = Intern(content.factions, "night_watch");
    base.counter = Intern(content.counters, "stored_heat");
    base.damage_type = content.rules.damage_types.Find("fire");
    base.run = std::make_shared<RunEffect>(RunEffect{.verb = RunVerb::kGainGold});
    kept = Intern(content.vars, "kept_count");
  }

  /// As the player's effects, an enemy's, and a status's.
  void ExpectCleanInEveryVoice(const std::vector<Effect>& effects) const {
    for (const EffectSource& source :
         {EffectSource{}, {.is_player = false}, {.is_player = false, .status = base.status}}) {
      ExpectClean(PlainText(DescribeEffects(content, effects, source)));
    }
  }

  Effect Gain(Expression value) const {
    Effect block = base;
    block.verb = Verb::kBlock;
    block.value = std::move(value);
    return block;
  }

  /// As an amount, as a count of ticks, and in each kind of comparison.
  void ExpectCleanInEveryPlace(const Variable& variable,
                               const std::vector<Effect>& before = {}) const {
    std::vector<Effect> uses{Gain(TermOf(variable)), Gain(TermOf(variable, Decimal::Whole(3))),
                             Gain(TermOf(variable, Decimal::Percent(50))), Gain(TermOf(variable))};
    uses.back().verb = Verb::kDelay;
    for (const Keyword<Relation>& relation : Keywords<Relation>()) {
      for (const int bound : {0, 1, 3}) {
        uses.push_back(Gain(Expression::Of(1)));
        uses.back().condition = {{{{{TermOf(variable), relation.value, Expression::Of(bound)}}}}};
      }
    }
    for (const Effect& use : uses) {
      std::vector<Effect> effects = before;
      effects.push_back(use);
      ExpectCleanInEveryVoice(effects);
    }
  }

  Effect EffectOf(Verb verb) const {
    Effect effect = base;
    effect.verb = verb;
    if (verb == Verb::kGroup) effect.flow.effects = {Gain(Expression::Of(2))};
    if (verb == Verb::kLet) effect.flow.lets = {{kept, TermOf({.field = Field::kHand})}};
    if (verb == Verb::kChoose) effect.flow.options = {{"Hide", {}, {Gain(Expression::Of(2))}}};
    return effect;
  }

  Content content;
  Effect base;
  VarId kept;
};

TEST_F(Vocabulary, EveryActionHasASentenceAtEveryTarget) {
  const Variable block{.subject = Subject::kTarget, .field = Field::kBlock};
  for (const Keyword<Verb>& verb : Keywords<Verb>()) {
    SCOPED_TRACE(verb.name);
    Effect effect = EffectOf(verb.value);
    for (const Keyword<Aim>& aim : Keywords<Aim>()) {
      effect.aim = aim.value;
      for (const Expression& value : {Expression::Of(1), Expression::Of(-2), TermOf(block)}) {
        effect.value = value;
        ExpectCleanInEveryVoice({effect});
      }
    }
    ExpectClean(text::VerbNoun(verb.value));
    effect.flow.as = kept;
    ExpectCleanInEveryPlace({.field = Field::kVar, .argument = kept.index}, {effect});
  }
}

TEST_F(Vocabulary, EveryActionOnCardsHasASentenceForEveryPick) {
  for (const Keyword<Verb>& verb : Keywords<Verb>()) {
    if (!DefOf(verb.value).PicksCards()) continue;
    SCOPED_TRACE(verb.name);
    Effect effect = EffectOf(verb.value);
    effect.card = {};
    effect.only.tag = content.tags.Find("short_blade");
    for (const Keyword<Pick>& pick : Keywords<Pick>()) {
      for (const Keyword<Zone>& zone : Keywords<Zone>()) {
        effect.pick = pick.value;
        effect.from = zone.value;
        ExpectCleanInEveryVoice({effect});
      }
    }
    text::Page page(content);
    ExpectClean(text::AskWords(text::VoiceOfCard(page, nullptr), effect).Plain());
  }
}

TEST_F(Vocabulary, EveryEffectOnTheRunHasASentence) {
  for (const Keyword<RunVerb>& verb : Keywords<RunVerb>()) {
    if (verb.value == RunVerb::kSetFlag || verb.value == RunVerb::kAddFlag) continue;
    // These only arrange other effects.
    if (verb.name == "effects" || verb.name == "choose" || verb.name == "let") continue;
    SCOPED_TRACE(verb.name);
    Effect effect = EffectOf(Verb::kRun);
    effect.run = std::make_shared<RunEffect>(
        RunEffect{.verb = verb.value, .status = base.status, .counter = base.counter});
    ExpectCleanInEveryVoice({effect});
  }
}

TEST_F(Vocabulary, EveryMomentHasWords) {
  for (const MomentInfo& moment : Moments()) {
    SCOPED_TRACE(moment.name);
    Trigger trigger{.when = moment.moment, .every = 3};
    trigger.action.effects = {Gain(TermOf({.field = Field::kAmount}))};
    trigger.action.effects[0].aim = Aim::kEnemy;
    for (const Keyword<Whose>& of : Keywords<Whose>()) {
      trigger.of = of.value;
      trigger.limit = static_cast<int>(of.value);
      trigger.cancel = moment.before && trigger.limit % 2 == 0;
      if (moment.before && !moment.amount.empty()) trigger.max = Expression::Of(2);
      StatusDef status;
      status.triggers = {trigger};
      ExpectClean(PlainText(DescribeStatus(content, status)));
      CardDef card;
      card.triggers = {trigger};
      ExpectClean(PlainText(DescribeCard(content, card)));
      trigger.only.type = ActionType::kAttack;
    }
    if (moment.before) continue;
    for (const bool amounts : {false, true}) {
      const auto index = static_cast<std::uint16_t>(content.counts.size());
      content.counts.push_back({.moment = moment.moment, .within = 5, .amounts = amounts});
      ExpectCleanInEveryPlace({Subject::kSelf, amounts ? Field::kTotal : Field::kCount, 0, index});
    }
  }
}

TEST_F(Vocabulary, EveryVariableHasWords) {
  const std::map<Argument, std::uint16_t> arguments{
      {Argument::kStatus, base.status.index},
      {Argument::kState, base.state.index},
      {Argument::kCard, base.card.index},
      {Argument::kCounter, base.counter.index},
      {Argument::kVar, kept.index},
      {Argument::kTag, content.tags.Find("short_blade").index}};
  for (int index = 0; const VariableInfo& info : Variables()) {
    const auto field = static_cast<Field>(index++);
    if (field == Field::kComputed || info.argument == Argument::kCount) continue;
    SCOPED_TRACE(info.name);
    Variable variable{.subject = info.of_actor ? Subject::kTarget : Subject::kFight,
                      .field = field};
    if (arguments.contains(info.argument)) variable.argument = arguments.at(info.argument);
    ExpectCleanInEveryPlace(variable);
  }
}

TEST_F(Vocabulary, EveryStatHasWordsEitherWay) {
  for (const Keyword<Stat>& stat : Keywords<Stat>()) {
    for (const int change : {-2, 1}) {
      StatusDef status;
      status.modifiers[stat.value] = change;
      if (change > 0) status.only.tag = content.tags.Find("short_blade");
      ExpectClean(PlainText(DescribeStatus(content, status)));
    }
  }
}

}  // namespace
}  // namespace tickclash::test
