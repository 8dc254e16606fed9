tickclash_layer(defs PUBLIC tickclash::core)
