#pragma once

#include <map>
#include <string>
#include <vector>

#include "io/declare/catalog.hpp"
#include "io/pack/entry_history.hpp"
#include "io/pack/pack.hpp"
#include "io/yaml/diagnostics.hpp"

namespace tickclash::io {

struct Section;

/// Lays packs over one another, file by file, and then the settings over them all.
class Layers {
 public:
  explicit Layers(Diagnostics& diagnostics);

  void AddPack(const Pack& pack);
  /// KEY=VALUE. After the last pack.
  void AddSetting(const std::string& text);
  Catalog Finish();

 private:
  void AddFile(const Pack::File& file);
  void AddSection(const MapEntry& section);
  void AmendSettings(const std::string& name, std::vector<Node> written);
  std::vector<Replacement> Replacements() const;
  const Section* FindSection(const Node& name);

  Diagnostics& diagnostics_;
  Catalog catalog_;
  std::map<std::string, EntryHistory> histories_;
  /// Each settings section of the pack being read, as often as it is written.
  std::map<std::string, std::vector<Node>> pack_settings_;
  std::map<std::string, std::vector<Revision>> settings_revisions_;
  EditBudget edit_budget_;
};

}  // namespace tickclash::io
