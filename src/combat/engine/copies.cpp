#include "combat/engine/copies.hpp"

#include "combat/engine/cards.hpp"
#include "combat/engine/timers.hpp"
#include "combat/queries.hpp"

namespace tickclash::engine {
namespace {

NoteKey LastingTraitKey(Serial serial, int trait) {
  return {NoteKind::kLastingTrait, serial, static_cast<std::uint16_t>(trait)};
}

/// Only a difference from the card as written is marked, so that copies stay equal.
void MarkTrait(const Content& content, Card& card, Trait trait, bool has) {
  card.ResetTraits(Bit(trait));
  if (Has(content, card, trait) != has) card.SetTraits(Bit(trait), has);
}

bool IsOfDeck(const FightState& fight, Card card) { return card.serial <= fight.deck_size; }

}  // namespace

void TakeUpMarks(Engine& engine, Card& card, const std::vector<CardMark>& marks) {
  for (const CardMark& mark : marks) {
    if (mark.place + 1 != card.serial) continue;
    for (int index = 0; index < kTraitCount; ++index) {
      const auto trait = static_cast<Trait>(index);
      if (((mark.given | mark.taken) & Bit(trait)) == 0) continue;
      const bool has = (mark.given & Bit(trait)) != 0;
      MarkTrait(engine.content, card, trait, has);
      engine.SetNote(LastingTraitKey(card.serial, index), has ? 1 : -1);
    }
    if (!mark.counter) continue;
    engine.AddToNote({NoteKind::kCounter, card.serial, mark.counter.index}, mark.amount);
    engine.AddToNote({NoteKind::kLastingCounter, card.serial, mark.counter.index}, mark.amount);
  }
}

Card Rewrite(Engine& engine, Card card) {
  FightState& fight = engine.fight;
  const Whereabouts where = Locate(fight, card.serial);
  if (where.zone == Zone::kGone) return {};
  const CardId was = std::exchange(CardAt(fight, where), card).def;
  fight.only_plain_cards = false;
  if (was != card.def) {
    Introduce(engine, card);
    ScheduleCard(fight, card, where.zone);
  }
  engine.Emit({.kind = EventKind::kCardChanged,
               .actor = kPlayerId,
               .detail = PlaceInHand(where),
               .card = card});
  return card;
}

Card ChangeCost(Engine& engine, Card card, int ticks, Lasting lasts) {
  // A reduction below 1 tick is not banked against later rises.
  const Action& action = engine.content.cards[card.def].action;
  const int lowest = action.ticks_formula ? INT16_MIN : std::max(1 - action.ticks, INT16_MIN);
  card.cost_change =
      static_cast<std::int16_t>(std::clamp(card.cost_change + ticks, lowest, INT16_MAX));
  if (lasts == Lasting::kUntilPlayed) card.Mark(Card::kCostResets, true);
  return Rewrite(engine, card);
}

Card SetTrait(Engine& engine, Card card, Trait trait, bool has, Lasting lasts) {
  FightState& fight = engine.fight;
  MarkTrait(engine.content, card, trait, has);
  if (lasts == Lasting::kUntilPlayed) card.Mark(Card::kCostResets, true);
  if (lasts == Lasting::kRun && IsOfDeck(fight, card)) {
    engine.SetNote(LastingTraitKey(card.serial, static_cast<int>(trait)), has ? 1 : -1);
  }
  const Whereabouts where = Locate(fight, card.serial);
  if (where.zone == Zone::kPlay && trait == Trait::kExhaust) PlayAt(fight, where).exhaust = has;
  return Rewrite(engine, card);
}

Card AddToCounter(Engine& engine, Card card, CounterId counter, int amount, Lasting lasts) {
  if (card.serial == 0) return {};
  engine.AddToNote({NoteKind::kCounter, card.serial, counter.index}, amount);
  if (lasts == Lasting::kRun && IsOfDeck(engine.fight, card)) {
    engine.AddToNote({NoteKind::kLastingCounter, card.serial, counter.index}, amount);
  }
  return Rewrite(engine, card);
}

Card Transform(Engine& engine, Card card, CardId into) {
  ForgetCopy(engine.fight, card.serial);
  Card made{.def = into, .serial = card.serial};
  made.Mark(Card::kSeen, card.Has(Card::kSeen));
  return Rewrite(engine, made);
}

void CopyState(Engine& engine, Serial from, Serial to) {
  const Notes notes = engine.fight.notes;  // A copy, as the loop adds to them.
  for (const Note& note : notes) {
    const bool is_state =
        note.key.kind == NoteKind::kCounter || note.key.kind == NoteKind::kCardRuns;
    if (is_state && note.key.owner == from) {
      engine.SetNote({note.key.kind, to, note.key.subject, note.key.index}, note.value);
    }
  }
}

void ForgetCopy(FightState& fight, Serial serial) {
  fight.notes.erase_if([serial](const Note& note) {
    return note.key.kind <= NoteKind::kCardRuns && note.key.owner == serial;
  });
}

bool HasCost(const FightState& fight, const Effect& /*effect*/, Card card) {
  return !Has(*fight.content, card, Trait::kInstant);
}

bool HasCounter(const FightState& fight, const Effect& effect, Card card) {
  return fight.content->cards[card.def].FindCounter(effect.counter) != nullptr;
}

}  // namespace tickclash::engine
