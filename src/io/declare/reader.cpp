#include "io/declare/reader.hpp"

#include <fmt/format.h>

#include "io/yaml/text.hpp"

namespace tickclash::io {

std::string RemedyForUnknown(std::string_view noun, std::string_view word,
                             const std::vector<std::string>& known,
                             const Diagnostics& diagnostics) {
  // A suggestion costs a pass over all ids, too much to spend on errors that nobody will see.
  if (diagnostics.errors() >= Diagnostics::kMostKept) return {};
  const std::string remedy = Suggest(word, known);
  if (remedy.empty() && noun == "counter") return "declare it under a card's 'counters'";
  return remedy.empty() ? fmt::format("define this {}, or mend the spelling", noun) : remedy;
}

Reader::Reader(Diagnostics& diagnostics, const Catalog& catalog, Game& game)
    : diagnostics_(diagnostics), catalog_(&catalog), game_(&game) {
  for (const auto& [noun, space] : catalog.spaces) ids_[noun] = space.names;
}

bool Reader::Error(const Node& at, std::string message, std::string remedy) {
  diagnostics_.Error(at, std::move(message), std::move(remedy));
  return false;
}

void Reader::Warning(const Node& at, std::string message, std::string remedy) {
  diagnostics_.Warning(at, std::move(message), std::move(remedy));
}

Names& Reader::Ids(std::string_view noun) {
  const auto found = ids_.find(noun);
  return found != ids_.end() ? found->second : ids_[std::string(noun)];
}

std::optional<std::size_t> Reader::Resolve(std::string_view noun, std::string_view id,
                                           const Node& at) {
  const Names& names = Ids(noun);
  const std::optional<std::size_t> position = names.Find(id);
  if (!position && catalog_ != nullptr && noun == "card" && id.ends_with('+')) {
    // A later pack may have replaced the card by one with no upgrade, which then stands for both.
    const std::optional<std::size_t> plain = names.Find(id.substr(0, id.size() - 1));
    if (plain && catalog_->Entries(noun)[*plain].pack > catalog_->PackOf(at)) return plain;
  }
  if (!position && !MayBeUnparsed(id)) Unknown(noun, id, at, names.all());
  return position;
}

bool Reader::MayBeUnparsed(std::string_view word) const {
  return catalog_ != nullptr && catalog_->unparsed_keys.contains(Fold(word));
}

bool Reader::Unknown(std::string_view noun, std::string_view word, const Node& at,
                     const std::vector<std::string>& known) {
  return Error(at, fmt::format("unknown {} {}", noun, Quoted(word)),
               RemedyForUnknown(noun, word, known, diagnostics_));
}

void Reader::RunLinkChecks() {
  while (!later_.empty()) {
    for (const Callback<void()>& check : std::exchange(later_, {})) check();
  }
}

}  // namespace tickclash::io
