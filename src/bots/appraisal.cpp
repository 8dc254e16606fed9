#include "bots/appraisal.hpp"

#include <algorithm>

#include "defs/plain_card.hpp"

namespace tickclash::bots {
namespace {

constexpr const char* kUnitName = "unit";
constexpr std::string_view kYieldPrefix = "yield ";
/// The lore keeps yields in ten-thousandths.
constexpr float kYieldScale = 10'000;

int KeptYield(float amount) {
  return static_cast<int>(std::round(std::min(amount * kYieldScale, 2e9F)));
}

float MiddlingDamage(const std::vector<CardProfile>& cards) {
  std::vector<float> blows;
  for (const CardProfile& card : cards) {
    if (card.blow.base > 0) blows.push_back(card.blow.base);
  }
  std::ranges::sort(blows);
  return blows.empty() ? 10 : blows[blows.size() / 2];
}

template <class Row>
constexpr int kRowsOf = static_cast<int>(Row::kCount);

}  // namespace

std::string SubjectOf(const Content& content, CardId card) {
  const CardDef& def = content.cards[card];
  if (def.item) return "item " + content.items[def.item].id;
  return "card " + content.cards[PlainCard(content, card)].id;
}

Appraisal::Appraisal(const Content& content, const Lore& lore)
    : content_(&content), cards_(ProfileCards(content)), actors_(ProfileActors(content)) {
  const auto unit = lore.find(kUnitName);
  unit_ = std::max(1.0F, unit != lore.end() && !unit->second.empty() ? Real(unit->second[0])
                                                                     : MiddlingDamage(cards_));
  LayOutRows();
  network_.rows.resize(labels_.size());
  for (std::size_t row = 0; row < labels_.size(); ++row) {
    const auto known = lore.find(labels_[row].name);
    if (known == lore.end() || known->second.size() != Network::kWidth) continue;
    std::ranges::transform(known->second, network_.rows[row].begin(), [](int weight) {
      return static_cast<std::int16_t>(
          std::clamp(weight, -Network::kMostWeight, Network::kMostWeight));
    });
  }
  RecallYields(lore);
}

void Appraisal::RecallYields(const Lore& lore) {
  for (const Label& label : labels_) {
    Yield& yield = yields_.emplace_back();
    const auto known = lore.find(std::string(kYieldPrefix) + label.name);
    if (known == lore.end() || known->second.size() != 3) continue;
    const auto part = [&](int at) { return Real(std::max(0, known->second[at])) / kYieldScale; };
    yield = {part(0), part(1), part(2)};
  }
}

int Appraisal::AddRows(const std::string& subject, const std::string& part, int count) {
  const std::string name = "net " + subject + part;
  const auto [first, is_new] = first_rows_.emplace(name, static_cast<int>(labels_.size()));
  for (int row = 0; is_new && row < count; ++row) {
    labels_.push_back({subject, name + " " + std::to_string(row)});
  }
  return first->second;
}

void Appraisal::LayOutRows() {
  AddRows("", "plain", Network::kFirstInputRow + (2 * kPlainRows));
  for (std::size_t card = 0; card < content_->cards.size(); ++card) {
    card_rows_.push_back(
        AddRows(bots::SubjectOf(*content_, CardId::At(card)), "", kRowsOf<CardRow>));
  }
  for (const StatusDef& status : content_->statuses) {
    status_rows_.push_back(AddRows("status " + status.id, "", kRowsOf<StatusRow>));
  }
  for (const ActorDef& actor : content_->actors) {
    const std::string subject = "actor " + actor.id;
    actor_rows_.push_back(AddRows(subject, "", kRowsOf<ActorRow>));
    std::vector<int>& moves = move_rows_.emplace_back();
    for (const MoveDef& move : actor.moves) {
      moves.push_back(AddRows(subject, " move " + move.id, kRowsOf<MoveRow>));
    }
  }
}

void Appraisal::Save(Lore& lore) const {
  lore[kUnitName] = {static_cast<int>(unit_)};
  for (std::size_t row = 0; row < labels_.size(); ++row) {
    const Network::Row& weights = network_.rows[row];
    if (weights != Network::Row{}) lore[labels_[row].name].assign(weights.begin(), weights.end());
    if (const Yield& yield = yields_[row]; !yield.IsNothing()) {
      lore[std::string(kYieldPrefix) + labels_[row].name] = {
          KeptYield(yield.damage), KeptYield(yield.block), KeptYield(yield.fading)};
    }
  }
}

}  // namespace tickclash::bots
