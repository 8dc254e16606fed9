find_package(GTest REQUIRED)
include(GoogleTest)

# Helpers that several suites share. Paths reach the tests through this one file, so that the
# rest compile alike in every checkout.
add_library(test_paths STATIC support/paths.cpp)
target_include_directories(test_paths PUBLIC ${CMAKE_CURRENT_SOURCE_DIR})
target_compile_definitions(test_paths PRIVATE
  TICKCLASH_SOURCE_DIR="${PROJECT_SOURCE_DIR}" TICKCLASH_BINARY_DIR="${PROJECT_BINARY_DIR}")
add_library(test_support STATIC support/process.cpp support/temp_folder.cpp)
target_link_libraries(test_support PUBLIC test_paths)

# tickclash_suite(NAME libs...) makes the current folder the program NAME_tests, labelled NAME.
function(tickclash_suite name)
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp)
  list(FILTER sources EXCLUDE REGEX "/programs/[^/]*$")
  add_executable(${name}_tests ${sources})
  target_link_libraries(${name}_tests PRIVATE test_support GTest::gmock GTest::gtest_main ${ARGN})
  # Optimising test bodies costs far more time than it saves.
  target_compile_options(${name}_tests PRIVATE -O0)
  gtest_discover_tests(${name}_tests DISCOVERY_MODE PRE_TEST NO_PRETTY_VALUES
                       PROPERTIES LABELS ${name} TIMEOUT 1200)
endfunction()

file(GLOB suites CONFIGURE_DEPENDS */CMakeLists.txt)
foreach(suite ${suites})
  cmake_path(GET suite PARENT_PATH folder)
  add_subdirectory(${folder})
endforeach()
