#include "lab/sim/scribe.hpp"

#include <algorithm>
#include <stdexcept>

#include "combat/queries.hpp"
#include "defs/plain_card.hpp"
#include "run/options.hpp"

namespace tickclash::lab {
namespace {

Usage& UsageAt(std::vector<Usage>& usages, std::uint16_t index) {
  const auto found = std::ranges::find(usages, index, &Usage::index);
  return found != usages.end() ? *found : usages.emplace_back(Usage{index});
}

bool HurtsAnEnemy(const Effect& group) {
  bool hurts = false;
  ForEachWritten(group.flow.effects, [&](const Effect& effect) {
    hurts |= (effect.verb == Verb::kDamage || effect.verb == Verb::kLoseHp) &&
             (IsEnemyAim(effect.aim) || effect.aim == Aim::kPlayer);
  });
  return hurts;
}

/// Hostile attacks under way, and hostile blows set for a later tick.
int ThreatsIn(const FightState& fight) {
  int threats = 0;
  for (const int slot : fight.living) {
    const Actor& actor = fight.At(slot);
    if (!AreHostile(fight.player(), actor)) continue;
    threats += actor.IsAttacking() ? 1 : 0;
    for (const Later& later : fight.laters) {
      threats += later.origin.user == actor.id && HurtsAnEnemy(*later.effect) ? 1 : 0;
    }
  }
  return threats;
}

}  // namespace

const RunFight* RunScribe::Apply(RunCommand command) {
  const bool in_fight = command.kind == RunCommand::Kind::kFight;
  const bool ended = in_fight && Follow(command.fight);
  if (!in_fight) NoteDecision(command);
  log_.clear();
  if (run_.Apply(command, &log_) != RunRefusal::kNone) {
    throw std::logic_error("a bot broke the rules");
  }
  NoteResults(in_fight);
  if (command.kind == RunCommand::Kind::kTravel) {
    record_.events += run_.state().room.kind == RoomKind::kEvent ? 1 : 0;
    record_.rests += run_.state().room.kind == RoomKind::kRest ? 1 : 0;
  }
  return ended ? &*fight_ : nullptr;
}

RunRecord RunScribe::Finish(int build) {
  const RunState& state = run_.state();
  record_.build = build;
  record_.outcome = state.outcome;
  record_.act = state.act;
  record_.floor = state.floor();
  record_.floors = state.tally.floors;
  record_.deck_size = static_cast<int>(state.deck.size());
  record_.harms = harm_.all();
  if (record_.won()) record_.winning_deck = state.deck;
  return std::move(record_);
}

Usage& RunScribe::UsageOf(CardId card) {
  return UsageAt(record_.cards, PlainCard(run_.game().content, card).index);
}

Usage& RunScribe::UsageOf(RelicId relic) { return UsageAt(record_.relics, relic.index); }

void RunScribe::NoteOffer(const Offer& offer) {
  for (const CardId card : offer.cards) ++UsageOf(card).offered;
  for (const RelicId relic : offer.relics) ++UsageOf(relic).offered;
}

void RunScribe::NoteOptions(int taken) {
  const RunState& state = run_.state();
  const auto note = [&](const OptionKey& key, int index) {
    const auto found = std::ranges::find(record_.options, key, &OptionUse::key);
    OptionUse& use =
        found != record_.options.end() ? *found : record_.options.emplace_back(OptionUse{key});
    ++use.offered;
    use.taken += index == taken ? 1 : 0;
  };
  if (run_.phase() == Phase::kChoose) {
    for (const ChoiceView& option : ViewChoice(run_.game(), state)) {
      note({Phase::kChoose, {}, 0, option.def->label}, option.index);
    }
    return;
  }
  const bool at_event = run_.phase() == Phase::kEvent;
  for (const OptionView& option : ViewOptions(run_.game(), state)) {
    if (option.refusal != RunRefusal::kNone) continue;
    note({run_.phase(), at_event ? state.room.event : EventId{}, at_event ? state.room.page : 0,
          option.def->label},
         option.index);
  }
}

void RunScribe::NoteDecision(RunCommand command) {
  const RunState& state = run_.state();
  const bool passes = command.kind == RunCommand::Kind::kContinue;
  if (command.kind == RunCommand::Kind::kTake) {
    const Offer& offer = state.offers[command.index];
    NoteOffer(offer);
    if (!offer.cards.empty()) ++UsageOf(offer.cards[command.item]).picked;
    if (!offer.relics.empty()) ++UsageOf(offer.relics[command.item]).picked;
  } else if (command.kind == RunCommand::Kind::kChoose) {
    NoteOptions(command.index);
  } else if (passes && run_.phase() == Phase::kReward) {
    for (const Offer& offer : state.offers) NoteOffer(offer);
  } else if (passes && run_.phase() == Phase::kRest) {
    NoteOptions(-1);
  }
}

void RunScribe::NoteResults(bool in_fight) {
  const Table<CardDef>& cards = run_.game().content.cards;
  for (const RunResult& result : log_) {
    if (result.kind == RunResult::Kind::kCardRemoved) {
      ++UsageOf(result.card).removed;
    } else if (result.kind == RunResult::Kind::kCardChanged) {
      if (cards[result.card].upgrade == result.becomes) ++UsageOf(result.card).upgraded;
    } else if (result.kind == RunResult::Kind::kLimit) {
      record_.limits_met |= 1U << static_cast<unsigned>(result.amount);
    } else if (result.kind == RunResult::Kind::kHp && !in_fight && !result.companion) {
      if (result.amount < 0) harm_.Of({}).taken -= result.amount;
    }
  }
}

bool RunScribe::Follow(Command command) {
  const RunFight& real = *run_.fight();
  if (real.commands.empty()) {
    fight_ = real;
    fight_->combat = CombatManager(run_.game().content, real.setup, real.seed, &harm_);
    overlapped_ = false;
  }
  const FightState& fight = fight_->combat.state();
  overlapped_ = overlapped_ || ThreatsIn(fight) > 1;
  if (command.card != kNoCard) ++UsageOf(fight.hand[command.card].def).played;
  fight_->combat.Play(command, &harm_);
  fight_->commands.push_back(command);
  if (!fight_->combat.over()) return false;

  const RunState& state = run_.state();
  FightRecord record = FightRecord::Of(fight, real.setup.player.traits.hp);
  record.max_hp = real.setup.player.traits.max_hp;
  record.overlapped = overlapped_;
  record.act = state.act;
  record.floor = state.floor();
  record.climbed = state.tally.floors;
  record.encounter = real.battle.encounter;
  record.room = state.room.kind;
  record_.fights.push_back(record);
  for (const CardId card : real.setup.player.deck) ++UsageOf(card).held;
  return true;
}

}  // namespace tickclash::lab
