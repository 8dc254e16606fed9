#pragma once

#include <string>
#include <vector>

#include "bots/lore.hpp"
#include "bots/network.hpp"
#include "bots/profiles.hpp"
#include "bots/yield.hpp"

namespace tickclash::bots {

// The network has these rows for each card, status, actor and move.
enum class CardRow : std::uint8_t { kInDeck, kInHand, kLater, kCount };
enum class StatusRow : std::uint8_t {
  kOwn,
  kOwnAmount,
  kFoes,
  kFoesAmount,
  kFriends,
  kLater,
  kCount
};
enum class ActorRow : std::uint8_t { kFoe, kFriend, kCount };
enum class MoveRow : std::uint8_t { kUnderWay, kNext, kCount };

/// And this many for the numbers of the player's side, and again for those of a foe.
inline constexpr int kPlainRows = 48;

/// What the bots know of fights with one content. It is safe to share.
class Appraisal {
 public:
  Appraisal(const Content& content, const Lore& lore);
  /// With what the content comes with.
  explicit Appraisal(const Content& content) : Appraisal(content, ReadLore(content.learned)) {}

  const Content& content() const { return *content_; }
  /// The damage of a middling card, in which the network counts health.
  float unit() const { return unit_; }

  const CardProfile& Of(CardId card) const { return cards_[card.index]; }
  const ActorProfile& Of(ActorDefId actor) const { return actors_[actor.index]; }

  // An upgrade shares the rows of its card, and a variant those of its kind.
  int RowOf(CardId card, CardRow row) const {
    return card_rows_[card.index] + static_cast<int>(row);
  }
  int RowOf(StatusId status, StatusRow row) const {
    return status_rows_[status.index] + static_cast<int>(row);
  }
  int RowOf(ActorDefId actor, ActorRow row) const {
    return actor_rows_[actor.index] + static_cast<int>(row);
  }
  int RowOf(ActorDefId actor, int move, MoveRow row) const {
    return move_rows_[actor.index][move] + static_cast<int>(row);
  }
  /// Of an effect that this card has set for later, or without a card, this status.
  int RowOfLater(CardId card, StatusId status) const {
    return card ? RowOf(card, CardRow::kLater) : RowOf(status, StatusRow::kLater);
  }
  /// The entry that a row is about, as in "card strike"; empty if it is about fights in general.
  const std::string& SubjectOf(int row) const { return labels_[row].subject; }

  const Network& network() const { return network_; }
  Network& network() { return network_; }

  const Yield& YieldOf(int row) const { return yields_[row]; }
  Yield& YieldOf(int row) { return yields_[row]; }

  void Save(Lore& lore) const;

 private:
  struct Label {
    std::string subject;
    std::string name;  ///< In the lore.
  };

  /// Returns the first of them.
  int AddRows(const std::string& subject, const std::string& part, int count);
  void LayOutRows();
  void RecallYields(const Lore& lore);

  const Content* content_;
  std::vector<CardProfile> cards_;
  std::vector<ActorProfile> actors_;
  float unit_;
  std::vector<Label> labels_;
  std::map<std::string, int> first_rows_;
  std::vector<int> card_rows_;
  std::vector<int> status_rows_;
  std::vector<int> actor_rows_;
  std::vector<std::vector<int>> move_rows_;
  Network network_;
  std::vector<Yield> yields_;
};

/// As the lore names an entry: "card strike". An upgrade counts as its card.
std::string SubjectOf(const Content& content, CardId card);

}  // namespace tickclash::bots
