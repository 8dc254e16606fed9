#include "platform/modules.hpp"

#include <dlfcn.h>

#include <stdexcept>

namespace tickclash::platform {

const void* LoadSymbol(const std::string& library, const char* symbol) {
  // MPI's own plug-ins look for its symbols globally.
  void* module = dlopen(library.c_str(), RTLD_NOW | RTLD_GLOBAL);
  const void* address = module == nullptr ? nullptr : dlsym(module, symbol);
  if (address == nullptr) throw std::runtime_error(dlerror());
  return address;
}

}  // namespace tickclash::platform
