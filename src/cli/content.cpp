#include "cli/content.hpp"

#include <fmt/core.h>

#include "platform/terminal.hpp"

namespace tickclash::cli {

io::LoadRequest ToRequest(const ContentOptions& options) {
  return {.base_folder = options.BasePackFolder(),
          .packs = options.packs,
          .settings = options.settings};
}

void ReportProblems(const io::LoadResult& result) {
  fmt::print(stderr, "{}", io::Render(result.diagnostics, platform::WantsColour(stderr)));
  if (result.bad_setting) throw UsageError("--set does not fit the content");
}

io::LoadResult LoadContent(const io::LoadRequest& request) {
  io::LoadResult result = io::Load(request);
  ReportProblems(result);
  if (result.game) return result;
  const int errors = result.diagnostics.errors();
  throw std::runtime_error(
      fmt::format("the content has {} error{}", errors, errors == 1 ? "" : "s"));
}

io::LoadResult LoadContent(const ContentOptions& options) {
  return LoadContent(ToRequest(options));
}

}  // namespace tickclash::cli
