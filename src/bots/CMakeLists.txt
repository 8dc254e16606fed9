tickclash_layer(bots PUBLIC tickclash::combat tickclash::run PRIVATE tickclash::output)
# Fused multiply-adds round differently, and bots must choose alike on every machine. The network
# wants the vectoriser, and bots are of little use unoptimised in any kind of build.
target_compile_options(tickclash_bots PRIVATE -ffp-contract=off -O2 -ftree-vectorize)
