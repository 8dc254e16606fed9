#include "combat/random_pack.hpp"

#include <fmt/format.h>

#include "combat/random_effects.hpp"

namespace tickclash::test {
namespace {

// Each roll is a statement of its own, because compilers order a call's arguments differently.
class PackWriter : EffectWriter {
 public:
  using EffectWriter::EffectWriter;

  std::string Write() {
    Put("rules: {tick_limit: 150, trigger_limit: 40, instants_per_tick: 4}\nkeywords:\n  word: "
        "{effects: ");
    Effects(Context::kKeyword);
    Put("}\nstatuses:\n");
    for (int index = 0; index < kEach; ++index) Status(index);
    Put("cards:\n");
    for (int index = 0; index < kEach; ++index) Card(index);
    Put("items:\n  flask: {");
    Action(Context::kCard, 0, 3);
    Put("}\n  charm: {");
    Triggers(Context::kCardTrigger, false);
    Put("}\nenemies:\n");
    for (int index = 0; index < kEach; ++index) Character("a" + std::to_string(index));
    Put("companions:\n");
    Character("friend");
    Put("props:\n  keg: {hp: 9");
    Statuses();
    Put("}\nscenarios:\n  test:\n    player: {deck: [c0, c1, c2, c3, c4");
    Repeat(0, 6, [&] { Numbered(", c"); });
    Put("]").Put(OneOf({"", ", items: [flask]", ", items: [flask, charm, flask]"}));
    Traits();
    Put("}\n    lineup: [a0");
    Repeat(0, 6, [&] { Put(", ").Put(OneOf({"a1", "a2", "a3", "a4", "friend", "keg"})); });
    Put("]\n");
    return Take();
  }

 private:
  Moment MomentFor(Context context, bool timed) {
    for (;;) {
      const MomentInfo& info = InfoOf(Sometimes(10) ? Moment::kDeath : Any<Moment>());
      const bool fits = info.moment == Moment::kExpire ? timed
                                                       : info.audience != Audience::kOwnCard ||
                                                             context == Context::kCardTrigger;
      if (fits) return info.moment;
    }
  }

  void Trigger(Context context, bool timed) {
    const MomentInfo& info = InfoOf(MomentFor(context, timed));
    Put(info.before ? "{before: " : "{when: ").Put(info.name);
    if (info.moment == Moment::kInterval) Number(", every: ", 1, 7);
    if (info.before && Sometimes(40)) {
      Put(", cancel: true");
    } else if (info.before && Sometimes(70)) {
      Put(", set: ").Value(context);
    }
    if (Sometimes(20)) Put(", of: ").Put(NameOf(Any<Whose>()));
    if (Sometimes(15)) Put(", only: ").Filter(context);
    Maybe(15, ", nth: ", 2, 3);
    Maybe(info.moment == Moment::kBeforeDeath ? 100 : 15, ", limit: ", 1, 3);
    if (context == Context::kTrigger) Maybe(20, ", spend: ", 1, 2);
    if (context == Context::kCardTrigger)
      Put(OneOf({"", ", in: any", ", in: [draw, discard]", ", in: exhaust"}));
    Put(", effects: ").Effects(context);
    Put("}, ");
  }

  void Triggers(Context context, bool timed) {
    Put("triggers: [");
    Repeat(1, 3, [&] { Trigger(context, timed); });
    Put("]");
  }

  void Status(int index) {
    Put(fmt::format("  s{}: {{modifiers: {{", index));
    Put(NameOf(Any<Stat>())).Put(": ");
    Put(OneOf({"1", "-1", "2", "999999", "-999999", "hand.type.attack", "self.strength + stacks",
               "target.attack_power"}))
        .Put("}");
    if (index % 2 == 0) Number(", duration: ", 1, 25);
    Maybe(30, ", max_stacks: ", 1, 3);
    Put(OneOf({"", "", ", only: {type: attack}", ", immune: {actions: [delay], statuses: [s1]}",
               ", condition: tick mod 2 == 0", ", below_zero: true", ", credits_giver: true",
               ", hears_own_card: false", ", forbids: {card: c1}"}));
    Put(", ");
    Triggers(Context::kTrigger, index % 2 == 0);
    Put("}\n");
  }

  void Action(Context context, int soonest, int latest) {
    if (Sometimes(85)) {
      Number("ticks: ", soonest, latest);
    } else {
      Put(context == Context::kCard ? OneOf({"ticks: {min: 1, max: 4}", "ticks: 6 - hand"})
                                    : "ticks: roll(1..5)");
    }
    allied = Sometimes(15);
    if (Sometimes(15)) Put(", on_start: ").List(context);
    if (Sometimes(15)) {
      Put(", during: {every: 2, effects: ").List(context);
      Put("}");
    }
    Maybe(15, ", recovery: ", 0, 4);
    Put(", effects: ").List(context);
  }

  void Card(int index) {
    Put(fmt::format(
        "  c{}: {{tags: [mark], rarity: common, numbers: {{n: 2}}, counters: {{heat: 1}}, ",
        index));
    Action(Context::kCard, 0, 5);
    Put(OneOf({"", "", "", ", exhaust: true", ", retain: true", ", fleeting: true",
               ", reach: ranged", ", power: 99"}));
    Put(", upgrade: {innate: true, numbers: {n: 3}}, ");
    if (Sometimes(30)) Triggers(Context::kCardTrigger, false);
    Put("}\n");
  }

  void Statuses() {
    if (Sometimes(40)) return;
    Numbered(", statuses: {s");
    Put(": 1}");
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
      Put(move).Put(": {");
      Action(Context::kMove, 1, 8);
      Put("}, ");
    }
    Put("}, states: {one: {sequence: [m, n], next: [{");
    Put(OneOf({"chance: 50%, ", "condition: self.hp < 20, ", "chance: self.turn * 10%, ", ""}));
    Put("state: two}]}, two: {sequence: [n], next: one");
    if (Sometimes(30)) Put(", on_enter: ").Effects(Context::kMove);
    Put("}}");
    Traits();
    Maybe(25, ", morale: ", 1, 10);
    Maybe(30, ", distance: ", 0, 9);
    Maybe(30, ", poise: ", 1, 3);
    Put(OneOf({"", "", ", reach: ranged", ", factions: [beasts]"})).Put("}\n");
  }
};

}  // namespace

std::string RandomPack(Seed seed) { return PackWriter(seed).Write(); }

}  // namespace tickclash::test
