#pragma once

// Frozen: random packs in the first release's vocabulary.

#include <initializer_list>
#include <string>
#include <string_view>
#include <tickclash/combat/combat_manager.hpp>
#include <vector>

namespace tickclash::first_release {

using Words = std::vector<std::string_view>;

inline Words WordsOf(Verb /*kind*/) {
  return {"damage",      "lose_hp", "heal",         "block",         "shield",      "break_shield",
          "apply",       "delay",   "hasten",       "break_poise",   "daze",        "push",
          "pull",        "summon",  "join_faction", "leave_faction", "set_state",   "draw",
          "create_card", "discard", "exhaust",      "upgrade",       "reduce_cost", "raise_cost"};
}
inline Words WordsOf(Aim /*kind*/) {
  return {"self",       "enemy",   "all_enemies", "random_enemy", "ally",
          "all_allies", "minions", "summoner",    "player",       "nearby"};
}
inline Words WordsOf(Pile /*kind*/) { return {"hand", "draw", "discard"}; }
inline Words WordsOf(Pick /*kind*/) {
  return {"random", "chosen", "oldest", "newest", "all", "this"};
}
inline Words WordsOf(Stat /*kind*/) {
  return {"strength", "arcane", "defense",      "level",        "accuracy", "speed",
          "morale",   "power",  "damage_dealt", "damage_taken", "ticks"};
}
inline Words WordsOf(Moment /*kind*/) {
  return {"interval", "damaged",    "fight_start",    "card_played", "clash", "staggered",
          "kill",     "death",      "attacked",       "hit",         "crit",  "stagger_dealt",
          "skip",     "card_drawn", "card_exhausted", "expire"};
}
inline Words WordsOf(Relation /*kind*/) { return {"<", "<=", "==", "!=", ">=", ">"}; }

template <class Enum>
std::string_view WordFor(Enum value) {
  return WordsOf(value)[static_cast<std::size_t>(value)];
}

inline constexpr int kEach = 5;  // Cards, statuses and enemies. Even-numbered statuses are timed.

enum class Context : std::uint8_t { kCard, kMove, kTrigger };

// Each roll is a statement of its own, because compilers order a call's arguments differently.
class PackWriter {
 public:
  explicit PackWriter(Seed seed) : random_(seed) {}

  std::string Write() {
    Put("rules: {tick_limit: 150, trigger_limit: 40, instants_per_tick: 4}\nstatuses:\n");
    for (int index = 0; index < kEach; ++index) Status(index);
    Put("cards:\n");
    for (int index = 0; index < kEach; ++index) Card(index);
    Put("enemies:\n");
    for (int index = 0; index < kEach; ++index) Character("a" + std::to_string(index));
    Put("companions:\n");
    Character("friend");
    Put("props:\n  keg: {hp: 9");
    Statuses();
    Put("}\nscenarios:\n  test:\n    player: {deck: [c0, c1, c2, c3, c4");
    Repeat(0, 6, [&] { Numbered(", c"); });
    Put("]");
    Traits();
    Put("}\n    lineup: [a0");
    Repeat(0, 6, [&] { Put(", ").Put(OneOf({"a1", "a2", "a3", "a4", "friend", "keg"})); });
    Put("]\n");
    return std::move(yaml_);
  }

 private:
  PackWriter& Put(std::string_view text) {
    yaml_ += text;
    return *this;
  }
  bool Sometimes(int percent) { return random_.Below(100) < percent; }
  std::string_view OneOf(std::initializer_list<std::string_view> options) {
    return options.begin()[random_.Below(static_cast<int>(options.size()))];
  }
  template <class Enum>
  Enum Any() {
    return static_cast<Enum>(random_.Below(static_cast<int>(WordsOf(Enum{}).size())));
  }
  void Number(std::string_view before, int low, int high) {
    Put(before).Put(std::to_string(random_.Between(low, high)));
  }
  void Numbered(std::string_view before) { Number(before, 0, kEach - 1); }
  void Maybe(int percent, std::string_view before, int low, int high) {
    if (Sometimes(percent)) Number(before, low, high);
  }
  template <class Step>
  void Repeat(int low, int high, Step step) {
    for (int left = random_.Between(low, high); left > 0; --left) step();
  }

  void Variable(Context context) {
    if (context == Context::kTrigger && Sometimes(30)) {
      Put(OneOf({"stacks", "amount", "card.ticks"}));
    } else if (Sometimes(25)) {
      Put(OneOf({"tick", "hand", "draw_pile", "discard_pile", "clashes", "clashed", "dealt"}));
    } else {
      Put(OneOf({"self.", "target.", "player."}));
      Put(OneOf({"hp", "max_hp", "block", "poise", "staggered", "attacking", "ticks_left", "turn",
                 "distance", "minions", "allies", "enemies", "status.s1", "defense", "speed"}));
    }
  }

  void Value(Context context) {
    if (Sometimes(70)) return Sometimes(3) ? void(Put("999999")) : Number("", 1, 9);
    Variable(context);
    Put(OneOf({" * 0.5", " * 2", " * -1", " * 0.25", "", " * 999999"}));
    Number(" + ", 0, 5);
  }

  void Condition(Context context) {
    Put("condition: ");
    Variable(context);
    Put(" ").Put(WordFor(Any<Relation>()));
    Number(" ", 0, 12);
    Put(", ");
  }

  Aim AimFor(Verb verb, bool allied) {
    for (;;) {
      const Aim aim = Sometimes(40) ? (allied ? Aim::kAlly : Aim::kEnemy) : Any<Aim>();
      const bool friendly = aim == Aim::kSelf || aim == Aim::kAlly || aim == Aim::kAllAllies;
      if (aim == (allied ? Aim::kEnemy : Aim::kAlly)) continue;
      const bool is_error =
          verb == Verb::kDamage ? friendly : verb == Verb::kHeal && IsEnemyAim(aim);
      if (!is_error) return aim;
    }
  }

  void ExtraKeysOf(Verb verb, Context context) {
    if (verb == Verb::kDamage) {
      Maybe(25, ", hits: ", 2, 3);
      Put(OneOf({"", "", ", type: fire", ", penetration: 50%"}));
    } else if (verb == Verb::kBlock) {
      Maybe(50, ", duration: ", 0, 30);
    } else if (verb == Verb::kApply) {
      const int status = random_.Below(kEach);
      Put(", status: s" + std::to_string(status));
      if (status % 2 == 0) Maybe(30, ", duration: ", 0, 9);
    } else if (verb == Verb::kSummon) {
      Put(", actor: ").Put(OneOf({"a1", "a2", "friend", "keg"}));
      Put(OneOf(
          {"", "", ", independent: true", ", hp: self.max_hp * 0.5, distance: self.distance"}));
    } else if (verb == Verb::kJoinFaction || verb == Verb::kLeaveFaction) {
      Put(", faction: ").Put(OneOf({"heroes", "monsters", "beasts"}));
    } else if (verb == Verb::kSetState) {
      Put(", state: ").Put(OneOf({"one", "two"}));
    } else if (verb == Verb::kCreateCard) {
      Numbered(", card: c");
      Put(", pile: ").Put(WordFor(Any<Pile>()));
    } else if (verb >= Verb::kDiscard) {
      const Pick pick = Any<Pick>();
      const bool needs_card = pick == Pick::kChosen || pick == Pick::kThis;
      if (context == Context::kCard || !needs_card) Put(", pick: ").Put(WordFor(pick));
    }
  }

  void Effects(Context context) {
    const bool allied = Sometimes(15);
    Put("[");
    Repeat(1, 3, [&] {
      const Verb verb = Sometimes(35) ? Verb::kDamage : Any<Verb>();
      Put("{");
      if (Sometimes(20)) Condition(context);
      Put("action: ").Put(WordFor(verb)).Put(", target: ").Put(WordFor(AimFor(verb, allied)));
      Put(", value: ");
      Value(context);
      if (Sometimes(12)) Put(", chance: 50%");
      ExtraKeysOf(verb, context);
      Put("}, ");
    });
    Put("]");
  }

  void Status(int index) {
    Put("  s" + std::to_string(index) + ": {modifiers: {");
    const Stat stat = Any<Stat>();
    Put(WordFor(stat)).Put(": ").Put(OneOf({"1", "-1", "2", "999999", "-999999"})).Put("}");
    if (index % 2 == 0) Number(", duration: ", 1, 25);
    Maybe(30, ", max_stacks: ", 1, 3);
    Put(OneOf(
        {"", "", "", ", only: {type: attack}", ", immune: {actions: [delay], statuses: [s1]}"}));
    Put(", triggers: [");
    Repeat(1, 2, [&] {
      const Moment when = Sometimes(20) ? Moment::kDeath : Any<Moment>();
      const bool impossible = when == Moment::kExpire && index % 2 != 0;
      Put("{when: ").Put(WordFor(impossible ? Moment::kDamaged : when));
      if (when == Moment::kInterval) Number(", every: ", 1, 7);
      Put(", effects: ");
      Effects(Context::kTrigger);
      Put("}, ");
    });
    Put("]}\n");
  }

  void Card(int index) {
    Put("  c" + std::to_string(index) + ": {");
    Number("ticks: ", 0, 5);
    Put(OneOf({"", "", "", ", exhaust: true", ", retain: true", ", reach: ranged", ", power: 99"}));
    Put(", upgrade: {innate: true}, effects: ");
    Effects(Context::kCard);
    Put("}\n");
  }

  void Statuses() {
    if (Sometimes(40)) return;
    Numbered(", statuses: {s");
    Number(": ", 1, 1);
    Put("}");
  }

  void Traits() {
    Put(", hp: ").Put(OneOf({"5", "20", "40", "90", "200", "999999"}));
    Maybe(25, ", accuracy: ", 1, 10);
    Maybe(30, ", strength: ", 0, 20);
    Maybe(20, ", level: ", 1, 12);
    Maybe(20, ", shields: ", 1, 3);
    Maybe(30, ", speed: ", 4, 7);
    Statuses();
  }

  void Character(const std::string& id) {
    Put("  " + id + ": {moves: {");
    for (const std::string_view move : {"m", "n"}) {
      Number(std::string(move) + ": {ticks: ", 1, 8);
      Put(", effects: ");
      Effects(Context::kMove);
      Put("}, ");
    }
    Put("}, states: {one: {sequence: [m, n], next: [{");
    Put(OneOf({"chance: 50%, ", "condition: self.hp < 20, ", ""}));
    Put("state: two}]}, two: {sequence: [n], next: one");
    if (Sometimes(30)) {
      Put(", on_enter: ");
      Effects(Context::kMove);
    }
    Put("}}");
    Traits();
    Maybe(25, ", morale: ", 1, 10);
    Maybe(30, ", distance: ", 0, 9);
    Maybe(30, ", poise: ", 1, 3);
    Put(OneOf({"", "", ", reach: ranged", ", factions: [beasts]"})).Put("}\n");
  }

  Random random_;
  std::string yaml_;
};

}  // namespace tickclash::first_release
