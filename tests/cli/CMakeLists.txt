find_package(nlohmann_json REQUIRED)
tickclash_suite(cli tickclash::io nlohmann_json::nlohmann_json
                $<TARGET_NAME_IF_EXISTS:tickclash::fonts>)
add_dependencies(cli_tests tickclash)
target_compile_definitions(cli_tests PRIVATE TICKCLASH_UI=$<BOOL:${TICKCLASH_UI}>)
