#include "io/yaml/parse.hpp"
#include "defs/limits.hpp"

#include <fmt/format.h>

#include "io/problems.hpp"
#include "io/yaml/survey.hpp"
#include "io/yaml/text.hpp"
#include "io/yaml/writer.hpp"
#include "support/temp_folder.hpp"

namespace tickclash::io {
namespace {

using testing::HasSubstr;

/// The file on one line, or else its problems.
std::string Reparsed(std::string_view bytes) {
  Diagnostics diagnostics;
  const std::optional<Node> root = ParseYaml("test.yaml", bytes, diagnostics);
  return diagnostics.all().empty() ? WriteInline(*root) : Render(diagnostics);
}

void ExpectSyntaxErrors(const std::vector<test::Mistake>& mistakes) {
  for (const test::Mistake& mistake : mistakes) {
    Diagnostics diagnostics;
    EXPECT_FALSE(ParseYaml("test.yaml", mistake.yaml, diagnostics));
    test::ExpectOneProblem(diagnostics, mistake, Severity::kError);
  }
}

template <class Unit>
std::string WideBytes(std::basic_string_view<Unit> text, bool big_endian) {
  std::string bytes;
  for (const Unit unit : text) {
    for (std::size_t at = 0; at < sizeof(Unit); ++at) {
      bytes += static_cast<char>(unit >> (8 * (big_endian ? sizeof(Unit) - 1 - at : at)));
    }
  }
  return bytes;
}

std::string Repeated(std::string_view text, std::size_t times) {
  std::string whole;
  while (times-- > 0) whole += text;
  return whole;
}

TEST(Yaml, HoweverAFileIsSavedItReadsTheSame) {
  const std::string clean = "a:\n  b: Épée 😀\nc: [1, 2]\n";
  std::vector<std::string> saved = {
      clean,
      "\xEF\xBB\xBF" + clean,
      clean + "\x1A",
      std::string(Trim(clean)),
      ReplaceAll(clean, "\n", "\r\n"),
      ReplaceAll(clean, "\n", "\r"),
      ReplaceAll(ReplaceAll(clean, " ", "\u00A0"), "e\u00A0", "e "),
      ReplaceAll(ReplaceAll(clean, " ", "\u3000"), "e\u3000", "e "),
      "  --- # one\n  a:\n    b: Épée 😀\n  ... # end\n  ---\t# two\n  c: [1, 2]\n",
      ReplaceAll(clean, "\n", " \t\n\t\n\t# note\n"),
      "%YAML 1.2\n---\na:\n  b: Épée 😀\n...\n---\n---\nc: [1, 2]\n",
      "  ---\n  a:\n    b: Épée 😀\n  ---\n  c: [1, 2]\n",
      " a:\n  b: Épée 😀\nc: [1, 2]\n",
      R"({"a": {"b": "Épée 😀"}, "c": [1, !!int 2]})"};
  const std::string expected = "{a: {b: Épée 😀}, c: [1, 2]}";
  for (const bool big_endian : {false, true}) {
    const std::u16string_view text = u"\uFEFFa:\r\n  b: Épée 😀\r\nc: [1, 2]";
    saved.push_back(WideBytes(text, big_endian));
    saved.push_back(WideBytes(text.substr(1), big_endian));
    saved.push_back(WideBytes<char32_t>(U"\uFEFFa:\n  b: Épée 😀\nc: [1, 2]", big_endian));
  }
  for (const std::string& bytes : saved) {
    EXPECT_EQ(ReplaceAll(Reparsed(bytes), "\"", ""), expected) << bytes;
  }
}

TEST(Yaml, AnEmptyFileIsAnEmptyMapping) {
  for (const char* bytes : {"", "\n\n", "# nothing\n", "---\n", "\xEF\xBB\xBF"}) {
    EXPECT_EQ(Reparsed(bytes), "{}");
  }
}

TEST(Yaml, Windows1252IsReadWithAWarning) {
  Diagnostics diagnostics;
  const auto root = ParseYaml("test.yaml", "a: 1\nb: caf\xE9 \x80 \xD7 \x9F\x81\n", diagnostics);
  EXPECT_EQ(root.value().At("b").text(), "café € × Ÿ\uFFFD");
  test::ExpectOneProblem(diagnostics, {"", "2:7", "Windows-1252"}, Severity::kWarning);
}

/// The value of the key `a`.
Node ValueOfA(const std::string& yaml) {
  Diagnostics diagnostics;
  const std::optional<Node> root = ParseYaml("test.yaml", yaml, diagnostics);
  EXPECT_EQ(Render(diagnostics), "") << yaml;
  return root ? root->At("a") : Node();
}

TEST(Yaml, EscapesGiveValidUtf8) {
  EXPECT_EQ(ValueOfA(R"(a: "Coup\_fatal é\_\N")").text(), "Coup\u00A0fatal é\u00A0\u0085");
  EXPECT_EQ(ValueOfA(R"({"a": "\ud83d\udd25\uD83D\uDE00 \/"})").text(), "🔥😀 /");
  EXPECT_EQ(ValueOfA(R"(a: &b !!str "\\\ud83d\udd25")").text(), "\\🔥");
  for (const char* yaml :
       {R"(a: \ud83d\udd25)", R"(a: '\ud83d\udd25')", R"(a: "\\ud83d\\udd25")"}) {
    EXPECT_EQ(ValueOfA(yaml).text(), R"(\ud83d\udd25)");
  }
  ExpectSyntaxErrors({{R"(a: "\ud83d!")", "1:11", "half of a surrogate pair"}});
}

TEST(Yaml, ProseKeepsItsSpecialSpacesAndAllElseGetsPlainOnes) {
  // '~' stands for the special space.
  const std::vector<std::pair<std::string, std::string>> forms = {
      {"a:~x~y z~!~~#~note", "x~y z~!"},
      {"{b:~1~2,~a:~x y~z~}", "x y~z"},
      {"a: &k '~it''s~a b~'", "~it's~a b~"},
      {R"(a: "\u00e9 \ud83d\udd25~\"~x\n y~z")", "é 🔥~\"~x\n y~z"},
      {"a: x~y\n~~z~w\n\n  v~u", "x~y z~w\nv~u"},
      {"a: \"x\\\n  y~z\n  \\x41~b\"", "xy~z A~b"},
      {"a: >\n~~x~y\n  z~w\n", "x~y z~w\n"},
      {"a: |-\n  x~y\n   z~w\n", "x~y\n z~w"}};
  for (const char* space : {"\u00A0", "\u202F", "\u3000"}) {
    for (const auto& [yaml, text] : forms) {
      const Node read = ValueOfA(ReplaceAll(yaml, "~", space));
      const Node again = ValueOfA("a: " + WriteInline(read));
      for (const Node& value : {read, again}) {
        EXPECT_EQ(value.verbatim(), ReplaceAll(text, "~", space)) << yaml;
        EXPECT_EQ(value.text(), ReplaceAll(text, "~", " ")) << yaml;
      }
    }
  }
  const Node thai = ValueOfA("a: ดาบ\u200Bไฟ");
  EXPECT_EQ(thai.verbatim(), "ดาบ\u200Bไฟ");
  EXPECT_EQ(thai.text(), "ดาบไฟ");
}

TEST(Yaml, PlacesInAJsonFileAreRight) {
  EXPECT_EQ(FormatPlace(ValueOfA("# note\n---\n {\"a\": 1}").place()), "test.yaml:3:8");
  EXPECT_EQ(FormatPlace(ValueOfA("{\n\t\"b\": 1,\n\t\"a\": 2\n}").place()), "test.yaml:3:7");
}

TEST(Yaml, OwnKeysWinOverMergesAndEarlierMergesOverLater) {
  EXPECT_THAT(Reparsed("a: &a {x: 1, y: 1}\nb: &b {y: 2, z: 2}\nc: {x: 3, <<: [*a, *b]}"),
              HasSubstr("c: {x: 3, y: 1, z: 2}"));
}

TEST(Yaml, ColumnsCountCharacters) {
  Diagnostics diagnostics;
  const auto root = ParseYaml("test.yaml",
                              "\xEF\xBB\xBF"
                              "a: 1\r\n剣: {é: x}",
                              diagnostics);
  EXPECT_EQ(FormatPlace(root.value().At("剣").At("é").place()), "test.yaml:2:8");
}

TEST(Yaml, PlacesAreRightFarAlongALine) {
  const std::string line = Repeated("é剣x", 100);
  const Source source("f", "é\n" + line + "\n" + line);
  for (int group = 0; group <= 100; ++group) {
    EXPECT_EQ(FormatPlace(source.PlaceAt(3 + 6 * group)), fmt::format("f:2:{}", 3 * group + 1));
  }
  EXPECT_EQ(source.LineAt(3), line);
  EXPECT_EQ(source.LineAt(source.text().size()), line);
}

TEST(Yaml, QuotedTextMayGoOnOverLines) {
  EXPECT_EQ(Reparsed("a: \"one\n  two: three\"\nb: |\n  it's [open\n"),
            R"({a: "one two: three", b: "it's [open\n"})");
}

TEST(Yaml, EachSlipIsNamedWhereItWasMade) {
  ExpectSyntaxErrors({
      {"a: 1\nb: 2\na: 3", "3:1", "twice, first at line 1"},
      {"a: 1\nA: 3", "2:1", "letter case"},
      {"a: 1\n---\na: 3", "3:1", "twice"},
      {"a:\n  x: []\n\ty: 1", "3:1", "tab"},
      {"a:\n\tx: 1\n\ty: 1", "2:1", "tab"},
      {"a: \"open\nb: 2\n", "1:4", "quote is never closed"},
      {"a: 'open\nb: 2\nc: 'x'", "1:4", "quote is never closed"},
      {"a: \"open\nb: shut\"\n", "1:4", "quote is never closed"},
      {"a: 'it's'", "1:7", "more follows"},
      {"a: \"C:\\art\\pics\"", "1:13", "backslash"},
      {"a: Deal 5: draw 1", "1:10", "colon"},
      {"a: {t: Deal 5: draw 1}", "1:14", "colon"},
      {"a: {t: Deal 5, draw 1}", "1:16", "comma needs quotes"},
      {"a: {t: What? Yes}", "1:12", "needs quotes"},
      {"a: {v: 0,5}", "1:10", "decimal comma"},
      {"a: {x:5}", "1:5", "write 'x: 5'"},
      {"a:\n  x:5\n  y: 1", "2:4", "write 'x: 5'"},
      {"a: [1, 2\nb: 3", "1:4", "'[' is never closed"},
      {"a: [{x: 1]", "1:5", "'{' is never closed"},
      {"a:\n    x: []\n  y: 1", "3:3", "indentation"},
      {"a:\n  x: 1\n    y: 1", "3:6", "indentation"},
      {"a: != 3", "1:4", "begins with '!'"},
      {"a: ! dead", "1:4", "begins with '!'"},
      {"a: !!not x > 1", "1:4", "begins with '!'"},
      {"a: !!set {x: 1}", "1:4", "begins with '!'"},
      {"a:\n  -\tx: 1", "2:4", "tab after '-'"},
      {"a:\n  -\tx\n  - [", "3:5", "never closed"},
      {"a:\n  x: 1\n  y：2\n  z: 3", "3:4", "full-width colon"},
      {"a:\n  - x：1\n    y: 2", "2:6", "full-width colon"},
      {"剣：\n  x: 1", "1:2", "full-width colon"},
      {"a: {x：1}", "1:5", "full-width colon"},
      {"a: >= 5", "1:4", "both sides"},
      {"a: *2", "1:4", "alias"},
      {",a", "1:1", "comma"},
      {"a: 1\n```\n", "2:1", "Markdown fence"},
      {"a: &a [*a]", "1:8", "circle"},
      {"a: {<<: 3}", "1:9", "merges mappings"},
      {"a: {[1]: 2}", "1:5", "key must be a word"},
      {"a: 1\nb: x\x04y", "2:5", "control character"},
      {std::string("\xFF\xFE"
                   "a\0:",
                   5),
       "1:2", "UTF-16"},
      {WideBytes<char16_t>(u"\uFEFFa: \xD83Dx", false), "1:4", "UTF-16"},
      {WideBytes<char16_t>(u"\uFEFFa: \xDE00", true), "1:4", "UTF-16"},
      {WideBytes<char32_t>(U"\uFEFFa: \x110000", false), "1:4", "UTF-32"},
  });
}

TEST(Yaml, SeveralSyntaxSlipsAreFoundInOnePass) {
  Diagnostics diagnostics;
  ParseYaml("test.yaml", "a: x: y\nb: 'open\nc: [1\nd: 2", diagnostics);
  EXPECT_EQ(diagnostics.errors(), 3) << Render(diagnostics);
}

TEST(Yaml, TheSearchForSlipsEndsWhenItsLimitFallsWithinALine) {
  std::string text;
  for (int line = 0; line < 19; ++line) text += "a: @\n";
  Diagnostics diagnostics;
  ParseDocuments("test.yaml", text + "b: [\nc: @\n", diagnostics);
  ASSERT_EQ(diagnostics.all().size(), 20U);
  EXPECT_EQ(diagnostics.all().back().message, "this '[' is never closed");
}

TEST(YamlLimits, NestingIsBounded) {
  const auto nested = [](int depth) { return Repeated("[", depth) + Repeated("]", depth); };
  EXPECT_THAT(Reparsed(Repeated("[", 1'000'000)), HasSubstr("64 levels"));
  EXPECT_THAT(Reparsed("a: " + nested(kMaxNesting - 1)), testing::StartsWith("{a: [["));
  ExpectSyntaxErrors(
      {{"a: " + nested(kMaxNesting), "1:67", "64 levels"},

       {Repeated("- ", 1000), "1:129", "64 levels"},
       {"a: &a " + nested(40) + "\nb: " + Repeated("[", 40) + "*a" + Repeated("]", 40), "2:44",
        "64 levels"}});
}

TEST(YamlLimits, TheSurveyFindsDeepNestingWhereItIs) {
  const std::string start = "a:\n  - b: 'it''s' # [\n    c: |\n      \"\n    d: it's\n    e: ";
  EXPECT_FALSE(FindExcess(start + Repeated("[", kMaxNesting - 3)));
  const Excess excess = FindExcess(start + Repeated("[", kMaxNesting)).value();
  EXPECT_EQ(excess.of, Excess::Of::kNesting);
  EXPECT_EQ(excess.offset, start.size() + kMaxNesting - 3);
  EXPECT_TRUE(FindExcess(Repeated("- ", kMaxNesting + 1)));
}

TEST(YamlLimits, TheSurveyTakesNoTextForStructure) {
  for (const char* form : {"# @", "a: x # @", "a: x@", "a: 'x''@'", R"(a: "\"@")", "a: \"x\n  @\"",
                           "a: x\n\n  @", "a: &b !!str |\n  x\n\n  @", "a:\n- b: >-\n    @\n  c: 1",
                           "a: [x, # @\n  '@']", R"({"a":"@"})", "a:\n  x\n  @"}) {
    for (const char* opener : {"[", "{", "- "}) {
      const std::string yaml = ReplaceAll(form, "@", Repeated(opener, 100));
      EXPECT_THAT(Reparsed(yaml), testing::StartsWith("{")) << yaml;
      EXPECT_FALSE(FindExcess(yaml)) << yaml;
    }
  }
}

TEST(YamlLimits, ValuesAreBounded) {
  // The list, and eight values in each item.
  const std::string full =
      Repeated("- k: [a b, 'c''d', {e: *f}]\n", kMaxFileValues / 8 - 1) + Repeated("- a\n", 7);
  EXPECT_FALSE(FindExcess(full));
  EXPECT_EQ(FindExcess(full + "- a").value().offset, full.size() + 2);
  EXPECT_THAT(Reparsed(full + "- a"), HasSubstr("the limit is 2000000 values"));
}

TEST(YamlLimits, TheSurveyCountsValuesThatAreLeftEmpty) {
  EXPECT_FALSE(FindExcess(Repeated("a:\n", (kMaxFileValues / 2) - 1)));
  EXPECT_TRUE(FindExcess(Repeated("a:\n", (kMaxFileValues / 2) + 1)));
  EXPECT_TRUE(FindExcess(Repeated("-\n", kMaxFileValues + 1)));
}

TEST(YamlLimits, TheSurveyWeighsAliases) {
  const std::string thousand = "[" + Repeated("x, ", 998) + "x]";
  const std::string uses = "uses: [" + Repeated("*a, ", kMaxAliasedValues / 1000);
  for (const std::string& anchored :
       {"k: &a " + thousand + "\n", "k: &a\n  " + thousand + "\nm: [y, z]\n",
        "k: &a # note\n" + Repeated("  - x\n", 1000), "k: {j: &a " + thousand + ", m: y}\n",
        "j: &b [x, x]\nk: &a [" + Repeated("x, ", 999) + "]\n"}) {
    EXPECT_FALSE(FindExcess(anchored + uses + "]")) << anchored.substr(0, 20);
    const Excess excess = FindExcess(anchored + uses + "*a]").value();
    EXPECT_EQ(excess.of, Excess::Of::kAliases);
    EXPECT_EQ(excess.offset, anchored.size() + uses.size());
  }
  for (const std::string& light :
       {"&a k: " + thousand + "\n", "k: &a\nm: " + thousand + "\n", "k: [&a , " + thousand + "]\n",
        "k: &a " + thousand + "\nm: &a x\n", "k: &a [&a y, " + thousand + "]\n",
        "k: &a {<<: {m: " + thousand + "}, m: 1}\n"}) {
    EXPECT_FALSE(FindExcess(light + uses + "*a, *a]")) << light.substr(0, 20);
  }
}

TEST(YamlLimits, TheSurveyCountsASectionsEntries) {
  const std::string entries = Repeated("  a: {b: 1}\n", kMaxEntries);
  EXPECT_FALSE(FindExcess("cards:\n" + entries + "relics:\n" + entries));
  EXPECT_FALSE(FindExcess("x-parts:\n" + entries + "  a: 1"));
  EXPECT_FALSE(FindExcess("runs:\n" + Repeated("- a: 1\n  b: 2\n", kMaxEntries)));
  EXPECT_EQ(FindExcess("cards:\n" + entries + "  a: 1").value().offset, entries.size() + 9);
  EXPECT_THAT(Reparsed(R"({"cards": {)" + Repeated(R"("a":{}, )", kMaxEntries + 1) + "}}"),
              HasSubstr("one entry too many: the limit is 65000"));
}

TEST(YamlLimits, AJsonFileOfMegabytesFits) {
  const std::string card = R"({"ticks": 5, "effects": [{"action": "block", "value": "hand"}]}, )";
  EXPECT_THAT(Reparsed(R"({"a": [)" + Repeated(card, 48'000) + "1]}"), testing::EndsWith("1]}"));
}

TEST(YamlLimits, AliasExpansionIsBounded) {
  std::string bomb = "k0: &k0 [x, x, x, x, x, x, x, x, x]\n";
  for (int level = 1; level < 30; ++level) {
    bomb +=
        fmt::format("k{0}: &k{0} [{1}]\n", level, Repeated(fmt::format("*k{}, ", level - 1), 9));
  }
  EXPECT_THAT(Reparsed(bomb), HasSubstr("test.yaml:6:40: error: the aliases of this file expand"));
  EXPECT_THAT(Reparsed("a: &a " + Repeated("x", 64'000) + "\nb: [" + Repeated("*a,", 600) + "]"),
              HasSubstr("aliases of this file expand"));
}

TEST(YamlLimits, LookaheadIsBoundedButCommentsAreFree) {
  EXPECT_THAT(Reparsed("a:\n- [" + Repeated("1,", 2 * kMaxLookahead) + "]"), HasSubstr("too long"));
  EXPECT_EQ(Reparsed(Repeated("# ,,,,,,,,,,,,,,,,,,,,\n", kMaxLookahead / 10) + "a: 1"), "{a: 1}");
}

TEST(YamlLimits, AFileThatIsTooLargeOrMissingIsNamed) {
  const test::TempFolder folder;
  Diagnostics diagnostics;
  EXPECT_TRUE(
      ReadFileBytes(folder.Write("fits.yaml", std::string(kMaxFileBytes, '#')), diagnostics));
  EXPECT_FALSE(
      ReadYamlFile(folder.Write("big.yaml", std::string(kMaxFileBytes + 1, '#')), diagnostics));
  EXPECT_FALSE(ReadYamlFile(folder.Path("gone.yaml"), diagnostics));
  EXPECT_THAT(Render(diagnostics),
              HasSubstr("big.yaml: error: the file is too large: the limit is 16 MiB"));
  EXPECT_THAT(Render(diagnostics),
              HasSubstr("gone.yaml: error: cannot read the file: No such file"));
}

TEST(YamlWriter, AnyTextReadsBackAsItWas) {
  for (const char* text :
       {"",       " pad ",  "null",   "~",    "yes",      "010", "50%",  "a: b", "a, b",
        "#x",     "x #y",   "- x",    "-",    "*a",       "&a",  "!a",   "[",    "}",
        "?",      "<<",     "---",    "...",  "'",        "\"",  "\\",   "it's", "%",
        "@",      ">",      "|",      "a\nb", "a\tb",     "\r",  "\x01", "\x7F", "a\u00A0b",
        "\u0085", "\u2028", "\uFEFF", "剣",   "a\u3000b", "=",   "-1"}) {
    const Node scalar = Node::Text(text);
    const std::string yaml = WriteYaml(Node::Map(
        {{scalar, scalar}, {"list", Node::List({scalar, Node::Map({{scalar, scalar}})})}}));
    Diagnostics diagnostics;
    const std::optional<Node> root = ParseYaml("test.yaml", yaml, diagnostics);
    ASSERT_TRUE(root) << yaml << Render(diagnostics);
    EXPECT_EQ(root->At(text).text(), text) << yaml;
    EXPECT_EQ(root->At("list").items()[0].text(), text) << yaml;
    EXPECT_EQ(root->At("list").items()[1].At(text).text(), text) << yaml;
  }
}

TEST(Diagnostics, ShowTheLineACaretAndARemedyOnce) {
  Diagnostics diagnostics;
  const Node root = ParseYaml("f.yaml", "é: 1\nkéy: value", diagnostics).value();
  for (int times = 0; times < 2; ++times) diagnostics.Error(root.At("kéy"), "wrong", "mend it");
  EXPECT_EQ(Render(diagnostics),
            "f.yaml:2:6: error: wrong\n"
            "    2 | kéy: value\n"
            "      |      ^~~~~\n"
            "      = help: mend it\n");
}

TEST(Diagnostics, AFloodIsCountedAndALongLineIsCut) {
  Diagnostics diagnostics;
  ParseYaml("f.yaml", "a: {" + Repeated("é: 1, ", 601) + "}", diagnostics);
  EXPECT_EQ(diagnostics.errors(), 600);
  EXPECT_THAT(Render(diagnostics), testing::EndsWith("... and 100 more problems\n"));
  EXPECT_LT(diagnostics.all().back().excerpt.size(), 220U);
}

}  // namespace
}  // namespace tickclash::io
