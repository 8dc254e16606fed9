tickclash_layer(arena PUBLIC tickclash::defs)
