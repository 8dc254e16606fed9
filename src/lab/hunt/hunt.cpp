#include "lab/hunt/hunt.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "lab/hunt/grounds.hpp"

namespace tickclash::lab {
namespace {

constexpr int kGenerations = 4;
/// Of each scheme's leads, how many the next generation varies.
constexpr std::size_t kParents = 24;
/// Shrinking is slow, and one broken card makes very many leads work.
constexpr std::size_t kFollowedUp = 16;
constexpr int kSeedsToConfirm = 4;
constexpr int kSuccessesToConfirm = 3;

struct Tried {
  Lead lead;
  double nearness = 0;
  bool worked = false;
};

/// A lead that was confirmed and shrunk.
struct Shrunk {
  bool confirmed = false;
  Exploit exploit = Exploit::kStaggerLock;
  Lead lead;
  Seed seed = 0;
  std::vector<CardId> deck;
  std::vector<Command> commands;

  void Fields(auto& visit) { visit(confirmed, exploit, lead, seed, deck, commands); }
};

class Hunter {
 public:
  Hunter(Runner& runner, const Game& game, const HuntSpec& spec)
      : runner_(runner),
        content_(game.content),
        spec_(spec),
        appraisal_(game.content),
        grounds_(game, spec),
        random_(DeriveSeed(spec.seed, HashText("hunt"))) {}

  HuntResult Run() {
    for (int generation = 0; generation < kGenerations; ++generation) {
      // Half of the tries go to the first, which has to cover the ground.
      const std::int64_t left = spec_.tries - result_.tried;
      const std::int64_t count =
          generation == 0 ? (left + 1) / 2 : left / (kGenerations - generation);
      Try(Breed(count, generation == 0));
      FollowUp();
    }
    return std::move(result_);
  }

 private:
  std::vector<Lead> Breed(std::int64_t count, bool first) {
    std::vector<Lead> leads;
    if (first) leads = grounds_.ObviousLeads(random_);
    leads.resize(std::min<std::size_t>(leads.size(), count));
    std::erase_if(best_, [&](const Tried& tried) { return IsExplained(tried.lead); });
    while (std::ssize(leads) < count) {
      const int parents = static_cast<int>(best_.size());
      const bool fresh = parents == 0 || random_.Below(4) == 0;
      leads.push_back(fresh ? grounds_.RandomLead(random_)
                            : grounds_.Vary(best_[random_.Below(parents)].lead, random_));
    }
    return leads;
  }

  void Try(const std::vector<Lead>& leads) {
    const Seed seed = random_.Next();
    runner_.Each(
        {"decks", std::ssize(leads)},
        [&](std::int64_t at) {
          const Lead& lead = leads[at];
          const Attempt attempt =
              TryScheme(appraisal_, grounds_.SetUp(lead), lead.scheme, DeriveSeed(seed, at));
          return Tried{lead, attempt.nearness, attempt.worked};
        },
        [&](std::int64_t, const Tried& tried) {
          ++result_.tried;
          if (tried.worked) worked_.push_back(tried.lead);
          if (tried.nearness > 0) best_.push_back(tried);
        });
    std::stable_sort(best_.begin(), best_.end(),
                     [](const Tried& a, const Tried& b) { return a.nearness > b.nearness; });
    std::array<std::size_t, kSchemeCount> kept{};
    std::erase_if(best_, [&](const Tried& tried) {
      return ++kept[static_cast<int>(tried.lead.scheme)] > kParents;
    });
  }

  CardId Plain(CardId card) const {
    return content_.cards[card].upgrade_of ? content_.cards[card].upgrade_of : card;
  }

  /// Whether it has every card, or with none the enemy, that makes an earlier find work.
  bool IsExplained(const Lead& lead) const {
    return std::any_of(found_.begin(), found_.end(), [&](const Lead& known) {
      if (known.scheme != lead.scheme) return false;
      if (known.added.empty()) return known.foe == lead.foe;
      return std::all_of(known.added.begin(), known.added.end(), [&](CardId needed) {
        return std::any_of(lead.added.begin(), lead.added.end(),
                           [&](CardId card) { return Plain(card) == Plain(needed); });
      });
    });
  }

  void FollowUp() {
    constexpr int kRounds = 3;
    for (int round = 0; round < kRounds; ++round) {
      std::erase_if(worked_, [&](const Lead& lead) { return IsExplained(lead); });
      random_.Shuffle(std::span(worked_));
      const auto count = static_cast<std::int64_t>(std::min(worked_.size(), kFollowedUp));
      const Seed seed = random_.Next();
      runner_.Each(
          {"finds", count},
          [&](std::int64_t at) { return Shrink(worked_[at], DeriveSeed(seed, at)); },
          [&](std::int64_t, const Shrunk& shrunk) {
            if (shrunk.confirmed && !IsExplained(shrunk.lead)) Keep(shrunk);
          });
      worked_.erase(worked_.begin(), worked_.begin() + count);
    }
  }

  /// Whether it works on most seeds. If so, `shrunk` takes one of those fights.
  bool Confirm(const FightSetup& setup, Seed seed, Shrunk& shrunk) const {
    int successes = 0;
    for (int tried = 0; tried - successes <= kSeedsToConfirm - kSuccessesToConfirm; ++tried) {
      Attempt attempt = TryScheme(appraisal_, setup, shrunk.lead.scheme, DeriveSeed(seed, tried));
      if (!attempt.worked || ++successes < kSuccessesToConfirm) continue;
      shrunk = {true,
                attempt.exploit,
                shrunk.lead,
                DeriveSeed(seed, tried),
                setup.player.deck,
                std::move(attempt.commands)};
      return true;
    }
    return false;
  }

  Shrunk Shrink(const Lead& lead, Seed seed) const {
    Shrunk shrunk{.lead = lead};
    if (!Confirm(grounds_.SetUp(lead), seed, shrunk)) return shrunk;
    for (int at = lead.added.size() - 1; at >= 0; --at) {
      Lead fewer = shrunk.lead;
      fewer.added.erase(at);
      if (Confirm(grounds_.SetUp(fewer), seed, shrunk)) shrunk.lead = fewer;
    }
    // A thinner deck makes every exploit easier, so what is needed was settled with the whole one.
    const Exploit exploit = shrunk.exploit;
    FightSetup setup = grounds_.SetUp(shrunk.lead);
    for (auto at = std::ssize(shrunk.deck) - shrunk.lead.added.size() - 1; at >= 0; --at) {
      setup.player.deck = shrunk.deck;
      setup.player.deck.erase(setup.player.deck.begin() + at);
      Shrunk thinner = shrunk;
      if (Confirm(setup, seed, thinner) && thinner.exploit == exploit) shrunk = std::move(thinner);
    }
    return shrunk;
  }

  void Keep(const Shrunk& shrunk) {
    const Lead& lead = shrunk.lead;
    found_.push_back(lead);
    Find find{shrunk.exploit,
              grounds_.StartName(lead),
              grounds_.FoeName(lead),
              {lead.added.begin(), lead.added.end()}};
    std::sort(find.added.begin(), find.added.end());
    find.fight = {fmt::format("{}_{}", Word(find.exploit), found_.size()), Describe(content_, find),
                  grounds_.SetUp(lead), shrunk.seed, shrunk.commands};
    find.fight.setup.player.deck = shrunk.deck;
    result_.finds.push_back(std::move(find));
  }

  Runner& runner_;
  const Content& content_;
  const HuntSpec& spec_;
  bots::Appraisal appraisal_;
  Grounds grounds_;
  Random random_;
  std::vector<Tried> best_;
  std::vector<Lead> worked_;
  std::vector<Lead> found_;
  HuntResult result_;
};

}  // namespace

std::string_view Word(Exploit exploit) {
  constexpr std::array<std::string_view, 4> kWords{"stagger_lock", "delay_lock", "instant_loop",
                                                   "heal_stall"};
  return kWords[static_cast<int>(exploit)];
}

HuntResult Hunt(Runner& runner, const Game& game, const HuntSpec& spec) {
  return Hunter(runner, game, spec).Run();
}

std::string Describe(const Content& content, const Find& find) {
  constexpr std::array<std::string_view, 4> kNames{"A stagger-lock", "A delay-lock",
                                                   "An instant loop", "Heal-stalling"};
  std::string added;
  for (const CardId card : find.added)
    added += (added.empty() ? " plus " : ", ") + content.cards[card].id;
  return fmt::format("{} against {}, with the deck of {}{}.",
                     kNames[static_cast<int>(find.exploit)], find.enemy, find.start,
                     added.empty() ? " alone" : added);
}

}  // namespace tickclash::lab
