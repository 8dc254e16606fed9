#include "ui/menus/compendium/articles.hpp"

#include <fmt/format.h>

#include <map>

#include "defs/run/vocabulary.hpp"
#include "defs/vocabulary.hpp"
#include "io/yaml/text.hpp"
#include "text/keyword_text.hpp"
#include "text/sentence.hpp"
#include "ui/cards/card_text.hpp"

namespace tickclash::ui::compendium {
namespace {

using runs::Describer;

/// Listed entries by `rank`, and then by name.
template <class Def, class Rank>
std::vector<Id<Def>> InOrder(const Table<Def>& table, const Rank& rank) {
  std::vector<Id<Def>> ids = table.ids();
  std::ranges::stable_sort(ids, {}, [&](Id<Def> id) {
    return std::pair(rank(table[id]), std::string_view(table[id].name));
  });
  return ids;
}

bool WasMet(const ThingsMet* met, std::vector<std::string> ThingsMet::* list, const Entry& entry) {
  return met == nullptr || std::ranges::binary_search(met->*list, entry.id);
}

std::vector<Article> RelicArticles(const Describer& describe, const ThingsMet* met) {
  const Table<RelicDef>& relics = describe.game.run.relics;
  std::vector<Article> articles;
  // The special ones, which come first in the enum, go last.
  const auto rank = [](const RelicDef& def) {
    return std::pair(def.rarity == RelicRarity::kSpecial, def.rarity);
  };
  for (const RelicId id : InOrder(relics, rank)) {
    const RelicDef& def = relics[id];
    const RulesText rules = DescribeRelic(describe.game, def);
    std::string kind = def.rarity == RelicRarity::kStarter
                           ? "Passive"
                           : text::Capitalized(NameOf(def.rarity)) + " relic";
    if (def.class_id) kind += "  ·  " + describe.game.run.classes[def.class_id].name;
    articles.push_back({def.name,
                        kind,
                        runs::RelicArt(def),
                        Styled(rules, describe.colors),
                        def.text,
                        GlossaryTips(rules),
                        {},
                        WasMet(met, &ThingsMet::relics, def)});
  }
  return articles;
}

std::vector<Article> ItemArticles(const Describer& describe, const ThingsMet* met) {
  const Content& content = describe.game.content;
  std::vector<Article> articles;
  for (const ItemId id :
       InOrder(content.items, [&](const ItemDef& def) { return content.cards[def.card].rarity; })) {
    const ItemDef& def = content.items[id];
    const CardDef& card = content.cards[def.card];
    const RulesText rules = DescribeCard(content, card);
    const std::string use =
        card.unplayable ? "works by itself" : runs::CountOf(card.action.ticks, "tick");
    articles.push_back({def.name,
                        text::Capitalized(NameOf(card.rarity)) + " item  ·  " + use,
                        runs::ItemArt(def),
                        Styled(rules, describe.colors),
                        def.text,
                        GlossaryTips(rules),
                        {},
                        WasMet(met, &ThingsMet::items, def)});
  }
  return articles;
}

/// Those of the game itself, which no rules text has to name.
std::vector<Article> BasicArticles() {
  const auto basic = [](const char* name, const char* icon, const char* meaning) {
    return Article{name, "Basic", IconPath(icon), {{meaning}}};
  };
  return {basic("Tick", "tick",
                "The unit of time. A card or a move takes effect as many ticks after it begins as "
                "it costs, and everyone else acts meanwhile."),
          basic("Clash", "clash",
                "Land an attack on the same tick as an enemy's, with at least as much power. Its "
                "attack is negated, and it loses poise."),
          basic("Power", "power", "What a Clash compares. It is shown beside a fist."),
          basic("Stagger", "intent_stagger",
                "What happens to an enemy with no poise left: it drops its move and loses a turn."),
          basic("Reach", "reach", "How far away an attack can hit, in metres.")};
}

std::string IconOfTerm(const std::string& term) {
  static const std::map<std::string, std::string_view> kIcons{
      {"armor shield", "shield"},  {"block", "block"},         {"cannot clash", "lock"},
      {"damage", "intent_attack"}, {"daze", "intent_stagger"}, {"delay", "intent_delay"},
      {"exhaust", "exhaust"},      {"flee", "speed"},          {"freeze", "pause"},
      {"hasten", "speed"},         {"play", "play"},           {"poise", "poise"},
      {"wind-up", "later"}};
  const auto icon = kIcons.find(io::Fold(term));
  return IconPath(icon != kIcons.end() ? icon->second : "deck");
}

/// Every term that a card, an item, a relic or a move uses, and the pack's own keywords.
std::vector<Article> KeywordArticles(const Describer& describe) {
  const Content& content = describe.game.content;
  std::map<std::string, Article> found;
  for (const KeywordId id : content.keywords.ids()) {
    const KeywordDef& def = content.keywords[id];
    const std::string name = text::ShownName(def);
    const RulesText rules = DescribeKeyword(content, def);
    found[io::Fold(name)] = {name + (text::TakesValue(content, id) ? " X" : ""),
                             "Keyword",
                             def.art.empty() ? IconOfTerm(name) : def.art,
                             Styled(rules, describe.colors),
                             def.text,
                             GlossaryTips(rules)};
  }
  const auto gather = [&](const RulesText& rules) {
    for (const GlossaryItem& item : rules.glossary) {
      // A keyword's term ends in the value that it is used with.
      const auto keyword = found.find(io::Fold(item.term.substr(0, item.term.rfind(' '))));
      if (item.card || item.actor) continue;
      if (keyword != found.end() && keyword->second.name.ends_with(" X")) continue;
      Article article{item.term, "Keyword", IconOfTerm(item.term), {{item.meaning}}};
      if (item.status) {
        const StatusDef& status = content.statuses[item.status];
        article.kind = text::Capitalized(NameOf(status.kind));
        article.picture = runs::StatusArt(status);
      }
      found.emplace(io::Fold(item.term), std::move(article));
    }
  };
  for (const CardDef& card : content.cards) gather(DescribeCard(content, card));
  for (const RelicDef& relic : describe.game.run.relics)
    gather(DescribeRelic(describe.game, relic));
  for (const ActorDefId id : content.actors.ids()) {
    for (const MoveDef& move : content.actors[id].moves) gather(DescribeMove(content, move.action));
  }
  std::vector<Article> articles = BasicArticles();
  for (const Article& basic : articles) found.erase(io::Fold(basic.name));
  for (const bool keywords : {true, false}) {
    for (const auto& [term, article] : found) {
      if ((article.kind == "Keyword") == keywords) articles.push_back(article);
    }
  }
  return articles;
}

/// The first act in whose fights each enemy stands.
std::map<ActorDefId, int> ActsOfEnemies(const Game& game) {
  std::map<ActorDefId, int> acts;
  for (int number = 0; const ActId id : game.run.act_order) {
    const ActDef& act = game.run.acts[id];
    ++number;
    for (const auto* pool : {&act.easy, &act.hard, &act.elites, &act.bosses}) {
      for (const EncounterId encounter : *pool) {
        for (const Placement& placed : game.content.encounters[encounter].lineup)
          acts.emplace(game.content.actors[placed.actor].kind, number);
      }
    }
  }
  return acts;
}

/// One that no act lists, such as a summon, is left out until it has been met.
std::vector<Article> EnemyArticles(const Describer& describe, const ThingsMet* met) {
  const Content& content = describe.game.content;
  const std::map<ActorDefId, int> acts = ActsOfEnemies(describe.game);
  const auto rank = [&](const ActorDef& def) {
    return std::pair(acts.contains(def.kind) ? acts.at(def.kind) : kMaxValue, def.rank);
  };
  std::vector<Article> articles;
  for (const ActorDefId id : InOrder(content.actors, rank)) {
    const ActorDef& def = content.actors[id];
    const bool known = WasMet(met, &ThingsMet::enemies, def);
    if (def.role != Role::kEnemy || (!known && !acts.contains(id))) continue;
    Article article{
        .name = def.name,
        .kind = def.rank == Rank::kStandard ? "Enemy" : text::Capitalized(NameOf(def.rank)),
        .picture = def.art.empty() ? std::string(runs::kUnknownFigure) : def.art,
        .rules = {{.text = fmt::format(" {} health     ", def.traits.max_hp),
                   .icon = IconPath("heart")},
                  {.text = fmt::format(" {} poise", def.poise), .icon = IconPath("poise")}},
        .flavour = def.text,
        .enemy = id,
        .met = known};
    if (acts.contains(id)) article.kind += fmt::format("  ·  Act {}", acts.at(id));
    if (def.traits.shields > 0) {
      article.rules.push_back({"     "});
      article.rules.push_back({.text = " " + runs::CountOf(def.traits.shields, "armor shield"),
                               .icon = IconPath("shield")});
    }
    for (const auto& [status, stacks] : def.traits.statuses) {
      if (content.statuses[status].kind == StatusKind::kHidden) continue;
      Tip& tip = article.terms.emplace_back(describe.StatusTip(status, stacks));
      if (stacks == 1) tip.title = content.statuses[status].name;
    }
    articles.push_back(std::move(article));
  }
  return articles;
}

}  // namespace

std::vector<Article> ArticlesOf(Shelf shelf, const Describer& describe, const ThingsMet* met) {
  switch (shelf) {
    case Shelf::kRelics: return RelicArticles(describe, met);
    case Shelf::kItems: return ItemArticles(describe, met);
    case Shelf::kKeywords: return KeywordArticles(describe);
    case Shelf::kEnemies: break;
  }
  return EnemyArticles(describe, met);
}

}  // namespace tickclash::ui::compendium
