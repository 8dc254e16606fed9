#include "ui/run/parts/words.hpp"

#include <fmt/format.h>

#include "combat/combat_manager.hpp"
#include "defs/run/vocabulary.hpp"
#include "defs/run/walk.hpp"
#include "run/queries.hpp"
#include "text/sentence.hpp"
#include "ui/cards/card_text.hpp"

namespace tickclash::ui::runs {
namespace {

std::string ArtOr(const std::string& art, std::string_view fallback) {
  return art.empty() ? std::string(fallback) : art;
}

template <class Item>
void AppendAll(std::vector<Item>& items, const std::vector<Item>& more) {
  items.insert(items.end(), more.begin(), more.end());
}

/// Between fights, a card also shows the tags by which the run offers or picks cards.
CardFace WithRunTags(const Game& game, CardId card, CardFace face) {
  const TagSet own = game.content.cards[card].action.tags;
  if (own == TagSet{}) return face;
  ForEachRunEffect(game, [&](const std::string& /*owner*/, const RunEffect& effect) {
    const TagId tag = FilterOf(effect.cards, effect.only).tag;
    if (!tag || !own.Has(tag)) return;
    const std::string name = " · " + text::Titled(game.content.tags[tag].id);
    if (face.type.find(name) == std::string::npos) face.type += name;
  });
  return face;
}

}  // namespace

std::string RelicArt(const RelicDef& relic) { return ArtOr(relic.art, "art/fallback/relic.svg"); }
std::string ItemArt(const ItemDef& item) { return ArtOr(item.art, IconPath("item")); }
std::string StatusArt(const StatusDef& status) {
  return ArtOr(status.art, "art/fallback/status.svg");
}
std::string EmblemOf(const Entry& entry) { return ArtOr(entry.art, IconPath("faction")); }
std::string ActArt(const ActDef& act) { return ArtOr(act.art, "art/rooms/undercroft.svg"); }

std::string EmblemOf(const Game& game, Build build) {
  return ArtOr(game.run.specializations[build.specialization].art,
               EmblemOf(game.run.classes[build.primary]));
}

std::string SceneryOf(const Game& game, const RunState& run) {
  const std::string act = ActArt(game.run.acts[run.act]);
  return run.room.battle ? ArtOr(BattleArt(game, run), act) : act;
}

Color ToneColor(const Palette& colors, Tone tone) {
  if (tone == Tone::kNeutral) return colors.text;
  return tone == Tone::kGood ? colors.good : colors.bad;
}

std::string CountOf(int count, std::string_view noun) {
  return fmt::format("{} {}{}", count, noun, count == 1 ? "" : "s");
}

std::string RefusalText(RunRefusal refusal) {
  return refusal == RunRefusal::kNone ? "" : text::Capitalized(Explain(refusal)) + ".";
}

std::string EnemyNames(const Game& game, EncounterId encounter) {
  std::vector<std::string> names;
  for (const Placement& placement : game.content.encounters[encounter].lineup) {
    const ActorDef& actor = game.content.actors[placement.actor];
    if (actor.role == Role::kEnemy) names.push_back(actor.name);
  }
  std::string text;
  for (auto name = names.begin(); name != names.end(); ++name) {
    if (std::find(names.begin(), name, *name) != name) continue;
    const auto copies = std::count(name, names.end(), *name);
    text += (text.empty() ? "" : ", ") + *name + (copies > 1 ? fmt::format(" ×{}", copies) : "");
  }
  return text;
}

std::string EncounterName(const Game& game, EncounterId encounter) {
  const EncounterDef& def = game.content.encounters[encounter];
  return def.name == def.id ? EnemyNames(game, encounter) : def.name;
}

CardFace Describer::Face(CardId card) const {
  return WithRunTags(game, card, MakeCardFace(game.content, game.content.cards[card], colors));
}

CardFace Describer::OfferedFace(const RunState& run, CardId card) const {
  const CombatManager alone(game.content, {.player = PlayerOf(game, run)}, 0);
  return WithRunTags(game, card,
                     MakeOfferedFace(WithoutTimedStatuses(alone.state()), card, colors));
}

CardFace Describer::DeckFace(const RunState& run, int place, bool upgraded) const {
  const CardId upgrade = game.content.cards[run.deck[place]].upgrade;
  const CardId card = upgraded && upgrade ? upgrade : run.deck[place];
  CardFace face = Face(card);
  const std::vector<std::string> marks = DescribeMarks(game, run, place);
  if (marks.empty()) return face;
  const RulesText rules =
      DescribeDeckCard(game.content, game.content.cards[card], MarksAt(run, place));
  face.text = Styled(rules, colors, " ");
  face.tips = GlossaryTips(rules);
  face.playable = (TraitsAt(game, run, place) & Bit(Trait::kUnplayable)) == 0;
  Tip tip{"For the rest of the run"};
  for (const std::string& mark : marks)
    tip.body.push_back({(tip.body.empty() ? "" : " ") + mark, colors.focus});
  face.tips.insert(face.tips.begin(), std::move(tip));
  return face;
}

RichText Describer::ItemText(ItemId item) const {
  const CardDef& card = game.content.cards[game.content.items[item].card];
  RichText text = Styled(DescribeCard(game.content, card), colors, " ");
  // An item has no badge to show it.
  if (card.action.power)
    text.push_back({" Power " + PowerLabel(MakeCardFace(game.content, card, colors)) + "."});
  return text;
}

std::vector<Tip> Describer::ItemTips(ItemId item) const {
  const ItemDef& def = game.content.items[item];
  const CardDef& card = game.content.cards[def.card];
  const std::string use =
      card.unplayable ? "It works by itself in a fight." : "Use it once, in a fight.";
  const std::string time =
      card.action.ticks > 0 ? " It takes " + CountOf(card.action.ticks, "tick") + "." : "";
  std::vector<Tip> tips = {{def.name, ItemText(item), ItemArt(def)}};
  tips.front().body.push_back({"\n" + use + time + " " + def.text, colors.muted});
  AppendAll(tips, GlossaryTips(DescribeCard(game.content, card)));
  return tips;
}

std::vector<Tip> Describer::RelicTips(const RunState& run, RelicId relic) const {
  std::vector<Tip> tips = RelicTips(relic);
  for (const std::string& line : DescribeProgress(game, run, relic))
    tips.front().body.push_back({"\n" + line, colors.focus});
  return tips;
}

RichText Describer::RelicText(RelicId relic) const {
  return Styled(DescribeRelic(game, game.run.relics[relic]), colors, " ");
}

RichText Describer::PhraseText(const std::vector<Phrase>& phrases) const {
  RichText text;
  for (const Phrase& phrase : phrases) {
    text.push_back({(text.empty() ? "" : " ") + phrase.text, ToneColor(colors, phrase.tone)});
  }
  return text;
}

std::vector<Tip> Describer::CardTips(CardId card) const {
  const CardFace face = Face(card);
  std::vector<Tip> tips = {
      {face.playable ? face.name + ", " + text::TickWords(face.ticks) : face.name, face.text}};
  AppendAll(tips, face.tips);
  return tips;
}

std::vector<Tip> Describer::RelicTips(RelicId relic) const {
  const RelicDef& def = game.run.relics[relic];
  const RulesText rules = DescribeRelic(game, def);
  std::vector<Tip> tips = {{def.name, Styled(rules, colors, " "), RelicArt(def)}};
  const std::string kind = def.rarity == RelicRarity::kStarter
                               ? "Passive"
                               : text::Capitalized(NameOf(def.rarity)) + " relic";
  tips.front().body.push_back({"\n" + kind + ". " + def.text, colors.muted});
  AppendAll(tips, GlossaryTips(rules));
  return tips;
}

std::vector<Tip> Describer::PhraseTips(const std::vector<Phrase>& phrases) const {
  std::vector<Tip> tips;
  for (const Phrase& phrase : phrases) {
    if (phrase.relic) AppendAll(tips, RelicTips(phrase.relic));
    if (phrase.item) AppendAll(tips, ItemTips(phrase.item));
    if (phrase.card) AppendAll(tips, CardTips(phrase.card));
    if (phrase.status) tips.push_back(StatusTip(phrase.status, phrase.stacks));
  }
  return tips;
}

Tip Describer::CompanionTip(ActorDefId actor) const {
  const ActorDef& def = game.content.actors[actor];
  Tip tip{def.name, {{def.text.empty() ? "It chooses its own moves." : def.text, colors.muted}}};
  for (const MoveDef& move : def.moves) {
    tip.body.push_back(
        {.text = fmt::format("\n{} ({}): ", move.name, text::TickWords(move.action.ticks)),
         .bold = true});
    AppendAll(tip.body, Styled(DescribeMove(game.content, move.action), colors, " "));
  }
  return tip;
}

Tip Describer::StatusTip(StatusId status, int stacks) const {
  const StatusDef& def = game.content.statuses[status];
  return {fmt::format("{} {}", def.name, stacks),
          Styled(DescribeStatus(game.content, def, stacks), colors, " "), StatusArt(def)};
}

Tip Describer::BlessingTip(const Blessing& blessing) const {
  Tip tip = StatusTip(blessing.status, blessing.stacks);
  const std::string fights =
      blessing.fights == 0 ? "every fight" : CountOf(blessing.fights, "more fight");
  tip.body.push_back({" You start " + fights + " with it.", colors.muted});
  return tip;
}

Tip LevelTip(const Game& game, const RunState& run) {
  const DamageRules& damage = game.content.rules.damage;
  return {fmt::format("Level {}", run.level),
          {{fmt::format("{} of {} experience toward the next. Fights give experience.\nA lead of "
                        "{} or more is worth {} damage, for you or against you.",
                        run.xp, game.run.rules.xp_per_level, CountOf(damage.level_gap, "level"),
                        ToPercent(damage.level_bonus))}}};
}

std::string ThreatText(const Game& game, int gap) {
  return fmt::format("{}: the level gap is worth {} damage to {}.",
                     gap > 0 ? "Far above you" : "Far below you",
                     ToPercent(game.content.rules.damage.level_bonus), gap > 0 ? "them" : "you");
}

Tip DifficultyTip(const Game& game, int level) {
  std::string text;
  for (int index = 0; index < level && index < std::ssize(game.run.difficulty_order); ++index) {
    for (const std::string& line :
         DescribeDifficulty(game, game.run.difficulties[game.run.difficulty_order[index]])) {
      text += fmt::format("{}{}: {}", text.empty() ? "" : "\n", index + 1, line);
    }
  }
  return {fmt::format("Difficulty {}", level),
          {{text.empty() ? "The tower as it was built." : text}}};
}

}  // namespace tickclash::ui::runs
