#include "platform/modules.hpp"

#include <stdexcept>

#include "platform/windows/system.hpp"

namespace tickclash::platform {

const void* LoadSymbol(const std::string& library, const char* symbol) {
  const HMODULE module = LoadLibraryW(Wide(library).c_str());
  const FARPROC address = module == nullptr ? nullptr : GetProcAddress(module, symbol);
  if (address == nullptr) throw std::runtime_error(ErrorText(GetLastError()));
  return reinterpret_cast<const void*>(address);
}

}  // namespace tickclash::platform
