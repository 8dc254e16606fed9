tickclash_suite(content tickclash::io)
