# Tests of the built program's window commands, most of them on an X server of their own.
if(TICKCLASH_UI)
  find_package(nlohmann_json REQUIRED)
  tickclash_suite(window tickclash::io nlohmann_json::nlohmann_json)
  add_dependencies(window_tests tickclash)
endif()
