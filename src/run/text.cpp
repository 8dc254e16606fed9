#include "run/text.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <utility>

#include "arena/logic.hpp"
#include "defs/run/vocabulary.hpp"
#include "run/queries.hpp"
#include "run/wording.hpp"
#include "text/own_text.hpp"
#include "text/run_words.hpp"
#include "text/sentence.hpp"

namespace tickclash {
namespace {

using wording::AsSentence;
using wording::Counted;
using wording::Signed;

std::string StacksWords(const Game& game, const std::vector<StatusStacks>& statuses,
                        StatusId except = {}) {
  std::string words;
  for (const auto& [status, stacks] : statuses) {
    const StatusDef& def = game.content.statuses[status];
    if (status == except || def.kind == StatusKind::kHidden) continue;
    words += fmt::format("{}{} {}", words.empty() ? "" : ", ", stacks, def.name);
  }
  return words;
}

std::string MomentWords(const text::RunFormulas& formulas, const RunTrigger& trigger) {
  std::string words(HelpOf(trigger.when));
  if (!trigger.only.IsAny()) {
    const bool of_item = words.ends_with("an item");
    words.erase(words.rfind(of_item ? "an item" : "a card"));
    words += text::RunFormulas::WithArticle(
        formulas.Noun(trigger.only, false, of_item ? "item" : "card"));
  }
  if (!trigger.condition.IsAlways()) words += ", with " + formulas.Of(trigger.condition);
  return words;
}

std::string TriggerWords(const Game& game, const RunTrigger& trigger, bool is_relic) {
  const text::RunFormulas formulas(game.content, *game.run.names);
  std::string does = wording::EffectListWords(game, trigger.effects);
  std::string change = trigger.set ? "make it " + formulas.Of(*trigger.set) : "";
  if (trigger.cancel)
    change = trigger.when == RunMoment::kBeforeDeath ? "you are left with 1 health" : "you do not";
  if (!change.empty()) does = change + (does.empty() ? "" : "; ") + does;
  if (does.empty()) return {};
  std::string moment = MomentWords(formulas, trigger);
  if (!is_relic && trigger.when == RunMoment::kPickup)
    moment.replace(0, HelpOf(trigger.when).size(), "At the start");
  if (constexpr std::string_view kWhen = "When ";
      trigger.limit > 0 && trigger.nth <= 1 && moment.starts_with(kWhen)) {
    const std::string times = trigger.limit == 1 ? "time" : fmt::format("{} times", trigger.limit);
    return fmt::format("The first {} in a run that {}: {}", times, moment.substr(kWhen.size()),
                       does);
  }
  if (trigger.nth > 1) moment += fmt::format(" (once in every {} times)", trigger.nth);
  if (trigger.limit > 0)
    moment +=
        trigger.limit == 1 ? " (once a run)" : fmt::format(" ({} times a run)", trigger.limit);
  return moment + ": " + does;
}

std::string LimitWords(RunLimit limit) {
  switch (limit) {
    case RunLimit::kTriggers: return "triggers kept setting one another off, and were stopped";
    case RunLimit::kSteps: return fmt::format("effects were stopped after {}", kMaxRunSteps);
    case RunLimit::kRepeats: return fmt::format("an effect repeats at most {} times", kMaxRepeats);
    case RunLimit::kAnswers:
      return fmt::format("this room asks no more, after {} answers", kMaxRoomAnswers);
    case RunLimit::kEventChoices:
      return fmt::format("the event ends after {} choices", kMaxEventChoices);
    case RunLimit::kFlights:
      return fmt::format("the run ends after {} flights from one boss", kMaxFlights);
    case RunLimit::kDeck: return fmt::format("a deck holds at most {} cards", kMaxDeck);
    case RunLimit::kOffered: return fmt::format("at most {} are offered at once", kMaxOffered);
    case RunLimit::kGold: return fmt::format("you can carry at most {} gold", kMaxValue);
    case RunLimit::kLevel: return fmt::format("the highest level is {}", kMaxRunLevel);
    case RunLimit::kRecruits:
      return fmt::format("at most {} companions join one run", kMaxRecruits);
  }
  return {};
}

std::string PreventionWords(const Game& game, const RunResult& result) {
  // By `RunMoment`, from the first that can be prevented.
  constexpr std::array kWhat = {
      "turned a card away",           "kept a card in your deck", "turned a relic away",
      "turned an item away",          "saved your life",          "turned the gold away",
      "kept the experience from you", "stopped the healing",      "kept you from harm"};
  return fmt::format("{} {}", result.relic ? game.run.relics[result.relic].name : "the difficulty",
                     kWhat.at(result.amount - static_cast<int>(RunMoment::kBeforeCardGained)));
}

/// "shops charge 25% less".
std::string RunStatWords(RunStat stat, int change) {
  const int size = std::abs(change);
  const auto share = [&](const char* up, const char* down) {
    return fmt::format("{}% {}", size, change > 0 ? up : down);
  };
  const std::string more = share("more", "less");
  const auto extra = [&](std::string_view noun) {
    return Counted(size, fmt::format("{} {}", change > 0 ? "more" : "fewer", noun));
  };
  switch (stat) {
    case RunStat::kShopPrices: return "shops charge " + more;
    case RunStat::kRemovalPrice: return "removing a card costs " + more;
    case RunStat::kGold: return "fights and treasure give " + more + " gold";
    case RunStat::kXp: return "fights give " + more + " experience";
    case RunStat::kHealing: return "you heal " + more + " outside fights";
    case RunStat::kRestHealing: return "rests heal " + more;
    case RunStat::kRareChance: return "the odds of a rare card are " + share("higher", "lower");
    case RunStat::kUpgradedChance:
      return Signed(change) + "% chance that an offered card is upgraded";
    case RunStat::kOverLevelledChance:
      return Signed(change) + "% chance that an elite is over-levelled";
    case RunStat::kElites: return "maps hold " + share("more", "fewer") + " elites";
    case RunStat::kCardChoices: return "fights offer " + extra("card") + " to choose from";
    case RunStat::kDeployLimit: return "you can deploy " + extra("companion");
    case RunStat::kItemSlots: return "you can carry " + extra("item");
  }
  return {};
}

/// `relic` is null for a difficulty level or a custom modifier.
std::vector<std::string> PerkLines(const Game& game, const Perk& perk, const RelicDef* relic) {
  std::vector<std::string> lines;
  const std::string stacks =
      StacksWords(game, perk.statuses, relic != nullptr ? relic->status : StatusId{});
  if (!stacks.empty()) lines.push_back("Start each fight with " + stacks);
  for (const Keyword<RunStat>& stat : Keywords<RunStat>()) {
    const int change = perk.modifiers[static_cast<int>(stat.value)];
    if (change != 0) lines.push_back(RunStatWords(stat.value, change));
  }
  for (const RunTrigger& trigger : perk.triggers)
    lines.push_back(TriggerWords(game, trigger, relic != nullptr));
  for (const OptionDef& option : perk.rest_options) {
    const std::string effects =
        option.hint.empty() ? wording::EffectListWords(game, option.then.effects) : "";
    lines.push_back(fmt::format("At a rest you may {}{}{}", option.label,
                                effects.empty() ? "" : ": ", effects));
  }
  std::erase(lines, "");
  for (std::string& line : lines) line = AsSentence(line);
  return lines;
}

std::string BoostWords(const Game& game, const EnemyBoost& boost) {
  std::string gains = StacksWords(game, boost.statuses);
  const auto add = [&gains](const std::string& gain) {
    gains = gain + (gains.empty() ? "" : ", ") + gains;
  };
  if (boost.levels != 0) add((boost.levels > 0 ? "+" : "") + Counted(boost.levels, "level"));
  if (boost.hp != Decimal{}) add(Signed(boost.hp.hundredths) + "% health");
  constexpr std::array kWho = {"Ordinary enemies", "Elites", "Bosses"};
  const char* who = boost.rank ? kWho[static_cast<int>(*boost.rank)] : "Enemies";
  return gains.empty() ? gains : fmt::format("{} have {}.", who, gains);
}

std::vector<std::string> RuleLines(const Game& game, const std::vector<EnemyBoost>& enemies,
                                   const Perk& perk) {
  std::vector<std::string> lines;
  lines.reserve(enemies.size());
  for (const EnemyBoost& boost : enemies) lines.push_back(BoostWords(game, boost));
  for (std::string& line : PerkLines(game, perk, nullptr)) lines.push_back(std::move(line));
  std::erase(lines, "");
  return lines;
}

Phrase AmountPhrase(const Game& game, const RunResult& result, std::string_view what) {
  const bool gain = result.amount > 0;
  const std::string who = result.companion ? game.content.actors[result.companion].name + " " : "";
  return {fmt::format("{}{} {} {}", who, gain ? "gained" : "lost", std::abs(result.amount), what),
          gain ? Tone::kGood : Tone::kBad};
}

Phrase ResultPhrase(const Game& game, const RunResult& result) {
  using Kind = RunResult::Kind;
  const Content& content = game.content;
  const auto card = [&] { return content.cards[result.card].name; };
  const auto relic = [&] { return game.run.relics[result.relic].name; };
  const auto companion = [&] { return content.actors[result.companion].name; };
  switch (result.kind) {
    case Kind::kHp: return AmountPhrase(game, result, "health");
    case Kind::kMaxHp: return AmountPhrase(game, result, "max health");
    case Kind::kGold: return AmountPhrase(game, result, "gold");
    case Kind::kXp: return AmountPhrase(game, result, "experience");
    case Kind::kStat: return AmountPhrase(game, result, NameOf(result.stat));
    case Kind::kLevelUp: return {fmt::format("reached level {}", result.amount), Tone::kGood};
    case Kind::kBlessed: {
      const StatusDef& status = content.statuses[result.status];
      return {fmt::format("fights start with {} {}", result.amount, status.name),
              status.kind == StatusKind::kDebuff ? Tone::kBad : Tone::kGood};
    }
    case Kind::kCardAdded:
      return {card() + " joined your deck",
              IsAffliction(content.cards[result.card].action.type) ? Tone::kBad : Tone::kGood,
              result.card};
    case Kind::kCardRemoved: return {card() + " left your deck", Tone::kNeutral, result.card};
    case Kind::kCardChanged:
      return {card() + " became " + content.cards[result.becomes].name, Tone::kGood,
              result.becomes};
    case Kind::kRelicGained: return {"gained " + relic(), Tone::kGood, {}, result.relic};
    case Kind::kRelicLost: return {"lost " + relic(), Tone::kBad, {}, result.relic};
    case Kind::kRecruited: return {companion() + " joined you", Tone::kGood};
    case Kind::kFell: return {companion() + " has fallen", Tone::kBad};
    case Kind::kCarriedOut: return {companion() + " was carried out alive"};
    case Kind::kItemGained:
      return {"gained " + content.items[result.item].name, Tone::kGood, {}, {}, result.item};
    case Kind::kItemLost:
      return {content.items[result.item].name + " is gone", Tone::kNeutral, {}, {}, result.item};
    case Kind::kTraitChanged:
      return {fmt::format("{} {} {}", card(), result.amount > 0 ? "gained" : "lost",
                          text::Capitalized(NameOf(result.trait))),
              Tone::kNeutral, result.card};
    case Kind::kCounterChanged:
      return {
          card() + " " +
              AmountPhrase(game, result, text::Spaced(content.counters[result.counter].id)).text,
          Tone::kNeutral, result.card};
    case Kind::kPrevented: return {PreventionWords(game, result), Tone::kNeutral, {}, result.relic};
    case Kind::kFled: return {"you fled"};
    case Kind::kLimit: return {LimitWords(static_cast<RunLimit>(result.amount)), Tone::kBad};
    default: return {};
  }
}

}  // namespace

Phrase DescribeResult(const Game& game, const RunResult& result) {
  Phrase phrase = ResultPhrase(game, result);
  phrase.text = AsSentence(phrase.text);
  return phrase;
}

std::string DescribePick(const DeckPick& pick) {
  std::string cards = pick.left == 1 ? "a card" : Counted(pick.left, "card");
  if (pick.IsOptional()) cards = "up to " + Counted(pick.left, "card");
  std::string deed(text::DeckVerbWord(pick.verb));
  if (pick.effect != nullptr && MarksDeckCard(pick.verb) && !ChangesCounter(pick.verb)) {
    deed = (pick.verb == RunVerb::kAddTrait ? "gain " : "lose ") +
           text::Capitalized(NameOf(pick.effect->trait));
  }
  return fmt::format("Choose {} to {}.", cards, deed);
}

std::vector<std::string> DescribeMarks(const Game& game, const RunState& run, int place) {
  std::vector<std::string> lines;
  const TraitSet written = game.content.cards[run.deck[place]].traits;
  const TraitSet now = TraitsAt(game, run, place);
  for (const Keyword<Trait>& trait : Keywords<Trait>()) {
    if (((written ^ now) & Bit(trait.value)) == 0) continue;
    lines.push_back(((now & Bit(trait.value)) != 0 ? "" : "No longer ") +
                    text::Capitalized(trait.name) + ".");
  }
  for (const CardMark& mark : MarksAt(run, place)) {
    if (!mark.counter) continue;
    lines.push_back(
        AsSentence(fmt::format("{}: {}", text::Spaced(game.content.counters[mark.counter].id),
                               CounterAt(game, run, place, mark.counter))));
  }
  return lines;
}

std::vector<std::string> DescribeProgress(const Game& game, const RunState& run, RelicId relic) {
  std::vector<std::string> lines;
  const auto add = [&lines](const auto& trigger, int count) {
    const int left = std::max(0, trigger.limit - (count / trigger.nth));
    if (trigger.limit > 0)
      lines.push_back(left == 0 ? "Used up." : Counted(left, "use") + " left.");
    if (trigger.nth > 1 && (trigger.limit == 0 || left > 0))
      lines.push_back(fmt::format("Counted {} of {}.", count % trigger.nth, trigger.nth));
  };
  const RelicDef& def = game.run.relics[relic];
  for (int at = 0; const RunTrigger& trigger : def.perk.triggers)
    add(trigger, CountOfTrigger(run, relic, at++));
  if (!def.status) return lines;
  for (int at = 0; const Trigger& trigger : game.content.statuses[def.status].triggers) {
    const auto kept = std::ranges::find_if(run.trigger_counts, [&](const TriggerCount& count) {
      return count.status == def.status && count.trigger == at;
    });
    if (trigger.lasts == Lasting::kRun)
      add(trigger, kept == run.trigger_counts.end() ? 0 : kept->count);
    ++at;
  }
  return lines;
}

RulesText DescribeRelic(const Game& game, const RelicDef& relic) {
  const Content& content = game.content;
  if (!relic.rules_text.empty()) {
    // Its status has the same text, unless a later pack has replaced that status.
    const StatusDef* own = relic.status ? &content.statuses[relic.status] : nullptr;
    return own != nullptr && own->text == relic.rules_text
               ? DescribeStatus(content, *own, 1, Bearer::kPlayer)
               : text::OwnRules(content, relic.rules_text);
  }
  RulesText rules =
      relic.status ? DescribeStatus(content, content.statuses[relic.status], 1, Bearer::kPlayer)
                   : RulesText{};
  for (std::string& line : PerkLines(game, relic.perk, &relic))
    rules.lines.push_back({{{std::move(line)}}});
  for (const auto& [id, stacks] : relic.perk.statuses) {
    const StatusDef& status = content.statuses[id];
    if (id == relic.status || status.kind == StatusKind::kHidden) continue;
    rules.glossary.push_back({status.name,
                              PlainText(DescribeStatus(content, status, stacks, Bearer::kPlayer)),
                              status.art});
  }
  return rules;
}

std::vector<std::string> DescribeDifficulty(const Game& game, const DifficultyDef& difficulty) {
  return RuleLines(game, difficulty.enemies, difficulty.perk);
}

std::vector<std::string> DescribeModifier(const Game& game, const CustomModifierDef& modifier) {
  std::vector<std::string> lines = RuleLines(game, modifier.enemies, modifier.perk);
  // A hidden status has no name that the player could look up, so it is told in full.
  for (const auto& [id, stacks] : modifier.perk.statuses) {
    const StatusDef& status = game.content.statuses[id];
    if (status.kind == StatusKind::kHidden)
      lines.push_back(PlainText(DescribeStatus(game.content, status, stacks, Bearer::kPlayer)));
  }
  return lines;
}

Phrase DescribeRisk(const Game& game, const Companion& companion) {
  const std::optional<int> safe = SafeHealth(game, companion);
  if (!safe) return {"Lost for good on dropping."};
  if (companion.hp >= *safe) return {"Carried out alive on dropping, if you win.", Tone::kGood};
  return {fmt::format("Below {} health: lost for good on dropping.", *safe), Tone::kBad};
}

std::string DescribeTamper(const arena::TamperDef& tamper) {
  std::string words;
  const auto add = [&words](const std::string& part) {
    words += (words.empty() ? "" : ", ") + part;
  };
  if (tamper.op) {
    int ones = 0;
    for (const int values : {0, 1, 2, 3})
      ones += arena::Apply(*tamper.op, values > 1, values % 2 == 1) ? 1 : 0;
    add(fmt::format("{} wins {} of 4 sums", arena::OperatorName(*tamper.op), ones));
  }
  if (tamper.speed != 0)
    add(fmt::format("steps {} {}", Counted(std::abs(tamper.speed), "tick"),
                    tamper.speed < 0 ? "sooner" : "later"));
  if (tamper.value) add(fmt::format("starts as {:d}", *tamper.value));
  return AsSentence(words);
}

}  // namespace tickclash
