tickclash_layer(lab PUBLIC tickclash::combat)
# Fused multiply-adds round differently, and bots must choose alike on every machine.
target_compile_options(tickclash_lab PRIVATE -ffp-contract=off)
