#include "io/pack/starter.hpp"

#include <fmt/format.h>

#include <filesystem>

#include "io/describe/schema.hpp"
#include "io/pack/files.hpp"
#include "io/pack/pack.hpp"
#include "io/yaml/text.hpp"
#include "io/yaml/writer.hpp"
#include "platform/files.hpp"
#include "platform/paths.hpp"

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

void RequireEmptyFolder(const std::string& folder) {
  for (const std::string& name : ListFolder(folder)) {
    if (!name.starts_with('.')) {
      throw platform::FileError(folder, "this folder is not empty; name a new one");
    }
  }
}

/// It takes its id and name from the folder, which exists.
std::string StarterManifest(const std::string& folder, std::string_view text) {
  const std::string name =
      std::filesystem::path(platform::RealPath(folder).value_or("")).filename().string();
  std::string id = Fold(name);
  std::erase_if(id, [](unsigned char byte) { return byte > '~'; });
  for (char& letter : id) {
    if (!IsDigit(letter) && (letter < 'a' || letter > 'z')) letter = '_';
  }
  if (id.empty() || id == kBasePackId) id = "my_pack";
  return fmt::format(
      "pack:\n  # Saves and other packs know it by its id, so keep that once you have shared it.\n"
      "  id: {}\n  name: {}\n  version: 0.1\n  text: {}\n",
      WriteInline(Node::Text(id)), WriteInline(Node::Text(name)), text);
}

}  // namespace

void CreateStarterGame(const std::string& folder, const std::string& model) {
  constexpr const char* kSchemaAbove = "# yaml-language-server: $schema=../pack.schema.json\n";
  RequireEmptyFolder(folder);
  Diagnostics problems;
  std::vector<std::pair<std::filesystem::path, std::string>> files;
  for (const std::string& file : FindBasePackFiles(model, problems).files) {
    files.emplace_back(folder / std::filesystem::path(file).lexically_relative(model),
                       kSchemaAbove + ReadFileBytes(file, problems).value_or(""));
  }
  if (problems.HasErrors()) throw platform::FileError(model, "cannot read the starter game");
  for (const auto& [path, text] : files) {
    platform::MakeFolders(path.parent_path().string());
    platform::ReplaceFile(path.string(), text);
  }
  platform::ReplaceFile(folder + "/pack.schema.json", JsonSchema());
  platform::ReplaceFile(folder + "/content/pack.yaml",
                        kSchemaAbove + StarterManifest(folder, "A whole game of its own."));
}

void CreateStarterPack(const std::string& folder) {
  RequireEmptyFolder(folder);
  platform::MakeFolders(folder + "/art");
  platform::ReplaceFile(folder + "/art/lunge.svg", kStarterPicture);
  platform::ReplaceFile(folder + "/pack.schema.json", JsonSchema());
  platform::ReplaceFile(folder + "/pack.yaml",
                        kSchemaLine + StarterManifest(folder, "Two cards and a bandit."));
  platform::ReplaceFile(folder + "/cards.yaml", std::string(kSchemaLine) + kStarterCards);
  platform::ReplaceFile(folder + "/enemies.yaml", std::string(kSchemaLine) + kStarterEnemies);
  platform::ReplaceFile(folder + "/scenarios.yaml", std::string(kSchemaLine) + kStarterScenarios);
}

}  // namespace tickclash::io
