#include "io/load/presentation.hpp"

#include "defs/game.hpp"

namespace tickclash::io {

Section MusicSection() {
  const Type<TrackDef> track =
      Record<TrackDef>("track", "A piece of music, which loops.")
          .Key("file", &TrackDef::file, Sound(), "From the pack's folder.")
          .Required()
          .Shorthand()
          .Key("bpm", &TrackDef::bpm, Integer(20, 400),
               "Its beats a minute, with a beat at its very start. Ticks then fall on the beat.");
  const auto music =
      Record<MusicDef>("music", "What the window plays.")
          .Key("title", &MusicDef::title, track, "In the menus.")
          .Key("acts", &MusicDef::acts, MapOf(Integer(1), track),
               "By the act's `number`. An act without any keeps that of the act before it.")
          .Key("boss", &MusicDef::boss, track, "In the fight that ends an act.")
          .Key("encounters", &MusicDef::encounters, MapOf(Ref<EncounterDef>("encounter"), track),
               "In a run's fight with one of these, in place of any other.")
          .Key("ending", &MusicDef::ending, track, "Once a run is won.");
  return SettingsSection("music", music, [](Game& game) -> auto& { return game.music; });
}

Section EndingSection() {
  const auto ending =
      Record<EndingDef>("ending", "What is told when a run is won.")
          .Key("name", &EndingDef::name, Text(), "Its title, which the run's summary repeats.")
          .Required()
          .Key("story", &EndingDef::story, OneOrMore(Text(), 1), "Its paragraphs.")
          .Required()
          .Key("art", &EndingDef::art, Picture(), "The picture behind them.");
  return SettingsSection("ending", ending, [](Game& game) -> auto& { return game.ending; });
}

}  // namespace tickclash::io
