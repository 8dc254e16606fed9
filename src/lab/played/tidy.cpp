#include "lab/played/tidy.hpp"

#include <nlohmann/json.hpp>

#include "combat/legality.hpp"
#include "combat/queries.hpp"
#include "defs/run/vocabulary.hpp"
#include "io/record/subject.hpp"
#include "io/yaml/text.hpp"
#include "lab/played/collection.hpp"
#include "lab/sim/records.hpp"
#include "lab/sim/wording.hpp"
#include "run/queries.hpp"

namespace tickclash::lab {
namespace {

constexpr std::array<std::string_view, kTidyTableNames.size()> kTidyColumns{
    "run,source,group,bot,date,build,seed,difficulty,daily,modifiers,hint,undo,partial,outcome,act,"
    "floor,floors,lost_to,hp,max_hp,gold,level,fights,choices,deck_size,deck,relics",
    "run,fight,choice,act,floor,room,encounter,outcome,entry_hp,max_hp,hp_lost,ticks,decisions,"
    "attacks_due,clashes,deck_size,deck,relics",
    "run,offer,choice,act,floor,phase,event,kind,id,price,taken",
    "run,choice,act,floor,phase,fight,tick,hp,gold,options,action,id,target,picked,ticks,price,"
    "hand,"
    "clashes,hp_lost"};

// By `Phase`, `RunOutcome` and `Outcome`.
constexpr std::array<std::string_view, 11> kPhaseWords{"map",       "deploy", "fight", "reward",
                                                       "pick_card", "event",  "rest",  "shop",
                                                       "arena",     "over",   "choose"};
constexpr std::array<std::string_view, 5> kRunEndWords{"unfinished", "won", "lost", "timeout",
                                                       "abandoned"};
constexpr std::array<std::string_view, 5> kFightEndWords{"unfinished", "won", "lost", "timeout",
                                                         "fled"};

Json TidyText(std::string_view text) { return text.empty() ? Json() : Json(text); }
Json TidyNumber(std::optional<int> number) { return number ? Json(*number) : Json(); }

/// Sorted, so that equal sets are equal text.
Json TidyList(std::vector<std::string> ids) {
  std::ranges::sort(ids);
  return TidyText(io::Join(ids, "|"));
}

template <class Def>
Json TidyIds(const Table<Def>& table, const std::vector<Id<Def>>& entries) {
  std::vector<std::string> ids;
  for (const Id<Def> entry : entries) ids.push_back(table[entry].id);
  return TidyList(std::move(ids));
}

std::string TidyCell(TidyFormat format, const Json& value) {
  if (format == TidyFormat::kCsv && value.is_null()) return {};
  std::string json = value.dump(-1, ' ', false, Json::error_handler_t::replace);
  if (format == TidyFormat::kJsonLines || !value.is_string()) return json;
  // By way of JSON, since a file's name need not be UTF-8.
  return CsvText(Json::parse(json).get<std::string>());
}

/// Plays a run again, and writes its rows.
class TidyScribe {
 public:
  TidyScribe(TidyFormat format, const io::RecordedRun& record, const RunManager& start)
      : format_(format), record_(record), game_(start.game()), run_(start) {
    for (std::size_t table = 0; table < columns_.size(); ++table)
      columns_[table] = io::Split(kTidyColumns[table], ',');
  }

  void Apply(RunCommand command) {
    ++choice_;
    if (command.kind == RunCommand::Kind::kFight) {
      AddPlay(command.fight);
    } else {
      AddOffers(command);
      AddChoice(command);
    }
  }

  TidyLines Finish(const std::string& source) {
    if (run_.phase() == Phase::kFight) {
      if (run_.fight()->commands.empty()) BeginFight(choice_ + 1);
      AddFight(run_.fight()->combat.state());
    }
    const RunState& state = run_.state();
    Add(TidyTable::kRuns, {source,
                           GroupOf(record_),
                           TidyText(record_.bot),
                           TidyText(record_.date),
                           record_.build,
                           record_.seed,
                           record_.difficulty,
                           TidyText(record_.daily),
                           TidyList(record_.modifiers),
                           record_.assists.hint,
                           record_.assists.undo,
                           record_.IsPartial(),
                           kRunEndWords[static_cast<int>(record_.reached.outcome)],
                           Act(),
                           state.floor(),
                           state.tally.floors,
                           TidyText(lost_to_),
                           state.hp,
                           state.max_hp,
                           state.gold,
                           state.level,
                           fights_,
                           choice_,
                           state.deck.size(),
                           TidyIds(game_.content.cards, state.deck),
                           TidyIds(game_.run.relics, state.relics)});
    return std::move(lines_);
  }

 private:
  int Act() const { return ActNumber(game_, run_.state()); }
  std::string_view PhaseWord() const { return kPhaseWords[static_cast<int>(run_.phase())]; }

  /// `cells` follow the run's name.
  void Add(TidyTable table, std::vector<Json> cells) {
    const std::vector<std::string>& columns = columns_[static_cast<int>(table)];
    const bool csv = format_ == TidyFormat::kCsv;
    std::string& lines = lines_[static_cast<int>(table)];
    cells.insert(cells.begin(), io::RunName(record_.key));
    for (std::size_t at = 0; at < columns.size(); ++at) {
      lines += at > 0 ? "," : (csv ? "" : "{");
      if (!csv) lines += '"' + columns[at] + "\":";
      lines += TidyCell(format_, cells.at(at));
    }
    lines += csv ? "\n" : "}\n";
  }

  void BeginFight(int choice) {
    ++fights_;
    fight_choice_ = choice;
  }

  void AddFight(const FightState& ended) {
    const RunFight& fight = *run_.fight();
    const PlayerSetup& player = fight.setup.player;
    const FightRecord result = FightRecord::Of(ended, player.traits.hp);
    const std::string& encounter = game_.content.encounters[fight.battle.encounter].id;
    if (ended.outcome == Outcome::kLost || ended.outcome == Outcome::kTimeout) lost_to_ = encounter;
    Add(TidyTable::kFights,
        {fights_, fight_choice_, Act(), run_.state().floor(), NameOf(run_.state().room.kind),
         encounter, kFightEndWords[static_cast<int>(ended.outcome)], result.entry_hp,
         player.traits.max_hp, result.hp_lost, result.ticks, result.decisions, result.attacks_due,
         result.clashes, player.deck.size(), TidyIds(game_.content.cards, player.deck),
         TidyIds(game_.run.relics, run_.state().relics)});
  }

  void AddPlay(Command command) {
    if (run_.fight()->commands.empty()) BeginFight(choice_);
    const FightState& before = run_.fight()->combat.state();
    CombatManager after = run_.fight()->combat;
    after.Play(command);
    const io::save::SavedCommand named = io::save::NameCommand(before, command);
    const char* action = command.IsSkip() ? "skip" : (command.IsUse() ? "use" : "play");
    if (command.IsAnswer()) action = named.done ? "done" : "answer";
    std::vector<CardId> hand;
    for (const Card card : before.hand) hand.push_back(card.def);
    Add(TidyTable::kDecisions,
        {choice_, Act(), run_.state().floor(), PhaseWord(), fights_, before.tick,
         before.player().hp, run_.state().gold, run_.LegalCommands().size(), action,
         TidyText(named.answer.value_or(named.play + named.use)), TidyText(named.target),
         TidyText(named.choose), named.ticks > 0 ? Json(named.ticks) : Json(), Json(),
         TidyIds(game_.content.cards, hand), after.state().tally.clashes - before.tally.clashes,
         before.player().hp - after.state().player().hp});
    if (after.over()) AddFight(after.state());
    run_.Apply(RunCommand::Fight(command));
  }

  void AddChoice(RunCommand command) {
    const io::ChoiceSubject subject = io::SubjectOf(run_, command);
    const int hp = run_.state().hp;
    std::vector<Json> cells{choice_,
                            Act(),
                            run_.state().floor(),
                            PhaseWord(),
                            Json(),
                            Json(),
                            hp,
                            run_.state().gold,
                            run_.LegalCommands().size(),
                            io::VerbOf(command.kind),
                            TidyText(subject.id),
                            Json(),
                            Json(),
                            Json(),
                            TidyNumber(subject.price),
                            Json(),
                            0};
    run_.Apply(command);
    cells.emplace_back(hp - run_.state().hp);
    Add(TidyTable::kDecisions, std::move(cells));
  }

  /// A row for each thing that this command takes or passes up. A shop's are one offer, whose
  /// unsold wares are passed up on leaving.
  void AddOffers(RunCommand command) {
    using enum RunCommand::Kind;
    const bool shop = run_.phase() == Phase::kShop;
    const bool at_event = run_.phase() == Phase::kEvent;
    const RunState& state = run_.state();
    if (command.kind == kTravel) shop_offer_ = 0;
    if (command.kind == kDiscardItem || command.kind == kBuyRemoval) return;
    std::optional<int> group;
    for (const RunCommand other : io::Alternatives(run_)) {
      if (command.kind == kBuy && other != command) continue;
      if (command.kind == kTake && other.index != command.index) continue;
      const int own_group = other.kind == kTake ? other.index : 0;
      if (shop && shop_offer_ == 0) shop_offer_ = ++offers_;
      if (!shop && std::exchange(group, own_group) != own_group) ++offers_;
      const io::ChoiceSubject subject = io::SubjectOf(run_, other);
      Add(TidyTable::kOffers,
          {shop ? shop_offer_ : offers_, choice_, Act(), state.floor(), PhaseWord(),
           TidyText(at_event ? game_.run.events[state.room.event].id : ""), subject.kind,
           subject.id, TidyNumber(subject.price), other == command});
    }
  }

  TidyFormat format_;
  const io::RecordedRun& record_;
  const Game& game_;
  RunManager run_;
  std::array<std::vector<std::string>, kTidyColumns.size()> columns_;
  TidyLines lines_;
  // Each counts from 1.
  int choice_ = 0;
  int fights_ = 0;
  int fight_choice_ = 0;
  int offers_ = 0;
  int shop_offer_ = 0;
  std::string lost_to_;
};

}  // namespace

TidyLines TidyHeaders(TidyFormat format) {
  TidyLines headers;
  for (std::size_t table = 0; format == TidyFormat::kCsv && table < headers.size(); ++table)
    headers[table] = std::string(kTidyColumns[table]) + "\n";
  return headers;
}

TidyLines TidyRows(TidyFormat format, const io::RecordedRun& record,
                   const io::RetracedRun& retraced, const std::string& source) {
  TidyScribe scribe(format, record, *retraced.start);
  for (const RunCommand command : retraced.commands) scribe.Apply(command);
  return scribe.Finish(source);
}

}  // namespace tickclash::lab
