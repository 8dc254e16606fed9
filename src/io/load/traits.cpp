#include <fmt/format.h>

#include "io/load/combat_sections.hpp"
#include "io/load/words.hpp"
#include "io/yaml/text.hpp"

namespace tickclash::io {
namespace {

Record<Traits>& StatKey(Record<Traits>& record, Stat stat, const Type<int>& type) {
  return record.Key(
      std::string(NameOf(stat)), [stat](Traits& traits) -> auto& { return traits.stats[stat]; },
      type, std::string(HelpOf(stat)));
}

void FillInTraits(Traits& traits, const Node& node, Role role, const Content& content) {
  const auto missing = [&node](std::string_view key) { return node.Find(key) == nullptr; };
  const Traits usual = DefaultPlayerTraits(content);
  if (missing("max_hp")) traits.max_hp = traits.hp;
  if (missing("level")) traits.stats[Stat::kLevel] = usual.stats[Stat::kLevel];
  if (missing("body")) traits.body = usual.body;
  if (missing("reach")) traits.reach = usual.reach;
  if (missing("speed")) {
    const auto& speed = content.rules.speed;
    traits.stats[Stat::kSpeed] = role == Role::kPlayer ? speed.player : speed.others;
  }
  if (missing("factions")) {
    traits.factions = {};
    traits.factions.Add(content.factions.Find(role == Role::kEnemy ? "monsters" : "heroes"));
  }
}

/// A body that no damage type lists counts as 1, so a slip in its spelling would pass unseen.
void CheckBody(const Traits& traits, const Node& node, Reader& reader) {
  const std::vector<std::string>& listed = reader.Ids("listed body").all();
  const std::string& body = reader.game().content.bodies[traits.body].id;
  if (node.Find("body") == nullptr || reader.Ids("listed body").Find(body)) return;
  if (const std::string closest = Closest(body, listed); !closest.empty()) {
    reader.Warning(
        node.At("body"),
        fmt::format("no damage type lists the body {}, so it has no effect", Quoted(body)),
        fmt::format("did you mean {}?", Quoted(closest)));
  }
}

void CheckTraits(const Traits& traits, const Node& node, Reader& reader) {
  if (traits.hp > traits.max_hp) {
    reader.Error(node.At("hp"),
                 fmt::format("'hp' is {}, above the 'max_hp' of {}", traits.hp, traits.max_hp),
                 "lower 'hp', or raise 'max_hp'");
  }
  if (traits.stats[Stat::kDefense] > kOne.hundredths) {
    reader.Warning(node.At("defense"), "'defense' is a share, and counts as at most 100%",
                   "write a percentage, as in 'defense: 20%'");
  }
  CheckBody(traits, node, reader);
}

}  // namespace

Record<Traits> TraitKeys(Role role) {
  const bool player = role == Role::kPlayer;
  auto traits = Record<Traits>("traits", "")
                    .Key("hp", &Traits::hp, Integer(1), "Health at the start.")
                    .Required()
                    .Key("max_hp", &Traits::max_hp, Integer(1), "Healing stops here.")
                    .Default("`hp`");
  StatKey(traits, Stat::kLevel, Integer(0)).Default("1");
  StatKey(traits, Stat::kStrength, Integer(-kMaxValue));
  StatKey(traits, Stat::kArcane, Integer(-kMaxValue));
  StatKey(traits, Stat::kDefense,
          Convert<int>(Percentage(-kMaxDecimal.hundredths, kMaxDecimal.hundredths),
                       [](Decimal share) { return share.hundredths; }))
      .Default("0");
  StatKey(traits, Stat::kAccuracy, Integer(1, kTopGrade)).Default("always hits, never crits");
  StatKey(traits, Stat::kSpeed, Integer(-kMaxValue)).Default("from `rules.speed`");
  if (!player) StatKey(traits, Stat::kMorale, Integer(1, kTopGrade)).Default("never checks");
  return traits.Key("body", &Traits::body, BodyType(), "Its column in `rules.damage_types`.")
      .Default("flesh")
      .Key("shields", &Traits::shields, Integer(0), "Armor shields; each stops one physical hit.")
      .Key("reach", &Traits::reach, ReachType(), "How far its actions reach, unless they say.")
      .Default("melee")
      .Key("factions", &Traits::factions, FactionsType(), "Sharing one makes two actors allies.")
      .Default(player ? "[heroes]" : "enemies `[monsters]`, companions `[heroes]`")
      .Key("statuses", &Traits::statuses,
           StatusStacksType(player ? kMaxPlayerStatuses : kMaxActorStatuses),
           "The stacks that it starts with.")
      .Check([role](Traits& read, const Node& node, Reader& reader) {
        FillInTraits(read, node, role, reader.game().content);
        CheckTraits(read, node, reader);
      });
}

}  // namespace tickclash::io
