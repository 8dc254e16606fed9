tickclash_suite(promises tickclash::io)
