#include "io/load.hpp"

#include <algorithm>

#include "io/load/link.hpp"
#include "io/pack/layers.hpp"
#include "io/pack/order.hpp"
#include "io/yaml/parse.hpp"

namespace tickclash::io {
namespace {

std::vector<Pack> ReadPacks(const LoadRequest& request, LoadResult& result) {
  Diagnostics& diagnostics = result.diagnostics;
  std::vector<Pack> packs;
  packs.push_back(ReadBasePack(request.base_folder, diagnostics));
  for (const std::string& path : request.packs) packs.push_back(ReadPack(path, diagnostics));
  for (const PackText& text : request.texts) {
    packs.push_back(ReadPackText(text.name, text.text, diagnostics));
  }
  for (const Pack& pack : packs) {
    const PackFiles& found = pack.on_disk;
    result.files.insert(result.files.end(), found.files.begin(), found.files.end());
    result.folders.insert(result.folders.end(), found.folders.begin(), found.folders.end());
  }
  return packs;
}

/// A file that is missing or unreadable is no fault of the content: a study learns it again.
std::string ReadLearned(const LoadRequest& request) {
  if (request.learned || request.base_folder.empty()) return request.learned.value_or("");
  Diagnostics unheard;
  return ReadFileBytes(request.base_folder + "/" + kLearnedFile, unheard).value_or("");
}

}  // namespace

LoadResult Load(const LoadRequest& request) {
  LoadResult result;
  Diagnostics& diagnostics = result.diagnostics;
  const std::vector<Pack> packs = ReadPacks(request, result);
  const auto order = LoadOrder(packs, diagnostics);
  // Without what they need, packs would only bury the cause under unknown ids.
  result.order = order.value_or(std::vector<std::size_t>{0});

  const auto game = std::make_shared<Game>();
  Layers layers(diagnostics);
  for (const std::size_t at : result.order) {
    layers.AddPack(packs[at]);
    if (packs[at].affects_play) game->content.packs.push_back(packs[at].stamp);
  }
  for (const std::string& setting : request.settings) {
    if (order) layers.AddSetting(setting);
    game->content.packs.push_back(StampOfSetting(setting));
  }
  result.catalog = std::make_shared<const Catalog>(layers.Finish());

  const std::string& base = request.base_folder;
  if (result.catalog->settings.contains("rules")) {
    Link(*result.catalog, *game, diagnostics);
  } else if (!diagnostics.HasErrors()) {
    diagnostics.FileError(base.empty() ? "tickclash" : base, "no pack has a 'rules' section",
                          "the base pack keeps it in content/rules.yaml");
  }
  game->content.learned = ReadLearned(request);
  if (!diagnostics.HasErrors()) result.game = game;
  diagnostics.Sort();
  result.bad_setting = std::any_of(
      diagnostics.all().begin(), diagnostics.all().end(), [](const Diagnostic& problem) {
        return problem.severity == Severity::kError && problem.place.file == kSettingFileName;
      });
  return result;
}

}  // namespace tickclash::io
