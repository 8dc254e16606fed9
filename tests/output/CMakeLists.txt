tickclash_suite(output tickclash::output)
