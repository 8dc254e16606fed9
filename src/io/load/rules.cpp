#include <fmt/format.h>

#include "io/load/combat_sections.hpp"
#include "io/load/words.hpp"

namespace tickclash::io {
namespace {

constexpr Decimal kLargestFactor = Decimal::Whole(1000);

/// A table with a row for each grade from 1 to 10.
template <class Item, class Row = typename Item::Value>
Type<std::array<Row, kTopGrade>> Grades(Item item) {
  const auto rows = MapOf(Integer(1, kTopGrade), std::move(item));
  return {rows.shape,
          [read = rows.read](const Node& node, std::array<Row, kTopGrade>& out, Reader& reader) {
            std::vector<std::pair<int, Row>> written;
            if (!read(node, written, reader)) return false;
            std::array<bool, kTopGrade> present{};
            for (const auto& [grade, row] : written) {
              out[grade - 1] = row;
              present[grade - 1] = true;
            }
            const auto missing = std::find(present.begin(), present.end(), false) - present.begin();
            return missing == kTopGrade ||
                   reader.Error(node,
                                fmt::format("'{}' has no row for {}", reader.key(), missing + 1),
                                fmt::format("write a row for each of 1 to {}", kTopGrade));
          }};
}

Type<std::vector<Decimal>> AgainstType() {
  const auto factors = MapOf(BodyType(), Number({}, kLargestFactor));
  return {factors.shape,
          [read = factors.read](const Node& node, std::vector<Decimal>& out, Reader& reader) {
            std::vector<std::pair<BodyId, Decimal>> written;
            const bool sound = read(node, written, reader);
            for (const auto& [body, factor] : written) {
              if (out.size() <= body.index) out.resize(body.index + 1, kOne);
              out[body.index] = factor;
              reader.Ids("listed body").Add(reader.game().content.bodies[body].id);
            }
            return sound;
          }};
}

Type<Table<DamageType>> DamageTypesType() {
  const auto types = MapOf(
      Word("damage type name"),
      Record<DamageType>("damage type", "A kind of damage, named by an effect's `type`.")
          .Key("magic", &DamageType::magic, Flag(), "It scales with `arcane` and passes armor.")
          .Key("against", &DamageType::against, AgainstType(), "Its factor for each body.")
          .Default("1 for all"));
  return {types.shape,
          [read = types.read](const Node& node, Table<DamageType>& out, Reader& reader) {
            std::vector<std::pair<std::string, DamageType>> written;
            const bool sound = read(node, written, reader);
            for (auto& [id, type] : written) {
              type.id = id;
              if (reader.Ids("damage type").Add(id) == out.size()) out.Add(std::move(type));
            }
            if (!sound || out.Find("physical")) return sound;
            return reader.Error(node, "'damage_types' needs 'physical', which is the default type",
                                "add 'physical: {}'");
          }};
}

/// Declares rules, which are all required: the code holds no number to fall back on.
template <class T>
class RuleRecord {
 public:
  RuleRecord(std::string_view name, std::string_view help) : record_(name, help) {}

  template <class Member, class Item>
  RuleRecord& Key(std::string_view name, Member member, const Item& item, std::string_view help) {
    record_.Key(name, member, item, help).Required();
    return *this;
  }
  Record<T> Done() const { return record_; }

 private:
  Record<T> record_;
};

Record<decltype(Rules::poise)> PoiseRules() {
  RuleRecord<decltype(Rules::poise)> poise("poise table", "The default poise of each rank.");
  for (const Keyword<Rank>& rank : Keywords<Rank>()) {
    poise.Key(
        std::string(rank.name),
        [at = static_cast<int>(rank.value)](auto& table) -> auto& { return table[at]; }, Integer(1),
        std::string(rank.help));
  }
  return poise.Done();
}

auto SpeedRules() {
  using Speed = decltype(Rules::speed);
  return RuleRecord<Speed>("speed table", "Default speeds. The faster acts first within a tick.")
      .Key("player", &Speed::player, Integer(-kMaxValue), "The player's.")
      .Key("others", &Speed::others, Integer(-kMaxValue), "Everyone else's.")
      .Done();
}

auto ReachRules() {
  using Reach = decltype(Rules::reach);
  return RuleRecord<Reach>("reach table", "What the words for reach mean, in metres.")
      .Key("melee", &Reach::melee, Number({}, kMaxDecimal), "Also where enemies stand by default.")
      .Key("ranged", &Reach::ranged, Number({}, kMaxDecimal), "For bows and spells.")
      .Done();
}

Record<DamageRules> DamageFormula() {
  return RuleRecord<DamageRules>("damage formula", "The numbers in the damage formula.")
      .Key("stat_scale", &DamageRules::stat_scale, Number({}, kLargestFactor),
           "The share that each point of `strength` or `arcane` adds.")
      .Key("stat_max", &DamageRules::stat_max, Integer(0), "Those stats count up to this.")
      .Key("crit", &DamageRules::crit, Number({}, kLargestFactor), "The factor of a crit.")
      .Key("minimum", &DamageRules::minimum, Integer(0), "A hit that lands does at least this.")
      .Key("level_gap", &DamageRules::level_gap, Integer(1), "Levels apart that change damage.")
      .Key("level_bonus", &DamageRules::level_bonus, Number({}, kLargestFactor),
           "The share added or taken off at that gap.")
      .Done();
}

Record<AccuracyRow> AccuracyRules() {
  return RuleRecord<AccuracyRow>("accuracy row", "The chances at one grade of `accuracy`.")
      .Key("hit", &AccuracyRow::hit, Percentage(), "To hit.")
      .Key("crit", &AccuracyRow::crit, Percentage(), "That a hit is a crit.")
      .Done();
}

Record<MoraleRules> MoraleTable() {
  return RuleRecord<MoraleRules>("morale table",
                                 "The check after each turn of an actor with `morale`.")
      .Key("pass", &MoraleRules::pass, Grades(Percentage()),
           "The chance to pass, for each of 1 to 10.")
      .Key("fail_speed", &MoraleRules::fail_speed, Integer(-kMaxValue),
           "Added to speed in the turn after a failure.")
      .Key("fail_ticks", &MoraleRules::fail_ticks, Integer(0), "Added to that turn's first move.")
      .Key("peak_speed", &MoraleRules::peak_speed, Integer(-kMaxValue),
           "Added to speed at morale 10.")
      .Done();
}

void CheckRules(const Rules& rules, const Node& node, Reader& reader) {
  if (rules.instants_per_tick > kMaxInstants) {
    reader.Warning(
        node.At("instants_per_tick"),
        fmt::format("no more than {} instants are ever played on one tick", kMaxInstants),
        "lower it");
  }
  if (rules.hand_size > rules.hand_limit) {
    reader.Warning(
        node.At("hand_size"),
        fmt::format("'hand_size' has no effect beyond the 'hand_limit' of {}", rules.hand_limit),
        "lower it, or raise the limit");
  }
}

}  // namespace

Section RulesSection() {
  constexpr int kSlowestTickMs = 10'000;
  const Record<Rules> rules =
      RuleRecord<Rules>("rule set",
                        "Every threshold of the game. A pack writes only what it changes.")
          .Key("tick_ms", &Rules::tick_ms, Integer(1, kSlowestTickMs),
               "Real time per tick on screen.")
          .Key("tick_limit", &Rules::tick_limit, Integer(1, kMaxTickLimit),
               "A fight still going after this tick ends as a timeout.")
          .Key("hand_size", &Rules::hand_size, Integer(0, kMaxHand),
               "Cards drawn at the start and by Skip.")
          .Key("hand_limit", &Rules::hand_limit, Integer(1, kMaxHand),
               "A draw into a hand this full does not happen.")
          .Key("skip_ticks", &Rules::skip_ticks, Integer(1), "The cost of Skip.")
          .Key("instants_per_tick", &Rules::instants_per_tick, Integer(0),
               "After this many, only timed actions are legal until time moves.")
          .Key("block_ticks", &Rules::block_ticks, Integer(0), "How long block lasts by default.")
          .Key("delay_limit", &Rules::delay_limit, Integer(0),
               "The total ticks by which one action can be delayed.")
          .Key("actor_limit", &Rules::actor_limit, Integer(2, kMaxActors),
               "Living actors, the player and props included.")
          .Key("trigger_limit", &Rules::trigger_limit, Integer(0, kMaxTriggerLimit),
               "Triggers that one action or tick may set off; the rest are dropped.")
          .Key("close_ranks", &Rules::close_ranks, Flag(),
               "Enemies step closer when none is in melee reach.")
          .Key("poise", &Rules::poise, PoiseRules(), "The default poise of each rank.")
          .Key("speed", &Rules::speed, SpeedRules(), "Default speeds.")
          .Key("reach", &Rules::reach, ReachRules(), "`melee` and `ranged` in metres.")
          .Key("damage", &Rules::damage, DamageFormula(), "The numbers in the damage formula.")
          .Key("damage_types", &Rules::damage_types, DamageTypesType(), "Must hold `physical`.")
          .Key("accuracy", &Rules::accuracy, Grades(AccuracyRules()), "A row for each of 1 to 10.")
          .Key("morale", &Rules::morale, MoraleTable(), "Morale checks.")
          .Done();
  return SettingsSection(
      "rules", rules, [](Game& game) -> auto& { return game.content.rules; }, CheckRules);
}

}  // namespace tickclash::io
