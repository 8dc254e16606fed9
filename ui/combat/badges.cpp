#include "ui/combat/badges.hpp"

#include <fmt/format.h>

#include <utility>

#include "combat/queries.hpp"
#include "core/utf8.hpp"
#include "defs/vocabulary.hpp"
#include "defs/walk.hpp"
#include "text/sentence.hpp"
#include "ui/cards/card_text.hpp"
#include "ui/combat/tips.hpp"
#include "ui/combat/wording.hpp"
#include "ui/kit/decor.hpp"

namespace tickclash::ui::combat {
namespace {

struct Badge {
  std::string label;
  std::string art;
  std::string number;
  Color color;
  std::function<Tip()> tip;
  std::string_view fallback = "art/fallback/status.svg";
  std::string letters;  ///< Tell it from another with the same picture.
  std::string count;    ///< Of its triggers.
  bool dormant = false;
};

/// The start of its name, if it has no picture or another status in the fight has the same.
std::string LettersOf(const FightState& fight, const StatusDef& status) {
  bool shared = status.art.empty();
  for (const Actor* actor : LivingActors(fight)) {
    for (const ActiveStatus active : StatusesOf(fight, *actor)) {
      const StatusDef& other = fight.content->statuses[active.id()];
      shared = shared ||
               (&other != &status && other.kind != StatusKind::kHidden && other.art == status.art);
    }
  }
  if (!shared || status.name.empty()) return {};
  const std::string_view name = status.name;
  const std::string_view first = FirstLetter(name);
  const std::size_t space = name.find(' ');
  const std::string_view rest =
      name.substr(space == std::string_view::npos ? first.size() : space + 1);
  return std::string(first) + std::string(rest.empty() ? rest : FirstLetter(rest));
}

void AddStatuses(const FightFrame& frame, const Actor& actor, std::vector<Badge>& badges) {
  for (const ActiveStatus status : StatusesOf(frame.fight, actor)) {
    const StatusDef& def = frame.content.statuses[status.id()];
    const std::vector<StatusId>& worn = frame.look.worn;
    std::string count;
    bool spent = !def.triggers.empty();
    for (int trigger = 0; trigger < std::ssize(def.triggers); ++trigger) {
      const TriggerProgress progress = ProgressOf(frame.fight, actor, status.id(), trigger);
      if (count.empty()) count = ProgressLabel(def.triggers[trigger], progress);
      spent = spent && progress.runs_left == 0;
    }
    // The host shows relics, but knows nothing of their counts.
    const bool hosted = actor.IsPlayer() && std::ranges::count(worn, status.id()) > 0;
    if (hosted ? count.empty() : def.kind == StatusKind::kHidden) continue;
    const bool counted =
        status.stacks > 1 || (def.max_stacks > 1 && def.kind != StatusKind::kTrait);
    // With no stacks to show, the count takes their place, where it hides less of the picture.
    const Color color = counted ? kWhite : frame.colors.ice;
    const std::string number = counted ? ShortNumber(status.stacks) : std::exchange(count, {});
    badges.push_back({.label = def.name,
                      .art = def.art,
                      .number = number,
                      .color = color,
                      .tip = [&frame, &actor, status] { return StatusTip(frame, actor, status); },
                      .letters = LettersOf(frame.fight, def),
                      .count = count,
                      .dormant = spent || !IsInForce(frame.fight, actor, status.id())});
  }
}

/// A body like the player's own is the ordinary one, and is marked only if it changes a card in
/// hand.
bool BodyMatters(const FightFrame& frame, const Actor& actor) {
  const auto& types = frame.content.rules.damage_types;
  const auto changes = [&](const DamageType& type) { return type.Against(actor.body) != kOne; };
  if (actor.body != frame.fight.player().body) return std::ranges::any_of(types, changes);
  bool matters = false;
  for (const Card card : frame.fight.hand) {
    ForEachEffect(frame.content, frame.content.cards[card.def].action, [&](const Effect& effect) {
      matters = matters || (effect.verb == Verb::kDamage && changes(types[effect.damage_type]));
    });
  }
  return matters && !frame.IsFriend(actor.id);
}

/// What a non-player is born with.
void AddNature(const FightFrame& frame, const Actor& actor, std::vector<Badge>& badges) {
  if (BodyMatters(frame, actor)) {
    badges.push_back({.label = "Body",
                      .art = "art/bodies/" + frame.content.bodies[actor.body].id + ".svg",
                      .tip = [&] { return BodyTip(frame, actor); },
                      .fallback = "art/fallback/body.svg"});
  }
  if (const std::optional<Tip> gap = LevelGapTip(frame, actor)) {
    badges.push_back({"Level gap", gap->icon,
                      std::to_string(StatOf(frame.fight, actor, Stat::kLevel)), frame.colors.amber,
                      [gap] { return *gap; }});
  }
  for (const Stat stat : {Stat::kStrength, Stat::kArcane, Stat::kDefense}) {
    if (frame.content.actors[actor.def].traits.stats[stat] == 0) continue;
    badges.push_back({text::Capitalized(NameOf(stat)), IconPath(NameOf(stat)),
                      ShortNumber(StatOf(frame.fight, actor, stat)), kWhite,
                      [&, stat] { return StatTip(frame, actor, stat); }});
  }
}

std::vector<Badge> BadgesOf(const FightFrame& frame, const Actor& actor) {
  std::vector<Badge> badges;
  if (const int block = TotalBlock(actor); block > 0) {
    badges.push_back({"Block", IconPath("block"), ShortNumber(block), frame.colors.ice,
                      [&] { return BlockTip(frame, actor); }});
  }
  if (actor.shields > 0) {
    badges.push_back({"Armor shields", IconPath("shield"), ShortNumber(actor.shields),
                      frame.colors.silver, [&] { return ShieldTip(actor); }});
  }
  if (actor.turn.shaken || actor.turn.shaken_next) {
    badges.push_back({"Shaken", IconPath("morale"), "", {}, ShakenTip});
  }
  if (const int left = actor.frozen_until - frame.fight.tick; left > 0) {
    badges.push_back({"Frozen", IconPath("pause"), ShortNumber(left), frame.colors.ice, [left] {
                        return Tip{"Frozen",
                                   {{"Its clock stands still for " + text::TickWords(left) + "."}},
                                   IconPath("pause")};
                      }});
  }
  AddStatuses(frame, actor, badges);
  if (!actor.IsPlayer()) AddNature(frame, actor, badges);
  return badges;
}

void WriteOnBadge(const FightFrame& frame, std::string_view text, Rect cell, Color color,
                  VAlign where) {
  if (text.empty()) return;
  const Canvas::Scope above = frame.canvas.Layer();
  const bool top = where == VAlign::kTop;
  frame.canvas.Text(text,
                    {cell.x - (top ? 1 : 5), top ? cell.y - 3 : cell.Bottom() - 15, cell.w + 6,
                     top ? 15.0 : 17.0},
                    {.size = top ? 11.0 : 13.0,
                     .font = Font::kBold,
                     .color = color,
                     .align = top ? Align::kLeft : Align::kRight,
                     .min_size = 10,
                     .outline = frame.colors.ink,
                     .may_cut = top});
}

}  // namespace

void DrawBadges(const FightFrame& frame, const Actor& actor, Rect area, Align align) {
  const std::vector<Badge> badges = BadgesOf(frame, actor);
  const int count = static_cast<int>(badges.size());
  const bool has_long_number =
      std::ranges::any_of(badges, [](const Badge& badge) { return badge.number.size() > 2; });
  const double pitch = kBadgeSize + (has_long_number ? 10 : 2);
  const int columns = std::max(1, static_cast<int>(area.w / pitch));
  const int cells = std::min(count, columns * std::max(1, static_cast<int>(area.h / kBadgeSize)));
  const double left =
      align == Align::kLeft ? area.x : area.Center().x - (std::min(cells, columns) * pitch / 2);
  for (int at = 0; at < cells; ++at) {
    const int row = at / columns;
    const Rect cell{left + ((at % columns) * pitch), area.y + (row * kBadgeSize), kBadgeSize,
                    kBadgeSize};
    const bool the_rest = at == cells - 1 && cells < count;
    const Badge& badge = badges[at];
    const Response response = frame.ui.Interact("Badge: " + (the_rest ? "more" : badge.label), cell,
                                                {.silent = true, .prompted = false});
    frame.Notice(response, actor.id);
    if (response.focused) FocusRing(frame.canvas, cell.Inset(2));
    if (frame.Explains(response)) {
      std::vector<Tip> tips;
      for (int which = at; which < (the_rest ? count : at + 1); ++which) {
        tips.push_back(badges[which].tip());
      }
      frame.ui.Tooltip(cell, std::move(tips));
    }
    if (the_rest) {
      frame.canvas.Fill(cell.Inset(1), frame.colors.slate, 5);
      WriteOnBadge(frame, fmt::format("+{}", count - at), cell.Moved({-2, -5}), kWhite,
                   VAlign::kBottom);
      continue;
    }
    frame.canvas.Picture(badge.art, cell,
                         {.alpha = badge.dormant ? 0.4 : 1, .fallback = badge.fallback});
    WriteOnBadge(frame, badge.count.empty() ? badge.letters : badge.count, cell,
                 badge.count.empty() ? frame.colors.bone : frame.colors.ice, VAlign::kTop);
    WriteOnBadge(frame, badge.number, cell, badge.color, VAlign::kBottom);
  }
}

int CountBadges(const FightFrame& frame, const Actor& actor) {
  return static_cast<int>(BadgesOf(frame, actor).size());
}

}  // namespace tickclash::ui::combat
