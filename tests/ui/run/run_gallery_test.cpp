#include "run/build.hpp"
#include "ui/gallery.hpp"
#include "ui/run/run_stage.hpp"

namespace tickclash::ui {
namespace {

using test::GameChange;

void StageGame(Harness& harness, const GameChange& change) {
  harness.app().SetGame(test::Changed(*harness.app().game(), change));
}

void UseAndSettle(Harness& harness, std::initializer_list<std::string_view> labels) {
  for (const std::string_view label : labels) {
    harness.Click(label);
    harness.Settle();
  }
}

/// Effects that a run of any build begins with.
void GiveAtStart(Game& game, const std::vector<RunEffect>& effects) {
  std::vector<RunEffect>& start = game.run.acts[game.run.act_order.front()].on_start;
  start.insert(start.end(), effects.begin(), effects.end());
}

void GiveCompanions(Game& game, int count) {
  GiveAtStart(game, std::vector<RunEffect>(count, {.verb = RunVerb::kRecruit}));
}

/// Long and non-Latin names, six-digit numbers, 60 cards, 30 relics, a full roster and the fallen.
void CrowdRun(Game& game) {
  int count = 0;
  const auto rename = [&count](auto& table) {
    for (auto& entry : table) {
      if (++count % 3 == 0) entry.name += " of the Seventh Unwound Mainspring";
      if (count % 3 == 1) entry.name = "時計仕掛けの塔 Часовщик " + std::to_string(count);
    }
  };
  const ActorDef model =
      game.content.actors[game.run.acts[game.run.act_order.front()].companions.front()];
  game.run.rules.roster_limit = kMaxRoster;
  for (int index = 0; index < kMaxRoster + 3; ++index) {
    ActorDef copy = model;
    copy.id += std::to_string(index);
    copy.kind = ActorDefId::At(game.content.actors.size());
    GiveAtStart(game, {{.verb = RunVerb::kRecruit, .companion = game.content.actors.Add(copy)}});
    if (index == 2)
      GiveAtStart(
          game,
          {{.verb = RunVerb::kLoseHp, .value = Expression::Of(999), .aim = RunAim::kCompanions}});
  }
  for (RelicDef& relic : game.run.relics) relic.perk.triggers.clear();
  for (ClassDef& def : game.run.classes)
    def.traits.hp = def.traits.max_hp = def.max_hp_range.high = 123'456;
  game.run.rules.starting_gold = 654'321;
  game.run.rules.shop.cards = game.run.rules.shop.relics = kMaxOffered;
  for (RewardRules& reward : game.run.rules.rewards) reward.cards = reward.relics = kMaxOffered;
  GiveAtStart(game, std::vector<RunEffect>(29, {.verb = RunVerb::kGainRelic}));
  GiveAtStart(game, std::vector<RunEffect>(48, {.verb = RunVerb::kAddCard}));
  rename(game.content.actors);
  rename(game.content.encounters);
  rename(game.run.relics);
  rename(game.run.events);
  rename(game.run.acts);
  rename(game.run.classes);
  rename(game.run.specializations);
  rename(game.run.unlocks);
}

/// The first screen of a phase, in a run that begins with that room.
std::function<void(Harness&)> RoomScene(RoomKind kind, Phase phase, const GameChange& change = {},
                                        const std::vector<std::string>& clicks = {}) {
  return [=](Harness& harness) {
    StageGame(harness, [&](Game& game) {
      test::BeginWithRoom(game, kind);
      test::WeakenEnemies(game);
      if (change) change(game);
    });
    test::ShowPhase(harness, phase);
    for (const std::string& label : clicks) UseAndSettle(harness, {label});
  };
}

void WithParty(Game& game) {
  GiveCompanions(game, 3);
  GiveAtStart(game,
              {{.verb = RunVerb::kLoseHp, .value = Expression::Of(7), .aim = RunAim::kParty}});
}

void StageNewRun(Harness& harness, int steps) {
  UseAndSettle(harness, {"New run"});
  if (harness.ScreenName() == "dialog") UseAndSettle(harness, {"Skip it"});
  for (int step = 0; step < steps; ++step) {
    harness.Press(Key{'1'});
    harness.Settle();
  }
}

void StageMidwayMap(Harness& harness) {
  StageGame(harness, [](Game& game) {
    test::WeakenEnemies(game);
    game.run.rules.over_levelled.chance = Decimal::Percent(60);
  });
  test::PlayUntil(
      harness.app(),
      [](const RunManager& run) { return run.phase() == Phase::kMap && run.state().floor() == 3; },
      5);
  test::ShowRun(harness);
}

void StageEnding(Harness& harness, const GameChange& change) {
  StageGame(harness, [&](Game& game) {
    test::ShortenActs(game);
    change(game);
  });
  test::PlayUntil(harness.app(), [](const RunManager& run) { return run.over(); });
}

void StageVictory(Harness& harness) {
  StageEnding(harness, [](Game& game) {
    test::WeakenEnemies(game);
    for (ActorDef& actor : game.content.actors) actor.traits.stats[Stat::kDamageDealt] = -70;
  });
  EXPECT_EQ(harness.app().saves().run()->state().outcome, RunOutcome::kWon);
}

void MakeFrail(Game& game) {
  test::BeginWithRoom(game, RoomKind::kElite);
  for (ClassDef& def : game.run.classes) def.traits.hp = 1;
}

void CrowdAndEnd(Harness& harness) {
  StageGame(harness, CrowdRun);
  test::PlayUntil(harness.app(), [](const RunManager&) { return true; });
  harness.app().saves().AbandonRun();
}

void StagePick(Harness& harness, const GameChange& change) {
  RoomScene(RoomKind::kRest, Phase::kPickCard, change)(harness);
  harness.Press(Key::kRight);
  harness.Press(Key::kEnter);
  harness.Settle();
}

void AskForUpgrade(Game& game) { GiveAtStart(game, {{.verb = RunVerb::kUpgradeCard}}); }

void CrowdChoices(Game& game) {
  CrowdRun(game);
  std::vector<OptionDef>& rest = game.run.rules.rest_options;
  while (rest.size() < 7) rest.push_back(rest[rest.size() % 2]);
  for (EventDef& event : game.run.events) {
    EventPage& page = event.pages.front();
    page.text += "\n\n" + page.text + page.text;
    while (page.choices.size() < 10) page.choices.push_back(page.choices.front());
    page.choices.front().label +=
        ", and then think better of it, and then do it after all, 時計仕掛け";
  }
}

/// Items are held, found and sold.
void WithItems(Game& game, int held) {
  for (RewardRules& reward : game.run.rules.rewards) reward.item_chance = kOne;
  game.run.rules.shop.items = 3;
  game.run.rules.shop.companion_chance = kOne;
  for (int at = 0; at < held; ++at)
    GiveAtStart(game, {{.verb = RunVerb::kGainItem, .item = game.run.item_pool[at]}});
}

void AskOnLevelUp(Game& game) {
  RunEffect choice{.verb = RunVerb::kChoose};
  choice.flow.options = {
      {"Hardier", {}, {{.verb = RunVerb::kGainMaxHp, .value = Expression::Of(6)}}},
      {"Sharper", {}, {{.verb = RunVerb::kUpgradeCard}}},
      {"Better stocked", {}, {{.verb = RunVerb::kGainItem, .item = game.run.item_pool.back()}}}};
  game.run.rules.on_level_up = {choice};
  game.run.rules.xp_per_level = 10;
}

void AskForMark(Game& game) {
  GiveAtStart(game,
              {{.verb = RunVerb::kAddTrait, .pick = DeckPickMode::kOldest, .trait = Trait::kRetain},
               {.verb = RunVerb::kAddTrait,
                .pick = DeckPickMode::kAsked,
                .optional = true,
                .trait = Trait::kInnate}});
}

const std::vector<Scene> kMenuScenes = {
    {"run_new_class", [](Harness& harness) { StageNewRun(harness, 0); }},
    {"run_new_specialization",
     [](Harness& harness) {
       StageGame(harness, [](Game& game) {
         game.run.unlocks.begin()->specializations = {
             game.run.classes.begin()->specializations.back()};
       });
       StageNewRun(harness, 1);
     }},
    {"run_new_ready",
     [](Harness& harness) {
       Settings settings = harness.app().settings();
       settings.unlock_everything = true;
       harness.app().SetSettings(settings);
       StageNewRun(harness, 3);
       UseAndSettle(harness, {"Harder", "Harder", "Harder", "Harder", "Harder"});
       harness.Hover("Card: ");
     }},
    {"run_new_crowded",
     [](Harness& harness) {
       StageGame(harness, CrowdRun);
       StageNewRun(harness, 3);
     }},
    {"run_act_title",
     [](Harness& harness) {
       test::PlayUntil(harness.app(), [](const RunManager&) { return true; });
       harness.Show(MakeRunScreen(harness.app(), {{.kind = RunResult::Kind::kActBegun}}));
       harness.Wait(1.6);
     }},
    {"run_boss_entrance",
     [](Harness& harness) {
       StageGame(harness, test::ShortenActs);
       StageGame(harness, test::WeakenEnemies);
       test::PlayUntil(harness.app(), test::IsAtBoss);
       harness.Show(MakeRunScreen(harness.app()));
       harness.Wait(1.6);
     }},
    {"run_keypad",
     [](Harness& harness) {
       UseAndSettle(harness, {"Card library", "Search"});
       for (const Key key : {Key::kPadA, Key::kPadDown, Key::kPadA, Key::kPadRight, Key::kPadA})
         harness.Press(key);
       harness.Settle();
     }},
    {"run_ending",
     [](Harness& harness) {
       StageVictory(harness);
       test::ShowRun(harness);
     }},
    {"run_victory",
     [](Harness& harness) {
       StageVictory(harness);
       test::ShowRun(harness);
       UseAndSettle(harness, {"Continue"});
     }},
    {"run_defeat",
     [](Harness& harness) {
       StageEnding(harness, MakeFrail);
       test::ShowRun(harness);
     }},
    {"run_summary_crowded",
     [](Harness& harness) {
       CrowdAndEnd(harness);
       test::ShowRun(harness);
     }},
    {"run_history_empty", [](Harness& harness) { UseAndSettle(harness, {"History"}); }},
    {"run_history",
     [](Harness& harness) {
       CrowdAndEnd(harness);
       harness.app().saves().UpdateProfile([](Profile& profile) {
         profile.history.resize(20, profile.history.back());
         profile.history[18].build = "gone/from/content";
         profile.totals.runs = 20;
       });
       UseAndSettle(harness, {"History"});
     }},
    {"run_history_marked",
     [](Harness& harness) {
       StageVictory(harness);
       harness.app().saves().UpdateProfile([](Profile& profile) {
         RunRecord& record = profile.history.back();
         record.assists = {.hint = true, .undo = true};
         record.daily = "2031-04-05";
         record.health.clear();
         for (int room = 0; room < 39; ++room) {
           record.health.push_back({1 + (room / 13), room % 13,
                                    room % 13 == 12 ? RoomKind::kBoss : RoomKind::kFight,
                                    60 + room - (room % 13 * 4) + (room % 3 * 5), 70 + room});
         }
       });
       UseAndSettle(harness, {"History"});
     }},
    {"run_builds",
     [](Harness& harness) {
       const Game& game = *harness.app().game();
       harness.app().saves().UpdateProfile([&game](Profile& profile) {
         for (int at = 0; at < std::ssize(game.run.builds); at += 1 + (at % 2))
           profile.best_won.push_back(
               {BuildId(game, game.run.builds[at]), 1 + (at % game.run.TopDifficulty())});
       });
       UseAndSettle(harness, {"History", "Builds"});
     }},
    {"run_unlocks",
     [](Harness& harness) {
       StageEnding(harness, MakeFrail);
       UseAndSettle(harness, {"History", "Unlocks"});
     }},
};

const std::vector<Scene> kRoomScenes = {
    {"run_map", StageMidwayMap},
    {"run_map_route",
     [](Harness& harness) {
       RoomScene(RoomKind::kFight, Phase::kMap)(harness);
       harness.Hover("Floor 7");
       harness.Settle();
     }},
    {"run_map_crowded", RoomScene(RoomKind::kFight, Phase::kMap,
                                  [](Game& game) {
                                    CrowdRun(game);
                                    MapPlan& map = game.run.acts[game.run.act_order.front()].map;
                                    map.floors = kMaxMapFloors;
                                    map.width = map.paths = kMaxMapWidth;
                                  })},
    {"run_map_overlay", RoomScene(RoomKind::kShop, Phase::kShop, {}, {"Map"})},
    {"run_deploy", RoomScene(RoomKind::kFight, Phase::kDeploy, WithParty)},
    {"run_deploy_crowded", RoomScene(RoomKind::kFight, Phase::kDeploy, CrowdRun)},
    {"run_fight", RoomScene(RoomKind::kFight, Phase::kFight)},
    {"run_reward", RoomScene(RoomKind::kFight, Phase::kReward)},
    {"run_reward_elite", RoomScene(RoomKind::kElite, Phase::kReward,
                                   [](Game& game) {
                                     for (RewardRules& reward : game.run.rules.rewards)
                                       reward.relics = 3;
                                   })},
    {"run_reward_crowded", RoomScene(RoomKind::kTreasure, Phase::kReward, CrowdRun)},
    {"run_reward_items",
     RoomScene(RoomKind::kElite, Phase::kReward, [](Game& game) { WithItems(game, 2); })},
    {"run_reward_items_full",
     RoomScene(RoomKind::kTreasure, Phase::kReward, [](Game& game) { WithItems(game, 3); })},
    {"run_item_discard",
     RoomScene(RoomKind::kShop, Phase::kShop, [](Game& game) { WithItems(game, 3); }, {"Item 2"})},
    {"run_shop_items",
     RoomScene(RoomKind::kShop, Phase::kShop, [](Game& game) { WithItems(game, 1); })},
    {"run_choose", RoomScene(RoomKind::kFight, Phase::kChoose, AskOnLevelUp)},
    {"run_pick_mark", [](Harness& harness) { StagePick(harness, AskForMark); }},
    {"run_treasure", RoomScene(RoomKind::kTreasure, Phase::kReward)},
    {"run_shop", RoomScene(RoomKind::kShop, Phase::kShop,
                           [](Game& game) {
                             game.run.rules.starting_gold = 140;
                             game.run.rules.shop.companion_chance = kOne;
                           })},
    {"run_shop_crowded", RoomScene(RoomKind::kShop, Phase::kShop, CrowdRun)},
    {"run_removal", RoomScene(RoomKind::kShop, Phase::kShop, CrowdRun, {"Remove a card"})},
    {"run_rest", RoomScene(RoomKind::kRest, Phase::kRest, WithParty)},
    {"run_rest_taken", RoomScene(RoomKind::kRest, Phase::kRest, WithParty, {"Tend"})},
    {"run_rest_crowded", RoomScene(RoomKind::kRest, Phase::kRest, CrowdChoices)},
    {"run_event", [](Harness& harness) { test::ShowPhase(harness, Phase::kEvent); }},
    {"run_event_told",
     [](Harness& harness) {
       RoomScene(RoomKind::kEvent, Phase::kEvent)(harness);
       harness.Press(Key{'1'});
       harness.Settle();
     }},
    {"run_event_deadly", RoomScene(RoomKind::kEvent, Phase::kEvent,
                                   [](Game& game) {
                                     for (ClassDef& def : game.run.classes) def.traits.hp = 1;
                                   })},
    {"run_event_crowded", RoomScene(RoomKind::kEvent, Phase::kEvent, CrowdChoices)},
    {"run_upgrade", [](Harness& harness) { StagePick(harness, AskForUpgrade); }},
    {"run_wager", RoomScene(RoomKind::kArena, Phase::kArena, {}, {"Back "})},
    {"run_match",
     [](Harness& harness) {
       RoomScene(RoomKind::kArena, Phase::kArena, {}, {"Back "})(harness);
       harness.Click("Place bet");
       harness.Wait(0.5);
     }},
    {"run_deck", RoomScene(RoomKind::kFight, Phase::kMap, CrowdRun, {"Deck"})},
    {"run_character", RoomScene(RoomKind::kFight, Phase::kMap, CrowdRun, {"Character"})},
    {"run_roster", RoomScene(RoomKind::kFight, Phase::kMap, WithParty, {"Companions"})},
    {"run_roster_empty", RoomScene(RoomKind::kFight, Phase::kMap, {}, {"Companions"})},
    {"run_abandon", RoomScene(RoomKind::kFight, Phase::kMap, {}, {"Menu", "Abandon run"})},
};

INSTANTIATE_TEST_SUITE_P(RunMenus, Gallery, testing::ValuesIn(kMenuScenes), SceneName);
INSTANTIATE_TEST_SUITE_P(RunRooms, Gallery, testing::ValuesIn(kRoomScenes), SceneName);

}  // namespace
}  // namespace tickclash::ui
