#include "cli/content.hpp"

#include <fmt/format.h>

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
  throw std::runtime_error("the content has " + io::Counted(result.diagnostics.errors(), "error"));
}

io::LoadResult LoadContent(const ContentOptions& options) {
  return LoadContent(ToRequest(options));
}

UsageError UnknownId(std::string_view noun, std::string_view id,
                     const std::vector<std::string>& known) {
  const std::string remedy = io::Suggest(id, known);
  return UsageError(
      fmt::format("unknown {} {}{}{}", noun, io::Quoted(id), remedy.empty() ? "" : "; ", remedy));
}

}  // namespace tickclash::cli
