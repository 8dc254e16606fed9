#pragma once

#include <string>
#include <vector>

#include "ui/kit/text.hpp"
#include "ui/menus/mods/mod_choice.hpp"

namespace tickclash::ui {

/// A few words on how a mod stands: "On", "2 errors".
TextRun ModStanding(const Palette& colors, const ModChoice& choice, const io::Mod& mod);

/// Paragraphs on what a mod is and what is wrong with it, or with anything that lies in no mod.
/// `mod` may be null.
std::vector<RichText> ModParagraphs(const Palette& colors, const ModChoice& choice,
                                    const io::Mod* mod, const std::string& mods_folder);

}  // namespace tickclash::ui
