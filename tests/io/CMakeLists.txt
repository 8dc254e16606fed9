tickclash_suite(io tickclash::io)
