find_package(fmt REQUIRED GLOBAL)
tickclash_layer(core PUBLIC fmt::fmt)
