#include <gtest/gtest.h>

#include "text/texts.hpp"

namespace tickclash::test {
namespace {

void ExpectNothingRaw(const std::string& id, const RulesText& text) {
  std::string all = PlainText(text);
  for (const GlossaryItem& item : text.glossary) {
    EXPECT_NE(item.meaning, "") << id << ": " << item.term;
    all += " " + item.term + " " + item.meaning;
  }
  EXPECT_EQ(all.find_first_of("{}[]<>|_"), std::string::npos) << id << ": " << all;
  EXPECT_EQ(all.find(" 1 ticks"), std::string::npos) << id << ": " << all;
}

void ExpectNothingRaw(const Content& content) {
  for (const CardDef& card : content.cards) ExpectNothingRaw(card.id, DescribeCard(content, card));
  for (const StatusDef& status : content.statuses) {
    ExpectNothingRaw(status.id, DescribeStatus(content, status));
  }
  for (const ActorDef& actor : content.actors) {
    for (const MoveDef& move : actor.moves)
      ExpectNothingRaw(move.id, DescribeMove(content, move.action));
  }
}

TEST(PackText, TheBasePackShowsNoGapOrId) {
  ExpectNothingRaw(GameOf(io::Load({.base_folder = SourcePath("")}))->content);
}

TEST(PackText, NorDoTheExamplesOfTheLanguage) {
  for (const char* pack : {"tests/scenarios/designs", "tests/scenarios/language"}) {
    ExpectNothingRaw(LoadTestPack(pack)->content);
  }
}

}  // namespace
}  // namespace tickclash::test
