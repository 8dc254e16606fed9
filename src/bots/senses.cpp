#include "bots/senses.hpp"

#include <algorithm>
#include <cmath>

#include "combat/queries.hpp"

namespace tickclash::bots {
namespace {

constexpr int kOwnRow = Network::kFirstInputRow;
constexpr int kFoeRow = kOwnRow + kPlainRows;

/// About `x` near 0, and never beyond 4.
float Soft(float x) { return 4 * x / (4 + std::abs(x)); }
/// 1 at 0, and 0 from `reach` on.
float Near(float x, float reach) { return std::max(0.0F, 1 - (x / reach)); }

/// What one card counts for, as each comes up less often in a larger deck.
float DeckShare(const FightState& fight) { return 5 / Real(fight.deck_size + 5); }

[[gnu::always_inline]] inline void Give(Inputs& inputs, int row, float value) {
  constexpr float kMost = Network::kMostInput;
  if (value == 0 || inputs.all.full()) return;
  inputs.all.push_back(
      {row, static_cast<int>(std::min(std::max(value * Network::kOne, -kMost), kMost))});
}

class Senses {
 public:
  Senses(const Appraisal& appraisal, const FightState& fight, const Race& race, Inputs& inputs)
      : appraisal_(appraisal),
        fight_(fight),
        race_(race),
        inputs_(inputs),
        per_unit_(1 / appraisal.unit()) {}

  void Take() {
    int row = OfPlayer(kOwnRow);
    row = OfCards(row);
    OfCompany(row);
    inputs_.ends.push_back(inputs_.all.size());
    for (const Foe& foe : race_.foes) {
      OfMoves(foe, OfFoe(foe, kFoeRow));
      inputs_.ends.push_back(inputs_.all.size());
    }
  }

 private:
  /// Returns the row after the last.
  template <std::size_t kCount>
  int GiveRow(int row, const float (&values)[kCount]) {
    for (const float value : values) Give(inputs_, row++, value);
    return row;
  }

  float Units(auto health) const { return Real(health) * per_unit_; }

  void OfStatuses(const Actor& actor, StatusRow held, StatusRow amount) {
    for (const ActiveStatus& status : actor.statuses) {
      const bool timed = status.expiry != kNever;
      const float lasting = timed ? std::min(1.0F, Real(status.expiry - fight_.tick + 1) / 20) : 1;
      Give(inputs_, appraisal_.RowOf(status.id(), held), lasting / 2);
      if (status.stacks == 1) continue;
      Give(inputs_, appraisal_.RowOf(status.id(), amount),
           Soft(Real(status.stacks - 1) / 4) * lasting);
    }
  }

  int OfPlayer(int row) {
    const Actor& player = fight_.player();
    const Stats& stats = player.stats;
    const float hp = Units(player.hp);
    float coming = 0;
    for (const Foe& foe : race_.foes) coming += foe.now.unblocked * Near(Real(foe.now.ticks), 14);
    const float block_ticks =
        player.block.empty() ? 0 : Real(player.block.back().expiry - fight_.tick);
    OfStatuses(player, StatusRow::kOwn, StatusRow::kOwnAmount);
    return GiveRow(row, {1,
                         Soft(hp / 6) - 1,
                         Near(hp, 2),
                         Near(hp, 4),
                         Near(Real(player.hp), Real(player.max_hp)),
                         Soft(Units(TotalBlock(player))),
                         Soft(block_ticks / 15),
                         Soft(Real(player.shields)),
                         Soft(Real(stats[Stat::kStrength]) / 10),
                         Soft(Real(stats[Stat::kArcane]) / 10),
                         Real(stats[Stat::kDefense]) / 50,
                         Soft(Real(stats[Stat::kPower]) / 10),
                         Soft(Real(stats[Stat::kDamageDealt]) / 50),
                         Soft(Real(stats[Stat::kDamageTaken]) / 50),
                         Soft(Real(stats[Stat::kTicks])),
                         Soft(Units(race_.own_pace) * 7) - 0.5F,
                         Soft(race_.length / 50),
                         Units(race_.harm) / 4,
                         Soft(race_.harm / Real(player.hp + 1)),
                         Soft(coming / Real(player.hp + 1)),
                         Soft(Real(fight_.tick) / 100),
                         Real(race_.foes.size() - 1) / 2});
  }

  int OfCards(int row) {
    const Content& content = appraisal_.content();
    Blow held;
    float best = 0;
    float ticks = 0;
    int instants = 0;
    int upgraded = 0;
    int cost_change = 0;
    for (const Card card : fight_.hand) {
      const CardProfile& profile = appraisal_.Of(card.def);
      Give(inputs_, appraisal_.RowOf(card.def, CardRow::kInHand), 0.5F);
      held.Add(profile.blow);
      best = std::max(best, profile.blow.base);
      ticks += profile.ticks;
      instants += profile.ticks == 0 ? 1 : 0;
      upgraded += content.cards[card.def].upgrade_of ? 1 : 0;
      cost_change += card.cost_change;
    }
    for (const Card item : fight_.items) {
      Give(inputs_, appraisal_.RowOf(item.def, CardRow::kInHand), 0.5F);
    }
    // Cards made in the fight count wherever they lie, and the deck's stop counting once exhausted.
    for (const auto pile : {fight_.piles.draw(), fight_.piles.discard()}) {
      for (const Card card : pile) {
        if (card.serial > fight_.deck_size) OfDeckCard(card, 1);
      }
    }
    for (const Card card : fight_.piles.exhausted()) {
      if (card.serial <= fight_.deck_size) OfDeckCard(card, -1);
    }
    return GiveRow(row,
                   {Real(race_.playable - 5) / 2, Real(fight_.hand.size() - race_.playable) / 2,
                    Soft(Units(held.With(fight_.player().stats)) / 3) - 1, Soft(Units(best)) - 1,
                    Soft(ticks / 30) - 1, Real(instants) / 2, Real(upgraded) / 3,
                    Soft(Real(cost_change) / 4), Soft(Real(fight_.piles.draw().size()) / 15)});
  }

  void OfDeckCard(Card card, float sign) {
    Give(inputs_, appraisal_.RowOf(card.def, CardRow::kInDeck), sign * DeckShare(fight_));
  }

  int OfCompany(int row) {
    float friends_hp = 0;
    float friends_due = 0;
    for (const int slot : fight_.living) {
      const Actor& actor = fight_.At(slot);
      if (slot == 0 || AreHostile(fight_.player(), actor)) continue;
      Give(inputs_, appraisal_.RowOf(actor.def, ActorRow::kFriend), 0.5F);
      for (const ActiveStatus& status : actor.statuses) {
        Give(inputs_, appraisal_.RowOf(status.id(), StatusRow::kFriends),
             Soft(Real(+status.stacks) / 4));
      }
      if (actor.IsProp()) continue;
      friends_hp += Soft(Units(actor.hp + TotalBlock(actor)));
      friends_due += actor.IsAttacking() ? Near(Real(TicksLeft(fight_, actor)), 12) : 0;
    }
    float own_laters = 0;
    float other_laters = 0;
    for (const Later& later : fight_.laters) {
      const Origin& origin = later.origin;
      const float soon = 0.5F + (Near(Real(later.due - fight_.tick), 25) / 2);
      (origin.user == kPlayerId ? own_laters : other_laters) += soon;
      if (origin.own.def) Give(inputs_, appraisal_.RowOf(origin.own.def, CardRow::kLater), soon);
      if (origin.status) Give(inputs_, appraisal_.RowOf(origin.status, StatusRow::kLater), soon);
    }
    return GiveRow(row, {Soft(Units(race_.friends_pace) * 7), Soft(friends_hp / 2), friends_due,
                         Soft(own_laters), Soft(other_laters)});
  }

  int OfFoe(const Foe& foe, int row) {
    const Actor& actor = *foe.actor;
    const ActorDef& def = appraisal_.content().actors[actor.def];
    const float hp = Units(actor.hp);
    Give(inputs_, appraisal_.RowOf(actor.def, ActorRow::kFoe), 0.5F);
    OfStatuses(actor, StatusRow::kFoes, StatusRow::kFoesAmount);
    return GiveRow(
        row, {1,
              hp / 12,
              Soft(hp / 2) - 1,
              Near(hp, 1.5F),
              Near(hp, 4),
              Real(actor.hp) / Real(actor.max_hp),
              Soft(Units(TotalBlock(actor))),
              Soft(Real(actor.shields)),
              Soft(Units(foe.threat) * 7),
              Soft(foe.falls / 50),
              Units(foe.harm) / 4,
              Real(&foe != race_.foes.begin()),
              Soft(Real(actor.poise - 1) / 2),
              Soft(Real(def.poise - actor.poise) / 2),
              Real(DistanceBetween(actor, fight_.player()) > fight_.player().reach),
              Soft(Real(actor.stats[Stat::kPower]) / 10),
              Soft(Real(actor.stats[Stat::kDamageTaken]) / 50),
              Soft(Real(actor.stats[Stat::kTicks]) / 2),
              Real(actor.bound),
              Real(def.rank) / 2,
              Soft(Real(actor.delayed) / 10),
              Soft(Real(actor.stats[Stat::kLevel] - fight_.player().stats[Stat::kLevel]) / 5)});
  }

  int OfMoves(const Foe& foe, int row) {
    const Actor& actor = *foe.actor;
    const Coming& now = foe.now;
    const Coming& next = foe.next;
    if (now.move >= 0)
      Give(inputs_, appraisal_.RowOf(actor.def, now.move, MoveRow::kUnderWay), 0.5F);
    if (next.move >= 0) Give(inputs_, appraisal_.RowOf(actor.def, next.move, MoveRow::kNext), 0.5F);
    const float ticks = Real(now.ticks);
    const float blow = Soft(Units(now.damage));
    const float open = Soft(Units(now.unblocked));
    const float next_open = Soft(Units(next.unblocked));
    return GiveRow(row, {Soft(ticks / 10), actor.IsStaggered() ? Soft(ticks / 10) : 0, blow, open,
                         open * Near(ticks, 5), open * Near(ticks, 10), now.at_player ? 0 : blow,
                         Real(now.lined_up), now.lined_up ? open : 0, Real(now.met_at_once),
                         Soft(Real(next.ticks) / 20), next_open,
                         next_open * Near(Real(next.ticks), 20), Real(next.lined_up) / 2});
  }

  const Appraisal& appraisal_;
  const FightState& fight_;
  const Race& race_;
  Inputs& inputs_;
  float per_unit_;
};

}  // namespace

void SenseDeck(const Appraisal& appraisal, const FightState& fight, Inputs& inputs) {
  const Piles& piles = fight.piles;
  for (const auto pile : {fight.hand.span(), piles.draw(), piles.discard(), piles.exhausted()}) {
    for (const Card card : pile) {
      if (card.serial > fight.deck_size) continue;
      Give(inputs, appraisal.RowOf(card.def, CardRow::kInDeck), DeckShare(fight));
    }
  }
}

void SensePosition(const Appraisal& appraisal, const FightState& fight, const Race& race,
                   Inputs& inputs) {
  Senses(appraisal, fight, race, inputs).Take();
}

}  // namespace tickclash::bots
