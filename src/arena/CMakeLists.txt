tickclash_layer(arena PUBLIC tickclash::core)
