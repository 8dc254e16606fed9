#pragma once

#include <cstdint>
#include <string_view>

#include "combat/command.hpp"

namespace tickclash {

/// What the run is waiting for, and the commands that answer it.
enum class Phase : std::uint8_t {
  kMap,       ///< Travel.
  kDeploy,    ///< Deploy. Only if a living companion has room in the coming fight.
  kFight,     ///< Fight.
  kReward,    ///< Take, or Continue to decline the rest. After fights, at treasure, from effects.
  kPickCard,  ///< PickCard, for the first of `picks`; Continue if that is optional.
  kEvent,     ///< Choose; Continue once the choice is made, or if none is legal.
  kRest,      ///< Choose; Continue, also without choosing.
  kShop,      ///< Buy, BuyRemoval, Continue.
  kArena,     ///< Tamper, at most once; then Bet or Watch, once; Continue, at any time.
  kOver,
  kChoose,  ///< Choose, for the first of `choices`.
};

/// One whole decision of the player's. No legal command undoes another, so any way of choosing
/// among them comes to an end.
struct RunCommand {
  enum class Kind : std::uint8_t {
    kContinue,
    kTravel,
    kDeploy,
    kFight,
    kTake,
    kPickCard,
    kChoose,
    kBuy,
    kBuyRemoval,
    kBet,
    kWatch,
    kDiscardItem,
    kTamper,
  };

  Kind kind = Kind::kContinue;
  int index = 0;
  int item = 0;
  Command fight;

  static constexpr RunCommand Continue() { return {}; }
  /// To this place on the next floor.
  static constexpr RunCommand Travel(int place) { return {Kind::kTravel, place}; }
  /// Bit N deploys `roster[N]`. The fight then begins.
  static constexpr RunCommand Deploy(int mask) { return {Kind::kDeploy, mask}; }
  static constexpr RunCommand Fight(Command command) { return {Kind::kFight, 0, 0, command}; }
  static constexpr RunCommand Take(int offer, int item) { return {Kind::kTake, offer, item}; }
  /// A place in the deck, here and in `BuyRemoval`.
  static constexpr RunCommand PickCard(int card) { return {Kind::kPickCard, card}; }
  /// `OptionView::index`, or `ChoiceView::index`.
  static constexpr RunCommand Choose(int option) { return {Kind::kChoose, option}; }
  static constexpr RunCommand Buy(int ware) { return {Kind::kBuy, ware}; }
  static constexpr RunCommand BuyRemoval(int card) { return {Kind::kBuyRemoval, card}; }
  /// A place in the bout's line-up, and one in `arena.wager.stakes`.
  static constexpr RunCommand Bet(int bot, int stake) { return {Kind::kBet, bot, stake}; }
  static constexpr RunCommand Watch() { return {Kind::kWatch}; }
  /// A place in the bout's line-up, and one in `arena.wager.tampers`.
  static constexpr RunCommand Tamper(int bot, int tamper) { return {Kind::kTamper, bot, tamper}; }
  /// A place among the items. It is legal in every phase but a fight.
  static constexpr RunCommand DiscardItem(int item) { return {Kind::kDiscardItem, item}; }

  friend constexpr bool operator==(RunCommand, RunCommand) = default;
};

/// Why a command is not legal.
enum class RunRefusal : std::uint8_t {
  kNone,
  kWrongPhase,
  kNoSuchThing,
  kNoPath,
  kIllegalInFight,  ///< `CheckCommand` says why.
  kFallen,
  kTooManyDeployed,
  kNotEnoughGold,
  kNotEnoughHealth,
  kRequirementUnmet,
  kNoSuitableCard,
  kNoSuitableRelic,
  kDeckFull,
  kRosterFull,
  kNothingToGain,
  kSoldOut,
  kItemsFull,
  kNoSuitableItem,
  kNoChange,
  kTamperedAlready,
};

/// A short phrase for the player: "not enough gold".
std::string_view Explain(RunRefusal refusal);

}  // namespace tickclash
