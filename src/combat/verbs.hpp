#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string_view>

#include "combat/deck.hpp"
#include "defs/vocabulary.hpp"

// What every file in `combat/actions` declares, and the table that the build makes of them all.

namespace tickclash {

struct FightState;
namespace engine {
struct Act;
}

/// What an action works on.
enum class Object : std::uint8_t {
  kActor,      ///< Its target, who must be alive.
  kCharacter,  ///< The same, but it does nothing to the player.
  kUnderWay,   ///< The action that its target has under way, which its user's own no longer is.
  kFight,      ///< Nobody, so that even the dead can use it.
  kCards,      ///< Cards that the selector picks; `value` is how many.
  kCardsBy,    ///< The same, but `value` is by how much they change, and `cards` how many.
  kEffects,    ///< Other effects. It is written without `action`, by the key of its name.
};

/// The values with which an action does anything.
enum class Values : std::uint8_t { kPositive, kNotZero, kAny };

/// A key that no other action takes. `Effect::Own` reads it.
struct OwnKey {
  std::string_view name;
  std::string_view help;
  /// What it may be, separated by spaces, the default first. Without any, it is an expression.
  std::string_view words;
};

struct VerbInfo {
  std::string_view name;
  std::string_view help;
  Object object = Object::kActor;
  Values values = Values::kPositive;
  /// Which members of Effect it takes beyond those of every effect and of the selector.
  VerbKeys keys;
  std::optional<OwnKey> own_key;
  std::optional<Verb> verb;  ///< If `Verb` lists it.
  /// Whether it would do anything to this card. Without it, any card will do.
  bool (*suits)(const FightState&, const Effect&, Card) = nullptr;

  constexpr bool PicksCards() const {
    return object == Object::kCards || object == Object::kCardsBy;
  }
};

struct VerbDef : VerbInfo {
  /// Returns how much it really did, which `as` keeps.
  int (*perform)(const engine::Act&) = nullptr;
  /// Its rules text, with the gaps that `text/template.hpp` explains.
  std::string_view (*sentence)(const Effect&) = nullptr;
};

/// By `Verb`.
std::span<const VerbDef> Verbs();

inline const VerbDef& DefOf(Verb verb) { return Verbs()[static_cast<int>(verb)]; }

std::optional<Verb> FindVerb(std::string_view name);

}  // namespace tickclash
