tickclash_suite(text tickclash::io)
