#pragma once

#include <cstdint>
#include <span>
#include <string>
#include <vector>

#include "combat/preview.hpp"

namespace tickclash {

// Rules text, made from effects so that it cannot disagree with them.

enum class TextStyle : std::uint8_t {
  kPlain,
  kNumber,
  kRaised,   ///< A live number above the written one.
  kLowered,  ///< A live number below it.
  kKeyword,
};

struct TextRun {
  std::string text;
  TextStyle style = TextStyle::kPlain;
};

/// One sentence.
struct TextLine {
  std::vector<TextRun> runs;
  bool inactive = false;  ///< Its condition does not hold now.
};

/// A keyword or name that a text uses, for its tooltip.
struct GlossaryItem {
  std::string term;
  std::string meaning;
  std::string art;   ///< A status's icon.
  StatusId status;   ///< Set if the term is a status.
  CardId card;       ///< Set if it is a card.
  ActorDefId actor;  ///< Set if it is something summoned.

  bool IsName() const { return status || card || actor; }
};

struct RulesText {
  std::vector<TextLine> lines;
  std::vector<GlossaryItem> glossary;
};

/// A card or an item. `live` is empty, or is what `ActionPreview::LiveValues` gives.
RulesText DescribeCard(const Content& content, const CardDef& card,
                       std::span<const LiveValue> live = {});
RulesText DescribeCard(const Content& content, const CardDef& card, const ActionPreview& live);
/// One copy in a fight, with its own traits and counters. `live` is from `PreviewCard`.
RulesText DescribeCard(const FightState& fight, Card copy, const ActionPreview& live);
/// One copy of a run's deck. `marks` are that copy's.
RulesText DescribeDeckCard(const Content& content, const CardDef& card,
                           std::span<const CardMark> marks);

RulesText DescribeMove(const Content& content, const Action& move,
                       std::span<const LiveValue> live = {});
RulesText DescribeMove(const Content& content, const Action& move, const ActionPreview& live);

/// Who has a status: "the bearer" or "you".
enum class Bearer : std::uint8_t { kAnyone, kPlayer };

/// What that many stacks do. Its own `rules_text`, or else its `text`, replaces the made text.
RulesText DescribeStatus(const Content& content, const StatusDef& status, int stacks = 1,
                         Bearer bearer = Bearer::kAnyone);
/// `live` is from `PreviewStatus`.
RulesText DescribeStatus(const Content& content, const StatusDef& status, int stacks, Bearer bearer,
                         const ActionPreview& live);

/// What a keyword does, with X for its value.
RulesText DescribeKeyword(const Content& content, const KeywordDef& keyword);

/// What some effects are written on, which gives them their voice and their `var.` values.
struct EffectSource {
  bool is_player = true;           ///< Whether their user is.
  const Action* action = nullptr;  ///< The card's, move's or trigger's.
  CardId card;
  StatusId status;
  int stacks = 1;
};

/// A part of an action: its wind-up, its pulse, a later group's effects, an option's.
RulesText DescribeEffects(const Content& content, const std::vector<Effect>& effects,
                          const EffectSource& source, const ActionPreview& live = {});
/// What a mark on the timescale will do, with live numbers.
RulesText DescribeLater(const FightState& fight, const Later& later);

/// The prompt for `fight.question`: "Choose 2 cards to discard." Empty if none is open.
std::string DescribeQuestion(const FightState& fight);
/// What an option of the open question does. `answer` is a place in `question.options`.
RulesText DescribeAnswer(const FightState& fight, int answer);

/// "its health is below half its max health", said of an enemy's state machine.
std::string DescribeCondition(const Content& content, const Condition& condition);

/// The lines, joined by spaces.
std::string PlainText(const RulesText& text);

}  // namespace tickclash
