tickclash_suite(defs tickclash::io)
