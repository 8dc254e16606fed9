find_package(nlohmann_json REQUIRED)
tickclash_suite(lab tickclash::lab nlohmann_json::nlohmann_json)
add_dependencies(lab_tests tickclash)
target_compile_definitions(lab_tests PRIVATE TICKCLASH_HAS_MPI=$<TARGET_EXISTS:tickclash_mpi>)
