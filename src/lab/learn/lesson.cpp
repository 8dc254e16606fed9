#include "lab/learn/lesson.hpp"

#include <algorithm>
#include <array>
#include <cctype>

#include "core/hash.hpp"
#include "io/declare/catalog.hpp"

namespace tickclash::lab {
namespace {

constexpr std::array kFightNouns{"card", "item", "status", "actor", "relic", "keyword"};
constexpr std::array kRunNouns{"class",     "specialization", "act",
                               "encounter", "event",          "difficulty"};
constexpr const char* kRunsStamp = "stamp of runs";
/// Beyond this share of the entries, a lesson would cost as much as learning afresh.
constexpr std::size_t kMostChangedPercent = 30;

/// All that is written, but for how it looks.
std::string PlayText(const io::Node& node) {
  constexpr std::array kLooks{"name", "text", "art", "rules_text", "size", "hint", "label"};
  std::string text = "[" + node.text();
  for (const io::Node& item : node.items()) text += PlayText(item);
  for (const io::MapEntry& entry : node.entries()) {
    if (std::ranges::count(kLooks, entry.key.text()) == 0)
      text += entry.key.text() + PlayText(entry.value);
  }
  return text + "]";
}

std::set<std::string> WordsOf(const std::string& text) {
  std::set<std::string> words;
  std::string word;
  for (const char letter : text + " ") {
    if (std::isalnum(static_cast<unsigned char>(letter)) != 0 || letter == '_') {
      word += letter;
    } else if (!word.empty()) {
      words.insert(std::exchange(word, {}));
    }
  }
  return words;
}

struct Written {
  std::uint64_t hash = 0;
  std::set<std::string> words;
};
/// By id alone, since a mention does not say of which section it is.
using Writings = std::map<std::string, Written>;

/// Of an entry, of those that it mentions, and of those that they do.
std::uint64_t HashWithMentions(const Writings& all, const Written& own, int depth) {
  std::uint64_t hash = own.hash;
  for (const std::string& word : own.words) {
    const auto other = all.find(word);
    if (other == all.end()) continue;
    hash = Combine(
        hash, depth > 1 ? HashWithMentions(all, other->second, depth - 1) : other->second.hash);
  }
  return hash;
}

std::vector<int> StampOf(std::uint64_t hash) { return {static_cast<int>(hash >> 33U)}; }

bots::Lore StampEntries(const io::Catalog& catalog) {
  std::map<std::string, Written> entries;
  Writings by_id;
  for (const std::string noun : kFightNouns) {
    for (const io::CatalogEntry& entry : catalog.Entries(noun)) {
      if (entry.derived) continue;
      const std::string text = PlayText(entry.body);
      const Written& own = entries[noun + " " + entry.id.text()] = {HashText(text), WordsOf(text)};
      Written& shared = by_id[entry.id.text()];
      shared.hash = Combine(shared.hash, own.hash);
      shared.words.insert(own.words.begin(), own.words.end());
    }
  }
  bots::Lore stamps;
  for (const auto& [subject, own] : entries) {
    stamps["stamp " + subject] = StampOf(HashWithMentions(by_id, own, 2));
  }
  return stamps;
}

std::uint64_t HashOfRuns(const io::Catalog& catalog) {
  std::uint64_t hash = HashText(PlayText(catalog.settings.at("rules")));
  for (const char* noun : kRunNouns) {
    for (const io::CatalogEntry& entry : catalog.Entries(noun)) {
      hash = Combine(hash, HashText(entry.id.text() + PlayText(entry.body)));
    }
  }
  return hash;
}

}  // namespace

bool Lesson::Covers(const std::string& subject) const {
  constexpr std::string_view kStatus = "status ";
  return afresh || subjects.contains(subject) ||
         (subject.starts_with(kStatus) &&
          subjects.contains("relic " + subject.substr(kStatus.size())));
}

Lesson FindLesson(const io::Catalog& catalog, const bots::Lore& known) {
  Lesson lesson{.stamps = StampEntries(catalog)};
  const auto is_known = [&](const std::string& name) {
    const auto found = known.find(name);
    return found != known.end() && found->second == lesson.stamps.at(name);
  };
  for (const auto& [name, stamp] : lesson.stamps) {
    if (!is_known(name)) lesson.subjects.insert(name.substr(name.find(' ') + 1));
  }
  lesson.afresh = !known.contains(kRunsStamp) ||
                  100 * lesson.subjects.size() > kMostChangedPercent * lesson.stamps.size();
  lesson.stamps[kRunsStamp] = StampOf(HashOfRuns(catalog));
  lesson.of_runs = lesson.afresh || !is_known(kRunsStamp);
  return lesson;
}

}  // namespace tickclash::lab
