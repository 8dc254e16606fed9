# Tests of the built program's window commands, most of them on an X server of their own.
if(TICKCLASH_UI)
  tickclash_suite(window tickclash::io)
  add_dependencies(window_tests tickclash)
endif()
