#include "ui/kit/text_layout.hpp"

#include <linebreak.h>

#include <algorithm>
#include <span>
#include <utility>

#include "core/utf8.hpp"
#include "ui/kit/raster/fonts.hpp"

namespace tickclash::ui {
namespace {

constexpr double kIconWidth = 1.3;
/// Lets text fit a box that was made from its own measure.
constexpr double kFitSlack = 0.01;

/// Pieces that stay on one line together, and what follows them.
struct TextWord {
  TextLine letters;
  TextPiece space;
  bool ends_line = false;
};

/// A run's icon if `bytes` is empty.
struct TextLetter {
  std::string_view bytes;
  char32_t code = 0;
  int run = 0;
  bool may_break_after = false;
};

/// Lines may break where Unicode's rules allow.
std::vector<TextLetter> SplitLetters(const RichText& text) {
  std::vector<TextLetter> letters;
  for (int run = 0; run < std::ssize(text); ++run) {
    // An icon stays with its neighbours as a letter does.
    if (!text[run].icon.empty()) letters.push_back({{}, 'a', run});
    for (std::string_view rest = text[run].text; !rest.empty();) {
      const std::string_view bytes = FirstLetter(rest);
      const char32_t code = CodePoint(bytes);
      letters.push_back({bytes, code == '\n' ? code : std::max(code, U' '), run});
      rest.remove_prefix(bytes.size());
    }
  }
  std::vector<utf32_t> codes(letters.size());
  std::ranges::transform(letters, codes.begin(), &TextLetter::code);
  std::string breaks(codes.size(), LINEBREAK_NOBREAK);
  [[maybe_unused]] static const bool kReady = (init_linebreak(), true);
  set_linebreaks_utf32(codes.data(), codes.size(), nullptr, breaks.data());
  for (std::size_t at = 0; at < letters.size(); ++at) {
    letters[at].may_break_after =
        breaks[at] == LINEBREAK_ALLOWBREAK || breaks[at] == LINEBREAK_MUSTBREAK;
  }
  return letters;
}

void AppendPiece(TextLine& line, const TextPiece& piece) {
  if (piece.text.empty() && !piece.icon) return;
  line.width += piece.width;
  TextPiece* last = line.pieces.empty() ? nullptr : &line.pieces.back();
  if (last != nullptr && !last->icon && !piece.icon && last->run == piece.run &&
      last->face == piece.face) {
    last->text += piece.text;
    last->width += piece.width;
  } else {
    line.pieces.push_back(piece);
  }
}

void MeasureLine(Fonts& fonts, TextLine& line) {
  line.width = 0;
  for (TextPiece& piece : line.pieces) {
    piece.width = piece.icon ? kIconWidth : fonts.Width(piece.face, piece.text);
    line.width += piece.width;
  }
}

std::vector<TextWord> SplitWords(Fonts& fonts, const RichText& text, Font font) {
  std::vector<TextWord> words(1);
  bool word_is_over = false;
  for (const TextLetter& letter : SplitLetters(text)) {
    const Font run_font = text[letter.run].bold && font == Font::kBody ? Font::kBold : font;
    if (letter.code == '\n') {
      words.back().ends_line = true;
      words.emplace_back();
    } else if (letter.code == ' ') {
      const int face = fonts.FaceFor(run_font, ' ');
      TextPiece& space = words.back().space;
      space = {space.text + ' ', letter.run, face, false, space.width + fonts.Width(face, " ")};
    } else if (!IsUndrawn(letter.code)) {
      if (word_is_over) words.emplace_back();
      // A space at which no line may break, as before a French '!', is part of its word.
      AppendPiece(words.back().letters, std::exchange(words.back().space, {}));
      AppendPiece(words.back().letters,
                  {std::string(letter.bytes), letter.run, fonts.FaceFor(run_font, letter.code),
                   letter.bytes.empty()});
    }
    word_is_over = letter.may_break_after && letter.code != '\n';
  }
  for (TextWord& word : words) MeasureLine(fonts, word.letters);
  return words;
}

/// Makes a word of each letter of those that are wider than a line.
std::vector<TextWord> BreakLongWords(Fonts& fonts, const std::vector<TextWord>& words,
                                     double width) {
  std::vector<TextWord> result;
  for (const TextWord& word : words) {
    if (word.letters.width <= width) {
      result.push_back(word);
      continue;
    }
    for (const TextPiece& piece : word.letters.pieces) {
      if (piece.icon) result.push_back({{{piece}, piece.width}});
      for (std::string_view rest = piece.text; !rest.empty();) {
        const std::string_view letter = FirstLetter(rest);
        rest.remove_prefix(letter.size());
        result.push_back({{{{std::string(letter), piece.run, piece.face}}}});
        MeasureLine(fonts, result.back().letters);
      }
    }
    result.back().space = word.space;
    result.back().ends_line = word.ends_line;
  }
  return result;
}

std::vector<TextLine> FillLines(std::span<const TextWord> words, double width) {
  std::vector<TextLine> lines(1);
  TextPiece space;
  for (const TextWord& word : words) {
    const bool full = lines.back().width + space.width + word.letters.width > width + kFitSlack;
    if (full && !lines.back().pieces.empty()) {
      lines.emplace_back();
    } else {
      AppendPiece(lines.back(), space);
    }
    for (const TextPiece& piece : word.letters.pieces) AppendPiece(lines.back(), piece);
    space = word.ends_line ? TextPiece{} : word.space;
    if (word.ends_line) lines.emplace_back();
  }
  if (lines.size() > 1 && lines.back().pieces.empty()) lines.pop_back();
  return lines;
}

/// Wraps each paragraph into as many lines as `FillLines` would, but of more even lengths.
std::vector<TextLine> BalanceLines(std::span<const TextWord> words, double width) {
  constexpr double kNarrowing = 0.93;
  std::vector<TextLine> lines;
  for (auto first = words.begin(); first != words.end();) {
    auto last = std::find_if(first, words.end() - 1, [](const auto& w) { return w.ends_line; }) + 1;
    const std::span paragraph(std::exchange(first, last), last);
    std::vector<TextLine> best = FillLines(paragraph, width);
    for (double room = width * kNarrowing; best.size() > 1 && room > width / 2;
         room *= kNarrowing) {
      std::vector<TextLine> narrower = FillLines(paragraph, room);
      if (narrower.size() > best.size()) break;
      best = std::move(narrower);
    }
    lines.insert(lines.end(), best.begin(), best.end());
  }
  if (lines.size() > 1 && lines.back().pieces.empty()) lines.pop_back();
  return lines;
}

/// The space above the first line and below the last may be given up.
int LinesThatFit(double height) {
  return static_cast<int>(std::floor((height + kFitSlack - 1) / kLineHeight)) + 1;
}

void EndWithEllipsis(Fonts& fonts, TextLine& line, Font font, double width) {
  const int face = fonts.FaceFor(font, U'…');
  const TextPiece dots{"…", line.pieces.empty() ? 0 : line.pieces.back().run, face, false,
                       fonts.Width(face, "…")};
  // No letter is narrower than this, which spares a huge text being measured once for each.
  constexpr double kMaxBytesPerEm = 12;
  const auto max_bytes = static_cast<std::size_t>(std::max(0.0, width) * kMaxBytesPerEm);
  while (line.pieces.size() > 1 && line.width - line.pieces.back().width > width) {
    line.width -= line.pieces.back().width;
    line.pieces.pop_back();
  }
  while (!line.pieces.empty() && line.width + dots.width > width) {
    std::string& letters = line.pieces.back().text;
    if (letters.size() > max_bytes) letters.resize(max_bytes);
    if (!letters.empty()) letters.resize(WithoutLastLetter(letters).size());
    if (letters.empty()) line.pieces.pop_back();
    MeasureLine(fonts, line);
  }
  AppendPiece(line, dots);
}

void CutToRoom(Fonts& fonts, TextLayout& layout, Font font, Vec2 room) {
  const int room_for = LinesThatFit(room.y);
  const int kept = std::max(1, room_for);
  layout.cut = std::ssize(layout.lines) > room_for;
  if (std::ssize(layout.lines) > kept) {
    layout.lines.resize(kept);
    EndWithEllipsis(fonts, layout.lines.back(), font, room.x);
  }
  for (TextLine& line : layout.lines) {
    if (line.width <= room.x + kFitSlack) continue;
    EndWithEllipsis(fonts, line, font, room.x);
    layout.cut = true;
  }
}

}  // namespace

Vec2 TextLayout::Extent() const {
  double width = 0;
  for (const TextLine& line : lines) width = std::max(width, line.width);
  return Vec2{width, static_cast<double>(lines.size()) * kLineHeight} * size;
}

TextLayout LayOutText(Fonts& fonts, const RichText& text, const TextStyle& style, Vec2 room,
                      double scale) {
  constexpr double kUnbounded = 1e9;
  const std::vector<TextWord> words = SplitWords(fonts, text, style.font);
  const double smallest = style.min_size > 0 ? style.min_size : style.size * 0.75;
  TextLayout layout{.size = std::max(style.size * scale, 1.0)};
  while (true) {
    layout.lines = FillLines(words, style.wrap ? room.x / layout.size : kUnbounded);
    if (layout.Extent().x <= room.x + kFitSlack * layout.size &&
        std::ssize(layout.lines) <= LinesThatFit(room.y / layout.size)) {
      if (style.wrap && style.align == Align::kCenter) {
        layout.lines = BalanceLines(words, room.x / layout.size);
      }
      return layout;
    }
    if (layout.size <= smallest) break;
    layout.size = std::max(smallest, layout.size - 0.5);
  }
  const Vec2 ems = room * (1 / layout.size);
  if (style.wrap) layout.lines = FillLines(BreakLongWords(fonts, words, ems.x), ems.x);
  CutToRoom(fonts, layout, style.font, ems);
  return layout;
}

}  // namespace tickclash::ui
