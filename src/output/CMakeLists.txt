find_package(nlohmann_json REQUIRED GLOBAL)
tickclash_layer(output PUBLIC tickclash::core $<BUILD_INTERFACE:nlohmann_json::nlohmann_json>)
