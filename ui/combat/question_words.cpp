#include "ui/combat/question_words.hpp"

#include <fmt/format.h>

#include "combat/option_preview.hpp"
#include "combat/queries.hpp"
#include "combat/verbs.hpp"
#include "io/yaml/text.hpp"
#include "ui/cards/card_text.hpp"
#include "ui/combat/wording.hpp"

namespace tickclash::ui::combat {
namespace {

std::string_view WhenceOf(const Effect& effect) {
  switch (effect.from) {
    case Zone::kHand: return " from your hand";
    case Zone::kDraw:
      return effect.among ? " from the top of your draw pile" : " from your draw pile";
    case Zone::kDiscard: return " from your discard pile";
    case Zone::kExhaust: return " from those exhausted";
    default: return "";
  }
}

std::string_view WhitherOf(Pile pile) {
  switch (pile) {
    case Pile::kHand: break;
    case Pile::kDraw: return "to shuffle into your draw pile";
    case Pile::kDiscard: return "for your discard pile";
    case Pile::kDrawTop: return "to put on top of your draw pile";
    case Pile::kDrawBottom: return "to put under your draw pile";
    case Pile::kExhaust: return "to exhaust";
  }
  return "to put into your hand";
}

/// An action that is not named here is told by its own name, as in "to upgrade".
std::string PurposeOf(const Content& content, const Effect& effect) {
  const std::string_view verb = NameOf(effect.verb);
  if (verb == "move_card") return std::string(WhitherOf(effect.pile));
  if (verb == "add_trait") return "to gain " + Capitalised(NameOf(effect.trait));
  if (verb == "remove_trait") return "to lose " + Capitalised(NameOf(effect.trait));
  if (effect.counter)
    return "to change its " + io::ReplaceAll(content.counters[effect.counter].id, "_", " ");
  if (verb.ends_with("_cost")) return fmt::format("to {} its cost", verb.substr(0, verb.find('_')));
  return "to " + io::ReplaceAll(io::ReplaceAll(verb, "_card", ""), "_", " ");
}

std::string RequestOf(const FightState& fight) {
  const Question& question = fight.question;
  if (question.kind == QuestionKind::kOption) return "choose one";
  if (question.kind == QuestionKind::kActor) return "choose a target";
  return fmt::format("choose {}{}{} {}", question.optional ? "up to " : "",
                     io::Counted(question.left, question.picked > 0 ? "more card" : "card"),
                     WhenceOf(*question.effect), PurposeOf(*fight.content, *question.effect));
}

}  // namespace

RichText QuestionHeading(const FightState& fight, const Palette& colors) {
  const Question& question = fight.question;
  const Actor& asker = fight.At(question.asker.slot());
  std::string who =
      NameOfSource(*fight.content, asker, question.action, question.card, question.status);
  if (!asker.IsPlayer())
    who = DisplayName(*fight.content, asker.name) + (who.empty() ? "" : "'s " + who);
  if (who.empty()) return {{Capitalised(RequestOf(fight))}};
  return {{who + ": ", colors.keyword, true}, {RequestOf(fight)}};
}

RulesText OptionText(const FightState& fight, int answer) {
  const Question& question = fight.question;
  return EffectsText(*fight.content,
                     question.effect->flow.options[question.options[answer]].effects,
                     PreviewOption(fight, answer), question.asker == kPlayerId);
}

}  // namespace tickclash::ui::combat
