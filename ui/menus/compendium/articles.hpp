#pragma once

#include <string>
#include <vector>

#include "run/profile.hpp"
#include "ui/run/parts/words.hpp"

namespace tickclash::ui::compendium {

/// One page of the compendium.
struct Article {
  std::string name;
  std::string kind;  ///< Such as "Rare relic".
  std::string picture;
  RichText rules;
  std::string flavour;
  std::vector<Tip> terms;
  ActorDefId enemy;
  bool met = true;
};

enum class Shelf : std::uint8_t { kRelics, kItems, kKeywords, kEnemies };

/// In the order shown. Without `met`, all have been.
std::vector<Article> ArticlesOf(Shelf shelf, const runs::Describer& describe, const ThingsMet* met);

}  // namespace tickclash::ui::compendium
