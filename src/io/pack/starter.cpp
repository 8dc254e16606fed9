#include "io/pack/starter.hpp"

#include "io/describe/schema.hpp"
#include "io/pack/files.hpp"
#include "platform/files.hpp"

namespace tickclash::io {
namespace {

constexpr const char* kSchemaLine = "# yaml-language-server: $schema=pack.schema.json\n";

constexpr const char* kStarterCards = R"(cards:
  my_lunge:
    name: Lunge
    art: art/lunge.svg
    rarity: common  # A run may offer it as a reward.
    ticks: 8
    effects:
      - {action: damage, value: 9, target: enemy}
      - {condition: clashed > 0, action: block, value: 4}
    upgrade: {ticks: 6}

  my_feint:
    name: Feint
    ticks: 4
    effects:
      - {action: damage, value: 3, target: enemy}
)";

constexpr const char* kStarterEnemies = R"(enemies:
  my_bandit:
    name: Bandit
    hp: 30
    moves:
      slash: {ticks: 12, effects: [{action: damage, value: 8, target: enemy}]}
      duck: {ticks: 7, effects: [{action: block, value: 5}]}
    states:
      bold:
        sequence: [slash]
        next: [{condition: self.hp * 2 <= self.max_hp, state: wary}]
      wary:
        sequence: [duck, slash]

encounters:
  my_ambush:
    name: Ambush
    lineup: [my_bandit, {id: my_bandit, hp: 16, distance: 5}]
)";

constexpr const char* kStarterScenarios = R"(scenarios:
  # 4 + 8 ticks bring Lunge down on the tick of the slash, and its 9 power beats 8.
  my_first_clash:
    player: {hp: 40, deck: [my_feint, my_feint, my_lunge, my_lunge]}
    lineup: [my_bandit]
    steps:
      - play: my_feint
      - play: my_lunge
      - expect: [tick == 12, clashes == 1, player.hp == 40, player.block == 4]
)";

constexpr const char* kStarterPicture =
    R"(<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 200 120">
  <rect width="200" height="120" fill="#221d30"/>
  <path d="M10 96 120 58M22 112 110 78M4 74 84 50" stroke="#3d3a52" stroke-width="5"/>
  <g stroke="#14111c" stroke-width="3" stroke-linejoin="round">
    <path d="M66 72 160 26 184 22 168 41 73 85Z" fill="#c5ccd9"/>
    <path d="M34 89 64 75 69 86 39 100Z" fill="#6b4a36"/>
    <path d="M54 61 63 56 82 98 72 102Z" fill="#d9a441"/>
  </g>
</svg>
)";

}  // namespace

void CreateStarterPack(const std::string& folder) {
  for (const std::string& name : ListFolder(folder)) {
    if (!name.starts_with('.')) {
      throw platform::FileError(folder, "this folder is not empty; name a new one");
    }
  }
  platform::MakeFolders(folder + "/art");
  platform::ReplaceFile(folder + "/art/lunge.svg", kStarterPicture);
  platform::ReplaceFile(folder + "/pack.schema.json", JsonSchema());
  platform::ReplaceFile(folder + "/cards.yaml", std::string(kSchemaLine) + kStarterCards);
  platform::ReplaceFile(folder + "/enemies.yaml", std::string(kSchemaLine) + kStarterEnemies);
  platform::ReplaceFile(folder + "/scenarios.yaml", std::string(kSchemaLine) + kStarterScenarios);
}

}  // namespace tickclash::io
