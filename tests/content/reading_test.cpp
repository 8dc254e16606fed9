// What a player has to take in: the length and truth of text, and the icons on an enemy.

#include <gtest/gtest.h>

#include <algorithm>
#include <fstream>
#include <map>
#include <set>
#include <sstream>

#include "content/base_pack.hpp"
#include "io/describe/show.hpp"
#include "run/text.hpp"
#include "text/rules_text.hpp"

namespace tickclash::test {
namespace {

int WordsOn(const CardDef& card) {
  return 1 + static_cast<int>(
                 std::ranges::count(PlainText(DescribeCard(BasePack().content, card)), ' '));
}

std::set<int> NumbersIn(const std::string& text) {
  std::set<int> numbers;
  for (std::size_t at = text.find_first_of("0123456789"); at != std::string::npos;) {
    std::size_t length = 0;
    numbers.insert(std::stoi(text.substr(at), &length));
    at = text.find_first_of("0123456789", at + length);
  }
  return numbers;
}

/// A number that is typed into an entry's own text goes stale when the entry is tuned. So each must
/// be one that the made text has too, itself or in a tooltip; 1 is often only a way of speaking.
void ExpectNoStaleNumber(const std::string& id, const std::string& own, const RulesText& made) {
  std::string all = "1 " + PlainText(made);
  for (const GlossaryItem& item : made.glossary) all += " " + item.meaning;
  const std::set<int> known = NumbersIn(all);
  for (const int number : NumbersIn(own)) {
    EXPECT_TRUE(known.contains(number))
        << id << " says " << number << " in \"" << own << "\", but does this: " << all;
  }
}

/// Its own statuses, those that it gives itself at once, and those of every difficulty.
std::set<StatusId> StatusesAtStart(const ActorDef& actor) {
  std::set<StatusId> statuses;
  for (const StatusStacks held : actor.traits.statuses) statuses.insert(held.status);
  for (const DifficultyDef& difficulty : BasePack().run.difficulties) {
    for (const EnemyBoost& boost : difficulty.enemies) {
      if (boost.rank && boost.rank != actor.rank) continue;
      for (const StatusStacks held : boost.statuses) statuses.insert(held.status);
    }
  }
  const auto add_given = [&](const Action& action) {
    for (const Effect& effect : action.effects) {
      const bool gives = effect.verb == Verb::kApply && effect.value.constant >= Decimal{};
      if (gives && effect.aim == Aim::kSelf) statuses.insert(effect.status);
    }
  };
  for (const StatusId held : std::set(statuses)) {
    for (const Trigger& trigger : BasePack().content.statuses[held].triggers) {
      if (trigger.when == Moment::kFightStart) add_given(trigger.action);
    }
  }
  add_given(actor.states[actor.start].on_enter);
  return statuses;
}

TEST(BasePackReading, ACardHasAbout25WordsAtMost) {
  const Table<CardDef>& cards = BasePack().content.cards;
  for (const CardDef& card : cards) EXPECT_LE(WordsOn(card), 30) << card.id;
  const auto is_long = [](const CardDef& card) { return WordsOn(card) > 25; };
  EXPECT_LE(20 * std::count_if(cards.begin(), cards.end(), is_long), std::ssize(cards));
}

TEST(BasePackReading, NoOwnTextHasAStaleNumber) {
  Content plain = BasePack().content;
  for (CardDef& card : plain.cards) card.rules_text.clear();
  for (StatusDef& status : plain.statuses) status.rules_text = status.text = "";
  const Content& content = BasePack().content;
  for (std::size_t at = 0; const CardDef& card : content.cards) {
    const CardDef& made = plain.cards[CardId::At(at++)];
    if (!card.rules_text.empty())
      ExpectNoStaleNumber(card.id, card.rules_text, DescribeCard(plain, made));
  }
  for (std::size_t at = 0; const StatusDef& status : content.statuses) {
    const StatusDef& made = plain.statuses[StatusId::At(at++)];
    const std::string& own = status.rules_text.empty() ? status.text : status.rules_text;
    if (!own.empty()) ExpectNoStaleNumber(status.id, own, DescribeStatus(plain, made));
  }
}

TEST(BasePackReading, ARelicReadsWithItsNumbersFilledIn) {
  for (const RelicDef& relic : BasePack().run.relics) {
    const std::string text = PlainText(DescribeRelic(BasePack(), relic));
    EXPECT_EQ(text.find_first_of("{_"), std::string::npos) << text;
    EXPECT_EQ(text.find("the bearer"), std::string::npos) << text;
    const std::string shown = io::ShowEntry(BasePackResult(), relic.id).value_or("");
    EXPECT_NE(shown.find("# " + text), std::string::npos) << shown;
  }
}

TEST(BasePackReading, AnEnemyStartsWithAtMostThreeVisibleStatusesAtAnyDifficulty) {
  const Content& content = BasePack().content;
  for (const ActorDef& actor : content.actors) {
    if (actor.role != Role::kEnemy) continue;
    std::vector<std::string> visible;
    for (const StatusId id : StatusesAtStart(actor)) {
      if (content.statuses[id].kind != StatusKind::kHidden)
        visible.push_back(content.statuses[id].id);
    }
    EXPECT_LE(visible.size(), 3U) << actor.id << ": " << testing::PrintToString(visible);
  }
}

TEST(BasePackReading, NoTwoVisibleStatusesShareAPicture) {
  std::map<std::string, std::string> users;
  for (const StatusDef& status : BasePack().content.statuses) {
    if (status.kind == StatusKind::kHidden) continue;
    std::ostringstream picture;
    picture << std::ifstream(status.art).rdbuf();
    EXPECT_NE(picture.str(), "") << status.id << " has no picture";
    const auto [first, is_new] = users.emplace(picture.str(), status.id);
    EXPECT_TRUE(is_new) << status.id << " has the picture of " << first->second;
  }
}

}  // namespace
}  // namespace tickclash::test
