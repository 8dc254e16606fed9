#include "io/describe/show.hpp"

#include <fmt/format.h>

#include "cli/command_list.hpp"
#include "cli/content.hpp"

namespace tickclash::cli {
namespace {

class ShowCommand final : public Command {
 public:
  CommandInfo Info() const override {
    return {"show",
            "Print an entry as the game understands it",
            {{"show necromancer", "Its keys, its rhythm and its state machine"},
             {"show necromancer --mermaid", "Only the diagram"},
             {"show strike --origins --pack my_mod", "Which pack set each key"},
             {"show rules --pack my_mod", "The rules with a mod's changes"}}};
  }

  void Declare(Options& options) override {
    options.Text("ID", "ID", id_, "An id, SECTION.ID, or `rules`").Required();
    options.Flag("--mermaid", mermaid_, "Print only an enemy's state machine");
    options.Flag("--origins", origins_, "Print which pack set each key, and where")
        .Excludes("--mermaid");
    content_.Declare(options);
  }

  ExitStatus Run() override {
    const io::LoadResult loaded = LoadContent(content_);
    std::optional<std::string> text = (origins_ ? io::ShowOrigins : io::ShowEntry)(loaded, id_);
    if (!text) throw UnknownId("id", id_, io::ShowableNames(loaded));
    if (mermaid_) text = io::ShowDiagram(loaded, id_);
    if (!text) throw UsageError("only an enemy or a companion has a state machine");
    fmt::print("{}", *text);
    return ExitStatus::kSuccess;
  }

 private:
  std::string id_;
  ContentOptions content_;
  bool mermaid_ = false;
  bool origins_ = false;
};

}  // namespace

std::unique_ptr<Command> MakeShowCommand() { return std::make_unique<ShowCommand>(); }

}  // namespace tickclash::cli
