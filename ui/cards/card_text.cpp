#include "ui/cards/card_text.hpp"

#include <fmt/format.h>

#include <optional>
#include <tuple>

#include "defs/vocabulary.hpp"
#include "io/yaml/text.hpp"
#include "text/sentence.hpp"
#include "text/tags.hpp"

namespace tickclash::ui {
namespace {

// Up to the first length, each sentence has its own line. Past the others, print gets so small
// that a tooltip repeats it.
constexpr std::size_t kRoomyLetters = 80;
constexpr std::size_t kFullLetters = 110;
constexpr std::size_t kCrampedLetters = 130;
constexpr std::size_t kLongName = 24;

TextRun StyledRun(const tickclash::TextRun& run, const Palette& colors) {
  using Style = tickclash::TextStyle;
  switch (run.style) {
    case Style::kPlain: break;
    case Style::kNumber: return {run.text, kWhite, true};
    case Style::kRaised: return {run.text + "↑", colors.good, true};
    case Style::kLowered: return {run.text + "↓", colors.bad, true};
    case Style::kKeyword: return {run.text, colors.keyword};
  }
  return {run.text};
}

bool IsLoneKeyword(const tickclash::TextLine& line) {
  return std::all_of(line.runs.begin(), line.runs.end(), [](const tickclash::TextRun& run) {
    return run.style == tickclash::TextStyle::kKeyword || run.text == ".";
  });
}

struct WrittenPower {
  std::int64_t base = 0;  ///< With what the fight decides at 0, and before anyone's stats.
  bool varies = false;
};

/// What the card itself tells of a value: its numbers, its counters' starts and its least cost.
WrittenPower ValueAsWritten(const CardDef& card, const Expression& value) {
  const Action& action = card.action;
  bool varies = false;
  const auto read = [&](const Variable& variable) {
    if (variable.field == Field::kCardTicks) {
      varies = varies || action.spare_ticks > 0 || action.ticks_formula;
      return Decimal::Whole(action.ticks);
    }
    const auto number =
        std::ranges::find(action.numbers, VarId{variable.argument}, &NamedValue::var);
    if (variable.field == Field::kVar && number != action.numbers.end()) {
      varies = varies || !number->value.IsConstant();
      return number->value.constant;
    }
    varies = true;
    const CounterStart* start = variable.field == Field::kCounter
                                    ? card.FindCounter(CounterId{variable.argument})
                                    : nullptr;
    return Decimal::Whole(start != nullptr ? start->value : 0);
  };
  const int base = std::max(0, FlooredValue(value, read));
  return {base, varies};
}

WrittenPower PowerAsWritten(const CardDef& card) {
  const Action& action = card.action;
  if (!action.is_attack) return {};
  if (action.power) return ValueAsWritten(card, *action.power);
  WrittenPower power;
  for (const Effect& effect : action.effects) {
    power.varies =
        power.varies || (effect.verb >= Verb::kGroup && effect.verb <= Verb::kUse && !effect.after);
    const bool clashes = effect.aim == Aim::kEnemy || effect.aim == Aim::kAllEnemies;
    if (effect.verb != Verb::kDamage || !clashes || effect.chance) continue;
    const WrittenPower damage = ValueAsWritten(card, effect.value);
    const WrittenPower hits = ValueAsWritten(card, effect.hits);
    // What follows from a Clash adds nothing to the power that wins it.
    const bool may_count = AnyVariable(effect.condition, [](const Variable& variable) {
      return variable.field != Field::kClashed;
    });
    power.varies = power.varies || damage.varies || hits.varies || may_count;
    if (effect.condition.IsAlways()) power.base += damage.base * hits.base;
  }
  return power;
}

/// "Attack · Arrow".
std::string TypeLine(const Content& content, const CardDef& card) {
  std::string line = text::Capitalized(NameOf(card.action.type));
  for (const std::string& tag : text::TagsThatMatter(content, card)) line += " · " + tag;
  return line;
}

std::vector<Tip> BadgeTips(const CardFace& face, bool chooses_cost) {
  std::vector<Tip> tips;
  const std::string ticks = std::to_string(face.ticks);
  if (face.playable && chooses_cost) {
    tips.push_back({"Chosen cost",
                    {{"You choose how many ticks it takes, within the range under its dial."}},
                    IconPath("tick"),
                    "chosen_cost",
                    true});
  } else if (face.playable && face.ticks > 0) {
    tips.push_back({ticks + (face.ticks == 1 ? " tick" : " ticks"),
                    {{"It takes effect this long after you play it. Enemies act meanwhile."}},
                    IconPath("tick"),
                    "ticks",
                    true});
  }
  if (const std::string power = PowerLabel(face); !power.empty()) {
    tips.push_back({"Power " + power,
                    {{"Land it on the same tick as an enemy attack of no more power to "},
                     {"Clash", {}, true},
                     {" and negate that attack."},
                     {face.power_varies ? " * The exact power depends on the fight." : ""}},
                    IconPath("power"),
                    "power",
                    true});
  }
  if (!face.reach.empty()) {
    tips.push_back({"Reach " + face.reach,
                    {{"It can hit enemies up to this far away."}},
                    IconPath("reach"),
                    "reach",
                    true});
  }
  return tips;
}

std::string CounterLabel(const Content& content, CounterId counter, int value) {
  return fmt::format("{} {}", text::Capitalized(text::Spaced(content.counters[counter].id)), value);
}

/// Those given to one copy take the colour of its counters.
void MarkTraits(unsigned traits, const Palette& colors, RichText& text) {
  for (int index = 0; index < kTraitCount; ++index) {
    const auto trait = static_cast<Trait>(index);
    for (TextRun& run : text) {
      if ((traits & Bit(trait)) != 0 && run.text == text::Capitalized(NameOf(trait)))
        run.color = colors.ice;
    }
  }
}

/// A full card leaves its range of costs to the chip under the dial, and to the tooltips.
RulesText FittedToFace(const CardDef& card, RulesText text) {
  if (card.action.spare_ticks == 0 || PlainText(text).size() <= kFullLetters) return text;
  std::erase_if(text.lines, [&](const tickclash::TextLine& line) {
    return card.rules_text.empty() && line.runs.front().text == "Costs ";
  });
  return text;
}

CardFace FaceWith(const Content& content, const CardDef& card, const Palette& colors,
                  const RulesText& text, const ActionPreview& numbers, bool power_varies) {
  const Action& action = card.action;
  const bool burden = action.type == ActionType::kCurse || action.type == ActionType::kWound;
  const std::size_t letters = PlainText(text).size();
  const bool can_clash = action.clashable && numbers.ticks > 0;
  CardFace face{
      .name = text::ShownName(card),
      .art = card.art,
      .frame = burden ? "curse" : card.class_id,
      .rarity = std::string(NameOf(std::max(card.rarity, Rarity::kStarter))),
      .type = TypeLine(content, card),
      .ticks = numbers.ticks,
      .printed_ticks = action.ticks,
      .power = can_clash ? numbers.power : 0,
      .power_varies = can_clash && power_varies,
      .reach = action.aims_at_enemy ? ToString(numbers.reach) + " m" : "",
      .upgraded = static_cast<bool>(card.upgrade_of),
      .playable = !card.unplayable,
      .text = Styled(FittedToFace(card, text), colors, letters > kRoomyLetters ? " " : "\n"),
  };
  face.tips = BadgeTips(face, action.spare_ticks > 0);
  if (letters > kCrampedLetters || face.name.size() > kLongName) {
    face.tips.insert(face.tips.begin(), {face.name, Styled(text, colors)});
  }
  for (Tip& tip : GlossaryTips(text)) face.tips.push_back(std::move(tip));
  return face;
}

std::optional<LiveValue> FirstHit(const ActionPreview& live) {
  for (const EffectPreview& known : live.effects) {
    const LiveValue& hit = known.live;
    if (hit.effect->verb == Verb::kDamage && known.runs > 0 && hit.condition_holds) return hit;
  }
  return std::nullopt;
}

/// A designer's own text, or a formula, may not say what its damage comes to.
void AddUnsaidDamage(const std::optional<LiveValue>& hit, std::string lead, const Palette& colors,
                     RichText& text) {
  if (!hit || hit->written <= 0) return;
  const std::string number = std::to_string(hit->value);
  const auto says_it = [&](const TextRun& run) {
    return run.text == number || run.text == number + "↑" || run.text == number + "↓";
  };
  if (std::ranges::any_of(text, says_it)) return;
  using Style = tickclash::TextStyle;
  const Style style = hit->value == hit->written  ? Style::kNumber
                      : hit->value > hit->written ? Style::kRaised
                                                  : Style::kLowered;
  text.push_back({std::move(lead)});
  text.push_back(StyledRun({.text = number, .style = style}, colors));
  text.push_back({")"});
}

}  // namespace

RichText Styled(const RulesText& text, const Palette& colors, std::string_view separator) {
  RichText styled;
  bool after_keyword = false;
  for (const tickclash::TextLine& line : text.lines) {
    // "Retain. Exhaust." need only one line.
    const bool keyword = IsLoneKeyword(line);
    if (!styled.empty())
      styled.push_back({std::string(keyword && after_keyword ? " " : separator)});
    after_keyword = keyword;
    if (line.inactive) styled.push_back({"(", colors.steel});
    for (const tickclash::TextRun& run : line.runs) {
      styled.push_back(StyledRun(run, colors));
      if (line.inactive) styled.back().color = colors.steel;
    }
    if (line.inactive) styled.push_back({")", colors.steel});
  }
  return styled;
}

std::vector<Tip> GlossaryTips(const RulesText& text) {
  std::vector<Tip> tips;
  tips.reserve(text.glossary.size());
  for (const GlossaryItem& item : text.glossary) {
    tips.push_back({text::Capitalized(item.term),
                    {{item.meaning}},
                    item.art,
                    io::Fold(item.term),
                    !item.IsName()});
  }
  return tips;
}

CardFace MakeCardFace(const Content& content, const CardDef& card, const Palette& colors) {
  const WrittenPower power = PowerAsWritten(card);
  const Action& action = card.action;
  CardFace face =
      FaceWith(content, card, colors, DescribeCard(content, card),
               {.ticks = action.ticks,
                .reach = action.reach.value_or(content.rules.reach.melee),
                .power = static_cast<int>(std::clamp<std::int64_t>(power.base, 0, kMaxValue))},
               power.varies);
  if (action.ticks_formula) face.ticks_note = "varies";
  if (action.spare_ticks > 0)
    face.ticks_note = fmt::format("{}–{}", action.ticks, action.ticks + action.spare_ticks);
  for (const CounterStart& start : card.counters)
    face.counters.push_back(CounterLabel(content, start.counter, start.value));
  return face;
}

CardFace MakeCardFace(const FightState& fight, Card copy, const Palette& colors,
                      const ActionPreview& live) {
  const Content& content = *fight.content;
  const CardDef& card = content.cards[copy.def];
  CardFace face = FaceWith(content, card, colors, DescribeCard(fight, copy, live), live, false);
  if (!card.rules_text.empty()) AddUnsaidDamage(FirstHit(live), " (now ", colors, face.text);
  MarkTraits(copy.given() & ~card.traits, colors, face.text);
  face.playable = !Has(content, copy, Trait::kUnplayable);
  const CostRange costs = CostsOf(fight, copy, live.target);
  face.ticks_note = costs.low < costs.high ? fmt::format("{}–{}", costs.low, costs.high) : "";
  for (const CounterStart& start : card.counters) {
    const int value = copy.serial != 0 ? CounterOf(fight, copy, start.counter) : start.value;
    face.counters.push_back(CounterLabel(content, start.counter, value));
  }
  for (int trigger = 0; trigger < std::ssize(card.triggers); ++trigger) {
    std::string progress = ProgressLabel(card.triggers[trigger], ProgressOf(fight, copy, trigger));
    if (!progress.empty()) face.counters.push_back(std::move(progress));
  }
  if (face.counters.size() > 1)
    face.tips.push_back({"Counters", {{io::Join(face.counters, "\n")}}, IconPath("counter")});
  return face;
}

CardFace MakeOfferedFace(const FightState& fight, CardId card, const Palette& colors) {
  const Content& content = *fight.content;
  const CardDef& def = content.cards[card];
  const CardFace written = MakeCardFace(content, def, colors);
  ActionPreview live = PreviewCard(fight, Card{.def = card});
  const std::optional<LiveValue> hit = FirstHit(live);
  const auto passing = [](const Variable& variable) {
    return variable.field != Field::kVar &&
           (variable.field != Field::kStat || variable.subject == Subject::kTarget);
  };
  std::erase_if(live.effects, [&](const EffectPreview& known) {
    const Effect& effect = *known.live.effect;
    return AnyVariable(effect.value, passing) || AnyVariable(effect.hits, passing) ||
           effect.flow.repeat || !effect.flow.otherwise.empty();
  });
  for (EffectPreview& known : live.effects) known.live.condition_holds = true;
  live.numbers.clear();
  const bool power_varies = written.power_varies && (live.power > 0 || written.power == 0);
  if (def.action.ticks_formula) live.ticks = written.ticks;
  CardFace face =
      FaceWith(content, def, colors, DescribeCard(content, def, live), live, power_varies);
  face.ticks_note = written.ticks_note;
  face.counters = written.counters;
  if (hit && hit->value != hit->written) {
    AddUnsaidDamage(hit, fmt::format(" ({} becomes ", hit->written), colors, face.text);
  }
  const auto changed = [](const TextRun& run) {
    return run.text.ends_with("↑") || run.text.ends_with("↓");
  };
  if (std::ranges::any_of(face.text, changed)) {
    Tip tip{"In your deck", {{"An arrow marks what your stats and relics change. As printed: "}}};
    tip.body.insert(tip.body.end(), written.text.begin(), written.text.end());
    face.tips.insert(face.tips.begin(), std::move(tip));
  }
  return face;
}

std::string ProgressLabel(const Trigger& trigger, const TriggerProgress& progress) {
  if (trigger.nth > 1 && progress.runs_left != 0)
    return fmt::format("{}/{}", progress.toward_nth, trigger.nth);
  return progress.runs_left ? fmt::format("×{}", *progress.runs_left) : "";
}

std::vector<CardId> CardsInOrder(const Content& content) {
  std::vector<CardId> cards = content.cards.ids();
  std::erase_if(cards, [&](CardId id) { return static_cast<bool>(content.cards[id].upgrade_of); });
  const auto rank = [&](CardId id) {
    const CardDef& card = content.cards[id];
    return std::tuple(card.class_id.empty(), std::string_view(card.class_id),
                      card.rarity == Rarity::kSpecial, card.rarity, std::string_view(card.name),
                      id);
  };
  std::sort(cards.begin(), cards.end(), [&](CardId a, CardId b) { return rank(a) < rank(b); });
  return cards;
}

}  // namespace tickclash::ui
