#include "text/keyword_text.hpp"

#include <algorithm>

#include "text/effect_text.hpp"
#include "text/formula.hpp"
#include "text/own_text.hpp"

namespace tickclash::text {

bool TakesValue(const Content& content, KeywordId keyword) {
  bool reads = false;
  ForEachWritten(content.keywords[keyword].effects, [&](const Effect& effect) {
    reads |= Reads(effect, [](const Variable& variable) {
      return variable.field == Field::kVar && variable.argument == kValueVar.index;
    });
  });
  return reads;
}

Words KeywordWords(const Voice& voice, const Effect& use, const Words& value) {
  if (!use.keyword) return {};
  const KeywordDef& keyword = voice.content().keywords[use.keyword];
  const std::optional<int> known = use.min || use.max ? std::nullopt : KnownValue(voice, use.value);
  const std::string name = ShownName(keyword);

  Page tooltip(voice.content());
  Voice inside = voice;
  inside.page = &tooltip;
  SayKeyword(inside, keyword, known);
  const std::string suffix = value.empty() ? "" : " " + (known ? std::to_string(*known) : "X");
  Words words = voice.page->Keyword(name, name + suffix, PlainText(tooltip.text));
  for (GlossaryItem& item : tooltip.text.glossary) voice.page->Explain(std::move(item));
  return words << (value.empty() ? "" : " ") << value;
}

void ExplainKeyword(const Voice& voice, KeywordId keyword) {
  const KeywordDef& def = voice.content().keywords[keyword];
  const std::string name = ShownName(def);
  const auto is_it = [&](const GlossaryItem& item) { return item.term.starts_with(name + " "); };
  if (std::ranges::any_of(voice.page->text.glossary, is_it)) return;
  Page tooltip(voice.content());
  SayKeyword(VoiceOfCard(tooltip, nullptr), def, std::nullopt);
  voice.page->Keyword(name, name + (TakesValue(voice.content(), keyword) ? " X" : ""),
                      PlainText(tooltip.text));
}

void SayKeyword(const Voice& voice, const KeywordDef& keyword, std::optional<int> value) {
  Page& page = *voice.page;
  VarMeaning& meaning = page.vars[kValueVar];
  if (value) {
    meaning.known = Decimal::Whole(*value);
  } else {
    meaning.letter = page.Letter();
    ++page.letters_taken;
  }
  if (keyword.text.empty()) {
    SayEffects(voice, keyword.effects);
  } else {
    page.Say(OwnWords(voice, keyword.text));
  }
}

}  // namespace tickclash::text
