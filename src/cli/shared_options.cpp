#include "cli/shared_options.hpp"

#include <fmt/format.h>

#include "cli/host.hpp"
#include "platform/locations.hpp"
#include "platform/shell.hpp"

namespace tickclash::cli {

void ContentOptions::Declare(Options& options) {
  host = options.host();
  options.List("--pack", "PATH", packs, "Lay this file or folder over the base pack (repeatable)");
  options.Add({.name = "--set",
               .value_name = "KEY=VALUE",
               .help = "Change one value, as in cards.strike.ticks=8 (repeatable)",
               .read =
                   [this](const std::string& text) {
                     const std::size_t equals = text.find('=');
                     if (equals == 0 || equals == std::string::npos) {
                       throw UsageError(
                           fmt::format("'{}' is not KEY=VALUE, as in cards.strike.ticks=8", text));
                     }
                     settings.push_back(text);
                   },
               .repeatable = true});
  options.Text("--base-pack", "DIR", base_pack, "Take cards/, enemies/ and content/ from here");
}

std::string ContentOptions::BasePackFolder() const {
  if (!base_pack.empty()) return base_pack;
  return host != nullptr ? host->RequestOf(Side::kBase).base_folder : platform::BasePackFolder();
}

void DataDirOption::Declare(Options& options) {
  options.Text(
      "--data-dir", "DIR", given,
      "Keep saves and settings here (default: " + std::string(platform::UsualDataFolder()) + ")");
}

std::string DataDirOption::Folder() const {
  return given.empty() ? platform::UserDataFolder() : given;
}

void DeclareSeed(Options& options, Seed& seed) {
  options.Add({"--seed", "N", fmt::format("The seed of every roll (default: {})", seed),
               [&seed](const std::string& text) { seed = ParseUnsigned(text); }});
}

void DeclareSeed(Options& options, std::optional<Seed>& seed) {
  options.Add({"--seed", "N", "The seed of every roll",
               [&seed](const std::string& text) { seed = ParseUnsigned(text); }});
}

void DeclareThreads(Options& options, int& threads) {
  constexpr int kMaxThreads = 1024;
  options.Integer("--threads", threads, 1, kMaxThreads,
                  "Threads to use; results do not depend on it (default: one for each core)");
}

void DeclareJson(Options& options, bool& json) {
  options.Flag("--json", json, "Print the result as one JSON object");
}

}  // namespace tickclash::cli
