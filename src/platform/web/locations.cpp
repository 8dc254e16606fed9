#include "platform/locations.hpp"

// web/src/engine.ts lays out these folders, in memory.
namespace tickclash::platform {

std::string ExecutablePath() { return "/tickclash/tickclash"; }
std::string BasePackFolder() { return "/tickclash"; }
std::string BundledFontFolder() { return "/tickclash/fonts"; }
std::string UserDataFolder() { return "/data"; }
std::string UserCacheFolder() { return "/cache"; }

}  // namespace tickclash::platform
