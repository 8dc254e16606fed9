#pragma once

#include "ui/combat/fight_view.hpp"
#include "ui/run/frame/run_screen.hpp"

namespace tickclash::ui::runs {

/// Of the fight under way.
FightLook LookOfFight(const RunView& view);

// A screen for each phase of a room.

std::unique_ptr<Screen> MakeDeployScreen(App& app, const SessionPtr& session);
std::unique_ptr<Screen> MakeRunFightScreen(App& app, const SessionPtr& session);
std::unique_ptr<Screen> MakeRewardScreen(App& app, const SessionPtr& session);
std::unique_ptr<Screen> MakePickScreen(App& app, const SessionPtr& session);
std::unique_ptr<Screen> MakeChooseScreen(App& app, const SessionPtr& session);
std::unique_ptr<Screen> MakeEventScreen(App& app, const SessionPtr& session);
std::unique_ptr<Screen> MakeRestScreen(App& app, const SessionPtr& session);
std::unique_ptr<Screen> MakeShopScreen(App& app, const SessionPtr& session);
std::unique_ptr<Screen> MakeWagerScreen(App& app, const SessionPtr& session);
std::unique_ptr<Screen> MakeMatchScreen(App& app, const SessionPtr& session);

}  // namespace tickclash::ui::runs
