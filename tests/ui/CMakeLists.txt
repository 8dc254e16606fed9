if(TICKCLASH_UI)
  tickclash_suite(ui tickclash::ui)
endif()
