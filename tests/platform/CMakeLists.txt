tickclash_suite(platform tickclash::platform)
