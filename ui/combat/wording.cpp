#include "ui/combat/wording.hpp"

#include <fmt/format.h>

#include <cmath>

#include "combat/queries.hpp"
#include "combat/verbs.hpp"
#include "text/sentence.hpp"
#include "ui/kit/canvas.hpp"

namespace tickclash::ui::combat {
namespace {

/// An effect that will run, out of whatever groups and keywords hold it.
struct Coming {
  const Effect* effect = nullptr;
  int value = 0;
  std::int64_t times = 1;
  bool sure = true;
};

/// A later effect or a choice counts as one, whatever it holds.
void GatherComing(const Content& content, const std::vector<Effect>& effects,
                  const ActionPreview& preview, Coming around, std::vector<Coming>& coming) {
  for (const Effect& effect : effects) {
    const EffectPreview* known = preview.Of(effect);
    if (known == nullptr || effect.verb == Verb::kLet) continue;
    const Coming own{&effect, known->live.value,
                     std::min<std::int64_t>(around.times * known->live.hits, kMaxSteps),
                     around.sure && !effect.chance};
    if (!known->live.condition_holds) {
      GatherComing(content, effect.flow.otherwise, preview, around, coming);
    } else if (effect.keyword) {
      GatherComing(content, content.keywords[effect.keyword].effects, preview, own, coming);
    } else if (effect.verb == Verb::kGroup && !effect.after) {
      GatherComing(content, effect.flow.effects, preview, own, coming);
    } else {
      coming.push_back(own);
    }
  }
}

std::string DamageAmount(const std::vector<Coming>& coming) {
  std::string amount;
  for (const Coming& hit : coming) {
    if (hit.effect->verb != Verb::kDamage) continue;
    amount += fmt::format("{}{}", amount.empty() ? "" : "+", hit.value);
    if (hit.times != 1) amount += fmt::format("×{}", hit.times);
    if (!hit.sure) amount += "?";
  }
  return amount;
}

Intent IntentOfEffect(const Content& content, const Palette& colors, const Effect& effect,
                      int value) {
  const Intent buff{"intent_buff", colors.brass};
  const Intent debuff{"intent_debuff", colors.violet};
  const std::string_view name = NameOf(effect.verb);
  if (name == "flee") return {"speed", colors.steel};
  if (name == "freeze") return {"pause", colors.blue, "", std::to_string(value)};
  if (name == "interrupt") return {"intent_stagger", colors.violet};
  switch (effect.verb) {
    case Verb::kDiscard: return {"discard", colors.violet};
    case Verb::kExhaust: return {"exhaust", colors.violet};
    case Verb::kBlock: return {"intent_block", colors.blue, "", std::to_string(value)};
    case Verb::kShield: return {"shield", colors.blue, "", std::to_string(value)};
    case Verb::kHeal: return {"intent_heal", colors.moss, "", std::to_string(value)};
    case Verb::kSummon: return {"intent_summon", colors.verdigris, "", std::to_string(value)};
    case Verb::kDelay:
    case Verb::kHasten: return {"intent_delay", colors.verdigris, "", std::to_string(value)};
    case Verb::kPush:
    case Verb::kPull: return {"intent_move", colors.steel};
    case Verb::kDraw: return {"deck", colors.steel, "", std::to_string(value)};
    case Verb::kLoseHp: return {"heart", colors.violet, "", fmt::format("−{}", value)};
    case Verb::kGroup: return {"later", colors.verdigris};
    case Verb::kChoose: return {"intent_unknown", colors.brass};
    case Verb::kApply:
      return (content.statuses[effect.status].kind == StatusKind::kDebuff) == (value > 0) ? debuff
                                                                                          : buff;
    default: return IsEnemyAim(effect.aim) || effect.aim == Aim::kPlayer ? debuff : buff;
  }
}

}  // namespace

Intent IntentOfEffects(const Content& content, const Palette& colors,
                       const std::vector<Effect>& effects, const ActionPreview& preview,
                       bool friendly) {
  std::vector<Coming> coming;
  GatherComing(content, effects, preview, {}, coming);
  if (std::string damage = DamageAmount(coming); !damage.empty()) {
    return {"intent_attack", friendly ? colors.moss.Darker(0.25) : colors.blood, "",
            std::move(damage)};
  }
  if (coming.empty()) return {"tick", colors.steel};
  return IntentOfEffect(content, colors, *coming.front().effect, coming.front().value);
}

Intent IntentOf(const Content& content, const Palette& colors, const Span& span, bool friendly) {
  if (span.kind == SpanKind::kStagger)
    return {"intent_stagger", colors.amber, span.dazed ? "Dazed" : "Staggered"};
  if (span.kind == SpanKind::kRecovery) return {"tick", colors.steel, "Recovering"};
  if (span.kind == SpanKind::kUndecided) return {"intent_unknown", colors.steel, "Undecided"};
  if (span.action == nullptr) return {"skip", colors.steel, "Skip"};
  if (span.preview.walks) return {"intent_move", colors.steel, "Approach"};
  Intent intent = IntentOfEffects(content, colors, span.action->effects, span.preview, friendly);
  if (span.action->is_attack) intent.color = friendly ? colors.moss.Darker(0.25) : colors.blood;
  if (span.move != nullptr) intent.name = span.move->name;
  if (span.card.def) intent.name = content.cards[span.card.def].name;
  return intent;
}

bool IsIdle(const Content& content, const Mark& mark) {
  std::vector<Coming> coming;
  GatherComing(content, *mark.effects, mark.preview, {}, coming);
  return coming.empty();
}

std::string_view NameOfMark(MarkKind kind) {
  switch (kind) {
    case MarkKind::kWindUp: return "Wind-up";
    case MarkKind::kPulse: return "Pulse";
    case MarkKind::kCardTrigger: return "Card's timer";
    case MarkKind::kLater: break;
  }
  return "Later";
}

std::string NameOfSource(const Content& content, const Actor& actor, const Action* action,
                         Card card, StatusId status) {
  if (status) return content.statuses[status].name;
  if (card.def) return content.cards[card.def].name;
  if (action != nullptr && action->card) return content.cards[action->card].name;
  const MoveDef* move = actor.def ? FindMove(content.actors[actor.def], action) : nullptr;
  return move != nullptr ? move->name : "";
}

EffectSource SourceOf(const FightState& fight, const Actor& user, const Action* action, Card card,
                      StatusId status) {
  return {user.IsPlayer(), action, card.def, status,
          status ? std::max(1, StacksOf(fight, user, status)) : 1};
}

const Actor* OtherVictim(const FightState& fight, const Span& span) {
  const bool hits_one =
      span.move != nullptr && span.action->choice == Choice::kEnemy && !span.preview.walks;
  return hits_one && span.preview.target != kPlayerId ? fight.Find(span.preview.target) : nullptr;
}

bool StrikesAll(const Content& content, const Span& span) {
  if (span.move == nullptr || span.preview.walks) return false;
  const Action& action = *span.action;
  std::vector<Coming> coming;
  for (const auto* effects : {&action.on_start, &action.during.effects, &action.effects})
    GatherComing(content, *effects, span.preview, {}, coming);
  return std::ranges::any_of(coming, [](const Coming& hit) {
    return hit.effect->verb == Verb::kDamage && hit.effect->aim == Aim::kAllEnemies;
  });
}

RichText PowerText(const Palette& colors, const Span& span) {
  if (span.action == nullptr || !span.action->is_attack || span.preview.walks) return {};
  if (!span.action->clashable) return {{.icon = IconPath("lock")}};
  return {{std::to_string(span.preview.power), colors.amber, true, IconPath("power")}};
}

std::string ShortNumber(int number) {
  return number < 1000 ? std::to_string(number) : fmt::format("{}k", number / 1000);
}

std::string SpreadText(Spread spread, bool exact) {
  return fmt::format("{}{}{}", exact ? "" : "~", spread.low,
                     spread.IsFixed() ? "" : fmt::format("–{}", spread.high));
}

std::string OddsText(std::string_view word, Odds odds, bool exact) {
  if (odds >= 1 && exact) return std::string(word);
  // Rounding must not make the uncertain look certain, or impossible.
  return fmt::format("{} {}{}%", word, exact ? "" : "~",
                     std::clamp(std::lround(odds * 100), 1L, 99L));
}

std::string NoteText(const ClashNote& note) {
  switch (note.verdict) {
    case ClashVerdict::kClash:
      return fmt::format("CLASH {} vs {}", note.card_power, note.move_power);
    case ClashVerdict::kTooWeak:
      if (note.card_power <= 0) return "No power to Clash";
      return fmt::format("{} power short", std::max(note.move_power, 1) - note.card_power);
    case ClashVerdict::kEarly: return text::TickWords(note.ticks_off) + " early";
    case ClashVerdict::kLate: return text::TickWords(note.ticks_off) + " late";
    case ClashVerdict::kUnclashable: return "Cannot Clash";
  }
  return {};
}

}  // namespace tickclash::ui::combat
