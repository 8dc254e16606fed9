if(TICKCLASH_UI)
  tickclash_suite(ui tickclash::ui SDL2::SDL2 SDL2_mixer::SDL2_mixer)
endif()
