tickclash_layer(combat PUBLIC tickclash::defs)

# Each file in actions/ is an action. This lists them for verbs.cpp.
file(GLOB action_files CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} actions/*.hpp)
foreach(file IN LISTS action_files)
  cmake_path(GET file STEM name)
  string(APPEND includes "#include \"combat/${file}\"\n")
  string(APPEND rows "    {${name}_action::kInfo, ${name}_action::Perform, ${name}_action::Sentence},\n")
endforeach()
file(CONFIGURE OUTPUT every_action.inc CONTENT [=[
@includes@
namespace tickclash::engine {
constexpr auto kEveryAction = std::to_array<VerbDef>({
@rows@});
}
]=] @ONLY)
target_include_directories(tickclash_combat PRIVATE ${CMAKE_CURRENT_BINARY_DIR})

# One translation unit lets the compiler inline across the phases of a tick.
set_target_properties(tickclash_combat PROPERTIES UNITY_BUILD ON UNITY_BUILD_BATCH_SIZE 0)
# Bots and forecasts spend nearly all their time here. Loops are too short to gain from vectors,
# or from g++ turning them into calls of memmove.
if(CMAKE_BUILD_TYPE MATCHES "^(Release|Dev)$")
  target_compile_options(tickclash_combat PRIVATE -O3 -fno-tree-vectorize
                         $<$<CXX_COMPILER_ID:GNU>:-fno-tree-loop-distribute-patterns>)
elseif(TICKCLASH_SANITIZE)
  # Inlined frames keep all their guard zones, and the deepest triggers would overflow the stack.
  target_compile_options(tickclash_combat PRIVATE -O1 -fno-inline)
endif()
