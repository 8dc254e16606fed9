# FreeType for TrueType and OpenType outlines alone.
file(CONFIGURE OUTPUT include/freetype_modules.h CONTENT [=[
FT_USE_MODULE(FT_Module_Class, autofit_module_class)
FT_USE_MODULE(FT_Driver_ClassRec, tt_driver_class)
FT_USE_MODULE(FT_Driver_ClassRec, cff_driver_class)
FT_USE_MODULE(FT_Module_Class, psaux_module_class)
FT_USE_MODULE(FT_Module_Class, psnames_module_class)
FT_USE_MODULE(FT_Module_Class, pshinter_module_class)
FT_USE_MODULE(FT_Module_Class, sfnt_module_class)
FT_USE_MODULE(FT_Renderer_Class, ft_smooth_renderer_class)
]=])
file(CONFIGURE OUTPUT include/freetype_options.h CONTENT [=[
#include <freetype/config/ftoption.h>
#undef FT_CONFIG_OPTION_MAC_FONTS
#undef FT_CONFIG_OPTION_SVG
#undef FT_CONFIG_OPTION_USE_LZW
#undef FT_CONFIG_OPTION_USE_ZLIB
]=])
set(files base/ftbase base/ftbitmap base/ftdebug base/ftglyph base/ftinit base/ftmm base/ftstroke base/ftsystem
          autofit/autofit cff/cff psaux/psaux pshinter/pshinter psnames/psnames sfnt/sfnt smooth/smooth truetype/truetype)
list(TRANSFORM files REPLACE ".+" "src/\\0.c")
port(freetype FROM freetype FILES ${files} INCLUDES include
     DEFINES FT2_BUILD_LIBRARY FT_CONFIG_MODULES_H="freetype_modules.h" FT_CONFIG_OPTIONS_H="freetype_options.h")
install(FILES ${SOURCES}/freetype/docs/FTL.TXT DESTINATION licences RENAME freetype-FTL.txt)

# HarfBuzz only shapes, on one thread; FreeType reads the glyphs.
port(harfbuzz FROM harfbuzz FILES src/harfbuzz.cc INCLUDES src HEADERS src/hb*.h LINKS freetype
     DEFINES HAVE_FREETYPE HB_LEAN HB_NO_AAT HB_NO_BORING_EXPANSION HB_NO_MT HB_NO_OT_FONT HB_NO_PRAGMA_GCC_DIAGNOSTIC)
target_compile_options(harfbuzz PRIVATE -fno-exceptions -fno-rtti -fno-threadsafe-statics)
set_target_properties(harfbuzz PROPERTIES CXX_STANDARD 14)
port_module(harfbuzz harfbuzz freetype)

port(unibreak FROM libunibreak HEADERS src/linebreak.h src/unibreakbase.h
     FILES src/linebreak.c src/linebreakdata.c src/linebreakdef.c src/eastasianwidthdef.c src/emojidef.c src/unibreak*.c)
port_module(libunibreak unibreak)
