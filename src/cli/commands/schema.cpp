#include "io/describe/schema.hpp"

#include <fmt/format.h>

#include "cli/command_list.hpp"
#include "cli/output_file.hpp"
#include "io/describe/reference.hpp"
#include "platform/files.hpp"
#include "platform/locations.hpp"

namespace tickclash::cli {
namespace {

class SchemaCommand final : public Command {
 public:
  CommandInfo Info() const override {
    return {"schema",
            "Write the JSON Schema with which editors complete and check packs",
            {{"schema --out my_mod/pack.schema.json", "Bring a mod's copy up to date"},
             {"schema --reference", "Print every key, keyword and variable"}}};
  }

  void Declare(Options& options) override {
    options.Text("--out", "FILE", out_, "Write it here (default: standard output)");
    options.Flag("--reference", reference_, "Write the reference tables instead, in Markdown");
  }

  ExitStatus Run() override {
    const std::string text = reference_ ? io::ReferencePage() : io::JsonSchema();
    if (out_.empty()) {
      fmt::print("{}", text);
    } else {
      // A slip of the path must not cost the base pack, though the schema is not made from it.
      ExpectSafeOutput({"--out", out_}, io::Load({platform::BasePackFolder()}));
      platform::ReplaceFile(out_, text);
    }
    return ExitStatus::kSuccess;
  }

 private:
  std::string out_;
  bool reference_ = false;
};

}  // namespace

std::unique_ptr<Command> MakeSchemaCommand() { return std::make_unique<SchemaCommand>(); }

}  // namespace tickclash::cli
