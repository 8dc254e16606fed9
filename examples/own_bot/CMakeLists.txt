cmake_minimum_required(VERSION 3.25)
project(OwnBot LANGUAGES CXX)

find_package(Tickclash 0.1 REQUIRED)
add_executable(own_bot own_bot.cpp)
target_link_libraries(own_bot PRIVATE tickclash::loader)
target_compile_definitions(own_bot PRIVATE BASE_PACK="${Tickclash_BASE_PACK}")
