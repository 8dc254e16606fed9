find_package(CLI11 REQUIRED)

file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp)
if(NOT TICKCLASH_UI)
  file(GLOB window_sources window/*.cpp)
  list(REMOVE_ITEM sources ${window_sources})
endif()
add_executable(tickclash ${sources})
target_compile_definitions(tickclash PRIVATE TICKCLASH_UI=$<BOOL:${TICKCLASH_UI}>)
target_link_libraries(tickclash PRIVATE CLI11::CLI11 tickclash::platform tickclash::lab
                      $<TARGET_NAME_IF_EXISTS:tickclash::ui>)
tickclash_optimise_lightly(tickclash)

# CLI11 is slow to compile, so a change to a command should not compile it again.
set_source_files_properties(parser.cpp PROPERTIES
  SKIP_UNITY_BUILD_INCLUSION ON COMPILE_DEFINITIONS TICKCLASH_VERSION="${PROJECT_VERSION}")
