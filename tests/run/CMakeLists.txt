tickclash_suite(run tickclash::io)
