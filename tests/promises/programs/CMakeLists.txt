# Frozen programs, each with what it printed when built against the release that it was written for.
# CI builds this folder against the installed package too.
cmake_minimum_required(VERSION 3.25)
if(NOT TARGET tickclash::io)
  project(FrozenPrograms LANGUAGES CXX)
  find_package(Tickclash 0.1 REQUIRED)
  enable_testing()
endif()

function(frozen_program name)
  add_executable(frozen_${name} ${name}.cpp)
  target_link_libraries(frozen_${name} PRIVATE tickclash::loader)
  target_include_directories(frozen_${name} PRIVATE ${as_installed})
  add_test(NAME Promises.Program.${name} WORKING_DIRECTORY ${CMAKE_CURRENT_SOURCE_DIR}
           COMMAND sh -c "\"$0\" \"$@\" | diff ${name}.txt -" $<TARGET_FILE:frozen_${name}> ${ARGN})
  set_tests_properties(Promises.Program.${name} PROPERTIES LABELS programs)
endfunction()

frozen_program(chronicle ../../packs/pinned 500 4)
frozen_program(survey ../../packs/small_run)
