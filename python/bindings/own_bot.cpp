#include "bindings/own_bot.hpp"

#include <algorithm>

namespace tickclash::python {
namespace {

/// Leaves the mind's stream where it is, in case the built-in bot has to choose after all.
Seed SeedOfView(const bots::Mind& mind) {
  constexpr std::uint64_t kViewPurpose = HashText("view");
  return DeriveSeed(Random(mind.random).Next(), kViewPurpose);
}

template <class Manager>
std::shared_ptr<const Manager> ViewOf(const Manager& real, Seed seed) {
  const auto view = std::make_shared<Manager>(real);
  view->ResampleHidden(seed);
  return view;
}

nb::object MethodOf(nb::handle player, const char* name) {
  nb::object method = nb::getattr(player, name);
  return method.is_none() ? nb::object() : method;
}

bool TakesCard(const RunManager& run, RunCommand command) {
  return command.kind == RunCommand::Kind::kTake &&
         !run.state().offers[command.index].cards.empty();
}

}  // namespace

OwnPolicy::OwnPolicy(nb::handle player, const SharedWorld& world, Caller call)
    : fight_(MethodOf(player, "fight")),
      draft_(MethodOf(player, "draft")),
      between_fights_(MethodOf(player, "between_fights")),
      world_(world),
      call_(std::move(call)) {}

template <class Position>
std::optional<std::size_t> OwnPolicy::Ask(nb::handle function, const Position& view, Seed seed,
                                          std::optional<int> offer) const {
  std::optional<std::size_t> place;
  call_([&] {
    const nb::object position = nb::cast(view, nb::rv_policy::copy);
    const nb::object number = nb::int_(seed);
    const nb::object answer =
        offer ? Call(function, {position, number, offer}) : Call(function, {position, number});
    if (!answer.is_none()) place = nb::cast<std::size_t>(answer);
  });
  return place;
}

Command OwnPolicy::ChooseInFight(const CombatManager& fight, bots::Mind& mind) const {
  if (fight_.is_valid()) {
    const Seed seed = SeedOfView(mind);
    if (const auto place = Ask(fight_, FightPosition{world_, ViewOf(fight, seed)}, seed)) {
      mind.random.Next();
      return LegalCommands(fight).at(*place);
    }
  }
  return bots::PolicyOf(mind.spec.kind).ChooseInFight(fight, mind);
}

RunCommand OwnPolicy::ChooseInRun(const RunManager& run, bots::Mind& mind) const {
  const std::vector<RunCommand> legal = run.LegalCommands();
  if (draft_.is_valid() &&
      std::ranges::any_of(legal, [&](RunCommand command) { return TakesCard(run, command); })) {
    return ChooseAtReward(run, mind);
  }
  if (between_fights_.is_valid()) {
    const Seed seed = SeedOfView(mind);
    if (const auto place = Ask(between_fights_, RunPosition{world_, ViewOf(run, seed)}, seed)) {
      mind.random.Next();
      return legal.at(*place);
    }
  }
  return bots::PolicyOf(mind.spec.kind).ChooseInRun(run, mind);
}

RunCommand OwnPolicy::ChooseAtReward(const RunManager& run, bots::Mind& mind) const {
  // Relics and items come first, so that cards that were declined are not asked about again.
  const Draft usual = std::exchange(mind.spec.draft, Draft::kNone);
  const RunCommand other = bots::PolicyOf(mind.spec.kind).ChooseInRun(run, mind);
  mind.spec.draft = usual;
  if (other.kind != RunCommand::Kind::kContinue && !TakesCard(run, other)) return other;
  for (int offer = 0; offer < std::ssize(run.state().offers); ++offer) {
    const std::vector<CardId>& cards = run.state().offers[offer].cards;
    if (cards.empty()) continue;
    const Seed seed = SeedOfView(mind);
    mind.random.Next();
    const auto place = Ask(draft_, RunPosition{world_, ViewOf(run, seed)}, seed, offer);
    if (place) return RunCommand::Take(offer, static_cast<int>(*place));
  }
  return other;
}

}  // namespace tickclash::python
