#include "support/temp_folder.hpp"

#include <cstdlib>
#include <filesystem>
#include <fstream>
#include <sstream>
#include <stdexcept>

namespace tickclash::test {

std::string ReadFile(const std::string& path) {
  const std::ifstream file(path, std::ios::binary);
  if (!file) throw std::runtime_error("cannot read " + path);
  std::ostringstream contents;
  contents << file.rdbuf();
  return contents.str();
}

TempFolder::TempFolder()
    : path_(canonical(std::filesystem::temp_directory_path()) / "tickclash-XXXXXX") {
  if (mkdtemp(path_.data()) == nullptr) throw std::runtime_error("cannot create " + path_);
}

TempFolder::~TempFolder() {
  std::error_code ignored;
  std::filesystem::remove_all(path_, ignored);
}

std::string TempFolder::Path(std::string_view relative) const {
  return relative.empty() ? path_ : (path_ + "/").append(relative);
}

std::string TempFolder::Write(std::string_view relative, std::string_view contents) const {
  const std::filesystem::path path = Path(relative);
  std::filesystem::create_directories(path.parent_path());
  std::ofstream file(path, std::ios::binary);
  if (!(file << contents).flush()) throw std::runtime_error("cannot write " + path.string());
  return path;
}

bool TempFolder::Has(std::string_view relative) const {
  return std::filesystem::exists(Path(relative));
}

}  // namespace tickclash::test
