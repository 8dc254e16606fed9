#include "run/undo.hpp"

#include <algorithm>

#include "run/options.hpp"
#include "run/queries.hpp"

namespace tickclash {
namespace {

constexpr std::size_t kMostUndos = 50;

bool KeepsSecret(const Game& game, const RunState& run, int index) {
  if (PhaseOf(run) == Phase::kChoose) return false;
  return std::ranges::any_of(ViewOptions(game, run), [&](const OptionView& option) {
    return option.index == index && !option.def->hint.empty();
  });
}

}  // namespace

bool Reveals(const Game& game, const RunState& before, RunCommand command, const RunState& after) {
  const Phase phase = PhaseOf(after);
  if (phase == Phase::kFight || phase == Phase::kOver || before.act != after.act) return true;
  const bool rolled = after.room.rolls != before.room.rolls;
  switch (command.kind) {
    // Only a rest is all there on the map.
    case RunCommand::Kind::kTravel:
      return after.room.kind != RoomKind::kRest || after.room.rolls != Room{}.rolls;
    case RunCommand::Kind::kChoose: return rolled || KeepsSecret(game, before, command.index);
    case RunCommand::Kind::kDeploy:
    case RunCommand::Kind::kFight:
    case RunCommand::Kind::kBet:
    case RunCommand::Kind::kWatch:
    case RunCommand::Kind::kTamper: return true;
    default: return rolled;
  }
}

RunRefusal RunUndo::Apply(RunManager& run, RunCommand command, RunLog* log, EventSink* sink) {
  RunManager before = run;
  const RunRefusal refusal = run.Apply(command, log, sink);
  if (refusal != RunRefusal::kNone) return refusal;
  if (Reveals(run.game(), before.state(), command, run.state())) {
    Forget();
  } else {
    if (earlier_.size() == kMostUndos) earlier_.erase(earlier_.begin());
    earlier_.push_back(std::move(before));
  }
  return refusal;
}

bool RunUndo::Undo(RunManager& run) {
  if (!CanUndo()) return false;
  const bool hint = run.state().assists.hint;
  run = std::move(earlier_.back());
  earlier_.pop_back();
  run.NoteAssists({.hint = hint, .undo = true});
  return true;
}

}  // namespace tickclash
