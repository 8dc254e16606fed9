#include "ui/cards/card_changes.hpp"

#include <algorithm>
#include <utility>

namespace tickclash::ui {
namespace {

/// A run for each word, and for each space or mark between words.
RichText WordByWord(const RichText& text) {
  constexpr std::string_view kBreaks = " \n.,:;";
  RichText words;
  for (const TextRun& run : text) {
    std::string_view rest = run.text;
    std::string icon = run.icon;
    while (!rest.empty() || !icon.empty()) {
      const std::string_view word =
          rest.substr(0, std::max<std::size_t>(1, rest.find_first_of(kBreaks)));
      words.push_back({std::string(word), run.color, run.bold, std::exchange(icon, {})});
      rest.remove_prefix(word.size());
    }
  }
  return words;
}

bool IsSpace(const TextRun& word) { return word.text == " " || word.text == "\n"; }

/// Lights the words that are not in the longest sequence that both texts have.
void LightNewWords(RichText old, RichText& words, Color light) {
  std::erase_if(old, IsSpace);
  // From each pair of places on.
  std::vector shared(old.size() + 1, std::vector<int>(words.size() + 1));
  for (std::size_t a = old.size(); a-- > 0;) {
    for (std::size_t b = words.size(); b-- > 0;) {
      shared[a][b] = old[a].text == words[b].text ? shared[a + 1][b + 1] + 1
                                                  : std::max(shared[a + 1][b], shared[a][b + 1]);
    }
  }
  for (std::size_t a = 0, b = 0; b < words.size();) {
    if (a < old.size() && old[a].text == words[b].text) {
      ++a;
      ++b;
    } else if (a < old.size() && shared[a + 1][b] > shared[a][b + 1]) {
      ++a;
    } else {
      words[b++].color = light;
    }
  }
}

}  // namespace

CardFace WithChangesMarked(const CardFace& before, CardFace after, const Palette& colors) {
  after.printed_ticks = before.ticks;
  after.text = WordByWord(after.text);
  LightNewWords(WordByWord(before.text), after.text, colors.good);
  return after;
}

}  // namespace tickclash::ui
