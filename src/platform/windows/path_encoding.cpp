// std::filesystem::path gives its text as UTF-8, but g++ 12.2 takes it in a byte to a letter (GCC
// bug 95048), and Windows' C library has no UTF-8 locale to mend that with. So the linker sends the
// conversion that it uses here: see src/platform/CMakeLists.txt.
#include <codecvt>

namespace tickclash::platform {

/// Stands in for `std::codecvt<wchar_t, char, std::mbstate_t>::do_in`.
std::codecvt_base::result WidenUtf8(const void* facet, std::mbstate_t& state, const char* from,
                                    const char* from_end, const char*& from_next, wchar_t* to,
                                    wchar_t* to_end, wchar_t*& to_next) asm(TICKCLASH_WIDEN_SYMBOL);

std::codecvt_base::result WidenUtf8(const void* /*facet*/, std::mbstate_t& state, const char* from,
                                    const char* from_end, const char*& from_next, wchar_t* to,
                                    wchar_t* to_end, wchar_t*& to_next) {
  return std::codecvt_utf8_utf16<wchar_t>().in(state, from, from_end, from_next, to, to_end,
                                               to_next);
}

}  // namespace tickclash::platform
