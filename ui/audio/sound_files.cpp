#include <array>

#include "ui/audio/speaker.hpp"

namespace tickclash::ui {
namespace {

constexpr std::array kSoundNames{
    "tick",       "tock",       "card_draw", "card_select", "card_play", "shuffle", "hit",
    "heavy_hit",  "hurt",       "block",     "blocked",     "miss",      "crit",    "clash",
    "stagger",    "death",      "heal",      "buff",        "debuff",    "summon",  "boss_entrance",
    "boss_phase", "boss_death", "act",       "victory",     "defeat",    "gold",    "reward",
    "step",       "hover",      "click",     "refuse"};
static_assert(kSoundNames.size() == kSoundCount);

}  // namespace

std::string SoundFile(Sound sound) {
  return std::string(kSoundNames[static_cast<int>(sound)]) + ".ogg";
}

}  // namespace tickclash::ui
