#pragma once

#include <functional>
#include <map>
#include <string>
#include <string_view>
#include <vector>

namespace tickclash::bots {

/// What has been learned, as whole numbers under names such as "net card strike 0". Names let it
/// outlast a change of content: what is not named is taken to be ordinary.
using Lore = std::map<std::string, std::vector<int>, std::less<>>;

/// Empty if the text is damaged, or was written by bots that saw the game in another way.
Lore ReadLore(std::string_view json);
std::string WriteLore(const Lore& lore);

/// Keeps `value` in millionths. 0 takes no room.
void Note(Lore& lore, const std::string& name, double value);
double Recall(const Lore& lore, std::string_view name, double otherwise = 0);

}  // namespace tickclash::bots
