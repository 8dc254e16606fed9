tickclash_suite(combat tickclash::combat tickclash::io)
