tickclash_suite(cli tickclash::io)
add_dependencies(cli_tests tickclash)
