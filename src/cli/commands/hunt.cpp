#include "lab/hunt/hunt.hpp"

#include <fmt/format.h>

#include <nlohmann/json.hpp>

#include "cli/command_list.hpp"
#include "cli/study.hpp"
#include "combat/limits_met.hpp"
#include "lab/sim/summary.hpp"
#include "lab/sim/wording.hpp"

namespace tickclash::cli {
namespace {

Json CardIdsJson(const Content& content, const std::vector<CardId>& cards) {
  Json ids = Json::array();
  for (const CardId card : cards) ids.push_back(content.cards[card].id);
  return ids;
}

Json HuntJson(const Content& content, const lab::HuntResult& result) {
  Json finds = Json::array();
  for (const lab::Find& find : result.finds) {
    finds.push_back(
        Json::object({{"kind", lab::Word(find.exploit)},
                      {"scenario", find.fight.id},
                      {"start", find.start},
                      {"enemy", find.enemy},
                      {"added", CardIdsJson(content, find.added)},
                      {"removed", CardIdsJson(content, find.removed)},
                      {"thinner", find.thinner ? Json(content.cards[find.thinner].id) : Json()},
                      {"deck", CardIdsJson(content, find.fight.setup.player.deck)}}));
  }
  return Json::object({{"tried", result.tried},
                       {"swept", result.swept},
                       {"limits_met", ExplainLimits(result.limits_met)},
                       {"finds", std::move(finds)}});
}

Rarity RarityNamed(const std::string& name) {
  std::vector<std::string> names;
  for (const auto& keyword : Keywords<Rarity>()) {
    if (io::SameWord(keyword.name, name)) return keyword.value;
    names.emplace_back(keyword.name);
  }
  throw UsageError(fmt::format("--rarity: '{}' is not one of {}", name, io::Join(names, ", ")));
}

class HuntCommand : public Command {
 public:
  CommandInfo Info() const override {
    return {
        "hunt",
        "Search for locks, loops, runaway damage and heal-stalling; exit status 1 if any is found",
        {{"hunt --out finds.yaml",
          "Starter decks, thinned and given three cards, against every enemy."},
         {"hunt --rarity common --removals 4", "Only what is cheap to reach."},
         {"hunt --pack mod.yaml --enemy ID --cards 5", "One enemy, with larger combinations."}}};
  }

  void Declare(Options& options) override {
    options.Integer("--tries", spec_.tries, 1, kMaxValue,
                    fmt::format("Decks to try (default: {})", spec_.tries));
    options.Integer("--cards", spec_.cards, 0, kMaxHuntCards,
                    fmt::format("Cards that may be added to a deck (default: {})", spec_.cards));
    options.Integer("--removals", spec_.removals, 0, kMaxDeck,
                    "Cards that may be taken out of a deck (default: all but a hand)");
    options.List("--rarity", "RARITY", rarities_, "Add only cards of this rarity (repeatable)");
    options.Text("--build", "BUILD", spec_.build, "Start only from this build's deck");
    options
        .Text("--scenario", "ID", spec_.scenario,
              "Start only from this scenario's player and lineup")
        .Excludes("--build");
    options.Text("--enemy", "ID", spec_.enemy, "Only against this enemy");
    options.Text("--out", "FILE", out_, "Write each find as a scenario");
    options_.Declare(options);
  }

  ExitStatus Run() override {
    spec_.seed = options_.seed;
    for (const std::string& name : rarities_) spec_.rarities.push_back(RarityNamed(name));
    Study study(options_, {"--out", out_});
    const io::LoadResult loaded = study.Load(ToRequest(options_.content));
    const Content& content = loaded.game->content;
    const lab::HuntResult result =
        AsAsked([&] { return lab::Hunt(study.runner(), *loaded.game, spec_); });

    std::vector<io::RecordedFight> fights;
    std::string text;
    for (const lab::Find& find : result.finds) {
      fights.push_back(find.fight);
      text += fmt::format("{}: {}\n", find.fight.id, find.fight.text);
    }
    if (!out_.empty() && !fights.empty()) study.WriteOutput(lab::WriteScenarios(content, fights));
    if (options_.json) {
      study.PrintJson(HuntJson(content, result));
    } else {
      study.Print(text + lab::LimitsNote(ExplainLimits(result.limits_met)) + Closing(result));
    }
    return study.Finish(fights.empty() ? ExitStatus::kSuccess : ExitStatus::kFailure);
  }

 private:
  std::string Closing(const lab::HuntResult& result) const {
    const std::string decks = lab::Counted(result.tried + result.swept, "deck");
    if (result.finds.empty())
      return fmt::format("Nothing found in {}, seed {}.\n", decks, spec_.seed);
    const std::string next =
        out_.empty()
            ? "--out FILE writes each as a scenario."
            : fmt::format("To watch one:\n  tickclash play{} --pack {} --scenario {} --replay",
                          options_.ContentArguments(), lab::ShellWord(out_),
                          result.finds.front().fight.id);
    return fmt::format("\n{} in {}, seed {}. {}\n", lab::Counted(std::ssize(result.finds), "find"),
                       decks, spec_.seed, next);
  }

  StudyOptions options_;
  lab::HuntSpec spec_;
  std::vector<std::string> rarities_;
  std::string out_;
};

}  // namespace

std::unique_ptr<Command> MakeHuntCommand() { return std::make_unique<HuntCommand>(); }

}  // namespace tickclash::cli
