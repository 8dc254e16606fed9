# Compiler settings shared by every target.
set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})

find_program(CCACHE_PROGRAM ccache)
if(CCACHE_PROGRAM AND NOT CMAKE_CXX_COMPILER_LAUNCHER)
  # Relative paths let several checkouts share one cache.
  set(CMAKE_CXX_COMPILER_LAUNCHER
      ${CMAKE_COMMAND} -E env CCACHE_BASEDIR=${PROJECT_SOURCE_DIR} CCACHE_NOHASHDIR=1 ${CCACHE_PROGRAM})
endif()
if(NOT DEFINED CMAKE_UNITY_BUILD_BATCH_SIZE)
  # Each unity file reads the same headers and instantiates the same templates again.
  set(CMAKE_UNITY_BUILD_BATCH_SIZE 24)
endif()
if(CMAKE_UNITY_BUILD)
  # Unity files include their sources by absolute path, which __FILE__ would carry into the objects.
  add_compile_options(-fmacro-prefix-map=${PROJECT_SOURCE_DIR}/=)
endif()

add_compile_options(-Wall -Wextra -Wpedantic -Wshadow -Wconversion -Wno-sign-conversion
                    -Wold-style-cast -Wnon-virtual-dtor -Woverloaded-virtual -Wimplicit-fallthrough
                    # Designated initialisers leave out fields on purpose.
                    -Wno-missing-field-initializers)
if(CMAKE_CXX_COMPILER_ID STREQUAL GNU AND CMAKE_CXX_COMPILER_VERSION VERSION_LESS 13)
  # g++ 12 reports overlapping copies inside std::string's operator+ (GCC bug 105329).
  add_compile_options(-Wno-restrict)
endif()
if(CMAKE_CXX_COMPILER_ID STREQUAL Clang)
  # clang 19 reports a deprecated call inside libstdc++ 12's std::stable_sort. g++ still checks ours.
  add_compile_options(-Wno-deprecated-declarations)
endif()
if(TICKCLASH_WERROR)
  add_compile_options(-Werror)
endif()
if(TICKCLASH_SANITIZE)
  add_compile_options(-fsanitize=${TICKCLASH_SANITIZE} -fno-sanitize-recover=all -fno-omit-frame-pointer)
  add_compile_definitions(_GLIBCXX_ASSERTIONS)
  add_link_options(-fsanitize=${TICKCLASH_SANITIZE})
endif()
if(TICKCLASH_FUZZ)
  add_compile_options(-fsanitize=fuzzer-no-link)
endif()
