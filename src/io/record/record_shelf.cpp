#include "io/record/record_shelf.hpp"

#include <charconv>
#include <filesystem>
#include <map>

#include "io/pack/files.hpp"
#include "io/record/recorded_run.hpp"
#include "io/save/save_files.hpp"
#include "platform/files.hpp"

namespace tickclash::io {
namespace {

/// The names that `RecordFileName` gave, by their numbers.
std::multimap<std::int64_t, std::string> ShelvedNames(const std::string& folder) {
  constexpr int kHexadecimal = 16;
  std::multimap<std::int64_t, std::string> names;
  for (const std::string& name : ListFolder(folder)) {
    const char* end = name.data() + name.size();
    int number = 0;
    std::uint64_t key = 0;
    std::from_chars(name.data(), end, number);
    std::from_chars(name.data() + (name.rfind('-') + 1), end, key, kHexadecimal);
    if (name == RecordFileName(number, key)) names.emplace(number, name);
  }
  return names;
}

}  // namespace

std::vector<std::string> RecordShelf::Paths() const {
  std::vector<std::string> paths;
  for (const auto& [number, name] : ShelvedNames(folder_)) paths.push_back(folder_ + "/" + name);
  return paths;
}

std::optional<std::string> RecordShelf::Find(std::uint64_t key) const {
  const std::string ending = RunName(key) + ".yaml";
  std::optional<std::string> newest;
  for (const std::string& path : Paths()) {
    if (path.ends_with(ending)) newest = path;
  }
  return newest;
}

std::string RecordShelf::Add(std::uint64_t key, const std::string& text) const {
  platform::MakeFolders(folder_);
  const auto names = ShelvedNames(folder_);
  std::string path =
      folder_ + "/" + RecordFileName(names.empty() ? 1 : names.rbegin()->first + 1, key);
  platform::ReplaceFile(path, text);
  Trim();
  return path;
}

void RecordShelf::Trim() const {
  std::error_code harmless;
  const std::vector<std::string> paths = Paths();
  std::size_t files = 0;
  std::uintmax_t bytes = 0;
  for (auto path = paths.rbegin(); path != paths.rend(); ++path) {
    const std::uintmax_t size = std::filesystem::file_size(*path, harmless);
    if (!harmless) bytes += size;
    ++files;
    if (files > 1 && (files > bound_.files || bytes > bound_.bytes))
      std::filesystem::remove(*path, harmless);
  }
  // What a killed process left half-written.
  for (const std::string& name : ListFolder(folder_)) {
    if (name.starts_with('.') && name.ends_with(".tmp") && name.find("-run-") != name.npos)
      std::filesystem::remove(folder_ + "/" + name, harmless);
  }
}

std::size_t RecordShelf::Export(const std::string& folder) const {
  const auto names = ShelvedNames(folder_);
  platform::MakeFolders(folder);
  for (const auto& [number, name] : names) {
    const std::optional<std::string> text = SaveFiles::Read(folder_ + "/" + name);
    const std::string copy = folder + "/" + name;
    if (text && text != SaveFiles::Read(copy)) platform::ReplaceFile(copy, *text);
  }
  return names.size();
}

}  // namespace tickclash::io
