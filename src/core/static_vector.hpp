#pragma once

#include <cassert>
#include <cstring>
#include <span>
#include <type_traits>

namespace tickclash {

/// A vector with its storage inside, so that whatever holds it stays trivially copyable.
template <class T, int Capacity>
class StaticVector {
  static_assert(std::is_trivially_destructible_v<T>);

 public:
  using value_type = T;
  using iterator = T*;
  using const_iterator = const T*;

  // Not defaulted, so that unused storage is never written.
  StaticVector() {}

  static constexpr int capacity() { return Capacity; }
  int size() const { return size_; }
  bool empty() const { return size_ == 0; }
  bool full() const { return size_ == Capacity; }

  T* begin() { return items; }
  T* end() { return items + size_; }
  const T* begin() const { return items; }
  const T* end() const { return items + size_; }
  std::span<T> span() { return {begin(), end()}; }
  std::span<const T> span() const { return {begin(), end()}; }

  T& operator[](int index) {
    assert(index >= 0 && index < size_);
    return items[index];
  }
  const T& operator[](int index) const {
    assert(index >= 0 && index < size_);
    return items[index];
  }
  T& back() { return (*this)[size_ - 1]; }
  const T& back() const { return (*this)[size_ - 1]; }

  void clear() { size_ = 0; }
  /// As `=`, but copies only the items in use.
  void assign(const StaticVector& other) {
    size_ = other.size_;
    if (size_ > 0) std::memcpy(static_cast<void*>(items), other.items, sizeof(T) * size_);
  }
  void push_back(const T& item) {
    assert(!full());
    items[size_++] = item;
  }
  void pop_back() {
    assert(!empty());
    --size_;
  }
  void insert(int index, T item) {
    assert(!full());
    for (int at = size_++; at > index; --at) items[at] = items[at - 1];
    items[index] = item;
  }
  /// Keeps the order of the rest.
  void erase(int index) {
    assert(index >= 0 && index < size_);
    const T* const last = items + --size_;
    for (T* at = items + index; at != last; ++at) at[0] = at[1];
  }
  template <class Test>
  void erase_if(Test test) {
    int kept = 0;
    for (int index = 0; index < size_; ++index) {
      if (!test(items[index])) items[kept++] = items[index];
    }
    size_ = kept;
  }
  bool contains(const T& wanted) const {
    for (const T& item : *this) {
      if (item == wanted) return true;
    }
    return false;
  }

  friend bool operator==(const StaticVector& a, const StaticVector& b) {
    if (a.size_ != b.size_) return false;
    for (int index = 0; index < a.size_; ++index) {
      if (!(a.items[index] == b.items[index])) return false;
    }
    return true;
  }

 private:
  // Not a byte: a store through one may alias anything, which forces the compiler to reload. It
  // comes first, so that all up to `end()` is a whole copy.
  int size_ = 0;
  union {
    T items[Capacity];
  };
};

}  // namespace tickclash
