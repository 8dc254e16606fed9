#if TICKCLASH_UI

#include <gmock/gmock.h>

#include <filesystem>

#include "io/yaml/text.hpp"
#include "platform/fonts.hpp"
#include "support/paths.hpp"
#include "support/process.hpp"

namespace tickclash::test {
namespace {

using namespace std::string_literals;
using testing::HasSubstr;

class LookCheck : public testing::Test {
 protected:
  /// The warnings of a card with these keys.
  std::string Warnings(const std::string& keys) const {
    folder.Write("mod.yaml",
                 "cards:\n  mine: {" + keys + ", ticks: 3, effects: [{action: block}]}");
    const ProcessResult result = RunTickclash(
        {"check", "mod.yaml", "--base-pack", SourcePath("tests/packs/pinned")}, {folder.Path()});
    EXPECT_EQ(result.status, 0) << result.err;
    return result.err;
  }

  std::string WarningsOfFile(const std::string& name, const std::string& bytes) const {
    folder.Write(name, bytes);
    return Warnings("art: " + name);
  }

  std::string WarningsOfDrawing(const std::string& inside) const {
    return WarningsOfFile("a.svg", "<svg viewBox='0 0 9 9'>\n" + inside + "</svg>");
  }

  TempFolder folder;
};

TEST_F(LookCheck, NamesWhatAnSvgWillLose) {
  const auto square = [](const std::string& attributes) {
    return "<rect width='9' height='9' " + attributes + "/>";
  };
  const std::string defs =
      "<defs><linearGradient id='g' x1='0' x2='100%'><stop "
      "stop-color='#f00'/></linearGradient></defs>";
  const std::string shaded = square("fill='url(#g)'");
  EXPECT_EQ(WarningsOfDrawing(defs + shaded + square("fill='red' stroke='rgb(1, 2, 3)'")), "");
  for (const auto& [inside, cause] : std::vector<std::pair<std::string, std::string>>{
           {shaded + defs,
            "mod.yaml:2:15: warning: 'a.svg' will not draw as written: at its line 2, 'url(#g)' "
            "names no gradient above it"},
           {io::ReplaceAll(defs, "100%", "1") + shaded, "x2='1' comes out flat"},
           {square("fill='currentColor'"), "the colour 'currentColor'"},
           {square("style='opacity:1; stroke: hsl(9, 50%, 50%)'"), "the colour 'hsl("},
           {square("fill='#ff000080'"), "the colour '#ff000080'"},
           {square("clip-path='url(#c)'"), "'clip-path' is ignored"},
           {"<text>Hi</text>", "<text> is not drawn"},
           {"<g>", "not valid XML"},
           {square("x='50'"), "comes out blank"}}) {
    EXPECT_THAT(WarningsOfDrawing(inside), HasSubstr(cause));
  }
}

TEST_F(LookCheck, NamesAPictureThatIsTooLargeOrIsNone) {
  const std::string png = "\x89PNG\r\n\x1A\n\0\0\0\rIHDR"s;
  const std::string jpeg = "\xFF\xD8\xFF\xE0\0\4..\xFF\xC0\0\21\10"s;
  EXPECT_THAT(WarningsOfFile("a.png", png + "\0\0\x4E\x20\0\0\x4E\x20"s),
              HasSubstr("20000 by 20000 pixels, and the limit is 32 million"));
  EXPECT_THAT(WarningsOfFile("a.png", jpeg + "\x27\x10\x4E\x20"), HasSubstr("20000 by 10000"));
  EXPECT_THAT(WarningsOfFile("a.png", png + "\0\0\0\1\0\0\0\1"s), HasSubstr("is damaged"));
  EXPECT_THAT(WarningsOfFile("a.png", ""), HasSubstr("neither a PNG nor an SVG"));
  EXPECT_THAT(WarningsOfDrawing(std::string(8 << 20, ' ')), HasSubstr("the limit is 8 MiB"));
  EXPECT_EQ(WarningsOfFile("a.png", ReadFile(SourcePath("docs/images/map.png"))), "");
}

TEST_F(LookCheck, NamesALetterThatNoFontHas) {
  EXPECT_EQ(Warnings("name: Épée\u00A0удар\u3000時\u200Bx"), "");
  EXPECT_THAT(Warnings("name: חרב"), HasSubstr("runs from right to left"));
  // Unicode has not assigned this one, so no machine has it.
  EXPECT_THAT(Warnings("name: a\u0378"),
              HasSubstr("mod.yaml:2:16: warning: no font here has the letter '\u0378' (U+0378)"));
}

TEST_F(LookCheck, FindsFontsThroughLinksAndXdgFolders) {
  namespace fs = std::filesystem;
  fs::copy(SourcePath("tests/packs/pinned"), folder.Path("base"), fs::copy_options::recursive);
  folder.Write("base/content/theme.cfg",
               io::ReplaceAll(ReadFile(SourcePath("content/theme.cfg")), "Inter-Bold", "Unusual"));
  folder.Write("elsewhere/Unusual.otf", ReadFile(platform::FindFont("Inter-Bold.otf").value()));
  folder.Write("base/cards/a.yaml", "cards: {a: {ticks: 3, effects: [{action: block}]}}");
  fs::create_directories(folder.Path("share/fonts"));
  fs::create_directory_symlink(folder.Path("elsewhere"), folder.Path("share/fonts/link"));
  const auto draw = [&](const std::string& variable) {
    return RunTickclash(
        {"cards", "--base-pack", "base", "--out", "a.png"},
        {folder.Path(),
         {variable + "=" + folder.Path("share"), "XDG_CACHE_HOME=" + folder.Path("cache")}});
  };
  EXPECT_EQ(draw("XDG_DATA_DIRS").err, "");
  EXPECT_EQ(draw("XDG_DATA_HOME").err, "");
  EXPECT_THAT(draw("UNRELATED").err, HasSubstr("Unusual.otf"));
}

}  // namespace
}  // namespace tickclash::test

#endif
