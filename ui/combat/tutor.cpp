#include "ui/combat/tutor.hpp"

#include <utility>

#include "combat/queries.hpp"
#include "ui/app/app.hpp"
#include "ui/combat/tips.hpp"
#include "ui/combat/wording.hpp"

namespace tickclash::ui::combat {
namespace {

std::vector<Tip> TermsOnShow(const FightFrame& frame, std::vector<Tip> terms) {
  for (const Actor* actor : LivingActors(frame.fight)) {
    if (actor->poise > 0) terms.push_back(PoiseTip(frame, *actor));
    if (actor->shields > 0) terms.push_back(ShieldTip(*actor));
    if (actor->turn.shaken) terms.push_back(ShakenTip());
    if (std::optional<Tip> gap = LevelGapTip(frame, *actor)) terms.push_back(std::move(*gap));
    for (const ActiveStatus status : StatusesOf(frame.fight, *actor)) {
      const bool worn = std::ranges::find(frame.look.worn, status.id()) != frame.look.worn.end();
      if (worn || frame.content.statuses[status.id()].kind == StatusKind::kHidden) continue;
      terms.push_back(StatusTip(frame, *actor, status));
    }
    const Span* span = actor->IsPlayer() ? nullptr : frame.outlook.CurrentSpan(actor->id);
    if (span == nullptr) continue;
    for (Tip& tip : SpanTips(frame, *span)) terms.push_back(std::move(tip));
  }
  for (const Lane& lane : frame.outlook.timeline().lanes) {
    for (const Mark& mark : lane.marks) terms.push_back(MarkTerm(mark.kind));
  }
  std::erase_if(terms, [](const Tip& tip) { return tip.term.empty(); });
  return terms;
}

}  // namespace

void Tutor::Teach(const FightFrame& frame, Rect room, const HandView& hand) {
  constexpr std::size_t kMostAtOnce = 2;
  for (const ShownTip& shown : frame.ui.shown_tips()) {
    if (!shown.term.empty()) read_.insert(shown.term);
  }
  if (!frame.paused) return;
  if (std::exchange(version_, frame.version) != frame.version)
    terms_ = TermsOnShow(frame, hand.Terms());
  frame.ui.OfferTips(terms_);
  if (!frame.choosing || !frame.teaching || frame.asking || frame.chooser.held() ||
      frame.ui.has_tooltip())
    return;
  std::vector<Tip> lessons;
  for (const Tip& tip : terms_) {
    const bool known = frame.ui.app().settings().explained.contains(tip.term) ||
                       std::ranges::find(lessons, tip.term, &Tip::term) != lessons.end();
    if (known || lessons.size() == kMostAtOnce) continue;
    lessons.push_back(tip);
    lessons.back().title = "New: " + tip.title;
  }
  frame.ui.Tooltip({room.Right(), room.y + 8, 1, 100}, std::move(lessons), Ui::TipNeed::kIfRoom);
}

void Tutor::NoteDecision(App& app) { app.NoteExplained(std::exchange(read_, {})); }

}  // namespace tickclash::ui::combat
