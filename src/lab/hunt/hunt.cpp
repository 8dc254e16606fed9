#include "lab/hunt/hunt.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "defs/plain_card.hpp"
#include "lab/hunt/shrink.hpp"

namespace tickclash::lab {
namespace {

constexpr int kGenerations = 4;
/// Of each scheme's leads, how many the next generation varies.
constexpr std::size_t kParents = 24;
/// Spinning is so quick that this many pairs are swept for each try.
constexpr std::size_t kPairsPerTry = 40;
/// One broken card makes very many leads work, so few are shrunk at a time.
constexpr std::size_t kFollowedUp = 8;
constexpr int kRoundsAfterSweep = 40;
constexpr int kRoundsAfterGeneration = 6;

struct Tried {
  Lead lead;
  double nearness = 0;
  bool worked = false;
  std::uint16_t limits_met = 0;
};

class Hunter {
 public:
  Hunter(Runner& runner, const Game& game, const HuntSpec& spec)
      : runner_(runner),
        content_(game.content),
        spec_(spec),
        grounds_(game, spec),
        random_(DeriveSeed(spec.seed, HashText("hunt"))) {}

  HuntResult Run() {
    // More than once, since the starter cards that are left may be in the way.
    constexpr std::array kSpins{Scheme::kSpin, Scheme::kSpin, Scheme::kSpin};
    Sweep(grounds_.Singles(kSpins, random_));
    Sweep(grounds_.Pairs(kPairsPerTry * spec_.tries, random_));
    for (int generation = 0; generation < kGenerations; ++generation) {
      // Half of the tries go to the first, which has to cover the ground.
      const std::int64_t left = spec_.tries - result_.tried;
      const std::int64_t count =
          generation == 0 ? (left + 1) / 2 : left / (kGenerations - generation);
      Try("decks", Breed(count, generation == 0), result_.tried);
      FollowUp(kRoundsAfterGeneration);
    }
    return std::move(result_);
  }

 private:
  void Sweep(std::vector<Lead> leads) {
    std::erase_if(leads, [&](const Lead& lead) { return IsExplained(lead); });
    Try("decks swept", leads, result_.swept);
    FollowUp(kRoundsAfterSweep);
  }

  std::vector<Lead> Breed(std::int64_t count, bool first) {
    std::vector<Lead> leads;
    if (first) leads = grounds_.Singles(std::array{Scheme::kLock, Scheme::kHeal}, random_);
    leads.resize(std::min<std::size_t>(leads.size(), count));
    std::erase_if(best_, [&](const Tried& tried) { return IsExplained(tried.lead); });
    while (std::ssize(leads) < count) {
      const int parents = first ? 0 : static_cast<int>(best_.size());
      const bool fresh = parents == 0 || random_.Below(4) == 0;
      leads.push_back(fresh ? grounds_.RandomLead(random_)
                            : grounds_.Vary(best_[random_.Below(parents)].lead, random_));
    }
    return leads;
  }

  void Try(const std::string& label, const std::vector<Lead>& leads, std::int64_t& count) {
    const Seed seed = random_.Next();
    runner_.Each(
        {label, std::ssize(leads)},
        [&](std::int64_t at) {
          const Attempt attempt =
              TryScheme(content_, grounds_.PlotOf(leads[at]), DeriveSeed(seed, at));
          return Tried{leads[at], attempt.nearness, attempt.worked, attempt.limits_met};
        },
        [&](std::int64_t, const Tried& tried) {
          ++count;
          result_.limits_met |= tried.limits_met;
          if (tried.worked) worked_.push_back(tried.lead);
          if (tried.nearness > 0) best_.push_back(tried);
        });
  }

  /// Whether it has every card, or with none the enemy or deck, that makes `known` work.
  bool Includes(const Lead& lead, const Lead& known) const {
    if (known.scheme != lead.scheme) return false;
    if (known.added.empty()) {
      return lead.scheme == Scheme::kSpin ? known.start == lead.start : known.foe == lead.foe;
    }
    return std::ranges::all_of(known.added, [&](CardId needed) {
      return std::ranges::any_of(lead.added, [&](CardId card) {
        return PlainCard(content_, card) == PlainCard(content_, needed);
      });
    });
  }

  bool IsExplained(const Lead& lead) const {
    const auto includes = [&](const Lead& known) { return Includes(lead, known); };
    const bool too_thin = std::cmp_greater(lead.removed.count(), spec_.removals.value_or(kMaxDeck));
    return std::ranges::any_of(found_, includes) ||
           (too_thin && std::ranges::any_of(out_of_reach_, includes));
  }

  void FollowUp(int rounds) {
    random_.Shuffle(std::span(worked_));
    std::ranges::stable_partition(worked_,
                                  [&](const Lead& lead) { return grounds_.IsOnTrial(lead); });
    for (; rounds > 0 && !worked_.empty(); --rounds) {
      std::erase_if(worked_, [&](const Lead& lead) { return IsExplained(lead); });
      const auto count = static_cast<std::int64_t>(std::min(worked_.size(), kFollowedUp));
      const Seed seed = random_.Next();
      runner_.Each(
          {"finds", count},
          [&](std::int64_t at) {
            return Shrink(content_, grounds_, spec_, worked_[at], DeriveSeed(seed, at));
          },
          [&](std::int64_t, const Shrunk& shrunk) {
            if (!shrunk.confirmed || IsExplained(shrunk.lead)) return;
            (shrunk.in_reach ? found_ : out_of_reach_).push_back(shrunk.lead);
            if (shrunk.in_reach) Keep(shrunk);
          });
      worked_.erase(worked_.begin(), worked_.begin() + count);
    }
    KeepBest();
  }

  void KeepBest() {
    std::erase_if(best_, [&](const Tried& tried) { return IsExplained(tried.lead); });
    std::ranges::stable_sort(best_, std::greater(), &Tried::nearness);
    std::array<std::size_t, kSchemeCount> kept{};
    std::erase_if(best_, [&](const Tried& tried) {
      return ++kept[static_cast<int>(tried.lead.scheme)] > kParents;
    });
  }

  void Keep(const Shrunk& shrunk) {
    const Lead& lead = shrunk.lead;
    Find find{.exploit = shrunk.exploit,
              .start = grounds_.StartName(lead),
              .enemy = grounds_.FoeName(lead),
              .added = {lead.added.begin(), lead.added.end()},
              .thinner = lead.thinner};
    std::ranges::sort(find.added);
    if (lead.thinner) find.added.push_back(lead.thinner);
    for (std::size_t place = 0; const CardId card : grounds_.StarterDeck(lead)) {
      if (lead.removed[place++]) find.removed.push_back(card);
    }
    find.fight = {fmt::format("{}_{}", Word(find.exploit), found_.size()), Describe(content_, find),
                  grounds_.PlotOf(shrunk.shown).setup, shrunk.seed, shrunk.commands};
    result_.finds.push_back(std::move(find));
  }

  Runner& runner_;
  const Content& content_;
  const HuntSpec& spec_;
  Grounds grounds_;
  Random random_;
  std::vector<Tried> best_;
  std::vector<Lead> worked_;
  std::vector<Lead> found_;
  std::vector<Lead> out_of_reach_;
  HuntResult result_;
};

}  // namespace

std::string_view Word(Exploit exploit) {
  constexpr std::array<std::string_view, 5> kWords{"stagger_lock", "delay_lock", "instant_loop",
                                                   "heal_stall", "runaway_damage"};
  return kWords[static_cast<int>(exploit)];
}

HuntResult Hunt(Runner& runner, const Game& game, const HuntSpec& spec) {
  return Hunter(runner, game, spec).Run();
}

std::string Describe(const Content& content, const Find& find) {
  constexpr std::array<std::string_view, 5> kNames{
      "A stagger-lock", "A delay-lock", "An instant loop", "Heal-stalling", "Runaway damage"};
  std::string changes;
  for (const CardId card : find.added) {
    changes += (changes.empty() ? " plus " : ", ") + content.cards[card].id;
  }
  if (!find.removed.empty()) changes += fmt::format(", less {} of its cards", find.removed.size());
  if (find.thinner) {
    changes += fmt::format(", once {} has thinned it", content.cards[find.thinner].id);
  }
  return fmt::format("{} against {}, with the deck of {}{}.",
                     kNames[static_cast<int>(find.exploit)], find.enemy, find.start,
                     changes.empty() ? " alone" : changes);
}

}  // namespace tickclash::lab
