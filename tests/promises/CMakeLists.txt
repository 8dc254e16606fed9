tickclash_suite(promises tickclash::io)

# Programs written against a release include <tickclash/...>, as installed.
set(as_installed ${CMAKE_CURRENT_BINARY_DIR}/include)
file(MAKE_DIRECTORY ${as_installed})
file(CREATE_LINK ${PROJECT_SOURCE_DIR}/src ${as_installed}/tickclash SYMBOLIC)
add_subdirectory(programs)
