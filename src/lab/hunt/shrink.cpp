#include "lab/hunt/shrink.hpp"

#include "defs/plain_card.hpp"

namespace tickclash::lab {
namespace {

constexpr int kSeedsToConfirm = 4;
constexpr int kSuccessesToConfirm = 3;

class Shrinker {
 public:
  Shrinker(const Content& content, const Grounds& grounds, const HuntSpec& spec, Seed seed)
      : content_(content),
        grounds_(grounds),
        spec_(spec),
        seed_(seed),
        allowed_(spec.removals.value_or(kMaxDeck)) {}

  Shrunk Run(Lead lead) {
    if (!Works(lead)) return shrunk_;
    shrunk_.confirmed = true;
    DropAdded(lead);
    const Lead thin = lead;
    PutBack(lead);
    const bool needs_thinning = lead.removed.count() > std::min<std::size_t>(1, allowed_);
    if (!needs_thinning || !ThinInFight(lead, thin)) ShowBarest(thin);
    shrunk_.lead = lead;
    shrunk_.in_reach = lead.removed.count() <= allowed_;
    return std::move(shrunk_);
  }

 private:
  /// Whether it works on most seeds, and as the same exploit. If so, that is the fight to show.
  bool Works(const Lead& lead) {
    const Plot plot = grounds_.PlotOf(lead);
    int successes = 0;
    for (int tried = 0; tried - successes <= kSeedsToConfirm - kSuccessesToConfirm; ++tried) {
      Attempt attempt = TryScheme(content_, plot, DeriveSeed(seed_, tried));
      if (!attempt.worked || (keeps_kind_ && attempt.exploit != shrunk_.exploit)) continue;
      if (++successes < kSuccessesToConfirm) continue;
      shrunk_.exploit = attempt.exploit;
      shrunk_.shown = lead;
      shrunk_.seed = DeriveSeed(seed_, tried);
      shrunk_.commands = std::move(attempt.commands);
      return true;
    }
    return false;
  }

  bool Adopt(Lead& lead, const Lead& changed) {
    if (!Works(changed)) return false;
    lead = changed;
    return true;
  }

  void DropAdded(Lead& lead) {
    for (int at = lead.added.size() - 1; at >= 0; --at) {
      Lead fewer = lead;
      fewer.added.erase(at);
      Adopt(lead, grounds_.Refilled(fewer));
    }
    for (int at = 0; at < lead.added.size(); ++at) {
      const CardId card = lead.added[at];
      Lead plainer = lead;
      std::ranges::replace(plainer.added, card, PlainCard(content_, card));
      if (plainer.added[at] != card) Adopt(lead, plainer);
    }
    keeps_kind_ = true;
  }

  void PutBack(Lead& lead) {
    Lead whole = lead;
    whole.removed.reset();
    if (lead.removed.none() || Adopt(lead, whole)) return;
    const std::vector<CardId>& starter = grounds_.StarterDeck(lead);
    std::vector<CardId> harmful;
    for (std::size_t place = 0; place < starter.size(); ++place) {
      if (!lead.removed[place] || std::ranges::count(harmful, starter[place]) > 0) continue;
      Lead more = lead;
      more.removed.reset(place);
      if (!Adopt(lead, more)) harmful.push_back(starter[place]);
    }
  }

  /// Tries one more card in place of the removals, or else of those beyond the limit.
  bool ThinInFight(Lead& lead, const Lead& thin) {
    if (lead.added.size() >= spec_.cards) return false;
    Lead bare = thin;
    bare.shed = std::exchange(bare.removed, {});
    Lead helped = bare;
    for (std::size_t place = 0; place < kMaxDeck && helped.removed.count() < allowed_; ++place) {
      helped.removed[place] = lead.removed[place];
    }
    const auto thins = [&](Lead attempt) {
      return std::ranges::any_of(grounds_.Thinners(thin), [&](CardId thinner) {
        attempt.thinner = thinner;
        return Adopt(lead, attempt);
      });
    };
    return thins(bare) || (allowed_ > 0 && lead.removed.count() > allowed_ && thins(helped));
  }

  /// The fight is easiest to follow with no card that it can do without.
  void ShowBarest(Lead lead) {
    const std::size_t size = grounds_.StarterDeck(lead).size();
    Works(lead);
    for (std::size_t place = 0; place < size; ++place) {
      Lead fewer = lead;
      fewer.removed.set(place);
      const bool any_left = fewer.removed.count() < size || !fewer.added.empty();
      if (!lead.removed[place] && any_left) Adopt(lead, fewer);
    }
  }

  const Content& content_;
  const Grounds& grounds_;
  const HuntSpec& spec_;
  Seed seed_;
  std::size_t allowed_;
  bool keeps_kind_ = false;
  Shrunk shrunk_;
};

}  // namespace

Shrunk Shrink(const Content& content, const Grounds& grounds, const HuntSpec& spec,
              const Lead& lead, Seed seed) {
  return Shrinker(content, grounds, spec, seed).Run(lead);
}

}  // namespace tickclash::lab
