#include "io/save/script_format.hpp"

#include <fmt/format.h>

#include "defs/run/vocabulary.hpp"
#include "defs/run/walk.hpp"

namespace tickclash::io::save {
namespace {

struct EffectAddress {
  std::string owner;
  int number = 0;
  RunVerb verb = RunVerb::kHeal;

  friend bool operator==(const EffectAddress&, const EffectAddress&) = default;
};

template <class Visit>
void ForEachAddress(const Game& game, const Visit& visit) {
  EffectAddress address;
  ForEachRunEffect(game, [&](const std::string& owner, const RunEffect& effect) {
    address = {owner, owner == address.owner ? address.number + 1 : 1, effect.verb};
    visit(address, effect);
  });
}

void AsTaskKind(Archive& archive, RunTask::Kind& kind) {
  constexpr std::array<std::string_view, 3> kWords = {"judge", "perform", "count"};
  AsWordOf(archive, kind, kWords);
}

}  // namespace

void AsRunEffect(Archive& archive, const Game& game, const RunEffect*& effect) {
  EffectAddress saved;
  if (!archive.reading()) {
    ForEachAddress(game, [&](const EffectAddress& address, const RunEffect& each) {
      if (&each == effect && saved.number == 0) saved = address;
    });
  }
  archive.Key("of", saved.owner, AsText);
  archive.Key("number", saved.number, AsNumber(1));
  archive.Key("action", saved.verb, AsKeyword<RunVerb>);
  if (!archive.reading()) return;
  ForEachAddress(game, [&](const EffectAddress& address, const RunEffect& each) {
    if (address == saved) effect = &each;
  });
  if (effect == nullptr)
    archive.Missing("effect",
                    fmt::format("{} {} of {}", NameOf(saved.verb), saved.number, saved.owner));
}

void AsScript(Archive& archive, const Game& game, RunScript& script) {
  const Content& content = game.content;
  archive.Optional("tasks", script.tasks, AsList([&](Archive& item, RunTask& task) {
                     AsRunEffect(item, game, task.effect);
                     item.Optional("step", task.kind, AsTaskKind);
                     item.Optional("times", task.number, AsNumber());
                     item.Optional("bonus", task.bonus, AsNumber(-kMaxValue));
                   }));
  archive.Optional("vars", script.vars, AsList([&](Archive& item, std::pair<VarId, int>& var) {
                     item.Key("var", var.first, AsId(content.vars, "variable"));
                     item.Key("value", var.second, AsNumber(-kMaxValue));
                   }));
  archive.Optional("done", script.done, AsNumber());
  archive.Optional("amount", script.event.amount, AsNumber());
  // Only a card of the deck can still be picked, and it is known by its place.
  archive.Optional("place", script.event.place, AsNumber(0, kMaxDeck - 1), kNoPlace);
}

}  // namespace tickclash::io::save
