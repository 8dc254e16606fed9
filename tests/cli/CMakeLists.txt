tickclash_suite(cli tickclash::io $<TARGET_NAME_IF_EXISTS:tickclash::fonts>)
add_dependencies(cli_tests tickclash)
target_compile_definitions(cli_tests PRIVATE TICKCLASH_UI=$<BOOL:${TICKCLASH_UI}>)
