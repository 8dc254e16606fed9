#include "ui/app/settings.hpp"

#include <filesystem>
#include <limits>

#include "io/yaml/parse.hpp"
#include "io/yaml/scalar.hpp"
#include "io/yaml/text.hpp"
#include "io/yaml/writer.hpp"
#include "platform/files.hpp"

namespace tickclash::ui {
namespace {

constexpr int kSettingsVersion = 2;

struct NumberSetting {
  const char* key;
  int Settings::* member;
  SettingRange range;
};

constexpr NumberSetting kNumberSettings[] = {
    {"speed", &Settings::speed, kSpeedRange},
    {"volume", &Settings::volume, kVolumeRange},
    {"music_volume", &Settings::music_volume, kVolumeRange},
    {"text_size", &Settings::text_size, kTextSizeRange}};

constexpr std::pair<const char*, bool Settings::*> kSwitchSettings[] = {
    {"reduced_motion", &Settings::reduced_motion},
    {"fullscreen", &Settings::fullscreen},
    {"unlock_everything", &Settings::unlock_everything},
    {"fast_forward", &Settings::fast_forward},
    {"keep_records", &Settings::keep_records}};

constexpr std::pair<const char*, Device> kBindingSettings[] = {{"keys", Device::kKeyboard},
                                                               {"buttons", Device::kGamepad}};

/// Only what the player has changed, so that the rest follows the game's defaults.
io::Node BindingsNode(const Bindings& bindings, Device device) {
  const Bindings defaults;
  std::vector<io::MapEntry> entries;
  for (const ControlInfo& info : AllControls()) {
    const Key key = bindings.Of(info.control, device);
    if (key == defaults.Of(info.control, device)) continue;
    entries.emplace_back(std::string(info.id), io::Node::Text(KeyId(key)));
  }
  return io::Node::Map(std::move(entries));
}

Control ReadControl(const io::Node& id, io::Diagnostics& diagnostics) {
  for (const ControlInfo& info : AllControls()) {
    if (io::SameWord(info.id, id.text())) return info.control;
  }
  diagnostics.Error(id, "unknown control " + io::Quoted(id.text()));
  return Control::kNone;
}

/// A key that the file gives is taken from a control that has it only by default. If anything is
/// wrong, the device keeps all its defaults.
void ReadBindings(const io::Node& map, Device device, Bindings& bindings,
                  io::Diagnostics& diagnostics) {
  const std::string what = device == Device::kGamepad ? "button" : "key";
  if (map.IsEmpty() ||
      !io::ExpectKind(map, io::Node::Kind::kMap, what + "s", "a mapping", diagnostics))
    return;
  const std::int64_t failures = diagnostics.failures();
  Bindings read = bindings;
  for (const ControlInfo& info : AllControls()) {
    if (map.Find(info.id) != nullptr) read.Set(info.control, device, Key::kNone);
  }
  for (const auto& [id, value] : map.entries()) {
    const Control control = ReadControl(id, diagnostics);
    const std::optional<Key> key = KeyWithId(io::Fold(value.text()), device);
    if (!key || key == Key::kAltEnter)
      diagnostics.Error(value, io::Describe(value) + " is no " + what);
    if (diagnostics.failures() > failures) return;
    if (key == Key::kNone && IsEssential(control)) {
      return diagnostics.Error(value, io::Quoted(id.text()) + " needs a " + what);
    }
    for (Control rival; (rival = read.Rival(control, *key)) != Control::kNone;) {
      if (IsEssential(rival) || map.Find(InfoOf(rival).id) != nullptr) {
        return diagnostics.Error(value,
                                 io::Quoted(InfoOf(rival).id) + " has this " + what + " too");
      }
      read.Set(rival, device, Key::kNone);
    }
    read.Set(control, device, *key);
  }
  bindings = read;
}

std::string SettingsPath(const std::string& data_dir) { return data_dir + "/settings.yaml"; }

io::Node SettingsNode(const Settings& settings) {
  std::vector<io::MapEntry> entries{{"version", io::Node::Integer(kSettingsVersion)}};
  for (const auto& [key, member, range] : kNumberSettings) {
    entries.emplace_back(key, io::Node::Integer(settings.*member));
  }
  for (const auto& [key, member] : kSwitchSettings) {
    entries.emplace_back(key, io::Node::Boolean(settings.*member));
  }
  for (const auto& [key, device] : kBindingSettings) {
    entries.emplace_back(key, BindingsNode(settings.bindings, device));
  }
  std::vector<io::MapEntry> explained;
  for (const auto& [term, times] : settings.explained) {
    explained.emplace_back(io::Node::Text(term), io::Node::Integer(times));
  }
  entries.emplace_back("explained", io::Node::Map(std::move(explained)));
  return io::Node::Map(std::move(entries));
}

void ReadExplained(const io::Node& map, Settings& settings, io::Diagnostics& diagnostics) {
  if (!map.IsEmpty())
    io::ExpectKind(map, io::Node::Kind::kMap, "explained", "a mapping", diagnostics);
  for (const auto& [term, value] : map.entries()) {
    if (const auto times = io::ReadInteger(value, term.text(), 1, kTimesToLearn, diagnostics)) {
      settings.explained[io::Fold(term.text())] = static_cast<int>(*times);
    }
  }
}

Settings ReadSettings(const io::Node& root, io::Diagnostics& diagnostics) {
  Settings settings;
  if (const io::Node* version = root.Find("version");
      version != nullptr && io::ReadInteger(*version, "version", 1, std::numeric_limits<int>::max(),
                                            diagnostics) > kSettingsVersion) {
    diagnostics.Error(*version, "these settings are from a newer version of the game");
    return settings;
  }
  const io::Node known = SettingsNode(settings);
  for (const auto& [key, value] : root.entries()) {
    if (known.Find(key.text()) != nullptr) continue;
    diagnostics.Error(key, "unknown key " + io::Quoted(key.text()));
  }
  for (const auto& [key, member, range] : kNumberSettings) {
    if (const io::Node* node = root.Find(key)) {
      const auto value = io::ReadInteger(*node, key, range.low, range.high, diagnostics);
      if (value) settings.*member = static_cast<int>(*value);
    }
  }
  // Whoever turned the game down before it had music wants that quiet too.
  if (root.Find("music_volume") == nullptr) settings.music_volume = settings.volume;
  for (const auto& [key, member] : kSwitchSettings) {
    if (const io::Node* node = root.Find(key)) {
      settings.*member = io::ReadBoolean(*node, key, diagnostics).value_or(settings.*member);
    }
  }
  for (const auto& [key, device] : kBindingSettings) {
    if (const io::Node* node = root.Find(key))
      ReadBindings(*node, device, settings.bindings, diagnostics);
  }
  if (const io::Node* node = root.Find("explained")) ReadExplained(*node, settings, diagnostics);
  return settings;
}

}  // namespace

Settings LoadSettings(const std::string& data_dir, std::vector<std::string>& problems) {
  std::error_code error;
  if (data_dir.empty() || !std::filesystem::exists(SettingsPath(data_dir), error)) return {};
  io::Diagnostics diagnostics;
  const auto root = io::ReadYamlFile(SettingsPath(data_dir), diagnostics);
  const Settings settings = root ? ReadSettings(*root, diagnostics) : Settings{};
  for (const io::Diagnostic& problem : diagnostics.all()) {
    if (problem.severity == io::Severity::kError) problems.push_back(io::Headline(problem));
  }
  return settings;
}

void SaveSettings(const std::string& data_dir, const Settings& settings) {
  std::vector<std::string> problems;
  LoadSettings(data_dir, problems);
  if (!problems.empty()) {
    throw platform::FileError(SettingsPath(data_dir),
                              "it cannot be read, so it is left as it is; mend or delete it");
  }
  platform::ReplaceFile(SettingsPath(data_dir), io::WriteYaml(SettingsNode(settings)));
}

}  // namespace tickclash::ui
