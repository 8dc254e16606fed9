#include "text/template.hpp"

namespace tickclash::text {
namespace {

constexpr std::size_t kNowhere = std::string_view::npos;

std::string_view LabelOf(std::string_view part) {
  const std::size_t end = part.find_first_not_of("abcdefghijklmnopqrstuvwxyz");
  return end != kNowhere && part[end] == ':' ? part.substr(0, end) : std::string_view{};
}

class Filler {
 public:
  Filler(const Voice& voice, const Gaps& gaps, Grammar grammar)
      : voice_(voice), gaps_(gaps), grammar_(grammar) {}

  Words Whole(std::string_view pattern) {
    Words out;
    Write(out, pattern);
    return out.Trim();
  }

 private:
  void Write(Words& out, std::string_view pattern) {
    constexpr std::string_view kOpeners = "{[(<";
    constexpr std::string_view kClosers = "}])>";
    while (!pattern.empty()) {
      const std::size_t open = pattern.find_first_of(kOpeners);
      const std::size_t close =
          open == kNowhere ? kNowhere : pattern.find(kClosers[kOpeners.find(pattern[open])], open);
      Append(out, Words(pattern.substr(0, close == kNowhere ? kNowhere : open)));
      if (close == kNowhere) return;
      WriteMarked(out, pattern.substr(open, close - open + 1));
      pattern.remove_prefix(close + 1);
    }
  }

  void WriteMarked(Words& out, std::string_view marked) {
    const std::string_view inside = marked.substr(1, marked.size() - 2);
    const std::size_t bar = inside.find('|');
    if (marked.front() == '{') {
      Append(out, gaps_(inside, grammar_).value_or(Words(marked)));
    } else if (marked.front() == '<') {
      out << voice_.page->Term(Whole(inside).Plain());
    } else if (bar == kNowhere) {
      out << marked;
    } else {
      const bool first = marked.front() == '[' ? grammar_.singular : grammar_.positive;
      Write(out, first ? inside.substr(0, bar) : inside.substr(bar + 1));
    }
  }

  /// Closes up the spaces around an empty gap.
  static void Append(Words& out, const Words& more) {
    if (more.empty()) return;
    const TextRun& first = more.runs().front();
    if (first.text.starts_with(' ') || first.text.starts_with(',')) out.Trim();
    if (out.empty() && first.text.starts_with(' ')) {
      out.Add(std::string_view(first.text).substr(1), first.style);
      for (const TextRun& run : std::span(more.runs()).subspan(1)) out.Add(run.text, run.style);
    } else {
      out << more;
    }
  }

  const Voice& voice_;
  const Gaps& gaps_;
  Grammar grammar_;
};

}  // namespace

std::string_view Part(std::string_view templates, std::string_view label) {
  constexpr std::string_view kSeparator = "; ";
  while (!templates.empty()) {
    const std::size_t end = templates.find(kSeparator);
    const std::string_view part = templates.substr(0, end);
    if (LabelOf(part) == label) return label.empty() ? part : part.substr(label.size() + 2);
    templates.remove_prefix(end == kNowhere ? templates.size() : end + kSeparator.size());
  }
  return {};
}

std::string_view PartOr(std::string_view templates, std::string_view label,
                        std::string_view otherwise) {
  const std::string_view part = Part(templates, label);
  return part.empty() ? otherwise : part;
}

Words Fill(const Voice& voice, std::string_view pattern, const Gaps& gaps, Grammar grammar) {
  return Filler(voice, gaps, grammar).Whole(pattern);
}

std::optional<Words> PersonGap(const Voice& voice, const Person& person, std::string_view gap,
                               Grammar& grammar) {
  if (gap != "who" && gap != "whom" && gap != "whose") return std::nullopt;
  const Person said = voice.page->Mention(person);
  if (gap == "who") grammar.singular = said.singular;
  return Words(gap == "who" ? said.subject : gap == "whom" ? said.object : said.possessive);
}

std::optional<Words> UserGap(const Voice& voice, std::string_view gap, Grammar& grammar) {
  if (gap == "user" || gap == "you") {
    const Person doer = gap == "you" ? You() : voice.self;
    grammar.singular = doer.singular;
    return voice.Doer(doer);
  }
  if (gap == "oneself") return Words(voice.IsPlayer() ? "yourself" : "itself");
  if (gap == "user's") return Words(voice.page->Mention(voice.self).possessive);
  return std::nullopt;
}

}  // namespace tickclash::text
