#include <fmt/format.h>

#include "io/load/combat_sections.hpp"
#include "io/load/effects.hpp"
#include "io/yaml/text.hpp"

namespace tickclash::io {
namespace {

/// Finds how many effects each keyword stands for. One that leads back to itself, or is too large,
/// is emptied, so that nothing that walks through keywords need care.
class KeywordSizes {
 public:
  explicit KeywordSizes(Reader& reader)
      : reader_(reader),
        keywords_(reader.game().content.keywords),
        sizes_(keywords_.size(), kUnknown) {}

  int Of(KeywordId id, int depth = 0) {
    int& size = sizes_[id.index];
    if (size == kOpen)
      return Refuse(id, "uses itself, or a keyword that uses it", "for a loop, write 'repeat'");
    if (size != kUnknown) return size;
    if (depth > kMaxKeywordSize) return kMaxKeywordSize + 1;
    size = kOpen;
    int sum = 0;
    ForEachWritten(keywords_[id].effects, [&](Effect& effect) {
      const int inner = effect.keyword ? Of(effect.keyword, depth + 1) : 0;
      if (inner < 0) effect.keyword = {};
      sum = std::min(sum + 1 + std::max(inner, 0), kMaxKeywordSize + 1);
    });
    if (sum <= kMaxKeywordSize) return size = sum;
    keywords_[id].effects.clear();
    Refuse(id, fmt::format("stands for more than {} effects", kMaxKeywordSize),
           "use fewer keywords in it");
    return size = 0;
  }

 private:
  static constexpr int kUnknown = -2;
  static constexpr int kOpen = -1;

  int Refuse(KeywordId id, std::string_view fault, std::string remedy) {
    const Node& at = reader_.catalog().Entries("keyword")[id.index].id;
    reader_.Error(at, fmt::format("the keyword {} {}", Describe(at), fault), std::move(remedy));
    return -1;
  }

  Reader& reader_;
  Table<KeywordDef>& keywords_;
  std::vector<int> sizes_;
};

}  // namespace

Section KeywordsSection() {
  const auto keyword =
      EntryRecord<KeywordDef>(
          "keyword",
          "Effects with a name and a tooltip, which `use` runs. Its `text`, in which `{var.value}` "
          "is filled in, replaces the tooltip made from them.")
          .Key("effects", &KeywordDef::effects, EffectsType(Scope::Where::kKeyword),
               "What it does; `var.value` is the value that it is used with.")
          .Required();
  Section section =
      TableSection("keywords", keyword, [](Game& game) -> auto& { return game.content.keywords; });
  section.finish = [](Reader& reader) {
    KeywordSizes sizes(reader);
    for (const KeywordId id : reader.game().content.keywords.ids()) sizes.Of(id);
  };
  return section;
}

}  // namespace tickclash::io
