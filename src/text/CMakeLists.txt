tickclash_layer(text PUBLIC tickclash::combat)
