#pragma once

#include <array>
#include <cassert>
#include <cstdint>
#include <span>
#include <type_traits>

namespace tickclash {

/// A vector with its storage inside, so that whatever holds it stays trivially copyable.
template <class T, int Capacity>
class StaticVector {
 public:
  using value_type = T;

  static constexpr int capacity() { return Capacity; }
  constexpr int size() const { return size_; }
  constexpr bool empty() const { return size_ == 0; }
  constexpr bool full() const { return size_ == Capacity; }

  constexpr T* begin() { return items_.data(); }
  constexpr T* end() { return items_.data() + size_; }
  constexpr const T* begin() const { return items_.data(); }
  constexpr const T* end() const { return items_.data() + size_; }
  constexpr std::span<T> span() { return {begin(), end()}; }
  constexpr std::span<const T> span() const { return {begin(), end()}; }

  constexpr T& operator[](int index) {
    assert(index >= 0 && index < size_);
    return items_[index];
  }
  constexpr const T& operator[](int index) const {
    assert(index >= 0 && index < size_);
    return items_[index];
  }
  constexpr T& back() { return (*this)[size_ - 1]; }
  constexpr const T& back() const { return (*this)[size_ - 1]; }

  constexpr void clear() { size_ = 0; }
  constexpr void push_back(const T& item) {
    assert(!full());
    items_[size_++] = item;
  }
  constexpr void pop_back() {
    assert(!empty());
    --size_;
  }
  constexpr void insert(int index, T item) {
    for (int at = index; at < size_; ++at) item = Exchange(items_[at], item);
    push_back(item);
  }
  /// Keeps the order of the rest.
  constexpr void erase(int index) {
    T carried = back();
    for (int at = --size_ - 1; at >= index; --at) carried = Exchange(items_[at], carried);
  }

  friend constexpr bool operator==(const StaticVector& a, const StaticVector& b) {
    if (a.size_ != b.size_) return false;
    for (int index = 0; index < a.size_; ++index) {
      if (!(a.items_[index] == b.items_[index])) return false;
    }
    return true;
  }

 private:
  // Carrying an item along keeps the compiler from calling memmove for a handful of bytes.
  static constexpr T Exchange(T& slot, T item) {
    const T old = slot;
    slot = item;
    return old;
  }

  std::array<T, Capacity> items_;
  std::conditional_t<(Capacity < 256), std::uint8_t, std::uint16_t> size_ = 0;
};

}  // namespace tickclash
