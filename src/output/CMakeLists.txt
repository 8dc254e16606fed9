find_package(nlohmann_json REQUIRED)
tickclash_layer(output PUBLIC tickclash::core PRIVATE $<BUILD_INTERFACE:nlohmann_json::nlohmann_json>)
