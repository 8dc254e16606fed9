#include "ui/combat/wording.hpp"

#include <fmt/format.h>

#include <cctype>
#include <cmath>

#include "ui/kit/canvas.hpp"

namespace tickclash::ui::combat {
namespace {

std::string DamageAmount(const Span& span) {
  std::string amount;
  for (std::size_t at = 0; at < span.preview.effects.size(); ++at) {
    const Effect& effect = span.action->effects[at];
    const LiveValue& live = span.preview.effects[at].live;
    if (effect.verb != Verb::kDamage || !live.condition_holds) continue;
    amount += fmt::format("{}{}", amount.empty() ? "" : "+", live.value);
    if (live.hits != 1) amount += fmt::format("×{}", live.hits);
    if (effect.chance) amount += "?";
  }
  return amount;
}

Intent IntentOfEffect(const Content& content, const Palette& colors, const Effect& effect,
                      int value) {
  const Intent buff{"intent_buff", colors.brass};
  const Intent debuff{"intent_debuff", colors.violet};
  switch (effect.verb) {
    case Verb::kBlock: return {"intent_block", colors.blue, "", std::to_string(value)};
    case Verb::kShield: return {"shield", colors.blue, "", std::to_string(value)};
    case Verb::kHeal: return {"intent_heal", colors.moss, "", std::to_string(value)};
    case Verb::kSummon: return {"intent_summon", colors.verdigris, "", std::to_string(value)};
    case Verb::kDelay:
    case Verb::kHasten: return {"intent_delay", colors.verdigris, "", std::to_string(value)};
    case Verb::kPush:
    case Verb::kPull: return {"intent_move", colors.steel};
    case Verb::kDraw: return {"deck", colors.steel, "", std::to_string(value)};
    case Verb::kApply:
      return (content.statuses[effect.status].kind == StatusKind::kDebuff) == (value > 0) ? debuff
                                                                                          : buff;
    default: return IsEnemyAim(effect.aim) || effect.aim == Aim::kPlayer ? debuff : buff;
  }
}

Intent IntentOfAction(const Content& content, const Palette& colors, const Span& span) {
  if (span.preview.walks) return {"intent_move", colors.steel};
  if (span.action->is_attack) return {"intent_attack", colors.blood, "", DamageAmount(span)};
  for (std::size_t at = 0; at < span.preview.effects.size(); ++at) {
    const LiveValue& live = span.preview.effects[at].live;
    if (live.condition_holds) {
      return IntentOfEffect(content, colors, span.action->effects[at], live.value);
    }
  }
  return {"tick", colors.steel};
}

}  // namespace

Intent IntentOf(const Content& content, const Palette& colors, const Span& span, bool friendly) {
  if (span.kind == SpanKind::kStagger) return {"intent_stagger", colors.amber, "Staggered"};
  if (span.kind == SpanKind::kUndecided) return {"intent_unknown", colors.steel, "Undecided"};
  if (span.action == nullptr) return {"skip", colors.steel, "Skip"};
  Intent intent = IntentOfAction(content, colors, span);
  if (friendly && intent.color == colors.blood) intent.color = colors.moss.Darker(0.25);
  if (span.move != nullptr) intent.name = span.preview.walks ? "Approach" : span.move->name;
  if (span.card.def) intent.name = content.cards[span.card.def].name;
  return intent;
}

const Actor* OtherVictim(const FightState& fight, const Span& span) {
  const bool hits_one =
      span.move != nullptr && span.action->choice == Choice::kEnemy && !span.preview.walks;
  return hits_one && span.preview.target != kPlayerId ? fight.Find(span.preview.target) : nullptr;
}

RichText PowerText(const Palette& colors, const Span& span) {
  if (span.action == nullptr || !span.action->is_attack || span.preview.walks) return {};
  if (!span.action->clashable) return {{.icon = IconPath("lock")}};
  return {{std::to_string(span.preview.power), colors.amber, true, IconPath("power")}};
}

std::string TickCount(int ticks) { return fmt::format("{} tick{}", ticks, ticks == 1 ? "" : "s"); }

std::string ShortNumber(int number) {
  return number < 1000 ? std::to_string(number) : fmt::format("{}k", number / 1000);
}

std::string Capitalised(std::string_view text) {
  std::string result(text);
  if (!result.empty()) {
    result[0] = static_cast<char>(std::toupper(static_cast<unsigned char>(result[0])));
  }
  return result;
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
      return fmt::format("{} power short", std::max(note.move_power, 1) - note.card_power);
    case ClashVerdict::kEarly: return TickCount(note.ticks_off) + " early";
    case ClashVerdict::kLate: return TickCount(note.ticks_off) + " late";
    case ClashVerdict::kUnclashable: return "Cannot Clash";
  }
  return {};
}

}  // namespace tickclash::ui::combat
