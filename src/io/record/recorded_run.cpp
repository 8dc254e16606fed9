#include "io/record/recorded_run.hpp"

#include <fmt/format.h>

#include "io/pack/pack.hpp"
#include "io/record/subject.hpp"
#include "io/yaml/parse.hpp"
#include "io/yaml/scalar.hpp"
#include "io/yaml/text.hpp"
#include "io/yaml/writer.hpp"

namespace tickclash::io {
namespace save {
namespace {

constexpr std::string_view kRecordFormat = "tickclash-record";

/// Whether the choice is of this kind, which has a subject.
bool AsChoiceOf(Archive& archive, RecordedChoice& choice, RunCommand::Kind kind) {
  std::optional<std::string> id;
  if (!archive.reading() && choice.kind == kind) id = choice.id;
  archive.Optional(VerbOf(kind), id, AsPresent(AsText));
  if (!id) return false;
  choice.kind = kind;
  choice.id = *id;
  archive.Key("at", choice.index, AsNumber(0, std::numeric_limits<int>::max()));
  archive.Optional("item", choice.item, AsNumber());
  if (kind == RunCommand::Kind::kTravel) archive.Key("hp", choice.hp, AsNumber());
  return true;
}

void AsChoice(Archive& archive, RecordedChoice& choice) {
  using enum RunCommand::Kind;
  for (const RunCommand::Kind bare : {kContinue, kWatch}) {
    if (!archive.Marker(VerbOf(bare), choice.kind == bare)) continue;
    choice.kind = bare;
    return;
  }
  const bool in_fight = archive.reading()
                            ? archive.Marker("skip", false) || archive.Marker("done", false)
                            : choice.kind == kFight;
  for (const RunCommand::Kind kind : {kTravel, kDeploy, kTake, kPickCard, kChoose, kBuy,
                                      kBuyRemoval, kBet, kDiscardItem, kTamper}) {
    if (!in_fight && AsChoiceOf(archive, choice, kind)) return;
  }
  AsCommand(archive, choice.play);
}

void AsReached(Archive& archive, Reached& reached) {
  archive.Key("outcome", reached.outcome, AsOutcome);
  archive.Key("act", reached.act, AsNumber(1));
  archive.Key("floor", reached.floor, AsNumber());
  archive.Key("floors", reached.floors, AsNumber());
  archive.Key("hp", reached.hp, AsNumber());
  archive.Key("gold", reached.gold, AsNumber());
}

void AsRecord(Archive& archive, RecordedRun& record) {
  const auto only = [&archive](std::string_view key, std::string_view word) {
    std::size_t position = 0;
    archive.Key(key, position, [word](Archive& value, auto& at) { value.Word(at, {&word, 1}); });
  };
  int version = kRecordVersion;
  only("format", kRecordFormat);
  archive.Key("version", version, AsNumber(1, kRecordVersion));
  archive.Key("key", record.key, AsCount);
  archive.Optional("date", record.date, AsText);
  archive.Optional("bot", record.bot, AsText);
  archive.Key("packs", record.packs, AsList(AsPackStamp));
  archive.Key("build", record.build, AsText);
  archive.Key("seed", record.seed, AsCount);
  archive.Key("difficulty", record.difficulty, AsNumber(1));
  archive.Optional("locked", record.locked, AsList(AsText));
  archive.Optional("custom_modifiers", record.modifiers, AsList(AsText));
  archive.Optional("daily", record.daily, AsText);
  archive.Optional("assists", record.assists, AsAssists);
  archive.Key("reached", record.reached, AsReached);
  archive.Optional("from", record.from, AsText);
  archive.Key("choices", record.choices, AsList(AsChoice));
  only("end", "here");
}

/// What keeps the file from being read any further; empty if nothing does.
std::string RecordRefusal(const Node& root) {
  if (root.At("format").text() != kRecordFormat)
    return fmt::format("it is no record of a run, which begins 'format: {}'", kRecordFormat);
  Diagnostics not_a_number;
  if (ReadUnsigned(root.At("version"), "version", not_a_number).value_or(0) > kRecordVersion)
    return "it is from a newer version of Tickclash";
  if (root.Find("end") == nullptr) return "it was cut short, as 'end: here' is missing";
  if (root.At("choices").items().size() > kMaxRecordChoices)
    return fmt::format("it has more than {} choices", kMaxRecordChoices);
  return {};
}

std::string FirstRecordError(const Diagnostics& diagnostics) {
  const auto error = std::ranges::find(diagnostics.all(), Severity::kError, &Diagnostic::severity);
  return FormatPlace(error->place) + ": " + error->message;
}

}  // namespace
}  // namespace save

std::string WriteRecord(RecordedRun record) {
  return WriteYaml(save::Archive().Run(record, save::AsRecord));
}

OpenedRecord ReadRecord(const std::string& name, std::string_view bytes) {
  save::Findings findings;
  RecordedRun record;
  if (const std::optional<Node> root = ParseYaml(name, bytes, findings.diagnostics)) {
    if (const std::string refusal = save::RecordRefusal(*root); !refusal.empty())
      return {.problem = name + ": " + refusal};
    save::Archive(*root, "the file", findings).Run(record, save::AsRecord);
  }
  if (findings.diagnostics.HasErrors())
    return {.problem = save::FirstRecordError(findings.diagnostics)};
  if (record.packs.empty()) return {.problem = name + ": its 'packs' name no content"};
  return {std::move(record)};
}

OpenedRecord ReadRecordFile(const std::string& path) {
  Diagnostics diagnostics;
  if (const auto bytes = ReadFileBytes(path, diagnostics)) return ReadRecord(path, *bytes);
  return {.problem = path + ": " + diagnostics.all().front().message};
}

std::string RunName(std::uint64_t key) { return fmt::format("run-{:016x}", key); }

std::string RecordFileName(std::int64_t number, std::uint64_t key) {
  return fmt::format("{:06}-{}.yaml", number, RunName(key));
}

bool IsSameContent(std::span<const PackStamp> a, std::span<const PackStamp> b) {
  return std::ranges::equal(a, b, {}, &PackStamp::hash, &PackStamp::hash);
}

std::string NameContent(std::span<const PackStamp> packs) {
  std::vector<std::string> names;
  for (const PackStamp& pack : packs) {
    names.push_back(SettingOfStamp(pack)
                        ? pack.id
                        : fmt::format("{} ({:08x})", PackTitle(pack), pack.hash >> 32U));
  }
  return Join(names, " + ");
}

}  // namespace tickclash::io
