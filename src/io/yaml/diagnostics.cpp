#include "io/yaml/diagnostics.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <tuple>

#include "core/utf8.hpp"
#include "io/yaml/text.hpp"

namespace tickclash::io {
namespace {

constexpr std::size_t kExcerptMargin = 100;

void SetExcerpt(Diagnostic& diagnostic, const Mark& at, const std::string& token) {
  const std::string_view line = at.source->LineAt(at.offset);
  const std::size_t line_start = line.data() - at.source->text().data();
  const std::size_t column = std::min(at.offset - line_start, line.size());
  std::size_t first = column > kExcerptMargin ? column - kExcerptMargin : 0;
  std::size_t last = std::min(line.size(), column + kExcerptMargin);
  while (first > 0 && ContinuesLetter(line[first])) --first;
  while (last < line.size() && ContinuesLetter(line[last])) ++last;
  const std::string lead = first > 0 ? "..." : "";
  diagnostic.excerpt = lead + ReplaceAll(line.substr(first, last - first), "\t", " ") +
                       (last < line.size() ? "..." : "");
  diagnostic.caret = CountLetters(lead) + CountLetters(line.substr(first, column - first));
  if (!token.empty() && line.substr(column, last - column).starts_with(token)) {
    diagnostic.caret_length = CountLetters(token);
  }
}

bool IsInside(const Node& parent, const Mark& at);

bool IsAtOrInside(const Node& node, const Mark& at) {
  const Mark& start = node.mark();
  return (start.source == at.source && at.offset >= start.offset &&
          at.offset <= start.offset + node.text().size()) ||
         IsInside(node, at);
}

bool IsInside(const Node& parent, const Mark& at) {
  return std::any_of(parent.items().begin(), parent.items().end(),
                     [&](const Node& item) { return IsAtOrInside(item, at); }) ||
         std::any_of(parent.entries().begin(), parent.entries().end(), [&](const MapEntry& entry) {
           return IsAtOrInside(entry.key, at) || IsAtOrInside(entry.value, at);
         });
}

const char* SeverityLabel(Severity severity) {
  return severity == Severity::kError ? "error:" : "warning:";
}

}  // namespace

bool Diagnostics::Admit(Severity severity, std::size_t identity) {
  if (severity == Severity::kError) ++failures_;
  if (!seen_.insert(identity).second) return false;
  return ++(severity == Severity::kError ? errors_ : warnings_) <= kMostKept;
}

void Diagnostics::AddAt(Diagnostic diagnostic, const Mark& at, const std::string& token) {
  if (at.source) diagnostic.place.file = at.source->name();
  const std::size_t identity = std::hash<std::string>{}(
      fmt::format("{}:{}:{}", diagnostic.place.file, at.offset, diagnostic.message));
  if (!Admit(diagnostic.severity, identity))
    return ClearHeirIfOwn(identity, at, diagnostic.message);
  if (at.source) {
    diagnostic.place = at.source->PlaceAt(at.offset);
    SetExcerpt(diagnostic, at, token);
  }
  all_.push_back(std::move(diagnostic));
  NameHeir(identity, at);
}

void Diagnostics::NameHeir(std::size_t identity, const Mark& at) {
  if (!at.source || !IsInside(heir_.inherited, at)) return;
  all_.back().message +=
      fmt::format(" (as inherited by {} at {})", Describe(heir_.id), FormatPlace(heir_.id.place()));
  of_heirs_[identity] = all_.size() - 1;
}

// An heir may be read before the entry whose own mistake it inherits.
void Diagnostics::ClearHeirIfOwn(std::size_t identity, const Mark& at, const std::string& message) {
  const auto found = of_heirs_.find(identity);
  if (found == of_heirs_.end() || IsInside(heir_.inherited, at)) return;
  all_[found->second].message = message;
  of_heirs_.erase(found);
}

void Diagnostics::Error(const Node& at, std::string message, std::string remedy) {
  AddAt({Severity::kError, {}, std::move(message), std::move(remedy)}, at.mark(), at.text());
}

void Diagnostics::Warning(const Node& at, std::string message, std::string remedy) {
  AddAt({Severity::kWarning, {}, std::move(message), std::move(remedy)}, at.mark(), at.text());
}

void Diagnostics::Error(const Mark& at, std::string message, std::string remedy) {
  Error(Node::Empty(at), std::move(message), std::move(remedy));
}

void Diagnostics::Warning(const Mark& at, std::string message, std::string remedy) {
  Warning(Node::Empty(at), std::move(message), std::move(remedy));
}

void Diagnostics::FileError(std::string file, std::string message, std::string remedy) {
  AddAt({Severity::kError, {std::move(file)}, std::move(message), std::move(remedy)}, {}, {});
}

void Diagnostics::FileWarning(std::string file, std::string message, std::string remedy) {
  AddAt({Severity::kWarning, {std::move(file)}, std::move(message), std::move(remedy)}, {}, {});
}

void Diagnostics::Sort() {
  of_heirs_.clear();
  std::stable_sort(all_.begin(), all_.end(), [](const Diagnostic& a, const Diagnostic& b) {
    return std::tie(a.place.file, a.place.line, a.place.column) <
           std::tie(b.place.file, b.place.line, b.place.column);
  });
}

std::string FormatPlace(const SourcePlace& place) {
  if (place.line == 0) return place.file;
  return fmt::format("{}:{}:{}", place.file, place.line, place.column);
}

std::string Headline(const Diagnostic& diagnostic) {
  return fmt::format("{}: {} {}", FormatPlace(diagnostic.place), SeverityLabel(diagnostic.severity),
                     diagnostic.message);
}

std::string Render(const Diagnostic& diagnostic, bool colour) {
  const auto paint = [colour](std::string_view code, std::string_view text) {
    return colour ? fmt::format("\x1b[{}m{}\x1b[0m", code, text) : std::string(text);
  };
  const char* tint = diagnostic.severity == Severity::kError ? "1;31" : "1;35";
  std::string text =
      fmt::format("{} {} {}\n", paint("1", FormatPlace(diagnostic.place) + ":"),
                  paint(tint, SeverityLabel(diagnostic.severity)), diagnostic.message);
  const std::string number = fmt::format("{:>5}", diagnostic.place.line);
  const std::string gutter(number.size(), ' ');
  if (!diagnostic.excerpt.empty()) {
    text += fmt::format("{} | {}\n{} | {}{}\n", number, diagnostic.excerpt, gutter,
                        std::string(diagnostic.caret, ' '),
                        paint(tint, "^" + std::string(diagnostic.caret_length - 1, '~')));
  }
  if (!diagnostic.remedy.empty()) {
    text += fmt::format("{} = {} {}\n", gutter, paint("1;36", "help:"), diagnostic.remedy);
  }
  return text;
}

std::string Render(const Diagnostics& diagnostics, bool colour) {
  std::string text;
  for (const Diagnostic& diagnostic : diagnostics.all()) text += Render(diagnostic, colour);
  const std::size_t hidden =
      diagnostics.errors() + diagnostics.warnings() - diagnostics.all().size();
  if (hidden > 0) text += fmt::format("... and {} more problems\n", hidden);
  return text;
}

}  // namespace tickclash::io
