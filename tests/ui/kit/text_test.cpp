#include <gmock/gmock.h>

#include "ui/kit/raster/fonts.hpp"
#include "ui/kit/text_layout.hpp"
#include "ui/sketch.hpp"

namespace tickclash::ui {
namespace {

using test::Sketch;
using testing::ElementsAre;
using testing::EndsWith;
using testing::HasSubstr;
using testing::IsEmpty;

class TextFitting : public testing::Test {
 protected:
  static Theme BaseTheme() {
    std::vector<std::string> problems;
    return LoadTheme(test::SourcePath("content"), "", problems);
  }

  std::vector<std::string> Lines(const std::string& text, const TextStyle& style, Vec2 room) {
    layout = LayOutText(fonts, {{text}}, style, room, 1);
    EXPECT_LE(layout.Extent().x, room.x + 0.5);
    std::vector<std::string> lines;
    for (const TextLine& line : layout.lines) {
      lines.emplace_back();
      for (const TextPiece& piece : line.pieces) lines.back() += piece.text;
    }
    return lines;
  }

  Fonts fonts{BaseTheme()};
  TextLayout layout;
};

TEST_F(TextFitting, WrapsAtSpacesAndLineEnds) {
  EXPECT_THAT(Lines("one two three\n\nfour", {.wrap = true}, {80, 200}),
              ElementsAre("one two", "three", "", "four"));
}

TEST_F(TextFitting, CentredLinesAreBalanced) {
  EXPECT_THAT(Lines("aa aa aa aa aa aa", {.align = Align::kCenter, .wrap = true}, {120, 200}),
              ElementsAre("aa aa aa", "aa aa aa"));
}

TEST_F(TextFitting, ShrinksBeforeItCuts) {
  Lines("Сокрушительный удар", {}, {500, 30});
  const double width = layout.Extent().x;
  EXPECT_THAT(Lines("Сокрушительный удар", {}, {0.8 * width, 30}),
              ElementsAre("Сокрушительный удар"));
  EXPECT_LT(layout.size, 16);
  EXPECT_FALSE(layout.cut);
  EXPECT_THAT(Lines("Сокрушительный удар", {}, {0.5 * width, 30}), ElementsAre(EndsWith("…")));
  EXPECT_TRUE(layout.cut);
}

TEST_F(TextFitting, BreaksAWordThatNoLineHolds) {
  EXPECT_GT(Lines(std::string(60, 'm'), {.wrap = true}, {100, 400}).size(), 3);
  EXPECT_FALSE(layout.cut);
  EXPECT_THAT(Lines(std::string(20000, 'm'), {}, {100, 20}), ElementsAre(EndsWith("…")));
}

TEST_F(TextFitting, JapaneseTakesAFallbackFontAndWrapsAnywhere) {
  EXPECT_NE(fonts.FaceFor(Font::kTitle, U'時'), static_cast<int>(Font::kTitle));
  EXPECT_THAT(Lines("時を止める一撃", {.wrap = true}, {66, 200}),
              ElementsAre("時を止め", "る一撃"));
}

TEST_F(TextFitting, BreaksOnlyWhereUnicodeAllows) {
  EXPECT_THAT(Lines("時を止め。る", {.wrap = true}, {66, 200}), ElementsAre("時を止", "め。る"));
  EXPECT_THAT(Lines("one two\u00A0six", {.wrap = true}, {70, 200}),
              ElementsAre("one", "two\u00A0six"));
  EXPECT_THAT(Lines("one two !", {.wrap = true}, {64, 200}), ElementsAre("one", "two !"));
  EXPECT_THAT(Lines("seven\u200Beleven", {.wrap = true}, {64, 200}),
              ElementsAre("seven", "eleven"));
}

TEST_F(TextFitting, ALetterThatTheThemeLacksComesFromTheSystem) {
  Theme bare = BaseTheme();
  bare.fallback_fonts.clear();
  Fonts few(bare);
  EXPECT_EQ(few.FaceFor(Font::kBody, U'時'), std::ssize(bare.fonts));
  EXPECT_TRUE(few.CanDraw(U'時'));
  EXPECT_FALSE(few.CanDraw(0x378));
}

TEST_F(TextFitting, BrokenUtf8IsSurvived) {
  EXPECT_THAT(Lines("a\xE6\x99 \x80\x80\xFF", {}, {200, 20}), ElementsAre(HasSubstr("a")));
}

TEST(TextSize, TheSettingEnlargesTextWhereThereIsRoom) {
  Sketch sketch([](Ui& ui) {
    ui.canvas().Text("roomy", {0, 0, 200, 40}, {.size = 20});
    ui.canvas().Text("tight", {0, 100, 200, 20}, {.size = 20});
  });
  sketch.app().SetSettings({.text_size = 130});
  sketch.Step();
  EXPECT_DOUBLE_EQ(sketch.app().canvas().texts()[0].size, 26);
  EXPECT_DOUBLE_EQ(sketch.app().canvas().texts()[1].size, 20);
}

std::vector<std::string> ProblemsOfDrawing(const std::function<void(Canvas&)>& draw) {
  return Sketch([&](Ui& ui) { draw(ui.canvas()); }).LayoutProblems();
}

TEST(LayoutCheck, ReportsEachKindOfFault) {
  EXPECT_THAT(ProblemsOfDrawing([](Canvas& canvas) {
                canvas.Text("far too long for this", {0, 0, 40, 20});
                canvas.Text("off the edge", {1250, 0, 200, 20});
                canvas.Text("tiny", {0, 100, 200, 20}, {.size = 8});
                canvas.Text("under", {0, 200, 200, 20});
                canvas.Text("over", {10, 205, 200, 20});
              }),
              ElementsAre(HasSubstr("does not fit"), HasSubstr("is clipped"),
                          HasSubstr("too small"), HasSubstr("overlaps \"under\"")));
}

TEST(LayoutCheck, AllowsPopupsScrollingAndExpectedEllipses) {
  EXPECT_THAT(ProblemsOfDrawing([](Canvas& canvas) {
                canvas.Text("far too long for this", {0, 0, 40, 20}, {.may_cut = true});
                const Canvas::Scope popup = canvas.Layer();
                const Canvas::Scope list = canvas.Clip({0, 0, 100, 10}, true);
                canvas.Text("over", {0, 0, 200, 20});
              }),
              IsEmpty());
}

}  // namespace
}  // namespace tickclash::ui
