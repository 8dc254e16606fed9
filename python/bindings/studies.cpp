#include <fmt/format.h>

#include <algorithm>

#include "bindings/study_host.hpp"
#include "cli/command_list.hpp"

namespace tickclash::python {
namespace {

/// Options and their values. A flag's is empty.
using Given = std::vector<std::pair<std::string, nb::bytes>>;

std::unique_ptr<cli::Command> CommandNamed(const std::string& name) {
  for (const auto make : {cli::MakeSimCommand, cli::MakeCompareCommand, cli::MakeBalanceCommand,
                          cli::MakeTuneCommand, cli::MakeHuntCommand, cli::MakeLearnCommand,
                          cli::MakeArenaCommand, cli::MakeTablesCommand}) {
    if (auto command = make(); command->Info().name == name) return command;
  }
  throw std::invalid_argument("there is no study " + name);
}

nb::dict OptionsOf(const std::string& name) {
  const auto command = CommandNamed(name);
  cli::Options options;
  command->Declare(options);
  const nb::dict kinds;
  for (const cli::Option& option : options.all()) {
    const char* kind = option.repeatable ? "list" : option.value_name.empty() ? "flag" : "value";
    kinds[option.name.c_str()] = kind;
  }
  return kinds;
}

void ExpectFit(const cli::Option& option, const Given& given) {
  const auto has = [&](const std::string& name) {
    return std::ranges::count(given, name, &Given::value_type::first) > 0;
  };
  if (!has(option.name)) {
    if (option.required) throw cli::UsageError(option.name + " is required");
    return;
  }
  for (const std::string& other : option.excludes) {
    if (has(other)) throw cli::UsageError(fmt::format("{} excludes {}", option.name, other));
  }
  for (const std::string& other : option.needs) {
    if (!has(other)) throw cli::UsageError(fmt::format("{} requires {}", option.name, other));
  }
}

void FillIn(const cli::Options& options, const Given& given) {
  for (const cli::Option& option : options.all()) {
    ExpectFit(option, given);
    try {
      for (const auto& [name, value] : given) {
        if (name == option.name) option.read(Raw(value));
      }
    } catch (const cli::UsageError& error) {
      throw cli::UsageError(fmt::format("{}: {}", option.name, error.what()));
    }
  }
}

/// A side is a `tickclash._lab.Side`.
void SetSide(StudyHost& host, cli::Side side, nb::handle party) {
  const auto kind = nb::cast<std::optional<std::string>>(party.attr("built_in"));
  host.SetSide(side, nb::cast<const WorldHandle&>(party.attr("world")).world, party.attr("player"),
               kind ? std::optional(BotNamed(*kind)) : std::nullopt);
}

nb::object RunStudy(const std::string& name, const Given& given, nb::handle base,
                    nb::handle variant, bool on_this_thread, nb::object watch, nb::object note) {
  StudyHost host(std::move(watch), std::move(note));
  SetSide(host, cli::Side::kBase, base);
  SetSide(host, cli::Side::kVariant, variant);
  const auto command = CommandNamed(name);
  cli::Options options(&host);
  command->Declare(options);
  FillIn(options, given);
  return Value(host.Run(*command, on_this_thread)).object;
}

}  // namespace

void BindStudies(nb::module_& module) {
  module.def("options_of", OptionsOf);
  module.def("run_study", RunStudy);
}

}  // namespace tickclash::python
