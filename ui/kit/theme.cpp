#include "ui/kit/theme.hpp"

#include <charconv>
#include <filesystem>
#include <stdexcept>

#include "io/yaml/parse.hpp"
#include "io/yaml/scalar.hpp"
#include "io/yaml/text.hpp"
#include "platform/fonts.hpp"
#include "ui/kit/raster/fonts.hpp"

namespace tickclash::ui {
namespace {

constexpr std::pair<const char*, Color Palette::*> kColorKeys[] = {
    {"ink", &Palette::ink},
    {"night", &Palette::night},
    {"slate", &Palette::slate},
    {"steel", &Palette::steel},
    {"silver", &Palette::silver},
    {"bone", &Palette::bone},
    {"brass", &Palette::brass},
    {"amber", &Palette::amber},
    {"ember", &Palette::ember},
    {"blood", &Palette::blood},
    {"umber", &Palette::umber},
    {"moss", &Palette::moss},
    {"verdigris", &Palette::verdigris},
    {"blue", &Palette::blue},
    {"ice", &Palette::ice},
    {"violet", &Palette::violet},
    {"backdrop", &Palette::backdrop},
    {"panel", &Palette::panel},
    {"text", &Palette::text},
    {"muted", &Palette::muted},
    {"accent", &Palette::accent},
    {"focus", &Palette::focus},
    {"good", &Palette::good},
    {"bad", &Palette::bad},
    {"keyword", &Palette::keyword},
    {"block", &Palette::block},
    {"clash", &Palette::clash}};

/// Lays one file over a theme.
class ThemeReader {
 public:
  ThemeReader(Theme& theme, std::string folder) : theme_(theme), folder_(std::move(folder)) {}

  /// Returns the errors, a line each.
  std::vector<std::string> Read(bool must_be_complete) {
    const std::string path = folder_ + "/theme.cfg";
    if (const auto root = io::ReadYamlFile(path, diagnostics_)) {
      ForEachKey(*root, "the theme", {"colors", "fonts"}, [this](int key, const io::Node& value) {
        key == 0 ? ReadColors(value) : ReadFonts(value);
      });
      if (must_be_complete && !diagnostics_.HasErrors()) ReportGaps(path);
    }
    std::vector<std::string> errors;
    for (const io::Diagnostic& problem : diagnostics_.all()) {
      if (problem.severity != io::Severity::kError) continue;
      errors.push_back(io::Headline(problem) + (problem.remedy.empty() ? "" : "; ") +
                       problem.remedy);
    }
    return errors;
  }

 private:
  template <class Visit>
  void ForEachKey(const io::Node& map, std::string_view name, const std::vector<std::string>& keys,
                  Visit visit) {
    if (!io::ExpectKind(map, io::Node::Kind::kMap, name, "a mapping", diagnostics_)) return;
    for (const auto& [key, value] : map.entries()) {
      const auto known = std::find(keys.begin(), keys.end(), io::Fold(key.text()));
      if (known == keys.end()) {
        diagnostics_.Error(key, "unknown key " + io::Quoted(key.text()),
                           io::Suggest(key.text(), keys));
      } else {
        visit(static_cast<int>(known - keys.begin()), value);
      }
    }
  }

  void ReadColors(const io::Node& map) {
    std::vector<std::string> keys;
    for (const auto& [key, member] : kColorKeys) keys.emplace_back(key);
    ForEachKey(map, "colors", keys, [this](int key, const io::Node& value) {
      const std::string& text = value.text();
      unsigned rgb = 0;
      if (text.size() != 7 || text[0] != '#' ||
          std::from_chars(&text[1], &text[7], rgb, 16).ptr != &text[7]) {
        return diagnostics_.Error(value, "a colour must be six hex digits in quotes",
                                  "write it like \"#d9a441\"");
      }
      const auto byte = [rgb](unsigned shift) { return static_cast<std::uint8_t>(rgb >> shift); };
      theme_.colors.*kColorKeys[key].second = {byte(16), byte(8), byte(0), 255};
    });
  }

  void ReadFonts(const io::Node& map) {
    ForEachKey(map, "fonts", {"body", "bold", "title", "fallbacks"},
               [this](int key, const io::Node& value) {
                 if (key == std::ssize(theme_.fonts)) return ReadFallbacks(value);
                 theme_.fonts[key] = LocateFont(value.text());
                 if (!theme_.fonts[key].empty()) return CheckFont(value, theme_.fonts[key]);
                 diagnostics_.Error(value, "there is no font " + io::Describe(value),
                                    "install it, or put it beside this file");
               });
  }

  /// Fallbacks are large and optional, so one that is not installed is passed over.
  void ReadFallbacks(const io::Node& list) {
    if (!io::ExpectKind(list, io::Node::Kind::kList, "fallbacks", "a list", diagnostics_)) return;
    theme_.fallback_fonts.clear();
    for (const io::Node& name : list.items()) {
      std::string path = LocateFont(name.text());
      if (path.empty()) continue;
      CheckFont(name, path);
      theme_.fallback_fonts.push_back(std::move(path));
    }
  }

  void CheckFont(const io::Node& name, const std::string& path) {
    if (!IsFont(path)) diagnostics_.Error(name, io::Describe(name) + " cannot be read as a font");
  }

  std::string LocateFont(const std::string& name) const {
    std::error_code error;
    const std::filesystem::path beside = std::filesystem::path(folder_) / name;
    if (std::filesystem::is_regular_file(beside, error)) return beside.string();
    return platform::FindFont(name).value_or("");
  }

  void ReportGaps(const std::string& path) {
    for (const auto& [key, member] : kColorKeys) {
      if (theme_.colors.*member) continue;
      diagnostics_.FileError(path, "the colour " + io::Quoted(key) + " is missing");
    }
    if (std::count(theme_.fonts.begin(), theme_.fonts.end(), "") > 0) {
      diagnostics_.FileError(path, "'fonts' needs 'body', 'bold' and 'title'");
    }
  }

  Theme& theme_;
  std::string folder_;
  io::Diagnostics diagnostics_;
};

}  // namespace

Theme LoadTheme(const std::string& content_dir, const std::string& data_dir,
                std::vector<std::string>& problems) {
  Theme theme;
  if (const auto errors = ThemeReader(theme, content_dir).Read(true); !errors.empty()) {
    throw std::runtime_error(io::Join(errors, "\n"));
  }
  std::error_code error;
  if (data_dir.empty() || !std::filesystem::exists(data_dir + "/theme.cfg", error)) return theme;
  Theme own = theme;
  const auto errors = ThemeReader(own, data_dir).Read(false);
  problems.insert(problems.end(), errors.begin(), errors.end());
  return errors.empty() ? own : theme;
}

}  // namespace tickclash::ui
