tickclash_layer(run PUBLIC tickclash::combat tickclash::arena)
