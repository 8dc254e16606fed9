// Stands in for libFuzzer: gives a target each file of one folder.
#include <filesystem>

#include "support/temp_folder.hpp"
#include "target.hpp"

int main(int argc, char** argv) {
  if (argc != 2) return 2;
  int replayed = 0;
  for (const auto& file : std::filesystem::directory_iterator(argv[1])) {
    std::fprintf(stderr, "%s\n", file.path().c_str());
    const std::string bytes = tickclash::test::ReadFile(file.path());
    LLVMFuzzerTestOneInput(reinterpret_cast<const std::uint8_t*>(bytes.data()), bytes.size());
    ++replayed;
  }
  return replayed > 0 ? 0 : 1;
}
