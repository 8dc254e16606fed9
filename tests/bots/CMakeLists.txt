# Bots are measured over series of fights, which the lab plays.
tickclash_suite(bots tickclash::lab)
