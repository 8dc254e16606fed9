#include "io/pack/manifest.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "io/declare/record.hpp"
#include "io/yaml/text.hpp"

namespace tickclash::io {
namespace {

constexpr std::size_t kMostVersionDigits = 9;

/// Without trailing zeros. Nothing unless the text is numbers with dots between them.
std::optional<std::vector<int>> VersionNumbers(std::string_view version) {
  std::vector<int> numbers;
  for (const std::string& part : Split(version, '.')) {
    if (part.empty() || part.size() > kMostVersionDigits || !std::ranges::all_of(part, IsDigit)) {
      return std::nullopt;
    }
    numbers.push_back(std::stoi(part));
  }
  while (!numbers.empty() && numbers.back() == 0) numbers.pop_back();
  return numbers;
}

Type<std::string> VersionType() {
  return {TextShape("version"),
          [read = Text().read](const Node& node, std::string& out, Reader& reader) {
            return read(node, out, reader) &&
                   (VersionNumbers(out) ||
                    reader.Error(node, fmt::format("{} is not a version", Describe(node)),
                                 "write numbers with dots between them, as in 1.2.0"));
          }};
}

Type<PackMention> MentionType() {
  const Type<std::string> id = Word("pack id");
  return {id.shape, [read = id.read](const Node& node, PackMention& out, Reader& reader) {
            out.at = node;
            return read(node, out.id, reader);
          }};
}

Record<PackMention> NeedRecord() {
  return Record<PackMention>("need", "A pack that must be loaded too.")
      .Key("id", &PackMention::id, Word("pack id"), "Which one.")
      .Required()
      .Shorthand()
      .Key("at_least", &PackMention::at_least, VersionType(), "The lowest version that will do.")
      .Default("any")
      .Check([](PackMention& need, const Node& node, Reader&) { need.at = node.At("id"); });
}

void CheckManifest(Manifest& manifest, const Node& node, Reader& reader) {
  if (manifest.id.find_first_not_of("abcdefghijklmnopqrstuvwxyz0123456789_-.") !=
          std::string::npos ||
      manifest.id.starts_with('-')) {
    reader.Error(node.At("id"), fmt::format("{} cannot be a pack's id", Describe(node.At("id"))),
                 "use letters, digits and '_', and put what the player reads under 'name'");
  }
}

Record<Manifest> ManifestRecord() {
  const auto others = OneOrMore(MentionType());
  return Record<Manifest>("manifest", "What a pack says of itself. It is optional.")
      .Key("id", &Manifest::id, Word("pack id"), "What saves and other packs know it by.")
      .Required()
      .Key("name", &Manifest::name, Text(), "What the player sees it called.")
      .Default("the id")
      .Key("version", &Manifest::version, VersionType(), "Numbers with dots, as in 1.2.0.")
      .Key("text", &Manifest::text, Text(), "What it does, for the Mods screen.")
      .Key("needs", &Manifest::needs, OneOrMore(NeedRecord()),
           "Packs that must be there. It loads after them.")
      .Key("conflicts", &Manifest::conflicts, others, "Packs that must not be there.")
      .Key("after", &Manifest::after, others, "Packs that it loads after, if they are there.")
      .Key("overrides", &Manifest::overrides, others,
           "Packs whose work it means to undo, with no warning. It loads after them.")
      .Check(CheckManifest);
}

}  // namespace

Manifest ReadManifest(const MapEntry& section, Diagnostics& diagnostics) {
  Manifest manifest;
  Reader reader(diagnostics);
  reader.SetKey(std::string(kManifestKey));
  const Node body = section.value.PlacedAt(section.key.mark());
  ManifestRecord().Read(body, manifest, reader);
  manifest.at = Node::Plain(manifest.id, body.At("id").mark());
  return manifest;
}

ShapePtr ManifestShape() { return Type<Manifest>(ManifestRecord()).shape; }

bool IsEarlierVersion(std::string_view version, std::string_view than) {
  return VersionNumbers(version) < VersionNumbers(than);
}

}  // namespace tickclash::io
