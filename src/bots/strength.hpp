#pragma once

#include <span>
#include <string>
#include <vector>

#include "bots/lore.hpp"
#include "run/run_state.hpp"

namespace tickclash::bots {

/// How much a run has of one thing.
struct Term {
  std::int32_t index;
  float amount;
};
/// In order of index, each once.
using Terms = std::vector<Term>;

/// Two cards or relics that are worth more, or less, together than apart.
struct Synergy {
  int a = 0;  ///< Terms, the lower first.
  int b = 0;
  double weight = 0;
};

/// How well a run is equipped for fights: a learned sum over what it has, over pairs of that, and
/// over its cards' kin, which are the cards that share a tag. One more of it divides what a fight
/// costs by e.
class Strength {
 public:
  Strength(const Game& game, const Lore& lore);

  /// Items, and blessings that run out, are spread over `fights` fights, in which more kin turn up.
  Terms TermsOf(const RunState& run, int fights = 1) const;
  double Of(const Terms& terms) const;
  /// The synergies of what the run has with what its build could still find.
  double Prospects(const Terms& terms, Build build) const;

  int size() const { return static_cast<int>(labels_.size()); }
  /// An upgraded card has a term for what it adds to its card's.
  int TermOf(CardId card) const { return first_card_ + card.index; }
  int TermOf(RelicId relic) const { return first_relic_ + relic.index; }
  /// Whether it is a card's or a relic's own term.
  bool CanPair(int term) const { return labels_[term].pairs; }
  /// Whether it is of an upgrade, or of further copies of a card.
  bool IsDetail(int term) const { return labels_[term].is_detail; }
  /// Whether it is of what a card, or any card of a tag, gains from its kin.
  bool IsOfKin(int term) const { return term >= first_kin_; }
  /// Of a term that can pair, one of these two.
  CardId CardOf(int term) const {
    return term < first_copies_ ? CardId::At(term - first_card_) : CardId{};
  }
  RelicId RelicOf(int term) const {
    return CardOf(term) ? RelicId{} : RelicId::At(term - first_relic_);
  }
  /// The entry that a term is about, as in "card strike"; empty for a term that many share.
  const std::string& SubjectOf(int term) const { return labels_[term].subject; }
  double PerLevel() const;

  const std::vector<double>& weights() const { return weights_; }
  const std::vector<Synergy>& synergies() const { return synergies_; }
  void Set(std::vector<double> weights, std::vector<Synergy> synergies);

  void Save(Lore& lore) const;

 private:
  struct Label {
    std::string subject;
    std::string name;
    bool pairs = false;
    bool is_detail = false;
  };

  void LayOutTerms();
  void AddDeck(const RunState& run, Terms& terms) const;
  void AddKin(const RunState& run, int fights, Terms& terms) const;
  void AddCompany(const RunState& run, Terms& terms) const;
  bool CanFind(int term, Build build) const;

  const Game* game_;
  std::vector<Label> labels_;
  int first_card_ = 0;
  int first_copies_ = 0;
  int first_relic_ = 0;
  int first_status_ = 0;
  int first_actor_ = 0;
  int first_kin_ = 0;
  int first_tag_ = 0;
  std::vector<double> weights_;
  std::vector<Synergy> synergies_;
  std::vector<std::vector<Term>>
      partners_;  ///< By term: the other of each synergy, and its weight.
};

/// Null if it is not among them.
const Term* FindTerm(std::span<const Term> terms, int index);

}  // namespace tickclash::bots
