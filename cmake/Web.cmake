# How the program is built for a browser, by scripts/web. web/src/module.ts has the result's types.
set(exceptions -fwasm-exceptions -sSUPPORT_LONGJMP=wasm)
add_compile_options(${exceptions} -msimd128)
add_link_options(
  ${exceptions}
  # Binaryen's optimiser would take longer than it is worth.
  -O1 -g0 -Wl,--strip-all -Wno-version-check
  -sMODULARIZE -sEXPORT_ES6 -sENVIRONMENT=web,worker -sINVOKE_RUN=0 -sFORCE_FILESYSTEM
  -sEXPORTED_RUNTIME_METHODS=callMain,FS,ENV -sEXPORTED_FUNCTIONS=_main,_malloc,_free
  # A search keeps its fights on the stack.
  -sSTACK_SIZE=8MB
  -sINITIAL_HEAP=48MB -sALLOW_MEMORY_GROWTH)

# These layers are most of the code and little of its time. -Oz halves the optimiser's work on them.
# They index with 64-bit counts, which are never large.
foreach(target tickclash_io tickclash_review tickclash_lab tickclash_ui tickclash)
  cmake_language(EVAL CODE "cmake_language(DEFER CALL target_compile_options ${target} PRIVATE -Oz -Wno-shorten-64-to-32)")
endforeach()
