tickclash_suite(arena tickclash::arena)
