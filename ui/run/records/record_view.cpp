#include "ui/run/records/record_view.hpp"

#include <fmt/format.h>

#include <array>

#include "io/pack/pack.hpp"
#include "io/yaml/text.hpp"
#include "run/build.hpp"
#include "ui/kit/decor.hpp"
#include "ui/run/records/climb_view.hpp"

namespace tickclash::ui::runs {
namespace {

std::vector<Fact> FactsOfRecord(const RunRecord& record) {
  const RunTally& tally = record.tally;
  const auto fact = [](const char* icon, const char* name, int value) {
    return Fact{icon, name, std::to_string(value)};
  };
  return {fact("map", "Floors climbed", tally.floors),
          fact("level", "Level", record.level),
          fact("node_fight", "Fights won", tally.fights),
          fact("node_elite", "Elites slain", tally.elites),
          fact("node_boss", "Bosses slain", tally.bosses),
          fact("clash", "Clashes", tally.clashes),
          fact("intent_stagger", "Staggers", tally.staggers),
          fact("heart", "Health lost", tally.hp_lost),
          fact("gold", "Gold earned", tally.gold_earned),
          fact("tick", "Ticks fought", tally.ticks)};
}

Plaque KeepsakeOfCompanion(const Describer& describe, const std::string& id, bool fallen) {
  const ActorDefId actor = describe.game.content.actors.Find(id);
  const Entry entry =
      actor ? static_cast<const Entry&>(describe.game.content.actors[actor]) : Entry{.name = id};
  return {
      .title = entry.name,
      .picture = entry.art,
      .tips = {{entry.name, {{fallen ? "A companion who fell." : "A companion who survived."}}}},
      .barred = fallen ? "Fallen" : ""};
}

/// Empty for a run of the game as it comes.
std::string PacksOfRecord(const RunRecord& record) {
  std::vector<std::string> titles;
  for (const PackStamp& pack : record.packs) {
    if (pack.id != io::kBasePackId) titles.push_back(io::PackTitle(pack));
  }
  return titles.empty() ? "" : "With " + io::Join(titles, ", ");
}

void DrawRunMarks(Ui& ui, Rect row, const std::vector<Tip>& marks) {
  constexpr TextStyle kStyle{.size = 14, .font = Font::kBold, .align = Align::kCenter};
  for (const Tip& mark : marks) {
    const RichText words{{.text = " " + mark.title, .icon = mark.icon}};
    const Rect chip = row.CutLeft(ui.canvas().Measure(words, kStyle).x + 20, 8);
    Plate(ui.canvas(), chip, ui.colors().steel);
    ui.canvas().Text(words, chip.Inset(4, 1), kStyle);
    TipArea(ui, "Mark: " + mark.title, chip, {mark});
  }
}

}  // namespace

std::vector<Tip> MarksOfRecord(const Game& game, const RunRecord& record) {
  std::vector<Tip> marks;
  RichText rules;
  if (!record.daily.empty()) rules.push_back({"The run of " + record.daily + "."});
  for (const std::string& id : record.modifiers) {
    const CustomModifierId known = game.run.custom_modifiers.Find(id);
    const CustomModifierDef* def = known ? &game.run.custom_modifiers[known] : nullptr;
    rules.push_back(
        {.text = (rules.empty() ? "" : "\n") + (def != nullptr ? def->name : id), .bold = true});
    if (def != nullptr) rules.push_back({": " + io::Join(DescribeModifier(game, *def), " ")});
  }
  if (!rules.empty())
    marks.push_back({record.daily.empty() ? "Custom" : "Daily", rules,
                     IconPath(record.daily.empty() ? "settings" : "tick")});
  if (record.assists.hint)
    marks.push_back({"Used the hint", {{"The hint was asked for in this run."}}, IconPath("hint")});
  if (record.assists.undo)
    marks.push_back({"Used undo", {{"A choice was taken back in this run."}}, IconPath("rewind")});
  return marks;
}

RecordedBuild BuildOfRecord(const Game& game, const RunRecord& record) {
  for (const Build build : game.run.builds) {
    if (BuildId(game, build) != record.build) continue;
    return {game.run.specializations[build.specialization].name, BuildName(game, build),
            EmblemOf(game, build)};
  }
  return {record.build, record.build, EmblemOf(Entry{})};
}

RecordView::RecordView(std::shared_ptr<const Game> game, const Palette& colors, RunRecord record)
    : game_(std::move(game)),
      record_(std::move(record)),
      build_(BuildOfRecord(*game_, record_)),
      facts_(FactsOfRecord(record_)) {
  const Describer describe{*game_, colors};
  for (const std::string& id : record_.relics) {
    const RelicId relic = game_->run.relics.Find(id);
    keepsakes_.push_back(relic
                             ? RelicPlaque(describe, relic)
                             : Plaque{.title = id,
                                      .picture = RelicArt({}),
                                      .tips = {{id, {{"A relic that the game no longer has."}}}}});
  }
  for (const std::string& id : record_.companions)
    keepsakes_.push_back(KeepsakeOfCompanion(describe, id, false));
  for (const std::string& id : record_.fallen)
    keepsakes_.push_back(KeepsakeOfCompanion(describe, id, true));
  for (const std::string& id : record_.deck) {
    if (const CardId card = game_->content.cards.Find(id)) cards_.push_back(card);
  }
  deck_.Set(describe, cards_);
}

void RecordView::Show(Ui& ui, Rect rect) {
  Canvas& canvas = ui.canvas();
  Rect head = rect.CutTop(58, 8);
  if (!record_.score.empty()) DrawScore(ui, head.CutRight(124, 12), record_.score);
  canvas.Picture(build_.emblem, head.CutLeft(58, 12));
  canvas.Text(build_.full_name, head.CutTop(32),
              {.size = 24,
               .font = Font::kTitle,
               .color = ui.colors().focus,
               .min_size = 14,
               .may_cut = true});
  canvas.Text(fmt::format("Act {}, floor {}  ·  Difficulty {}  ·  {}", record_.act, record_.floor,
                          record_.difficulty, record_.date),
              head, {.size = 15, .color = ui.colors().muted, .may_cut = true});
  if (const std::vector<Tip> marks = MarksOfRecord(*game_, record_); !marks.empty())
    DrawRunMarks(ui, rect.CutTop(26, 6), marks);
  if (const std::string packs = PacksOfRecord(record_); !packs.empty()) {
    const Rect line = rect.CutTop(20, 4);
    canvas.Text(packs, line, {.size = 15, .color = ui.colors().muted, .may_cut = true});
    TipArea(ui, "Packs", line, {{"Packs", {{packs}}}});
  }
  Rect footer = rect.CutBottom(38, 10);
  if (Button(ui, "See cards", footer.CutRight(116, 12).Inset(0, 1), {.text_size = 15}))
    OpenDeckViewer(ui.app(), game_, "The deck", cards_);
  canvas.Text(CountOf(static_cast<int>(record_.deck.size()), "card"), footer.CutRight(100, 8),
              {.color = ui.colors().muted, .align = Align::kRight});
  DrawSeedLine(ui, footer, record_.seed);
  const Rect table = rect.CutLeft(210, 22);
  for (int index = 0; index < std::ssize(facts_); ++index)
    DrawFact(ui, facts_[index], table.Row(index, static_cast<int>(facts_.size())));
  DrawKeepsakes(ui, rect.CutTop(static_cast<double>(keepsakes_.size()) * 42 > rect.w ? 84 : 42, 8));
  DrawClimbOrDeck(ui, rect);
}

void RecordView::DrawClimbOrDeck(Ui& ui, Rect rect) {
  // Older records know nothing of the climb.
  if (!record_.health.empty())
    Tabs(ui, std::array<std::string, 2>{"The climb", "The deck"}, rect.CutTop(32, 8), tab_);
  if (record_.health.empty() || tab_ == 1) return deck_.Show(ui, rect, rect.w > 640 ? 3 : 2);
  if (!record_.best_cards.empty()) {
    DrawBestCards(ui, rect.CutBottom(std::min(164.0, rect.h * 0.56), 6), {*game_, ui.colors()},
                  record_.best_cards);
  }
  DrawHealthChart(ui, rect, record_.health);
}

void RecordView::DrawKeepsakes(Ui& ui, Rect rect) const {
  const int count = static_cast<int>(keepsakes_.size());
  const int rows = rect.h > 60 ? 2 : 1;
  const int columns = std::max(static_cast<int>(rect.w / 42), (count + rows - 1) / rows);
  for (int index = 0; index < count; ++index) {
    const Plaque& keepsake = keepsakes_[index];
    const Rect cell = rect.Row(index / columns, rows).Column(index % columns, columns).Inset(1);
    ui.canvas().Picture(keepsake.picture, cell,
                        {.flash = keepsake.barred.empty() ? Color{} : ui.colors().slate.Alpha(0.7),
                         .fallback = kUnknownFigure});
    if (!keepsake.barred.empty())
      ui.canvas().Icon("skull", {cell.Right() - 20, cell.Bottom() - 20, 20, 20});
    TipArea(ui, keepsake.title, cell, keepsake.tips);
  }
}

Plaque UnlockPlaque(const Describer& describe, const UnlockDef& unlock, bool earned) {
  const Game& game = describe.game;
  Plaque plaque{.title = unlock.name, .picture = earned ? IconPath("level") : IconPath("lock")};
  if (earned && !unlock.art.empty()) plaque.picture = unlock.art;
  std::string gifts;
  const auto give = [&](const std::string& name) { gifts += (gifts.empty() ? "" : ", ") + name; };
  for (const SpecializationId id : unlock.specializations)
    give("the " + game.run.specializations[id].name);
  for (const CardId card : unlock.cards) {
    give(game.content.cards[card].name);
    plaque.tips.push_back(describe.CardTips(card).front());
  }
  for (const RelicId relic : unlock.relics) {
    give(game.run.relics[relic].name);
    plaque.tips.push_back(describe.RelicTips(relic).front());
  }
  for (const EventId event : unlock.events) give(game.run.events[event].name);
  plaque.body = {{unlock.text},
                 {(earned ? "\nUnlocked: " : "\nUnlocks: ") + gifts + ".",
                  earned ? describe.colors.good : describe.colors.muted}};
  return plaque;
}

}  // namespace tickclash::ui::runs
