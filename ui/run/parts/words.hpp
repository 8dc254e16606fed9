#pragma once

#include <string>
#include <vector>

#include "run/text.hpp"
#include "ui/cards/card_face.hpp"

// The run's things as pictures, rich text and tooltips.

namespace tickclash::ui::runs {

inline constexpr std::string_view kUnknownFigure = "art/fallback/figure.svg";

std::string RelicArt(const RelicDef& relic);
std::string ItemArt(const ItemDef& item);
std::string StatusArt(const StatusDef& status);
/// The picture of a class or specialization.
std::string EmblemOf(const Entry& entry);
std::string EmblemOf(const Game& game, Build build);
std::string ActArt(const ActDef& act);
/// The act's room, or that of the battle under way.
std::string SceneryOf(const Game& game, const RunState& run);

Color ToneColor(const Palette& colors, Tone tone);
/// "1 card", "2 cards".
std::string CountOf(int count, std::string_view noun);
/// "Not enough gold."
std::string RefusalText(RunRefusal refusal);
/// "Cellar Rat ×2, Cutpurse".
std::string EnemyNames(const Game& game, EncounterId encounter);
/// Its own name if it has one, or else those of its enemies.
std::string EncounterName(const Game& game, EncounterId encounter);

/// Describes content in the theme's colours.
struct Describer {
  const Game& game;
  const Palette& colors;

  CardFace Face(CardId card) const;
  /// With the numbers that it would have as this run's next fight begins.
  CardFace OfferedFace(const RunState& run, CardId card) const;
  /// A card of a deck, with its marks. `upgraded` shows its upgrade, if it has one.
  CardFace DeckFace(const RunState& run, int place, bool upgraded = false) const;
  RichText RelicText(RelicId relic) const;
  RichText ItemText(ItemId item) const;
  RichText PhraseText(const std::vector<Phrase>& phrases) const;

  // The first tip is about the thing itself, and any others explain its terms.
  std::vector<Tip> CardTips(CardId card) const;
  std::vector<Tip> RelicTips(RelicId relic) const;
  /// With how far its counted triggers have come.
  std::vector<Tip> RelicTips(const RunState& run, RelicId relic) const;
  std::vector<Tip> ItemTips(ItemId item) const;
  std::vector<Tip> PhraseTips(const std::vector<Phrase>& phrases) const;
  Tip CompanionTip(ActorDefId actor) const;
  Tip StatusTip(StatusId status, int stacks) const;
  Tip BlessingTip(const Blessing& blessing) const;
};

Tip LevelTip(const Game& game, const RunState& run);
/// All that this level and those below it change.
Tip DifficultyTip(const Game& game, int level);
/// What a `Threat::gap` other than 0 means.
std::string ThreatText(const Game& game, int gap);

}  // namespace tickclash::ui::runs
