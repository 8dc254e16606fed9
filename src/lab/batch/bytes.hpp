#pragma once

#include <cstdint>
#include <cstring>
#include <string>
#include <string_view>
#include <type_traits>
#include <vector>

/// Results travel between threads and ranks as bytes. A result is a trivially copyable value, a
/// vector of results, or has `void Fields(auto& visit) { visit(a, b, ...); }`.
namespace tickclash::lab {

class ByteWriter {
 public:
  explicit ByteWriter(std::string& bytes) : bytes_(bytes) {}

  template <class... T>
  void operator()(T&... values) {
    (Write(values), ...);
  }

 private:
  template <class T>
  void Write(T& value) {
    if constexpr (std::is_trivially_copyable_v<T>) {
      bytes_.append(reinterpret_cast<const char*>(&value), sizeof(T));
    } else if constexpr (requires { value.Fields(*this); }) {
      value.Fields(*this);
    } else {
      std::uint64_t size = value.size();
      Write(size);
      for (auto& item : value) Write(item);
    }
  }

  std::string& bytes_;
};

class ByteReader {
 public:
  explicit ByteReader(std::string_view bytes) : bytes_(bytes) {}

  bool done() const { return bytes_.empty(); }

  template <class... T>
  void operator()(T&... values) {
    (Read(values), ...);
  }

  std::string_view Take(std::size_t size) {
    const std::string_view taken = bytes_.substr(0, size);
    bytes_.remove_prefix(size);
    return taken;
  }

 private:
  template <class T>
  void Read(T& value) {
    if constexpr (std::is_trivially_copyable_v<T>) {
      std::memcpy(static_cast<void*>(&value), Take(sizeof(T)).data(), sizeof(T));
    } else if constexpr (requires { value.Fields(*this); }) {
      value.Fields(*this);
    } else {
      std::uint64_t size = 0;
      Read(size);
      value.resize(size);
      for (auto& item : value) Read(item);
    }
  }

  std::string_view bytes_;
};

}  // namespace tickclash::lab
