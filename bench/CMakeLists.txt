find_package(benchmark REQUIRED)

if(TICKCLASH_UI)
  add_subdirectory(window)
endif()
