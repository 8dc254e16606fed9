#include <gmock/gmock.h>

#include "io/describe/show.hpp"
#include "support/packs.hpp"

namespace tickclash::io {
namespace {

TEST(AsWritten, ADiagramShowsSignsUnderscoresAndEveryLoop) {
  const LoadResult content = test::TryLoad(R"(enemies:
  ogre:
    hp: 9
    moves: {jab: {ticks: 4, effects: [{action: block}]}}
    states:
      _wary_:
        sequence: [jab]
        next:
          - {condition: self.hp*3 <= self.max_hp*2, state: _wary_}
          - {chance: 50%, state: '[calm]'}
      '[calm]': {sequence: [jab], next: _wary_})");
  EXPECT_EQ(ShowDiagram(content, "ogre"), R"x(stateDiagram-v2
  state "#95;wary#95; (4 ticks)" as s0
  state "#91;calm#93; (4 ticks)" as s1
  [*] --> s0
  s0 --> s0: self.hp#42;3 ≤ self.max_hp#42;2<br>otherwise
  s0 --> s1: 50% chance
  s1 --> s0
)x");
}

TEST(AsWritten, ANameKeepsItsSpacesWhileNumbersBesideItStillRead) {
  const LoadResult loaded = test::TryLoad(
      "cards: {a: {name: Coup\u00A0fatal\u3000II, ticks: 3,\n"
      "  effects: [{action: block, chance: 50\u202F%, value: tick\u00A0+\u00A01}]}}");
  ASSERT_EQ(Render(loaded.diagnostics), "");
  const Table<CardDef>& cards = loaded.game->content.cards;
  EXPECT_EQ(cards[cards.Find("a")].name, "Coup\u00A0fatal\u3000II");
  EXPECT_THAT(ShowEntry(loaded, "a").value(), testing::HasSubstr("Coup\u00A0fatal\u3000II"));
}

}  // namespace
}  // namespace tickclash::io
