#include "io/load.hpp"

#include <algorithm>

#include "io/load/link.hpp"
#include "io/pack/files.hpp"
#include "io/pack/layers.hpp"
#include "io/yaml/parse.hpp"

namespace tickclash::io {
namespace {

void AddPack(const PackFiles& pack, Layers& layers, LoadResult& result) {
  layers.BeginPack(pack.asset_folder);
  for (const std::string& file : pack.files) {
    if (const auto bytes = ReadFileBytes(file, result.diagnostics)) layers.AddFile(file, *bytes);
  }
  result.files.insert(result.files.end(), pack.files.begin(), pack.files.end());
  result.folders.insert(result.folders.end(), pack.folders.begin(), pack.folders.end());
}

}  // namespace

LoadResult Load(const LoadRequest& request) {
  LoadResult result;
  Diagnostics& diagnostics = result.diagnostics;
  Layers layers(diagnostics);
  const std::string& base = request.base_folder;
  AddPack(base.empty() ? PackFiles{} : FindBasePackFiles(base, diagnostics), layers, result);
  for (const std::string& path : request.packs) {
    AddPack(FindPackFiles(path, diagnostics), layers, result);
  }
  for (const PackText& text : request.texts) {
    layers.BeginPack({});
    layers.AddFile(text.name, text.text);
  }
  for (const std::string& setting : request.settings) layers.AddSetting(setting);
  result.catalog = std::make_shared<const Catalog>(layers.Finish());

  const auto game = std::make_shared<Game>();
  if (result.catalog->settings.contains("rules")) {
    Link(*result.catalog, *game, diagnostics);
  } else if (!diagnostics.HasErrors()) {
    diagnostics.FileError(base.empty() ? "tickclash" : base, "no pack has a 'rules' section",
                          "the base pack keeps it in content/rules.yaml");
  }
  if (!diagnostics.HasErrors()) result.game = game;
  diagnostics.Sort();
  result.bad_setting = std::any_of(
      diagnostics.all().begin(), diagnostics.all().end(), [](const Diagnostic& problem) {
        return problem.severity == Severity::kError && problem.place.file == kSettingFileName;
      });
  return result;
}

}  // namespace tickclash::io
