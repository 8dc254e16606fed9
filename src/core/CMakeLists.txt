find_package(fmt REQUIRED GLOBAL)
find_package(utf8cpp CONFIG REQUIRED GLOBAL)
# The target gained its namespace in utfcpp 4.
set(utf8 $<IF:$<TARGET_EXISTS:utf8cpp::utf8cpp>,utf8cpp::utf8cpp,utf8cpp>)
tickclash_layer(core PUBLIC fmt::fmt PRIVATE $<BUILD_INTERFACE:${utf8}>)
