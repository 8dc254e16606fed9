#include "platform/fonts.hpp"

#include <dwrite.h>
#include <wrl/client.h>

#include <array>
#include <vector>

#include "platform/locations.hpp"
#include "platform/windows/known_folder.hpp"

namespace tickclash::platform {
namespace {

using Microsoft::WRL::ComPtr;

/// Windows' own faces for its menus, which between them have most scripts, come before the rest.
constexpr std::array kMenuFamilies{L"Segoe UI",      L"Microsoft YaHei", L"Yu Gothic",
                                   L"Malgun Gothic", L"Nirmala UI",      L"Leelawadee UI",
                                   L"Ebrima",        L"Segoe UI Symbol"};

/// Empty unless the font is the first of a file on the disk, which is the one that a path opens.
std::optional<std::string> FileOf(IDWriteFont& font) {
  ComPtr<IDWriteFontFace> face;
  ComPtr<IDWriteFontFile> file;
  ComPtr<IDWriteFontFileLoader> loader;
  ComPtr<IDWriteLocalFontFileLoader> disk;
  UINT32 files = 1;
  const void* key = nullptr;
  UINT32 key_size = 0;
  UINT32 length = 0;
  if (FAILED(font.CreateFontFace(&face)) || face->GetIndex() != 0 ||
      FAILED(face->GetFiles(&files, &file)) || FAILED(file->GetReferenceKey(&key, &key_size)) ||
      FAILED(file->GetLoader(&loader)) || FAILED(loader.As(&disk)) ||
      FAILED(disk->GetFilePathLengthFromKey(key, key_size, &length))) {
    return std::nullopt;
  }
  std::wstring path(length, L'\0');
  if (FAILED(disk->GetFilePathFromKey(key, key_size, path.data(), length + 1))) return std::nullopt;
  return WithSlashes(Narrow(path));
}

std::vector<UINT32> FamiliesInOrder(IDWriteFontCollection& collection) {
  std::vector<UINT32> families;
  for (const wchar_t* name : kMenuFamilies) {
    UINT32 index = 0;
    BOOL exists = FALSE;
    collection.FindFamilyName(name, &index, &exists);
    if (exists) families.push_back(index);
  }
  for (UINT32 index = 0; index < collection.GetFontFamilyCount(); ++index)
    families.push_back(index);
  return families;
}

}  // namespace

std::optional<std::string> FindFont(std::string_view file_name) {
  std::vector<std::string> folders{BundledFontFolder()};
  if (const auto everyones = KnownFolder(FOLDERID_Fonts)) folders.push_back(*everyones);
  if (const auto own = KnownFolder(FOLDERID_LocalAppData)) {
    folders.push_back(*own + "/Microsoft/Windows/Fonts");
  }
  for (const std::string& folder : folders) {
    const std::string path = folder + "/" + std::string(file_name);
    if (std::error_code error; std::filesystem::is_regular_file(path, error)) return path;
  }
  return std::nullopt;
}

struct SystemFonts::List {
  std::vector<ComPtr<IDWriteFont>> fonts;
};

SystemFonts::SystemFonts() : list_(std::make_unique<List>()) {
  ComPtr<IDWriteFactory> factory;
  ComPtr<IDWriteFontCollection> collection;
  if (FAILED(DWriteCreateFactory(DWRITE_FACTORY_TYPE_SHARED, __uuidof(IDWriteFactory),
                                 reinterpret_cast<IUnknown**>(factory.GetAddressOf()))) ||
      FAILED(factory->GetSystemFontCollection(&collection, FALSE))) {
    return;
  }
  for (const UINT32 index : FamiliesInOrder(*collection.Get())) {
    ComPtr<IDWriteFontFamily> family;
    ComPtr<IDWriteFont> font;
    if (SUCCEEDED(collection->GetFontFamily(index, &family)) &&
        SUCCEEDED(family->GetFirstMatchingFont(DWRITE_FONT_WEIGHT_NORMAL,
                                               DWRITE_FONT_STRETCH_NORMAL, DWRITE_FONT_STYLE_NORMAL,
                                               &font))) {
      list_->fonts.push_back(font);
    }
  }
}

SystemFonts::~SystemFonts() = default;

std::optional<std::string> SystemFonts::FindWithLetter(char32_t letter) const {
  for (const ComPtr<IDWriteFont>& font : list_->fonts) {
    BOOL has = FALSE;
    if (font->IsSymbolFont() || FAILED(font->HasCharacter(letter, &has)) || !has) continue;
    if (auto file = FileOf(*font.Get())) return file;
  }
  return std::nullopt;
}

}  // namespace tickclash::platform
