#include "native/needs.hpp"

#include <cctype>

#include "defs/walk.hpp"
#include "io/yaml/text.hpp"
#include "io/yaml/writer.hpp"

namespace tickclash::python {
namespace {

/// By the text, since an expression can stand in a great many places.
bool MentionsCounts(const std::string& yaml) {
  const std::string text = io::Fold(yaml);
  for (const std::string_view word : {"count", "total"}) {
    for (auto at = text.find(word); at != std::string::npos; at = text.find(word, at + 1)) {
      if (std::isalpha(static_cast<unsigned char>(text[at + word.size()])) == 0) return true;
    }
  }
  return false;
}

/// Goes through all that effects can bring into a fight.
class Search {
 public:
  Search(const Content& content, const std::set<std::string>& readers)
      : content_(content), readers_(readers) {}

  Needs Find(const FightSetup& setup) {
    for (const CardId card : setup.player.deck) Add(cards_, card);
    for (const ItemId item : setup.player.items) Add(cards_, content_.items[item].card);
    Follow(setup.player.traits.statuses);
    for (const Placement& placement : setup.lineup) {
      Add(actors_, placement.actor);
      Follow(placement.statuses);
    }
    while (!found_ &&
           (FollowNext(cards_, content_.cards) || FollowNext(statuses_, content_.statuses) ||
            FollowNext(actors_, content_.actors))) {
    }
    // The engine says what these effects call for, as it does for a whole pack.
    Content survey;
    survey.keywords.Add(std::move(effects_));
    Finish(survey);
    const bool all = found_ || survey.uses_pool;
    return {.counts = all, .questions = all || survey.may_ask};
  }

 private:
  template <class Def>
  struct Met {
    std::set<Id<Def>> all;
    std::vector<Id<Def>> open;
  };

  template <class Def>
  static void Add(Met<Def>& met, Id<Def> id) {
    if (id && met.all.insert(id).second) met.open.push_back(id);
  }

  template <class Def>
  bool FollowNext(Met<Def>& met, const Table<Def>& table) {
    if (met.open.empty()) return false;
    const Def& def = table[met.open.back()];
    met.open.pop_back();
    Look(def);
    Follow(def);
    return true;
  }

  void Look(const Entry& entry) { found_ = found_ || readers_.contains(io::Fold(entry.id)); }

  void Follow(const CardDef& card) {
    Add(cards_, card.upgrade);
    Add(cards_, card.upgrade_of);
    Follow(card.action);
    for (const Trigger& trigger : card.triggers) Follow(trigger.action);
  }

  void Follow(const StatusDef& status) {
    for (const Trigger& trigger : status.triggers) Follow(trigger.action);
  }

  void Follow(const ActorDef& actor) {
    for (const auto& [key, yaml] : actor.overrides) found_ = found_ || MentionsCounts(yaml);
    Follow(actor.traits.statuses);
    for (const MoveDef& move : actor.moves) Follow(move.action);
    for (const StateDef& state : actor.states) Follow(state.on_enter);
  }

  void Follow(const std::vector<StatusStacks>& statuses) {
    for (const StatusStacks held : statuses) Add(statuses_, held.status);
  }

  void Follow(const Action& action) {
    ForEachEffect(content_, action, [this](const Effect& effect) {
      Add(cards_, effect.card);
      Add(statuses_, effect.status);
      Add(actors_, effect.actor);
      if (effect.keyword) Look(content_.keywords[effect.keyword]);
      effects_.effects.push_back(effect);
    });
  }

  const Content& content_;
  const std::set<std::string>& readers_;
  Met<CardDef> cards_;
  Met<StatusDef> statuses_;
  Met<ActorDef> actors_;
  KeywordDef effects_;
  bool found_ = false;  ///< Something that reads counts.
};

}  // namespace

NeedsFinder::NeedsFinder(const io::Catalog& catalog) {
  for (const auto& [noun, space] : catalog.spaces) {
    for (const io::CatalogEntry& entry : space.entries) {
      if (MentionsCounts(io::WriteInline(entry.body)))
        count_readers_.insert(io::Fold(entry.id.text()));
    }
  }
}

Needs NeedsFinder::Of(const Content& content, const FightSetup& setup) const {
  return Search(content, count_readers_).Find(setup);
}

}  // namespace tickclash::python
