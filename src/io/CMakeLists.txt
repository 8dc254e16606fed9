find_package(yaml-cpp REQUIRED GLOBAL)
# The target gained its namespace in yaml-cpp 0.8.
set(yaml $<IF:$<TARGET_EXISTS:yaml-cpp::yaml-cpp>,yaml-cpp::yaml-cpp,yaml-cpp>)
tickclash_layer(io PUBLIC tickclash::combat tickclash::arena tickclash::run
                PRIVATE tickclash::output tickclash::platform ${yaml})
tickclash_optimise_lightly(tickclash_io)
