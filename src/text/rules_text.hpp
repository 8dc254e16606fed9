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

/// A keyword or status that a text uses, for its tooltip.
struct GlossaryItem {
  std::string term;
  std::string meaning;
  std::string art;  ///< A status's icon.
  StatusId status;  ///< Set if the term is a status.
  CardId card;      ///< Set if it is a card.
};

struct RulesText {
  std::vector<TextLine> lines;
  std::vector<GlossaryItem> glossary;
};

/// `live` is empty, or has one item for each effect.
RulesText DescribeCard(const Content& content, const CardDef& card,
                       std::span<const LiveValue> live = {});
RulesText DescribeMove(const Content& content, const Action& move,
                       std::span<const LiveValue> live = {});

/// What that many stacks do. A status's own `text` replaces the made text, with `{stacks}` filled
/// in.
RulesText DescribeStatus(const Content& content, const StatusDef& status, int stacks = 1);

/// "its health is below half its max health", said of an enemy's state machine.
std::string DescribeCondition(const Content& content, const Condition& condition);

/// The lines, joined by spaces.
std::string PlainText(const RulesText& text);

}  // namespace tickclash
