#include "ui/sandbox/problem_sheet.hpp"

#include <fmt/format.h>

#include "ui/kit/decor.hpp"

namespace tickclash::ui {
namespace {

constexpr double kSheetWidth = 500;
constexpr double kSheetRoom = 250;

/// The byte at which that many characters of UTF-8 text have passed.
std::size_t ByteOfCharacter(std::string_view text, int characters) {
  std::size_t at = 0;
  for (; at < text.size(); ++at) {
    const bool begins = (static_cast<unsigned char>(text[at]) & 0xC0U) != 0x80;
    if (begins && characters-- == 0) break;
  }
  return at;
}

}  // namespace

RichText ProblemText(const Palette& colors, const io::Diagnostic& problem) {
  // The whole path is on standard error; here the line number matters more.
  SourcePlace place = problem.place;
  place.file.erase(0, place.file.rfind('/') + 1);
  RichText text{{io::FormatPlace(place) + "  ", colors.keyword, true}, {problem.message}};
  if (const std::string& line = problem.excerpt; !line.empty()) {
    const std::size_t from = ByteOfCharacter(line, problem.caret);
    const std::size_t to = ByteOfCharacter(line, problem.caret + problem.caret_length);
    text.push_back({"\n" + line.substr(0, from), colors.muted});
    text.push_back({"»" + line.substr(from, to - from) + "«", colors.bad, true});
    text.push_back({line.substr(to), colors.muted});
  }
  if (!problem.remedy.empty()) text.push_back({"\n" + problem.remedy, colors.good});
  return text;
}

void DrawProblemSheet(Canvas& canvas, const io::Diagnostics& diagnostics) {
  const TextStyle style{.size = 14, .valign = VAlign::kTop, .wrap = true, .may_cut = true};
  std::vector<std::pair<RichText, double>> shown;
  double height = 0;
  for (const io::Diagnostic& problem : diagnostics.all()) {
    if (problem.severity != io::Severity::kError) continue;
    RichText text = ProblemText(canvas.colors(), problem);
    const double needed = std::min(canvas.Measure(text, style, kSheetWidth - 28).y + 8, kSheetRoom);
    if (height + needed > kSheetRoom) break;
    height += needed;
    shown.emplace_back(std::move(text), needed);
  }
  const Rect sheet{12, canvas.Bounds().h - 210 - height - 68, kSheetWidth, height + 68};
  canvas.Shadow(sheet, kBlack.Alpha(0.7), 8, 14);
  Plate(canvas, sheet, canvas.colors().bad);
  Rect inside = sheet.Inset(14, 8);
  const int errors = diagnostics.errors();
  canvas.Text(fmt::format("The content has {} error{}", errors, errors == 1 ? "" : "s"),
              inside.CutTop(26, 4),
              {.size = 18, .font = Font::kBold, .color = canvas.colors().bad});
  const bool more = errors > static_cast<int>(shown.size());
  canvas.Text(more ? "The terminal lists them all. Play goes on with the last good content."
                   : "Play goes on with the last good content.",
              inside.CutBottom(20), {.size = 13, .color = canvas.colors().muted, .min_size = 11});
  for (const auto& [text, needed] : shown) canvas.Text(text, inside.CutTop(needed), style);
}

}  // namespace tickclash::ui
