#include <cerrno>
#include <cstdio>
#include <cstring>
#include <exception>

#include "cli/command_list.hpp"
#include "platform/files.hpp"
#include "platform/shell.hpp"

namespace tickclash::cli {
namespace {

/// Unlike fmt::print this cannot throw, as it must not when standard error is full too.
ExitStatus ReportFailure(std::string_view place, std::string_view message) {
  for (const std::string_view part : {place, {": error: "}, message, {"\n"}}) {
    std::fwrite(part.data(), 1, part.size(), stderr);
  }
  return ExitStatus::kFailure;
}

ExitStatus RunProgram(int argc, char** argv) {
  platform::PrepareStreams();
  try {
    const ExitStatus status = Dispatch(AllCommands(), {argv + 1, argv + argc});
    if (std::fflush(stdout) == 0 && std::ferror(stdout) == 0) return status;
  } catch (const platform::FileError& error) {
    return ReportFailure(error.path(), error.cause());
  } catch (const std::exception& error) {
    if (std::ferror(stdout) == 0) return ReportFailure("tickclash", error.what());
  }
  return ReportFailure("standard output", std::strerror(errno));
}

}  // namespace
}  // namespace tickclash::cli

int main(int argc, char** argv) { return static_cast<int>(tickclash::cli::RunProgram(argc, argv)); }
