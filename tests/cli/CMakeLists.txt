tickclash_suite(cli)
add_dependencies(cli_tests tickclash)
