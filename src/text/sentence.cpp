#include "text/sentence.hpp"

#include <algorithm>

namespace tickclash::text {
namespace {

char Upper(char letter) {
  return letter >= 'a' && letter <= 'z' ? static_cast<char>(letter - 'a' + 'A') : letter;
}

}  // namespace

Words& Words::Add(std::string_view text, TextStyle style) {
  if (text.empty()) return *this;
  if (!runs_.empty() && runs_.back().style == style) {
    runs_.back().text += text;
  } else {
    runs_.push_back({std::string(text), style});
  }
  return *this;
}

Words& Words::operator<<(const Words& more) {
  for (const TextRun& run : more.runs_) Add(run.text, run.style);
  return *this;
}

Words& Words::Trim() {
  while (!runs_.empty() && runs_.back().text.ends_with(' ')) {
    runs_.back().text.pop_back();
    if (runs_.back().text.empty()) runs_.pop_back();
  }
  return *this;
}

std::string Words::Plain() const {
  std::string plain;
  for (const TextRun& run : runs_) plain += run.text;
  return plain;
}

Words Number(std::int64_t value) { return Words(std::to_string(value), TextStyle::kNumber); }

Words WithArticle(const Words& noun) {
  const bool vowel = noun.Plain().find_first_of("aeiouAEIOU") == 0;
  return Words(vowel ? "an " : "a ") << noun;
}

std::string PluralName(std::string_view name) {
  const auto ends = [&](std::string_view ending) { return name.ends_with(ending); };
  const auto has = [&](std::string_view part) { return name.find(part) != std::string::npos; };
  const bool is_phrase =
      std::ranges::count(name, ' ') > 1 || has(" of ") || name.starts_with("The ");
  if (name.size() < 3 || name.back() < 'a' || name.back() > 'z' || is_phrase || ends("s") ||
      ends("f") || ends("o") || ends("man") || ends("ed") || ends("ouse")) {
    return {};
  }
  const std::string whole(name);
  if (ends("ife")) return whole.substr(0, whole.size() - 2) + "ves";
  if (ends("x") || ends("z") || ends("ch") || ends("sh")) return whole + "es";
  const bool after_vowel =
      std::string_view("aeiou").find(name[name.size() - 2]) != std::string::npos;
  return ends("y") && !after_vowel ? whole.substr(0, whole.size() - 1) + "ies" : whole + "s";
}

Words Without(const Words& words, std::size_t letters) {
  Words rest;
  for (const TextRun& run : words.runs()) {
    const std::size_t cut = std::min(letters, run.text.size());
    rest.Add(std::string_view(run.text).substr(cut), run.style);
    letters -= cut;
  }
  return rest;
}

Words FirstLetters(const Words& words, std::size_t letters) {
  Words first;
  for (const TextRun& run : words.runs()) {
    first.Add(std::string_view(run.text).substr(0, letters), run.style);
    letters -= std::min(letters, run.text.size());
  }
  return first;
}

Words Listed(const std::vector<Words>& items, std::string_view last) {
  Words list;
  for (const Words& item : items) {
    if (!list.empty()) list << (&item == &items.back() ? last : ", ");
    list << item;
  }
  return list;
}

Words Joined(const std::vector<Words>& items, std::string_view separator) {
  Words list;
  for (const Words& item : items) {
    if (!list.empty() && !item.empty()) list << separator;
    list << item;
  }
  return list;
}

TextLine AsLine(const Words& words, bool inactive) {
  const bool has_stop = std::string_view(".!?").find(words.Plain().back()) != std::string::npos;
  TextLine line{(Words(words) << (has_stop ? "" : ".")).runs(), inactive};
  line.runs.front().text = Capitalized(line.runs.front().text);
  return line;
}

std::string Capitalized(std::string_view words) {
  std::string text(words);
  if (!text.empty()) text[0] = Upper(text[0]);
  return text;
}

std::string Spaced(std::string_view id) {
  std::string text(id);
  std::ranges::replace(text, '_', ' ');
  return text;
}

std::string Titled(std::string_view id) {
  std::string text = Capitalized(Spaced(id));
  for (std::size_t at = 1; at < text.size(); ++at) {
    if (text[at - 1] == ' ') text[at] = Upper(text[at]);
  }
  return text;
}

std::string TickWords(int ticks) {
  return std::to_string(ticks) + (ticks == 1 ? " tick" : " ticks");
}

}  // namespace tickclash::text
