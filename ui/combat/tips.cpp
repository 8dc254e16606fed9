#include "ui/combat/tips.hpp"

#include <fmt/format.h>

#include "combat/queries.hpp"
#include "defs/vocabulary.hpp"
#include "io/yaml/text.hpp"
#include "text/sentence.hpp"
#include "ui/cards/card_text.hpp"
#include "ui/combat/wording.hpp"

namespace tickclash::ui::combat {
namespace {

/// Adds a line: a quiet label, then its value.
void AddFact(const FightFrame& frame, RichText& text, std::string_view label, std::string value) {
  text.push_back({fmt::format("{}{} ", text.empty() ? "" : "\n", label), frame.colors.muted});
  text.push_back({.text = std::move(value)});
}

void AddSentence(RichText& text, std::string_view sentence, Color color) {
  text.push_back({fmt::format("{}{}", text.empty() ? "" : "\n", sentence), color});
}

/// Adds a line for each factor that plays a part. Returns whether any does.
bool AddFactors(const FightFrame& frame, RichText& body, const HitInputs& hit, bool magic) {
  const Factors factors = DamageFactors(frame.content.rules.damage, hit);
  bool any = false;
  for (int at = 0; at < kFactorCount; ++at) {
    if (factors[at] == Decimal::kScale) continue;
    const auto factor = static_cast<Factor>(at);
    const std::string_view stat = magic ? "arcane" : "strength";
    AddSentence(body, "× " + FormatHundredths(factors[at]),
                factors[at] > Decimal::kScale ? frame.colors.good : frame.colors.bad);
    body.push_back({factor == Factor::kStat ? fmt::format("  {} {}", stat, hit.stat)
                                            : fmt::format("  {}", FactorName(factor)),
                    frame.colors.muted});
    any = true;
  }
  return any;
}

/// Adds what rolls and armor shields may do to the hit. Returns whether they may do anything.
bool AddRisks(const FightFrame& frame, RichText& body, const Effect& effect,
              const EffectPreview& preview) {
  const std::size_t before = body.size();
  const DamageRules& rules = frame.content.rules.damage;
  if (preview.hit_chance < kOne) {
    AddSentence(body, ToPercent(preview.hit_chance) + " to hit", frame.colors.text);
  }
  if (preview.crit_chance > Decimal{}) {
    HitInputs crit = preview.hit;
    crit.crit = true;
    AddSentence(
        body,
        fmt::format("{} to crit for {}", ToPercent(preview.crit_chance), HitDamage(rules, crit)),
        frame.colors.text);
  }
  if (preview.meets_shield) {
    HitInputs shielded = preview.hit;
    shielded.shield_spent = true;
    shielded.penetration = effect.penetration;
    AddSentence(body, fmt::format("A hit on an armor shield deals {}", HitDamage(rules, shielded)),
                frame.colors.silver);
  }
  return body.size() > before;
}

void AddClashAdvice(const FightFrame& frame, RichText& body, const Span& span) {
  if (span.move == nullptr || !span.action->is_attack || span.preview.walks) return;
  if (!span.action->clashable) return AddSentence(body, "Cannot be Clashed.", frame.colors.bad);
  AddSentence(body,
              span.fate == Fate::kClashed
                  ? "Your card Clashes with it: it will do nothing."
                  : fmt::format("Clash it with an attack of power {} or more on that very tick.",
                                std::max(span.preview.power, 1)),
              frame.colors.clash);
}

Tip MoveTip(const FightFrame& frame, const Span& span, std::vector<Tip>& glossary) {
  const Intent intent = IntentOf(frame.content, frame.colors, span);
  const std::string when = text::TickWords(span.end - frame.fight.tick);
  Tip tip{.title = intent.name, .icon = IconPath(intent.icon)};
  if (span.kind == SpanKind::kStagger) {
    tip.body = {{fmt::format("Does nothing until {} from now{}.", when,
                             span.dazed ? "" : ", then recovers with full poise")}};
    return tip;
  }
  if (span.kind == SpanKind::kRecovery) {
    tip.body = {
        {fmt::format("The action has landed, but the next cannot begin until {} from now.", when)}};
    return tip;
  }
  if (span.kind == SpanKind::kUndecided) {
    tip.body = {{"Chance decides what comes here, when the turn begins."}};
    return tip;
  }
  if (span.action == nullptr) {
    tip.body = {{"Discard your hand and draw a new one."}};
  } else if (span.preview.walks) {
    tip.body = {
        {fmt::format("Nobody is within reach of {}, so it walks closer.", span.move->name)}};
  } else {
    const RulesText text = span.card.def ? DescribeCard(frame.fight, span.card, span.preview)
                                         : DescribeMove(frame.content, *span.action, span.preview);
    tip.body = Styled(text, frame.colors, " ");
    glossary = GlossaryTips(text);
  }
  AddFact(frame, tip.body, "Lands in", when);
  AddFact(frame, tip.body, "Takes", text::TickWords(span.end - span.begin));
  const Actor* target = frame.fight.Find(span.preview.target);
  if (target != nullptr && span.move != nullptr && !span.preview.walks) {
    AddFact(frame, tip.body, "Target", DisplayName(frame.content, target->name));
  }
  AddClashAdvice(frame, tip.body, span);
  if (span.tentative) AddSentence(tip.body, "This may still change.", frame.colors.muted);
  return tip;
}

std::string KindOf(const FightFrame& frame, const Actor& actor) {
  if (actor.IsPlayer()) return frame.look.player_class.empty() ? "Player" : frame.look.player_class;
  if (actor.IsProp()) return "Prop";
  if (AreAllies(actor, frame.fight.player())) {
    return actor.role == Role::kCompanion ? "Companion" : "Ally";
  }
  const Rank rank = frame.content.actors[actor.def].rank;
  return rank == Rank::kStandard ? "Standard enemy" : text::Capitalized(NameOf(rank));
}

void AddStats(const FightFrame& frame, RichText& body, const Actor& actor) {
  const auto stat = [&](Stat which) { return StatOf(frame.fight, actor, which); };
  for (const Stat which : {Stat::kStrength, Stat::kArcane, Stat::kDefense}) {
    if (stat(which) == 0) continue;
    AddFact(frame, body, text::Capitalized(NameOf(which)),
            fmt::format("{}{}", stat(which), IsShare(which) ? "%" : ""));
  }
  AddFact(frame, body, "Body", frame.content.bodies[actor.body].id);
  if (actor.IsProp()) return;
  AddFact(frame, body, "Speed", std::to_string(stat(Stat::kSpeed)));
  if (const int accuracy = stat(Stat::kAccuracy); accuracy > 0) {
    const AccuracyRow row = frame.content.rules.accuracy[accuracy - 1];
    AddFact(
        frame, body, "Accuracy",
        fmt::format("{}: hits {}, crits {}", accuracy, ToPercent(row.hit), ToPercent(row.crit)));
  }
  if (actor.IsPlayer()) return;
  const int morale = stat(Stat::kMorale);
  AddFact(frame, body, "Morale",
          morale == 0 ? "never wavers"
                      : fmt::format("{}: holds {} of turns{}", morale,
                                    ToPercent(frame.content.rules.morale.pass[morale - 1]),
                                    actor.turn.shaken ? "; shaken now" : ""));
}

std::string FactionList(const Content& content, FactionSet factions) {
  std::string list;
  for (const FactionId id : content.factions.ids()) {
    if (factions.Has(id)) list += (list.empty() ? "" : ", ") + content.factions[id].id;
  }
  return list.empty() ? "none" : list;
}

}  // namespace

std::vector<Tip> DamageTips(const FightFrame& frame, const ActionPreview& preview, bool always) {
  std::vector<Tip> tips;
  for (const EffectPreview& hit : preview.effects) {
    const Effect& effect = *hit.live.effect;
    if (preview.walks || effect.verb != Verb::kDamage || !hit.live.condition_holds) continue;
    const DamageType& type = frame.content.rules.damage_types[effect.damage_type];
    RichText body{{.text = std::to_string(hit.hit.value), .bold = true},
                  {fmt::format("  base, {}", type.id), frame.colors.muted}};
    bool scaled = AddFactors(frame, body, hit.hit, type.magic);
    const int by_formula = HitDamage(frame.content.rules.damage, hit.hit);
    if (scaled) {
      body.push_back({.text = fmt::format("\n= {}", by_formula), .bold = true});
      body.push_back({"  rounded down", frame.colors.muted});
    }
    if (hit.live.value != by_formula) {
      body.push_back({.text = fmt::format("\n→ {}", hit.live.value), .bold = true});
      body.push_back({"  as triggers change it", frame.colors.muted});
      scaled = true;
    }
    const bool risky = AddRisks(frame, body, effect, hit);
    if (!always && !scaled && !risky) continue;
    const std::string times = hit.live.hits == 1 ? "" : fmt::format(", {} times", hit.live.hits);
    tips.push_back({fmt::format("{} damage{}", hit.live.value, times), std::move(body),
                    IconPath("intent_attack")});
  }
  return tips;
}

std::vector<Tip> SpanTips(const FightFrame& frame, const Span& span) {
  std::vector<Tip> glossary;
  std::vector<Tip> tips{MoveTip(frame, span, glossary)};
  if (span.kind == SpanKind::kAction && span.action != nullptr) {
    for (Tip& tip : DamageTips(frame, span.preview, true)) {
      tips.push_back(std::move(tip));
    }
  }
  tips.insert(tips.end(), glossary.begin(), glossary.end());
  return tips;
}

Tip MarkTerm(MarkKind kind) {
  constexpr std::array kMeanings{
      "A flag at the start of a bar: this happens as the action begins.",
      "A flag along a bar: this happens while the action is under way, and stops if it is cut "
      "short.",
      "A flag with an hourglass: this happens on its tick, unless its owner has died by then.",
      "A card acts by itself on this tick, if it is still where it lies now."};
  const std::string name(NameOfMark(kind));
  return {name,
          {{kMeanings[static_cast<int>(kind)]}},
          IconPath("later"),
          "flag: " + io::Fold(name),
          true};
}

std::vector<Tip> MarkTips(const FightFrame& frame, const Actor& owner, const Mark& mark) {
  const RulesText text = DescribeEffects(
      frame.content, *mark.effects,
      SourceOf(frame.fight, owner, mark.action, mark.card, mark.status), mark.preview);
  const std::string source =
      NameOfSource(frame.content, owner, mark.action, mark.card, mark.status);
  Tip tip{source.empty() ? std::string(NameOfMark(mark.kind)) : source,
          Styled(text, frame.colors, " ")};
  const int ahead = mark.tick - frame.fight.tick;
  AddFact(frame, tip.body, "Happens", ahead > 0 ? "in " + text::TickWords(ahead) : "at once");
  if (IsIdle(frame.content, mark)) {
    tip.body.push_back({"\nAs things stand, it will do nothing.", frame.colors.muted});
  }
  if (const Actor* target = frame.fight.Find(mark.preview.target);
      target != nullptr && target != &owner) {
    AddFact(frame, tip.body, "Target", DisplayName(frame.content, target->name));
  }
  std::vector<Tip> tips{std::move(tip)};
  std::ranges::move(DamageTips(frame, mark.preview, false), std::back_inserter(tips));
  std::ranges::move(GlossaryTips(text), std::back_inserter(tips));
  tips.push_back(MarkTerm(mark.kind));
  return tips;
}

std::vector<Tip> ActorTips(const FightFrame& frame, const Actor& actor) {
  RichText body{
      {fmt::format("{}, level {}", KindOf(frame, actor), StatOf(frame.fight, actor, Stat::kLevel)),
       frame.colors.keyword}};
  AddFact(frame, body, "Health", fmt::format("{} of {}", actor.hp, actor.max_hp));
  AddStats(frame, body, actor);
  if (!actor.IsPlayer()) AddFact(frame, body, "Distance", ToString(actor.distance) + " m");
  if (!actor.IsProp()) {
    AddFact(frame, body, "Reach", ToString(actor.reach) + " m");
    AddFact(frame, body, "Factions", FactionList(frame.content, actor.factions));
  }
  if (actor.def && !frame.content.actors[actor.def].text.empty()) {
    AddSentence(body, frame.content.actors[actor.def].text, frame.colors.silver);
  }
  std::vector<Tip> tips{{DisplayName(frame.content, actor.name), std::move(body)}};
  const Span* span = actor.IsPlayer() ? nullptr : frame.outlook.CurrentSpan(actor.id);
  if (span != nullptr) {
    std::vector<Tip> glossary;
    tips.push_back(MoveTip(frame, *span, glossary));
  }
  return tips;
}

Tip StatusTip(const FightFrame& frame, const Actor& bearer, ActiveStatus status) {
  const StatusDef& def = frame.content.statuses[status.id()];
  const int stacks = status.stacks;
  Tip tip{def.max_stacks > 1 ? fmt::format("{} {}", def.name, stacks) : def.name,
          Styled(DescribeStatus(frame.content, def, stacks,
                                bearer.IsPlayer() ? Bearer::kPlayer : Bearer::kAnyone,
                                PreviewStatus(frame.fight, bearer, status.id())),
                 frame.colors, " "),
          def.art, io::Fold(def.name)};
  for (int trigger = 0; trigger < std::ssize(def.triggers); ++trigger) {
    const TriggerProgress progress = ProgressOf(frame.fight, bearer, status.id(), trigger);
    if (def.triggers[trigger].nth > 1) {
      AddFact(frame, tip.body, "Counted",
              fmt::format("{} of {}", progress.toward_nth, def.triggers[trigger].nth));
    }
    if (progress.runs_left)
      AddFact(frame, tip.body, "Uses left", std::to_string(*progress.runs_left));
  }
  if (!IsInForce(frame.fight, bearer, status.id()))
    AddSentence(tip.body, "Its condition does not hold now.", frame.colors.muted);
  if (status.expiry != kNever) {
    AddFact(frame, tip.body, "Ends in", text::TickWords(status.expiry - frame.fight.tick));
  }
  return tip;
}

Tip BlockTip(const FightFrame& frame, const Actor& actor) {
  Tip tip{fmt::format("Block {}", TotalBlock(actor)),
          {{"Takes damage before health does."}},
          IconPath("block")};
  for (const BlockGain gain : actor.block) {
    AddFact(frame, tip.body, fmt::format("{} lasts", gain.amount),
            text::TickWords(gain.expiry - frame.fight.tick));
  }
  return tip;
}

Tip ShakenTip() {
  return {"Shaken", {{"Its morale failed, so this turn is slower."}}, IconPath("morale"), "shaken"};
}

Tip BodyTip(const FightFrame& frame, const Actor& actor) {
  Tip tip{text::Capitalized(frame.content.bodies[actor.body].id) + " body",
          {{"Damage to it, by type:"}}};
  for (const DamageType& type : frame.content.rules.damage_types) {
    const Decimal factor = type.Against(actor.body);
    if (factor == kOne) continue;
    AddSentence(tip.body, "× " + ToString(factor),
                factor > kOne ? frame.colors.good : frame.colors.bad);
    tip.body.push_back({"  " + type.id, frame.colors.muted});
  }
  return tip;
}

Tip StatTip(const FightFrame& frame, const Actor& actor, Stat stat) {
  const int value = StatOf(frame.fight, actor, stat);
  const bool guards = stat == Stat::kDefense;
  const Factors factors =
      DamageFactors(frame.content.rules.damage,
                    guards ? HitInputs{.defense = Decimal{value}} : HitInputs{.stat = value});
  const std::string_view what =
      guards ? "Damage to it"
             : (stat == Stat::kArcane ? "Its magic damage" : "Its damage, but for magic,");
  return {
      fmt::format("{} {}{}", text::Capitalized(NameOf(stat)), value, guards ? "%" : ""),
      {{fmt::format(
          "{} is multiplied by {}.", what,
          FormatHundredths(factors[static_cast<int>(guards ? Factor::kDefense : Factor::kStat)]))}},
      IconPath(NameOf(stat))};
}

std::optional<Tip> LevelGapTip(const FightFrame& frame, const Actor& actor) {
  if (!AreHostile(actor, frame.fight.player())) return std::nullopt;
  const int its = StatOf(frame.fight, actor, Stat::kLevel);
  const int mine = StatOf(frame.fight, frame.fight.player(), Stat::kLevel);
  RichText body;
  for (const auto& [whose, lead] :
       {std::pair{"Its damage to you", its - mine}, {"Your damage to it", mine - its}}) {
    const std::int64_t factor = DamageFactors(
        frame.content.rules.damage, {.level_lead = lead})[static_cast<int>(Factor::kLevel)];
    if (factor != Decimal::kScale) AddFact(frame, body, whose, "× " + FormatHundredths(factor));
  }
  if (body.empty()) return std::nullopt;
  return Tip{fmt::format("Level {}, against your {}", its, mine), std::move(body),
             IconPath("level"), "level gap"};
}

Tip ShieldTip(const Actor& actor) {
  return {fmt::format("Armor shields {}", actor.shields),
          {{"Each stops one hit, however hard, and is spent. Magic passes them."}},
          IconPath("shield"),
          "armor shield"};
}

Tip PoiseTip(const FightFrame& frame, const Actor& actor) {
  return {fmt::format("Poise {} of {}", actor.poise, frame.content.actors[actor.def].poise),
          {{"Each Clash takes 1. At 0 it is staggered, and loses a whole turn."}},
          IconPath("poise"),
          "poise"};
}

}  // namespace tickclash::ui::combat
