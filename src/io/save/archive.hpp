#pragma once

#include <algorithm>
#include <cstdint>
#include <functional>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "defs/table.hpp"
#include "defs/vocabulary.hpp"
#include "io/save/formats.hpp"
#include "io/yaml/diagnostics.hpp"
#include "io/yaml/node.hpp"

/// Saves are read and written by the same code, so that the two cannot drift apart. A *codec* is
/// any function of an Archive and a value, which fills in whichever of them is blank.
namespace tickclash::io::save {

/// What reading a file brought up.
struct Findings {
  Diagnostics diagnostics;
  std::vector<std::string> missing;  ///< "card 'bolt'".
  std::vector<std::string> losses;   ///< As in `OpenedRun`.
};

/// One value of a file, being read or written.
class Archive {
 public:
  /// For writing.
  Archive() = default;
  /// For reading. `key` names the value in messages.
  Archive(Node node, std::string_view key, Findings& findings);

  bool reading() const { return findings_ != nullptr; }
  Findings& findings() const { return *findings_; }

  /// Runs a codec on this value. When reading, a key that it does not ask for is an error.
  template <class T, class Codec>
  const Node& Run(T& value, const Codec& codec) {
    codec(*this, value);
    return Close();
  }

  template <class T, class Codec>
  void Key(std::string_view key, T& value, const Codec& codec) {
    if (std::optional<Archive> child = Open(key, true)) Keep(key, child->Run(value, codec));
  }

  /// A key that is left out while it has its `usual` value.
  template <class T, class Codec>
  void Optional(std::string_view key, T& value, const Codec& codec, const T& usual = {}) {
    std::optional<Archive> child = Open(key, false);
    if (child && (reading() || !(value == usual))) Keep(key, child->Run(value, codec));
  }

  template <class T, class Codec>
  void List(std::vector<T>& values, const Codec& codec) {
    if (reading()) values.resize(Expect(Node::Kind::kList, "a list") ? node_.items().size() : 0);
    std::vector<Node> items;
    for (std::size_t at = 0; at < values.size(); ++at) {
      Archive item = reading() ? Archive(node_.items()[at], key_, *findings_) : Archive();
      items.push_back(item.Run(values[at], codec));
    }
    if (!reading()) node_ = Node::List(std::move(items));
  }

  void Number(int& value, int min, int max);
  void Count(std::uint64_t& value);
  void Flag(bool& value);
  void Text(std::string& value);
  /// One of `words`, by its position.
  void Word(std::size_t& position, std::span<const std::string_view> words);
  /// Whether this value is just that word. When writing, it becomes so if `is` says.
  bool Marker(std::string_view word, bool is);

  /// Notes that the run can go on, but only by giving something up.
  void Lose(std::string sentence) const { findings_->losses.push_back(std::move(sentence)); }
  /// Notes that this value, which is being read, is impossible.
  void Refuse(const std::string& fault) const;
  /// Notes that the content has no such thing.
  void Missing(std::string_view noun, const std::string& id) const;

 private:
  std::optional<Archive> Open(std::string_view key, bool required);
  void Keep(std::string_view key, const Node& value);
  bool Expect(Node::Kind kind, std::string_view what);
  const Node& Close();

  Node node_;
  std::string_view key_;
  Findings* findings_ = nullptr;
  bool is_map_ = false;
  std::vector<MapEntry> entries_;  ///< Written so far, or asked for so far.
};

inline auto AsNumber(int min = 0, int max = kMaxValue) {
  return [min, max](Archive& archive, int& value) { archive.Number(value, min, max); };
}
inline void AsCount(Archive& archive, std::uint64_t& value) { archive.Count(value); }
inline void AsFlag(Archive& archive, bool& value) { archive.Flag(value); }
inline void AsText(Archive& archive, std::string& value) { archive.Text(value); }

template <class Codec>
auto AsList(Codec codec) {
  return [codec](Archive& archive, auto& values) { archive.List(values, codec); };
}

/// For a std::optional under `Archive::Optional`.
template <class Codec>
auto AsPresent(Codec codec) {
  return
      [codec](Archive& archive, auto& value) { codec(archive, value ? *value : value.emplace()); };
}

/// An enum that counts from 0 in the order of `words`.
template <class Enum>
void AsWordOf(Archive& archive, Enum& value, std::span<const std::string_view> words) {
  auto position = static_cast<std::size_t>(value);
  archive.Word(position, words);
  value = static_cast<Enum>(position);
}

/// An enum that content spells too.
template <class Enum>
void AsKeyword(Archive& archive, Enum& value) {
  std::vector<std::string_view> words;
  for (const Keyword<Enum>& keyword : Keywords<Enum>()) words.push_back(keyword.name);
  AsWordOf(archive, value, words);
}

/// An entry by its id. With an empty `noun` the run can do without it, and it may come back empty.
template <class Def>
auto AsId(const Table<Def>& table, std::string_view noun) {
  return [&table, noun](Archive& archive, Id<Def>& id) {
    std::string name = archive.reading() ? "" : table[id].id;
    archive.Text(name);
    id = table.Find(name);
    if (!id && !noun.empty()) archive.Missing(noun, name);
  };
}

/// Ids that only remember the past, from which those that no longer exist are dropped.
template <class Def>
auto AsPastIds(const Table<Def>& table) {
  return [&table](Archive& archive, std::vector<Id<Def>>& ids) {
    archive.List(ids, AsId(table, ""));
    std::erase(ids, Id<Def>{});
  };
}

// Parts of both files.
void AsPackStamp(Archive& archive, PackStamp& pack);
void AsTally(Archive& archive, RunTally& tally);
void AsAssists(Archive& archive, Assists& assists);
void AsHealth(Archive& archive, std::vector<HealthPoint>& health);
void AsCardWork(Archive& archive, CardWork& work);
void AsOutcome(Archive& archive, RunOutcome& outcome);
void AsLeaderboard(Archive& archive, arena::Leaderboard& leaderboard);

/// A file is `format`, `version`, the keys of `body`, and `end`, which a cut-off file lacks.
std::string WriteDocument(SaveFile file, const std::function<void(Archive&)>& body);
std::optional<SaveProblem> ReadDocument(SaveFile file, const std::string& name,
                                        std::string_view bytes,
                                        const std::function<void(Archive&)>& body);
SaveProblem Damaged(SaveFile file, const std::string& fault);

}  // namespace tickclash::io::save
