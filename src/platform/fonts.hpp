#pragma once

#include <memory>
#include <optional>
#include <string>
#include <string_view>

/// The target `tickclash::fonts`, which only the window needs.
namespace tickclash::platform {

/// The path of the font with this file name ("Inter-Regular.otf"), from among those installed with
/// the game or else the system's.
std::optional<std::string> FindFont(std::string_view file_name);

/// The system's fonts, in the order in which it would fall back on them.
class SystemFonts {
 public:
  SystemFonts();
  ~SystemFonts();

  /// The path of the first that has this letter, as an outline in one colour.
  std::optional<std::string> FindWithLetter(char32_t letter) const;

 private:
  struct List;
  std::unique_ptr<List> list_;
};

}  // namespace tickclash::platform
