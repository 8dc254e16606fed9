#pragma once

#include "ui/combat/fight_overlays.hpp"
#include "ui/sandbox/machine_view.hpp"
#include "ui/sandbox/session_screen.hpp"

namespace tickclash::ui {

/// A fight on the designer's bench: it can be rewound, stepped tick by tick, looked into and saved.
/// A replay is the same, with the choices that lie ahead made by themselves.
class BenchScreen final : public SessionScreen {
 public:
  /// `kPlay` is `kSandbox` with the inspector closed at first.
  enum class Mode : std::uint8_t { kSandbox, kPlay, kReplay };

  BenchScreen(Session session, Mode mode, std::string record = {});

  std::string Name() const override { return replaying_ ? "replay" : "bench"; }

 private:
  FightControls Controls(Ui& ui) override;
  double TitleWidth() const override { return 270; }
  void DrawTools(Ui& ui, Rect bar) override;
  void OnEnding(App& app, int button) override;

  bool CanPlayAhead() const;
  void DrawTransport(Ui& ui, Rect& bar);
  void AutoPlay(Ui& ui);
  void DrawInspector(Ui& ui);
  void DrawChoices(Ui& ui, Rect view);
  void UpdateLog();
  void Save(App& app) const;

  bool replaying_;
  bool inspecting_;
  bool held_ = false;
  int pace_ = 1;  ///< An index into the paces on offer.
  double rested_ = 0;
  int tab_ = 0;
  MachineView machines_;
  combat::LogView log_view_;
  ScrollArea choices_scroll_;
  std::vector<LogLine> log_;
  int logged_ = -1;  ///< The session's revision that `log_` tells of.
};

/// Opens the sandbox's fight. A scenario's steps lie ahead.
void OpenBench(App& app, FightRecipe recipe);

}  // namespace tickclash::ui
