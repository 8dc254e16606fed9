#include "lab/sim/shapes.hpp"

#include <algorithm>

#include "defs/plain_card.hpp"
#include "lab/stats/clusters.hpp"
#include "run/build.hpp"

namespace tickclash::lab {
namespace {

constexpr std::size_t kMarksShown = 6;

/// By `CardId`.
std::vector<bool> TellingCards(const Game& game, const std::vector<Build>& builds) {
  std::vector<bool> telling(game.content.cards.size());
  for (const CardId card : game.content.cards.ids()) {
    telling[card.index] =
        std::ranges::all_of(builds, [&](Build build) { return CanBeOffered(game, card, build); });
  }
  for (const Build build : builds) {
    for (const CardId card : StartingPlayer(game, build).deck) telling[card.index] = false;
  }
  return telling;
}

/// Those of `telling` that are the specialization's own.
std::vector<bool> OwnCards(const Game& game, SpecializationId id, std::vector<bool> telling) {
  for (const PoolCard& entry : game.run.card_pool) {
    if (entry.specialization != id) telling[entry.card.index] = false;
  }
  return telling;
}

void SortDecks(const RunsTally& tally, const std::vector<bool>& telling,
               SpecializationShapes& found) {
  struct Win {
    std::size_t build;
    std::size_t size;
  };
  std::vector<Members> sets;
  std::vector<Win> wins;
  for (std::size_t at = 0; at < found.builds.size(); ++at) {
    const auto own = std::ranges::find(tally.builds, found.builds[at], &RunsTally::OfBuild::build);
    for (const std::vector<CardId>& deck : own->winning_decks) {
      wins.push_back({at, deck.size()});
      Members& set = sets.emplace_back();
      for (const CardId card : deck) {
        const int plain = PlainCard(tally.game->content, card).index;
        if (telling[plain] && std::ranges::count(set, plain) == 0) set.push_back(plain);
      }
    }
  }
  found.decks = std::ssize(sets);
  found.shapes.clear();
  for (const Group& group : GroupSets(sets)) {
    DeckShape shape{std::ssize(group.sets), std::vector<std::int64_t>(found.builds.size())};
    const double each = 1 / static_cast<double>(shape.decks);
    for (const int mark : std::span(group.marks).first(std::min(group.marks.size(), kMarksShown))) {
      const auto holds = [&](int set) { return std::ranges::count(sets[set], mark) > 0; };
      shape.marks.push_back(
          {CardId::At(mark), each * static_cast<double>(std::ranges::count_if(group.sets, holds))});
    }
    for (const int set : group.sets) {
      ++shape.by_build[wins[set].build];
      shape.size += each * static_cast<double>(wins[set].size);
    }
    found.shapes.push_back(std::move(shape));
  }
}

}  // namespace

std::vector<SpecializationShapes> FindShapes(const RunsTally& tally) {
  std::vector<SpecializationShapes> all;
  for (const RunsTally::OfBuild& played : tally.builds) {
    const SpecializationId id = played.build.specialization;
    const auto found = std::ranges::find(all, id, &SpecializationShapes::specialization);
    (found != all.end() ? *found : all.emplace_back(SpecializationShapes{id}))
        .builds.push_back(played.build);
  }
  for (SpecializationShapes& found : all) {
    // Its own cards come first, as the many others would drown what they show.
    const std::vector<bool> telling = TellingCards(*tally.game, found.builds);
    SortDecks(tally, OwnCards(*tally.game, found.specialization, telling), found);
    if (found.shapes.size() < 2) SortDecks(tally, telling, found);
  }
  return all;
}

}  // namespace tickclash::lab
