tickclash_suite(save tickclash::io tickclash::platform)
