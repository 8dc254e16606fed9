#pragma once

#include <memory>
#include <ostream>
#include <string>

#include "support/packs.hpp"
#include "text/rules_text.hpp"

namespace tickclash::test {

/// Some YAML, and the text that it should have.
struct Wording {
  std::string yaml;
  std::string text;

  friend std::ostream& operator<<(std::ostream& out, const Wording& wording) {
    return out << wording.yaml;
  }
};

/// A game with a few things to name. Each argument adds entries to its section, one to a line.
inline std::shared_ptr<const Game> GameWith(const std::string& cards,
                                            const std::string& statuses = {},
                                            const std::string& more = {}) {
  return LoadGame(R"(
keywords:
  brace: {name: Brace, effects: [{action: block, value: var.value}, {action: heal}]}
  dig_in: {text: Stay where you are., effects: [{action: block, value: 2}]}
enemies:
  clay_post: {hp: 500, moves: {stand: {ticks: 200, effects: []}}, states: {at_rest: {sequence: [stand]}}}
statuses:
  might: {name: Might, modifiers: {strength: 1}}
  exposed: {name: Exposed, duration: 20, max_stacks: 1, modifiers: {damage_taken: 50%}}
  slow_burn: {max_stacks: 10, triggers: [{when: interval, every: 5, effects: [{action: lose_hp, value: stacks}]}]}
  tally: {kind: hidden}
  )" + statuses + R"(
cards:
  old_wound: {type: wound, unplayable: true}
  jab: {name: Jab, ticks: 1, tags: [short_blade], effects: [{action: damage, value: 3, target: enemy}]}
  # So that these statuses are no one card's own.
  kit: {ticks: 1, effects: [{action: apply, status: might}, {action: apply, status: exposed}, {action: apply, status: slow_burn}]}
  )" + cards + "\n" +
                  more);
}

inline RulesText TextOfCard(const Content& content, std::string_view id) {
  return DescribeCard(content, content.cards[content.cards.Find(id)]);
}

}  // namespace tickclash::test
