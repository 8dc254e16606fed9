#include "combat/engine/questions.hpp"

#include <utility>

#include "combat/engine/clock.hpp"

namespace tickclash::engine {
namespace {

class OneAnswer final : public Answers {
 public:
  explicit OneAnswer(Command answer) : answer_(answer) {}
  std::optional<Command> Next(const FightState& /*fight*/) override {
    return std::exchange(answer_, std::nullopt);
  }

 private:
  std::optional<Command> answer_;
};

int IndexOfAnswer(Command answer) {
  return answer.kind == Command::Kind::kDone ? Reply::kDone : answer.index;
}

void ResamplePosition(FightState& fight, Seed seed) {
  SeedStreams(fight, seed);
  fight.piles.ResampleDraw(fight.streams[static_cast<int>(Stream::kDeck)]);
}

void Stop(Engine& engine) {
  CopyUsed(engine.at_question, engine.fight);
  engine.waiting = std::exchange<Onlookers>(engine, {});
  engine.stopped = true;
  engine.fight.outcome = Outcome::kTimeout;
}

/// The reply that this question has in the trail, which is open if it is new.
Reply* NextReply(Engine& engine) {
  auto& replies = engine.fight.trail.replies;
  if (engine.replayed < 0) {
    if (replies.full()) return nullptr;
    replies.push_back({});
    return &replies.back();
  }
  Reply& reply = replies[engine.replayed++];
  if (reply.resampled) ResamplePosition(engine.fight, *reply.resampled);
  if (reply.index == Reply::kOpen) {
    engine.replayed = -1;
    static_cast<Onlookers&>(engine) = engine.waiting;
  }
  return &reply;
}

int FindAnswer(Engine& engine) {
  const int fallback = IndexOfAnswer(DefaultAnswer(engine.fight.question));
  if (engine.stopped) return fallback;
  Reply* reply = NextReply(engine);
  if (reply == nullptr) {
    engine.Meet(Limit::kQuestions);
    return fallback;
  }
  if (reply->index != Reply::kOpen) return reply->index;
  const auto answer = engine.answers != nullptr ? engine.answers->Next(engine.fight) : std::nullopt;
  if (answer) return reply->index = IndexOfAnswer(*answer);
  Stop(engine);
  return fallback;
}

}  // namespace

Question& Pose(Engine& engine, const Scope& scope, const Effect& effect) {
  Question& question = *new (&engine.fight.question) Question;
  question.effect = &effect;
  question.asker = scope.user;
  question.action = scope.action;
  question.card = scope.own;
  question.status = scope.status;
  return question;
}

int Ask(Engine& engine, QuestionKind kind) {
  engine.fight.question.kind = kind;
  const int answer = FindAnswer(engine);
  engine.fight.question.kind = QuestionKind::kNone;
  return answer;
}

void StartTrail(FightState& fight, std::optional<Command> command) {
  if (!fight.content->may_ask) return;
  fight.trail.command = command;
  fight.trail.replies.clear();
  CopyUsed(fight.trail.start, fight);
}

[[gnu::noinline]] void Resume(Engine& engine) {
  FightState& fight = engine.fight;
  CopyUsed(fight, fight.trail.start);
  fight.question.kind = QuestionKind::kNone;
  engine.waiting = std::exchange<Onlookers>(engine, {});
  engine.replayed = 0;
  if (fight.trail.command) {
    BeginCommand(engine, *fight.trail.command);
  } else {
    OpenFight(engine);
  }
  while (engine.replayed >= 0 && !engine.over()) RunNextTick(engine);
  assert(engine.replayed < 0 && "the trail did not lead back to its question");
}

void Obey(Engine& engine, Command command) {
  if (!command.IsAnswer()) {
    StartTrail(engine.fight, command);
    return BeginCommand(engine, command);
  }
  OneAnswer answer(command);
  engine.answers = &answer;
  Resume(engine);
  engine.answers = nullptr;
}

void Settle(Engine& engine) {
  if (!std::exchange(engine.stopped, false)) return;
  CopyUsed(engine.fight, engine.at_question);
  static_cast<Onlookers&>(engine) = engine.waiting;
  const Question& question = engine.fight.question;
  engine.Emit({.kind = EventKind::kAsked, .actor = question.asker, .effect = question.effect});
}

void ResampleHidden(FightState& fight, Seed seed) {
  ResamplePosition(fight, seed);
  if (fight.IsAsking()) fight.trail.replies.back().resampled = seed;
}

}  // namespace tickclash::engine
