tickclash_layer(review PUBLIC tickclash::bots tickclash::io)
# Fused multiply-adds round differently, and a review must come out alike on every machine.
target_compile_options(tickclash_review PRIVATE -ffp-contract=off)
