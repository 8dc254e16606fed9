#include "run/invariants.hpp"

#include "run/flow/holdings.hpp"

namespace tickclash {
namespace {

bool IsWithin(int value, int low, int high) { return value >= low && value <= high; }

template <class Item>
bool HasRepeat(std::vector<Item> items) {
  std::sort(items.begin(), items.end());
  return std::adjacent_find(items.begin(), items.end()) != items.end();
}

std::string PlayerFault(const Game& game, const RunState& run) {
  // A run that began when its class was the only one may go on after others are added.
  const Build build = run.setup.build;
  const bool alone = build.secondary == build.primary &&
                     game.run.specializations[build.specialization].class_id == build.primary;
  if (!alone && !Contains(game.run.builds, build)) return "there is no such build";
  const IntRange range = MaxHpRange(game, run, nullptr);
  if (!IsWithin(run.max_hp, range.low, range.high)) return "max_hp is outside the class's range";
  if (!IsWithin(run.hp, 0, run.max_hp)) return "hp is not within 0 and max_hp";
  if ((run.hp == 0) != (run.outcome == RunOutcome::kDied)) return "hp and the outcome disagree";
  if (!IsWithin(run.gold, 0, kMaxValue)) return "gold is out of range";
  if (!IsWithin(run.level, 1, kMaxRunLevel) || run.xp < 0) return "the level is out of range";
  if (run.deck.empty() || std::ssize(run.deck) > kMaxDeck) return "the deck is empty or too large";
  if (std::ssize(run.items) > kMaxItems) return "there are too many items";
  for (const CardMark& mark : run.marks) {
    if (!IsWithin(mark.place, 0, CountOf(run.deck) - 1)) return "a mark is on no card";
  }
  if (HasRepeat(run.setup.modifiers)) return "a custom modifier is there twice";
  return HasRepeat(run.relics) ? "a relic is held twice" : "";
}

std::string RosterFault(const Game& game, const RunState& run) {
  std::vector<ActorDefId> recruits;
  for (const Companion& companion : run.roster) {
    if (!IsWithin(companion.hp, 0, companion.max_hp)) return "a companion's hp is out of range";
    if (companion.IsFallen() && companion.deployed) return "a fallen companion is deployed";
    if (game.content.actors[companion.actor].role != Role::kCompanion) {
      return "'" + game.content.actors[companion.actor].id + "' is no companion";
    }
    recruits.push_back(companion.actor);
  }
  if (HasRepeat(recruits)) return "a companion was recruited twice";
  const bool crowded = LivingCompanions(run) > kMaxRoster || std::ssize(recruits) > kMaxRecruits;
  return crowded ? "there are too many companions" : "";
}

std::string PathFault(const RunState& run) {
  if (std::string fault = MapFault(run.map); !fault.empty()) return fault;
  if (run.path.size() > run.map.floors.size()) return "the path leads past the boss";
  for (std::size_t floor = 0; floor < run.path.size(); ++floor) {
    const int place = run.path[floor];
    const bool joined = floor == 0
                            ? place >= 0 && place < std::ssize(run.map.floors[0])
                            : Contains(run.map.floors[floor - 1][run.path[floor - 1]].next, place);
    if (!joined) return "the path leaves the map";
  }
  const bool at_top = run.path.size() == run.map.floors.size();
  return at_top == (run.room.kind == RoomKind::kBoss) ? "" : "the boss is not at the top";
}

bool StageSuitsRoom(const Game& game, const Room& room) {
  const bool has_page =
      room.event && room.page >= 0 && room.page < std::ssize(game.run.events[room.event].pages);
  if (room.page != kNoPage && !has_page) return false;
  if (room.event && room.kind != RoomKind::kEvent) return false;
  switch (room.stage) {
    case Stage::kDone: return room.kind != RoomKind::kBoss;
    case Stage::kMuster:
    case Stage::kFight: return room.battle.has_value();
    case Stage::kOpen:
      return !room.battle &&
             (has_page || room.kind == RoomKind::kRest || room.kind == RoomKind::kShop ||
              (room.kind == RoomKind::kArena && !room.bout.lineup.empty()));
    case Stage::kTold:
      return room.event || room.kind == RoomKind::kRest ||
             (room.kind == RoomKind::kArena && room.wager && !room.battle);
    default: return room.battle || room.kind == RoomKind::kTreasure;
  }
}

std::string QuestionFault(const RunState& run) {
  const auto is_sound = [&](const RunScript& script) {
    return IsWithin(script.event.place, kNoPlace, CountOf(run.deck) - 1) &&
           std::ranges::all_of(script.tasks,
                               [](const RunTask& task) { return task.effect != nullptr; });
  };
  for (const Offer& offer : run.offers) {
    const int kinds = (offer.cards.empty() ? 0 : 1) + (offer.relics.empty() ? 0 : 1) +
                      (offer.items.empty() ? 0 : 1);
    if (kinds != 1 || !is_sound(offer.rest) ||
        (offer.cards.empty() && (offer.required || offer.left > 1)))
      return "an offer must be cards, relics or items";
  }
  for (const DeckPick& pick : run.picks) {
    const bool fits =
        pick.effect != nullptr ? pick.effect->verb == pick.verb : !MarksDeckCard(pick.verb);
    if (!ChangesDeckCard(pick.verb) || pick.left < 1 || !fits || !is_sound(pick.rest))
      return "a pick asks for nothing";
  }
  for (const OpenChoice& choice : run.choices) {
    if (choice.effect == nullptr || choice.effect->verb != RunVerb::kChoose ||
        !is_sound(choice.rest))
      return "a choice has no options";
  }
  return {};
}

std::string RoomFault(const Game& game, const RunState& run) {
  const Room& room = run.room;
  if (run.outcome != RunOutcome::kOngoing) {
    const bool in_fight = room.stage == Stage::kFight || run.outcome == RunOutcome::kTimeout;
    return in_fight && !room.battle ? "the run ended in a fight that is not there" : "";
  }
  const std::vector<int>& bots = room.bout.lineup;
  if (bots.size() == 1 || HasRepeat(bots) || (room.wager && room.wager->bot >= std::ssize(bots)) ||
      (room.bout.tampering && room.bout.tampering->bot >= std::ssize(bots))) {
    return "the Arena's line-up is impossible";
  }
  if (!StageSuitsRoom(game, run.room)) return "the room cannot be at that stage";
  if (run.room.stage == Stage::kFight &&
      !(run.picks.empty() && run.offers.empty() && run.choices.empty())) {
    return "a pick or offer is waiting during a fight";
  }
  if (room.fled && (room.stage != Stage::kSpoils || !room.battle))
    return "there was no fight to flee";
  for (const Ware& ware : run.room.wares) {
    const int things =
        (ware.card ? 1 : 0) + (ware.relic ? 1 : 0) + (ware.companion ? 1 : 0) + (ware.item ? 1 : 0);
    if (things != 1) return "a ware must be one card, relic, companion or item";
    if (ware.companion && game.content.actors[ware.companion].role != Role::kCompanion) {
      return "only companions are for hire";
    }
  }
  return QuestionFault(run);
}

/// Makes to `run` the changes that a result tells of.
void Replay(const RunResult& result, RunState& run) {
  using Kind = RunResult::Kind;
  const auto who = std::find_if(run.roster.begin(), run.roster.end(), [&](const Companion& one) {
    return one.actor == result.companion;
  });
  const auto card = std::find(run.deck.begin(), run.deck.end(), result.card);
  switch (result.kind) {
    case Kind::kHp: (who == run.roster.end() ? run.hp : who->hp) += result.amount; break;
    case Kind::kMaxHp: run.max_hp += result.companion ? 0 : result.amount; break;
    case Kind::kGold: run.gold += result.amount; break;
    case Kind::kLevelUp: ++run.level; break;
    case Kind::kCardAdded: run.deck.push_back(result.card); break;
    case Kind::kCardRemoved:
    case Kind::kCardChanged:
      if (card != run.deck.end()) run.deck.erase(card);
      if (result.becomes) run.deck.push_back(result.becomes);
      break;
    case Kind::kRelicGained: run.relics.push_back(result.relic); break;
    case Kind::kRelicLost: std::erase(run.relics, result.relic); break;
    case Kind::kItemGained: run.items.push_back(result.item); break;
    case Kind::kItemLost:
      if (const auto item = std::ranges::find(run.items, result.item); item != run.items.end())
        run.items.erase(item);
      break;
    case Kind::kRecruited: run.roster.push_back({result.companion, result.amount}); break;
    default: break;
  }
}

std::string LedgerFault(RunState told, const RunLog& log, const RunState& run) {
  for (std::size_t place = 0; place < told.roster.size(); ++place) {
    if (told.roster[place].IsFallen() && !run.roster.at(place).IsFallen()) return "the fallen rose";
  }
  for (const RunResult& result : log) Replay(result, told);
  if (told.hp != run.hp || told.max_hp != run.max_hp) return "health changed untold";
  if (told.gold != run.gold) return "gold changed untold";
  if (told.level != run.level) return "the level changed untold";
  if (!std::ranges::is_permutation(told.items, run.items)) return "items changed untold";
  if (told.relics != run.relics) return "relics changed untold";
  if (!std::is_permutation(told.deck.begin(), told.deck.end(), run.deck.begin(), run.deck.end())) {
    return "the deck changed untold";
  }
  const bool alike = std::equal(
      told.roster.begin(), told.roster.end(), run.roster.begin(), run.roster.end(),
      [](const Companion& a, const Companion& b) { return a.actor == b.actor && a.hp == b.hp; });
  return alike ? "" : "the roster changed untold";
}

std::string EntryFault(const Game& game, const RunState& run, const RunFight& fight) {
  const PlayerSetup& player = fight.setup.player;
  if (player.traits.hp != run.hp || player.deck != run.deck) return "the fight has another player";
  const std::vector<Placement>& lineup = fight.setup.lineup;
  for (auto at = game.content.encounters[fight.battle.encounter].lineup.size(); at < lineup.size();
       ++at) {
    const bool is_ours =
        std::any_of(run.roster.begin(), run.roster.end(), [&](const Companion& one) {
          return one.actor == lineup[at].actor && one.deployed && one.hp == lineup[at].hp;
        });
    if (!is_ours) return "a companion entered the fight unchosen or with other health";
  }
  return {};
}

/// The first word of the player's health after a fight must be what the fight left.
std::string ExitFault(const Game& game, const RunState& before, const RunLog& log,
                      const RunFight& fight) {
  const int change =
      std::min(fight.combat.state().player().hp, MaxHpRange(game, before, nullptr).high) -
      before.hp;
  const auto told = std::find_if(log.begin(), log.end(), [](const RunResult& result) {
    return result.kind == RunResult::Kind::kHp && !result.companion;
  });
  const bool carried = change == 0 || (told != log.end() && told->amount == change);
  return carried ? "" : "health did not carry out of the fight";
}

}  // namespace

std::string StateFault(const Game& game, const RunState& run) {
  std::string fault = PlayerFault(game, run);
  if (fault.empty()) fault = RosterFault(game, run);
  if (fault.empty()) fault = PathFault(run);
  return fault.empty() ? RoomFault(game, run) : fault;
}

std::string RunAuditor::Apply(RunManager& run, RunCommand command) {
  RunLog log;
  if (const RunRefusal refusal = run.Apply(command, &log); refusal != RunRefusal::kNone) {
    return "a command was refused: " + std::string(Explain(refusal));
  }
  const RunState& now = run.state();
  const bool in_fight = command.kind == RunCommand::Kind::kFight;
  if (in_fight && !run.fight()->combat.over()) {
    return now == before_ && log.empty() ? "" : "the run changed during a fight";
  }
  std::string fault = StateFault(run.game(), now);
  if (fault.empty() && in_fight) fault = ExitFault(run.game(), before_, log, *run.fight());
  if (fault.empty() && run.phase() == Phase::kFight)
    fault = EntryFault(run.game(), now, *run.fight());
  if (fault.empty() && run.LegalCommands().empty() != run.over()) fault = "the run is stuck";
  RunState before = std::exchange(before_, now);
  return fault.empty() ? LedgerFault(std::move(before), log, now) : fault;
}

}  // namespace tickclash
