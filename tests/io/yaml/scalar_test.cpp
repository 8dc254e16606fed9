#include "io/yaml/scalar.hpp"

#include <gtest/gtest.h>

#include "io/yaml/text.hpp"

namespace tickclash::io {
namespace {

TEST(Scalars, NumbersAreExactAndInBaseTen) {
  const std::vector<std::pair<const char*, std::int64_t>> numbers = {
      {"10", 1000}, {"010", 1000}, {"08", 800},  {"10.0", 1000}, {"10.", 1000},     {"+10", 1000},
      {".5", 50},   {"0.500", 50}, {"50%", 50},  {"50 %", 50},   {"50.0%", 50},     {"-0.07", -7},
      {"−2", -200}, {"0.29", 29},  {" 3 ", 300}, {"1.15", 115},  {"1_000", 100'000}};
  for (const auto& [text, hundredths] : numbers) {
    EXPECT_EQ(ParseNumber(text).fault, NumberFault::kNone) << text;
    EXPECT_EQ(ParseNumber(text).hundredths, hundredths) << text;
  }
}

TEST(Scalars, WhatIsNoExactNumberSaysWhy) {
  for (const char* text :
       {"", "-", ".", "%", "ten", "0x10", "1e3", ".inf", "1.2.3", "--1", "1 0", "5m"}) {
    EXPECT_EQ(ParseNumber(text).fault, NumberFault::kNotANumber) << text;
  }
  EXPECT_EQ(ParseNumber("0,5").fault, NumberFault::kComma);
  EXPECT_EQ(ParseNumber("0.125").fault, NumberFault::kTooPrecise);
  EXPECT_EQ(ParseNumber("12.5%").fault, NumberFault::kTooPrecise);
  EXPECT_EQ(ParseNumber("99999999999999999999").fault, NumberFault::kTooLarge);
}

TEST(Scalars, APointThatMaySeparateThousandsIsRefused) {
  for (const char* text : {"1.000", "-2.500", "12.345", "999.000", "1.000%"}) {
    EXPECT_EQ(ParseNumber(text).fault, NumberFault::kAmbiguousPoint) << text;
  }
  for (const char* text : {"10.0", "10.00", "0.500", ".500", "1.0000", "1000.000"}) {
    EXPECT_EQ(ParseNumber(text).fault, NumberFault::kNone) << text;
  }
}

TEST(Scalars, ASeedUsesAll64Bits) {
  Diagnostics diagnostics;
  EXPECT_EQ(ReadUnsigned(Node::Plain("18446744073709551615"), "seed", diagnostics), UINT64_MAX);
  EXPECT_EQ(ReadUnsigned(Node::Plain("7.0"), "seed", diagnostics), 7U);
  EXPECT_FALSE(ReadUnsigned(Node::Plain("18446744073709551616"), "seed", diagnostics));
  EXPECT_FALSE(ReadUnsigned(Node::Plain("-1"), "seed", diagnostics));
  EXPECT_EQ(diagnostics.errors(), 2);
}

TEST(Suggestions, FindSlipsAndLeaveStrangersAlone) {
  const std::vector<std::string> keys = {"ticks", "type", "target", "max_hp", "hp"};
  EXPECT_EQ(Closest("tikcs", keys), "ticks");
  EXPECT_EQ(Closest("Max-HP", keys), "max_hp");
  EXPECT_EQ(Closest("damage_type", keys), "type");
  EXPECT_EQ(Closest("colour", keys), "");
  EXPECT_EQ(Suggest("colour", keys), "choose from: ticks, type, target, max_hp, hp");
}

TEST(ShellWord, QuotesWhatAShellWouldSplit) {
  EXPECT_EQ(ShellWord("mods/a_1"), "mods/a_1");
  EXPECT_EQ(ShellWord("Jo's mod"), R"('Jo'\''s mod')");
}

}  // namespace
}  // namespace tickclash::io
