#include "io/save/archive.hpp"

#include <fmt/format.h>

#include "defs/run/vocabulary.hpp"
#include "io/yaml/parse.hpp"
#include "io/yaml/scalar.hpp"
#include "io/yaml/text.hpp"
#include "io/yaml/writer.hpp"

namespace tickclash::io::save {
namespace {

std::string_view FormatName(SaveFile file) {
  return file == SaveFile::kRun ? "tickclash-run" : "tickclash-profile";
}

void Enclose(Archive& archive, SaveFile file, const std::function<void(Archive&)>& body) {
  const std::array formats = {FormatName(file)};
  const std::array<std::string_view, 1> ends = {"here"};
  const auto as_only = [](const auto& words) {
    return [&words](Archive& value, std::size_t& only) { value.Word(only, words); };
  };
  std::size_t only = 0;
  int version = kSaveVersion;
  archive.Key("format", only, as_only(formats));
  archive.Key("version", version, AsNumber(1, kSaveVersion));
  body(archive);
  archive.Key("end", only, as_only(ends));
}

void AsStanding(Archive& archive, arena::Standing& standing) {
  const auto as_total = [](Archive& value, std::int64_t& total) {
    constexpr int kLargestTotal = 2'000'000'000;
    int count = static_cast<int>(std::min<std::int64_t>(total, kLargestTotal));
    value.Number(count, 0, kLargestTotal);
    total = count;
  };
  archive.Key("name", standing.name, AsText);
  archive.Key("wins", standing.wins, as_total);
  archive.Key("losses", standing.losses, as_total);
  archive.Key("titles", standing.titles, as_total);
}

}  // namespace

Archive::Archive(Node node, std::string_view key, Findings& findings)
    : node_(std::move(node)), key_(key), findings_(&findings) {}

bool Archive::Expect(Node::Kind kind, std::string_view what) {
  return ExpectKind(node_, kind, key_, what, findings_->diagnostics);
}

std::optional<Archive> Archive::Open(std::string_view key, bool required) {
  is_map_ = true;
  if (!reading()) return Archive();
  if (const Node* value = node_.Find(key)) return Archive(*value, key, *findings_);
  if (Expect(Node::Kind::kMap, "a mapping") && required) {
    findings_->diagnostics.Error(node_, fmt::format("'{}' is missing", key));
  }
  return std::nullopt;
}

void Archive::Keep(std::string_view key, const Node& value) {
  entries_.emplace_back(std::string(key), value);
}

const Node& Archive::Close() {
  if (!is_map_) return node_;
  const Node known = Node::Map(std::move(entries_));
  if (!reading()) return node_ = known;
  for (const MapEntry& entry : node_.entries()) {
    if (known.Find(entry.key.text()) != nullptr) continue;
    findings_->diagnostics.Error(entry.key, "unknown key " + Describe(entry.key));
  }
  return node_;
}

void Archive::Number(int& value, int min, int max) {
  if (reading()) {
    value =
        static_cast<int>(ReadInteger(node_, key_, min, max, findings_->diagnostics).value_or(min));
  } else {
    node_ = Node::Integer(value);
  }
}

void Archive::Count(std::uint64_t& value) {
  if (reading()) {
    value = ReadUnsigned(node_, key_, findings_->diagnostics).value_or(0);
  } else {
    node_ = Node::Plain(std::to_string(value));
  }
}

void Archive::Flag(bool& value) {
  if (reading()) {
    value = ReadBoolean(node_, key_, findings_->diagnostics).value_or(false);
  } else {
    node_ = Node::Boolean(value);
  }
}

void Archive::Text(std::string& value) {
  if (!reading()) {
    node_ = Node::Text(value);
  } else if (Expect(Node::Kind::kScalar, "text")) {
    value = node_.text();
  }
}

void Archive::Word(std::size_t& position, std::span<const std::string_view> words) {
  std::string word(reading() ? "" : words[position]);
  Text(word);
  position = std::find(words.begin(), words.end(), word) - words.begin();
  if (position < words.size()) return;
  position = 0;
  findings_->diagnostics.Error(node_, fmt::format("'{}' cannot be {}", key_, Describe(node_)));
}

bool Archive::Marker(std::string_view word, bool is) {
  if (!reading() && is) node_ = Node::Plain(std::string(word));
  return node_.text() == word;
}

void Archive::Refuse(const std::string& fault) const { findings_->diagnostics.Error(node_, fault); }

void Archive::Missing(std::string_view noun, const std::string& id) const {
  findings_->missing.push_back(fmt::format("{} {}", noun, Quoted(id)));
}

void AsPackStamp(Archive& archive, PackStamp& pack) {
  archive.Key("id", pack.id, AsText);
  if (archive.reading()) pack.name = pack.id;
  archive.Optional("name", pack.name, AsText, pack.id);
  archive.Optional("version", pack.version, AsText);
  archive.Key("hash", pack.hash, AsCount);
  archive.Optional("path", pack.path, AsText);
}

void AsTally(Archive& archive, RunTally& tally) {
  constexpr std::array<std::pair<std::string_view, int RunTally::*>, 12> kCounts = {{
      {"floors", &RunTally::floors},
      {"fights", &RunTally::fights},
      {"elites", &RunTally::elites},
      {"bosses", &RunTally::bosses},
      {"clashes", &RunTally::clashes},
      {"staggers", &RunTally::staggers},
      {"attacks_due", &RunTally::attacks_due},
      {"decisions", &RunTally::decisions},
      {"ticks", &RunTally::ticks},
      {"hp_lost", &RunTally::hp_lost},
      {"gold_earned", &RunTally::gold_earned},
      {"removals", &RunTally::removals},
  }};
  for (const auto& [key, count] : kCounts) archive.Optional(key, tally.*count, AsNumber());
}

void AsAssists(Archive& archive, Assists& assists) {
  archive.Optional("hint", assists.hint, AsFlag);
  archive.Optional("undo", assists.undo, AsFlag);
}

/// By columns, since a profile keeps one for each of its runs.
void AsHealth(Archive& archive, std::vector<HealthPoint>& health) {
  const auto column = [&](std::string_view key, auto member, const auto& codec) {
    std::vector<std::remove_cvref_t<decltype(HealthPoint{}.*member)>> values;
    values.reserve(health.size());
    for (const HealthPoint& point : health) values.push_back(point.*member);
    archive.Key(key, values, AsList(codec));
    if (health.empty()) health.resize(values.size());
    if (values.size() != health.size())
      return archive.Refuse(fmt::format("the columns of 'health' differ in length, at '{}'", key));
    for (std::size_t at = 0; at < values.size(); ++at) health[at].*member = values[at];
  };
  column("act", &HealthPoint::act, AsNumber(1));
  column("floor", &HealthPoint::floor, AsNumber());
  column("room", &HealthPoint::room, AsKeyword<RoomKind>);
  column("hp", &HealthPoint::hp, AsNumber());
  column("max_hp", &HealthPoint::max_hp, AsNumber(1));
}

void AsCardWork(Archive& archive, CardWork& work) {
  archive.Optional("plays", work.plays, AsNumber());
  archive.Optional("damage", work.damage, AsNumber());
  archive.Optional("block", work.block, AsNumber());
  archive.Optional("clashes", work.clashes, AsNumber());
}

void AsOutcome(Archive& archive, RunOutcome& outcome) {
  constexpr std::array<std::string_view, 5> kWords = {"ongoing", "won", "died", "timeout",
                                                      "abandoned"};
  AsWordOf(archive, outcome, kWords);
}

void AsLeaderboard(Archive& archive, arena::Leaderboard& leaderboard) {
  std::vector<arena::Standing> standings = std::exchange(leaderboard, {}).standings();
  archive.List(standings, AsStanding);
  for (const arena::Standing& standing : standings) leaderboard.Add(standing);
}

std::string WriteDocument(SaveFile file, const std::function<void(Archive&)>& body) {
  return WriteYaml(
      Archive().Run(file, [&](Archive& archive, SaveFile) { Enclose(archive, file, body); }));
}

SaveProblem Damaged(SaveFile file, const std::string& fault) {
  return {file, SaveProblem::Kind::kDamaged,
          fmt::format("{} is damaged ({}).", NounOf(file), fault)};
}

std::optional<SaveProblem> ReadDocument(SaveFile file, const std::string& name,
                                        std::string_view bytes,
                                        const std::function<void(Archive&)>& body) {
  Findings findings;
  if (const std::optional<Node> root = ParseYaml(name, bytes, findings.diagnostics)) {
    Diagnostics not_a_number;
    if (ReadUnsigned(root->At("version"), "version", not_a_number).value_or(0) > kSaveVersion) {
      return SaveProblem{
          file, SaveProblem::Kind::kNewer,
          fmt::format("{} is from a newer version of Tickclash ({}).", NounOf(file), name)};
    }
    Archive(*root, "the file", findings).Run(file, [&](Archive& archive, SaveFile) {
      Enclose(archive, file, body);
    });
  }
  for (const Diagnostic& problem : findings.diagnostics.all()) {
    if (problem.severity == Severity::kError) {
      return Damaged(file, FormatPlace(problem.place) + ": " + problem.message);
    }
  }
  std::vector<std::string>& missing = findings.missing;
  if (missing.empty()) return std::nullopt;
  std::sort(missing.begin(), missing.end());
  missing.erase(std::unique(missing.begin(), missing.end()), missing.end());
  return SaveProblem{file, SaveProblem::Kind::kMissingContent,
                     fmt::format("{} needs content that is not loaded: {} ({}).", NounOf(file),
                                 Join(missing, ", "), name)};
}

}  // namespace tickclash::io::save
