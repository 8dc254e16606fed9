tickclash_suite(core tickclash::core)
