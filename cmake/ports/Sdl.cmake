# SDL with the configuration that it keeps for each system. A driver that is off compiles to nothing.
set(folders . atomic cpuinfo dynapi events file haptic hidapi joystick libm locale misc power
            render render/software sensor sensor/dummy stdlib thread timer video video/dummy video/yuv2rgb)
if(EMSCRIPTEN)
  list(APPEND folders filesystem/emscripten joystick/emscripten loadso/dlopen locale/emscripten
       misc/emscripten power/emscripten render/opengles2 thread/generic timer/unix video/emscripten)
  set(system_defines SDL_AUDIO_DISABLED=1)
else()
  list(APPEND folders audio audio/directsound audio/disk audio/dummy audio/wasapi audio/winmm core/windows filesystem/windows haptic/windows
       joystick/hidapi joystick/virtual joystick/windows loadso/windows locale/windows misc/windows power/windows
       render/direct3d* render/opengl sensor/windows thread/windows timer/windows video/windows)
  # mingw-w64 claims Windows 10's headers, but lacks some that SDL would then use.
  file(CONFIGURE OUTPUT include/winsdkver.h CONTENT "#define _WIN32_MAXVER 0x0603\n")
  set(system_files src/thread/generic/SDL_syscond.c)
  set(system_defines HAVE_LIBC=1 SDL_VIDEO_RENDER_D3D12=0 SDL_VIDEO_RENDER_OGL_ES2=0 SDL_VIDEO_OPENGL_ES2=0 SDL_VIDEO_OPENGL_EGL=0)
  set(system_links gdi32 imm32 ole32 oleaut32 setupapi shell32 uuid version winmm)
endif()
list(TRANSFORM folders REPLACE ".+" "src/\\0/*.c" OUTPUT_VARIABLE files)
port(SDL2 FROM libsdl2 FILES ${files} ${system_files} INCLUDES include HEADERS include/*.h
     DEFINES SDL_HAVE_YUV=0 ${system_defines} LINKS ${system_links})
target_include_directories(SDL2 PRIVATE ${SOURCES}/libsdl2/src/video/khronos)
target_compile_definitions(SDL2 INTERFACE SDL_MAIN_HANDLED)

port(SDL2_ttf FROM libsdl2-ttf FILES SDL_ttf.c HEADERS SDL_ttf.h DEFINES TTF_USE_HARFBUZZ=1 LINKS SDL2 harfbuzz)

port(SDL2_image FROM libsdl2-image FILES IMG*.c HEADERS SDL_image.h LINKS SDL2
     DEFINES LOAD_PNG LOAD_SVG USE_STBIMAGE SDL_IMAGE_SAVE_PNG=1 SDL_IMAGE_SAVE_JPG=0)

foreach(name SDL2 SDL2_ttf SDL2_image)
  port_package(${name} ${name} ${name}::${name})
endforeach()

# A browser plays the sounds itself.
if(NOT EMSCRIPTEN)
  port(SDL2_mixer FROM libsdl2-mixer INCLUDES include src src/codecs HEADERS include/SDL_mixer.h LINKS SDL2
       FILES src/*.c src/codecs/load_*.c src/codecs/mp3utils.c src/codecs/music_ogg_stb.c src/codecs/music_wav.c
       DEFINES MUSIC_WAV MUSIC_OGG OGG_USE_STB)
  port_package(SDL2_mixer SDL2_mixer SDL2_mixer::SDL2_mixer)
endif()
