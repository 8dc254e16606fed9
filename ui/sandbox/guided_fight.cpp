#include "ui/sandbox/guided_fight.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "combat/legality.hpp"
#include "combat/queries.hpp"
#include "io/save/data_folder.hpp"
#include "io/scenario/steps.hpp"
#include "io/yaml/text.hpp"
#include "ui/kit/decor.hpp"
#include "ui/kit/motion.hpp"
#include "ui/kit/widgets.hpp"

namespace tickclash::ui {
namespace {

constexpr std::string_view kFirstFight = "tutorial";
constexpr double kCueWidth = 372;

/// Two copies of a card are the same answer to a lesson, and picks may come in any order.
bool Follows(const FightState& fight, Command command, const Step& step) {
  if (command == Command::Done()) return fight.question.picked == std::ssize(step.answer);
  if (command.IsAnswer()) {
    const std::vector<std::string> names = io::NamesOfAnswers(fight);
    const auto same = [&](const std::string& name) {
      return io::SameWord(io::Trim(name), names[command.index]);
    };
    return std::ranges::count_if(step.answer, same) >
           std::count_if(names.begin(), names.begin() + fight.question.picked, same);
  }
  const Command asked = io::CommandOfStep(fight, step).command;
  if (command.IsSkip() || asked.IsSkip()) return command == asked;
  const auto cost = [&](Command its) {
    return std::max<int>(its.ticks, CostsOf(fight, CardOf(fight, its), its.target).low);
  };
  return CardOf(fight, command) == CardOf(fight, asked) && command.target == asked.target &&
         cost(command) == cost(asked);
}

/// A dotted trail from the words to what they speak of, and a frame round that.
void DrawPointer(Ui& ui, Rect from, Rect at) {
  Canvas& canvas = ui.canvas();
  const Color color = ui.colors().amber;
  const Rect frame = at.Inset(-4).Intersect(ui.Bounds().Inset(2));
  canvas.Stroke(frame.Inset(-3), color.Alpha(0.3 + (0.25 * Wave(ui.Ambient(), 1.4))), 11, 9);
  canvas.Stroke(frame, color, 8, 3);
  const auto nearest = [](Rect rect, Vec2 point) {
    return Vec2{std::clamp(point.x, rect.x, rect.Right()),
                std::clamp(point.y, rect.y, rect.Bottom())};
  };
  const Vec2 end = nearest(frame, nearest(from.Inset(40, 0), frame.Center()));
  const Vec2 start = nearest(from, end);
  const int dots = static_cast<int>(Length(end - start) / 14);
  for (int dot = 1; dot <= dots; ++dot) {
    const Vec2 place = Lerp(start, end, static_cast<double>(dot) / (dots + 1));
    canvas.Circle(place, 4.5, ui.colors().ink);
    canvas.Circle(place, 3, color);
  }
}

}  // namespace

GuidedFight::GuidedFight(Session session, std::string record)
    : SessionScreen(std::move(session), std::move(record), {"Continue", "Fight again"}) {}

GuidedFight::Cue GuidedFight::FindCue() {
  if (std::exchange(revision_, session().revision()) != session().revision()) read_ = 0;
  const Content& content = session().game()->content;
  const std::vector<Step>& steps =
      content.scenarios[content.scenarios.Find(session().recipe().scenario)].steps;
  std::vector<const Step*> sayings;
  Cue cue;
  // An `answer` may be several of the session's choices, so the steps are played to count them.
  CombatManager lesson = session().Before(0);
  std::vector<Command> played;
  for (const Step& step : steps) {
    if (step.kind == StepKind::kSay && std::ssize(played) == session().position())
      sayings.push_back(&step);
    if (!io::IsDecision(step)) continue;
    // A lesson that the content no longer allows must not trap the player.
    if (io::PlayStep(lesson, step, played) != Refusal::kNone) return {};
    if (std::ssize(played) <= session().position()) continue;
    cue.asked = &step;
    break;
  }
  const FightState& fight = session().fight().state();
  const bool begun = fight.IsAsking() && fight.question.picked > 0;
  if (cue.asked != nullptr && !begun &&
      io::CommandOfStep(fight, *cue.asked).refusal != Refusal::kNone)
    return {};
  const int count = static_cast<int>(sayings.size());
  if (read_ < count) cue.saying = sayings[read_];
  if (read_ + 1 < count) cue.asked = nullptr;
  return cue;
}

std::string GuidedFight::Instruction(const Step& step) const {
  const Content& content = session().game()->content;
  if (step.kind == StepKind::kSkip) return "Choose Skip.";
  if (step.kind == StepKind::kAnswer) return io::DescribeDecision(content, step) + ".";
  return (content.cards[step.card.card].item ? "Use " : "Play ") +
         io::DescribeDecision(content, step) + ".";
}

FightControls GuidedFight::Controls(Ui& /*ui*/) {
  const Cue cue = FindCue();
  const bool reading = cue.saying != nullptr && cue.asked == nullptr;
  FightControls controls{.choosing = !reading,
                         .ending_shown = !reading,
                         .pace = 0.7,
                         .teaching = cue.saying == nullptr && cue.asked == nullptr};
  if (cue.asked == nullptr) return controls;
  controls.objection = [this, asked = cue.asked](Command command) {
    const FightState& fight = session().fight().state();
    const bool right = Follows(fight, command, *asked);
    return right ? "" : "Not just yet. " + Instruction(*asked);
  };
  return controls;
}

void GuidedFight::DrawTools(Ui& ui, Rect bar) {
  if (Button(ui, "Leave the lesson", bar.CutRight(170), {.text_size = 16})) OnEnding(ui.app(), 0);
  const Cue cue = FindCue();
  if (view().resting() && (cue.saying != nullptr || cue.asked != nullptr)) DrawCue(ui, cue);
}

void GuidedFight::DrawCue(Ui& ui, Cue cue) {
  Canvas& canvas = ui.canvas();
  const std::string text = cue.saying != nullptr ? cue.saying->text : Instruction(*cue.asked);
  const TextStyle style{.size = 18, .valign = VAlign::kTop, .wrap = true};
  const Rect room = view().Locate("room");
  const double footer = cue.asked == nullptr ? 50 : 0;
  const double height =
      std::min(canvas.Measure(text, style, kCueWidth - 44).y + 42 + footer, room.h - 30);
  const Rect pointed = cue.saying != nullptr ? view().Locate(cue.saying->point) : Rect{};
  // On the side that it points to, so that its trail does not cross the enemies.
  const double side = pointed.Center().x > room.Center().x + 40 ? 1 : -1;
  // While a card is asked for, it keeps above the aiming arrow.
  const double top = cue.asked != nullptr ? room.y : room.Bottom() - 90 - height;
  const Rect bubble{room.Center().x + (side * 385) - (kCueWidth / 2), std::max(room.y + 16, top),
                    kCueWidth, height};
  const Canvas::Scope above = canvas.Layer();
  if (!pointed.Empty()) DrawPointer(ui, bubble, pointed);
  Panel(canvas, bubble);
  ui.KeepClear(bubble);
  Rect inside = bubble.Inset(22, 20);
  const Rect button =
      inside.CutBottom(std::max(0.0, footer - 10), footer > 0 ? 10 : 0).CutRight(130);
  canvas.Text(text, inside, style);
  if (cue.asked != nullptr) return;
  if (Button(ui, "Next", button, {.kind = ButtonKind::kPrimary, .preferred = true})) {
    ++read_;
    ui.KeepAnimating();
  }
}

void GuidedFight::OnEnding(App& app, int button) {  // Whoever leaves early has chosen to, and is
                                                    // not offered the lesson again either.
  if (session().recipe().scenario == kFirstFight) {
    app.saves().UpdateProfile([](Profile& profile) { profile.tutorial_done = true; });
  }
  SessionScreen::OnEnding(app, button);
}

bool IsGuided(const ScenarioDef& scenario) {
  return std::any_of(scenario.steps.begin(), scenario.steps.end(),
                     [](const Step& step) { return step.kind == StepKind::kSay; });
}

bool HasGuidedFight(const Game& game) {
  return static_cast<bool>(game.content.scenarios.Find(kFirstFight));
}

void OpenGuidedFight(App& app) {
  app.Open<GuidedFight>(Session(app.game(), {.scenario = std::string(kFirstFight)}));
}

}  // namespace tickclash::ui
