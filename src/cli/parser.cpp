#include "cli/parser.hpp"

#include <fmt/format.h>

#include <CLI/App.hpp>
#include <CLI/Config.hpp>
#include <CLI/Formatter.hpp>
#include <algorithm>
#include <utility>

#include "io/yaml/text.hpp"

namespace tickclash::cli {
namespace {

constexpr const char* kDefaultCommand = "play";
constexpr int kHelpColumn = 28;

std::string ListExamples(const std::vector<Example>& examples) {
  std::string text = "Examples:";
  for (const Example& example : examples) {
    text += fmt::format("\n  tickclash {}\n      {}", example.call, example.meaning);
  }
  return text;
}

void PrintOverview(const CommandList& commands) {
  fmt::print(
      "Tickclash, a roguelike deckbuilder whose combat runs on a shared clock.\n\n"
      "Usage: tickclash [COMMAND] [OPTIONS]\n\nCommands:\n");
  std::vector<Example> examples;
  for (const auto& command : commands) {
    const CommandInfo info = command->Info();
    fmt::print("  {:<9}{}\n", info.name, info.summary);
    if (!info.examples.empty()) examples.push_back(info.examples.front());
  }
  fmt::print(
      "\n{}\n\nWith no command it is `{}`. `tickclash COMMAND --help` lists a command's options,\n"
      "and `tickclash --version` prints the version.\n"
      "Exit status: 0 for success, 1 for bad content or a failed check, 2 for a wrong call.\n",
      ListExamples(examples), kDefaultCommand);
}

/// Shows a value's name as declared, without CLI11's notes on counts and exclusions.
class HelpFormatter : public CLI::Formatter {
 public:
  HelpFormatter() { column_width(kHelpColumn); }

  std::string make_option_opts(const CLI::Option* option) const override {
    if (option->get_positional() || option->get_expected_max() == 0) return "";
    if (option->get_expected_min() == 0) return " [" + option->get_type_name() + "]";
    return " " + option->get_type_name() + (option->get_required() ? " (required)" : "");
  }
};

/// CLI11 gives meanings of its own to values such as `[a,b]`, `%%` and `++`. A NUL at the end,
/// which no argument can hold, hides them from it.
void Shield(std::string& argument) {
  if (!argument.starts_with('-')) argument += '\0';
}

std::string Unshielded(const std::string& value) { return value.substr(0, value.find('\0')); }

void Bind(CLI::App& app, const Option& option) {
  if (option.value_name.empty()) {
    const auto set = [&option] { option.read(""); };
    app.add_flag_callback(option.name, set, option.help)->disable_flag_override();
    return;
  }
  const CLI::callback_t read = [&option](const CLI::results_t& values) {
    try {
      if (values.size() > 1 && !option.repeatable) throw UsageError("it is given more than once");
      for (const std::string& value : values) option.read(Unshielded(value));
    } catch (const UsageError& error) {
      throw UsageError(fmt::format("{}: {}", option.name, error.what()));
    }
    return true;
  };
  CLI::Option* bound = app.add_option(option.name, read, option.help);
  bound->type_name(option.value_name)->required(option.required)->take_all();
  if (option.value_is_optional) bound->expected(0, 1);
  if (option.takes_several || (option.repeatable && bound->get_positional()))
    bound->expected(1, -1)->allow_extra_args();
}

std::string ExplainExtra(const std::string& extra, const Options& options) {
  if (!extra.starts_with('-')) return fmt::format("unexpected argument '{}'", Unshielded(extra));
  std::vector<std::string> names;
  for (const Option& option : options.all()) names.push_back(option.name);
  const std::string name = extra.substr(0, extra.find('='));
  const std::string closest = io::Closest(name, names);
  return fmt::format("unknown option '{}'{}", name,
                     closest.empty() ? "" : fmt::format("; did you mean '{}'?", closest));
}

/// False if it printed the help instead.
bool ReadOptions(Command& command, std::vector<std::string> arguments) {
  const CommandInfo info = command.Info();
  CLI::App app(info.summary + ".", "tickclash " + info.name);
  app.formatter(std::make_shared<HelpFormatter>());
  app.allow_windows_style_options(false);  // There too, a path may begin with a slash.
  app.set_help_flag("-h,--help", "Show this help");
  if (!info.examples.empty()) app.footer(ListExamples(info.examples));

  Options options;
  command.Declare(options);
  for (const Option& option : options.all()) Bind(app, option);
  for (const Option& option : options.all()) {
    for (const std::string& other : option.excludes) app.get_option(option.name)->excludes(other);
    for (const std::string& other : option.needs) app.get_option(option.name)->needs(other);
  }
  // A script may pass it to every command; those that store nothing have no use for it.
  if (app.get_option_no_throw("--data-dir") == nullptr) app.add_option("--data-dir")->group("");

  std::for_each(arguments.begin(), arguments.end(), Shield);
  std::reverse(arguments.begin(), arguments.end());
  try {
    app.parse(arguments);
  } catch (const CLI::CallForHelp&) {
    fmt::print("{}", app.help());
    return false;
  } catch (const CLI::ExtrasError&) {
    throw UsageError(ExplainExtra(app.remaining().front(), options));
  } catch (const CLI::ArgumentMismatch& error) {
    const std::string message = error.what();
    if (message.ends_with("flag override")) {
      throw UsageError(fmt::format("--{} takes no value", message.substr(0, message.find(' '))));
    }
    if (!message.ends_with("missing")) throw UsageError(message);
    throw UsageError(message.substr(0, message.find(':')) + ": a value is missing");
  } catch (const CLI::ParseError& error) {
    // A misspelt option is the likelier cause of one that seems missing.
    if (!app.remaining().empty()) throw UsageError(ExplainExtra(app.remaining().front(), options));
    throw UsageError(error.what());
  }
  return true;
}

Command& FindCommand(const CommandList& commands, const std::string& name) {
  std::vector<std::string> names;
  for (const auto& command : commands) {
    if (command->Info().name == name) return *command;
    names.push_back(command->Info().name);
  }
  if (!TICKCLASH_UI && (name == kDefaultCommand || name == "cards" || name == "replay")) {
    throw UsageError(fmt::format("`{}` needs the window, which this build leaves out; it has {}",
                                 name, io::Join(names, ", ")));
  }
  throw UsageError(fmt::format("unknown command '{}'; {}", name, io::Suggest(name, names)));
}

}  // namespace

ExitStatus Dispatch(const CommandList& commands, std::vector<std::string> arguments) {
  if (arguments.size() == 2 && arguments[0] == "help") arguments = {arguments[1], "--help"};
  const std::string first = arguments.empty() ? "" : arguments.front();
  if (first == "--help" || first == "-h" || first == "help") {
    PrintOverview(commands);
    return ExitStatus::kSuccess;
  }
  if (first == "--version") {
    fmt::print("tickclash {}\n", TICKCLASH_VERSION);
    return ExitStatus::kSuccess;
  }

  const bool named = !arguments.empty() && !first.starts_with('-');
  if (named) arguments.erase(arguments.begin());
  std::string call = "tickclash";
  try {
    Command& command = FindCommand(commands, named ? first : kDefaultCommand);
    if (named) call += " " + first;
    return ReadOptions(command, std::move(arguments)) ? command.Run() : ExitStatus::kSuccess;
  } catch (const UsageError& error) {
    fmt::print(stderr, "tickclash: error: {}\nTry `{} --help`.\n", error.what(), call);
    return ExitStatus::kWrongCall;
  }
}

}  // namespace tickclash::cli
