#pragma once

#include <cstdint>
#include <optional>

#include "combat/command.hpp"
#include "combat/deck.hpp"

namespace tickclash {

enum class QuestionKind : std::uint8_t { kNone, kCards, kOption, kActor };

/// What the fight has stopped to ask. `Command::Answer` takes a place in the list of its kind.
struct Question {
  QuestionKind kind = QuestionKind::kNone;
  const Effect* effect = nullptr;
  /// Who asks: the user, its action, and the card or status that the effect is written on.
  ActorId asker;
  const Action* action = nullptr;
  Card card;
  StatusId status;

  int left = 1;           ///< Cards still to be picked.
  int picked = 0;         ///< The first so many of `cards` have been picked already.
  bool optional = false;  ///< `Command::Done` is legal.
  StaticVector<int, kMaxOptions> options;  ///< Places in `effect->flow.options`.
  StaticVector<ActorId, kMaxActors> actors;
  StaticVector<Card, kMaxCardsInFight> cards;  ///< It stays last, since `CopyUsed` stops here.

  /// How many things are offered.
  int size() const { return options.size() + actors.size() + cards.size(); }

  friend bool operator==(const Question&, const Question&) = default;
};

/// The least answer: as few cards as may be, and the first of anything.
inline Command DefaultAnswer(const Question& question) {
  return question.optional ? Command::Done() : Command::Answer(question.picked);
}

/// What became of one question.
struct Reply {
  static constexpr int kOpen = -2;
  static constexpr int kDone = -1;

  int index = kOpen;
  std::optional<Seed> resampled;  ///< By `ResampleHidden`, while it was open.
};

}  // namespace tickclash
