#include <gtest/gtest.h>

#include "combat/combat_manager.hpp"
#include "text/narrator.hpp"
#include "text/texts.hpp"

namespace tickclash::test {
namespace {

/// A fight against a post, with 5 Might, the card `c` first in the hand, and three more.
class Sparring {
 public:
  explicit Sparring(const std::string& card, const std::string& statuses = "")
      : game_(GameWith("c: {" + card + "}",
                       "nimble: {triggers: [{before: block_gained, set: event.amount + 2}]}",
                       "scenarios: {s: {shuffle: false, lineup: [clay_post], player: {hp: 50, "
                       "deck: [c, jab, kit, old_wound], statuses: {might: 5" +
                           statuses + "}}}}")),
        fight_(game_->content, game_->content.scenarios[game_->content.scenarios.Find("s")].setup,
               1) {}

  const FightState& state() const { return fight_.state(); }
  ActorId post() const { return state().At(1).id; }

  RulesText Text(Card card) const {
    return DescribeCard(state(), card, PreviewCard(state(), card, post()));
  }
  RulesText Text() const { return Text(state().hand[0]); }

  void Play(EventSink* sink = nullptr) {
    const bool is_aimed = game_->content.cards[state().hand[0].def].action.choice != Choice::kNone;
    ASSERT_EQ(fight_.Play(Command::Play(0, is_aimed ? post() : ActorId{}), sink), Refusal::kNone);
  }
  void Answer(int index) { ASSERT_EQ(fight_.Play(Command::Answer(index)), Refusal::kNone); }

 private:
  std::shared_ptr<const Game> game_;
  CombatManager fight_;
};

TEST(LiveText, ShowsWhatTheEngineWillDo) {
  const RulesText text = Sparring(
                             "ticks: 1, effects: [{action: block, value: 4}, {action: damage, "
                             "value: self.block, target: enemy}]",
                             ", nimble: 1")
                             .Text();
  EXPECT_EQ(PlainText(text), "Gain 6 block. Deal damage equal to your block (now 9).");
  EXPECT_EQ(text.lines[0].runs[1].style, TextStyle::kRaised);
}

TEST(LiveText, CountsOnlyTheMinionsThatThereIsRoomFor) {
  const RulesText text = Sparring(R"(ticks: 1, effects: [
      {action: summon, actor: clay_post, value: 5},
      {action: draw},
      {action: summon, actor: clay_post, value: 3},
      {action: draw},
      {action: summon, actor: clay_post}])")
                             .Text();
  EXPECT_EQ(PlainText(text),
            "Summon 5 Clay Posts. Draw 1 card. Summon 1 Clay Post. Draw 1 card. Summon 0 Clay "
            "Posts.");
  EXPECT_EQ(std::ranges::count(text.lines[2].runs, TextStyle::kLowered, &TextRun::style), 1);
}

TEST(LiveText, DimsOnlyWhatIsKnownNotToHappen) {
  const RulesText text = Sparring(R"(ticks: 1, effects: [
      {condition: hand > 5, action: draw, else: [{action: heal}]},
      {condition: hand < 5, action: draw, else: [{action: heal}]},
      {condition: clashed > 0, action: draw}])")
                             .Text();
  std::vector<bool> inactive;
  for (const TextLine& line : text.lines) inactive.push_back(line.inactive);
  EXPECT_EQ(inactive, (std::vector{true, false, false, true, false}));
}

TEST(LiveText, GivesNoNumberForWhatIsNotKnownYet) {
  EXPECT_EQ(PlainText(Sparring("ticks: 1, effects: [{action: block, value: roll(1..6)}, {action: "
                               "block, value: clashed * 2}]")
                          .Text()),
            "Gain 1–6 block. Gain 2 block for each enemy Clashed.");
}

TEST(LiveText, FillsADesignersOwnTextFromTheCopy) {
  Sparring fight(R"(ticks: 0, numbers: {hurt: 10}, counters: {heat: 1},
      rules_text: 'Hit for {var.hurt}. Heat {card.counter.heat}.',
      effects: [{action: damage, value: var.hurt, target: enemy}, {action: add_counter, counter: heat, value: 4},
                {action: add_trait, trait: retain, pick: this}])");
  EXPECT_EQ(PlainText(fight.Text()), "Instant. Hit for 15. Heat 1.");
  fight.Play();
  EXPECT_EQ(PlainText(fight.Text(fight.state().piles.discard().back())),
            "Instant. Hit for 15. Heat 5. Retain.");
}

TEST(LiveText, ALaterEffectKeepsItsValues) {
  Sparring fight(R"(ticks: 0, effects: [{let: {held: hand}}, {action: discard, pick: all},
      {after: 9, effects: [{action: block, value: var.held}]}])");
  fight.Play();
  EXPECT_EQ(PlainText(DescribeLater(fight.state(), fight.state().laters[0])), "Gain 3 block.");
}

TEST(QuestionText, CountsTheCardsLeftToPick) {
  Sparring fight("ticks: 0, effects: [{action: discard, pick: asked, value: 2}]");
  EXPECT_EQ(DescribeQuestion(fight.state()), "");
  fight.Play();
  EXPECT_EQ(DescribeQuestion(fight.state()), "Choose 2 cards to discard.");
  fight.Answer(0);
  EXPECT_EQ(DescribeQuestion(fight.state()), "Choose 1 more card to discard.");
}

TEST(QuestionText, GivesEachOptionItsLiveText) {
  Sparring fight(R"(ticks: 1, effects: [{action: apply, status: might, value: 5},
      {choose: [{label: Hide, effects: [{action: block}]},
      {label: Hit, effects: [{action: damage, value: 10, target: enemy}]}]}])");
  fight.Play();
  EXPECT_EQ(DescribeQuestion(fight.state()), "Choose one.");
  EXPECT_EQ(PlainText(DescribeAnswer(fight.state(), 1)), "Deal 20 damage.");
}

TEST(Narrator, TellsAPlayerNoIds) {
  Sparring fight(
      R"(name: Trick, ticks: 0, effects: [{action: apply, status: slow_burn, target: enemy},
      {action: create_card, card: old_wound, pile: draw_top}, {run: {action: gain_gold, value: hand}}])");
  Narrator narrator(Narrator::Reader::kPlayer);
  fight.Play(&narrator);
  std::vector<std::string> lines;
  for (const LogLine& line : narrator.lines()) lines.push_back(line.text);
  EXPECT_EQ(lines, (std::vector<std::string>{
                       "You: Trick lands on Clay Post", "Clay Post: Slow Burn +1, now 1",
                       "You: Old Wound added to the top of your draw pile", "You: gain 3 gold"}));
}

}  // namespace
}  // namespace tickclash::test
