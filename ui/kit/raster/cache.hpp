#pragma once

#include <bit>
#include <cstddef>
#include <cstdint>
#include <list>
#include <string_view>
#include <type_traits>
#include <unordered_map>

#include "core/hash.hpp"
#include "ui/kit/color.hpp"
#include "ui/kit/geometry.hpp"

namespace tickclash::ui {

/// A hash of all that a cached thing depends on: texts, numbers, enums, colours and points.
template <class... Parts>
std::uint64_t CacheKey(const Parts&... parts) {
  const auto bits = []<class T>(const T& part) -> std::uint64_t {
    if constexpr (std::is_convertible_v<T, std::string_view>) {
      return HashText(part);
    } else if constexpr (std::is_same_v<T, Color>) {
      return std::bit_cast<std::uint32_t>(part);
    } else if constexpr (std::is_same_v<T, Vec2>) {
      return Combine(std::bit_cast<std::uint64_t>(part.x), std::bit_cast<std::uint64_t>(part.y));
    } else if constexpr (std::is_same_v<T, double>) {
      return std::bit_cast<std::uint64_t>(part);
    } else {
      return static_cast<std::uint64_t>(part);
    }
  };
  std::uint64_t key = 0;
  ((key = Mix(key + kGoldenGamma + bits(parts))), ...);
  return key;
}

/// Keeps the most recently used values whose costs add up to no more than a limit.
template <class Value>
class LruCache {
 public:
  explicit LruCache(std::size_t limit) : limit_(limit) {}

  /// Valid until the next change.
  Value* Find(std::uint64_t key) {
    const auto found = index_.find(key);
    if (found == index_.end()) return nullptr;
    entries_.splice(entries_.begin(), entries_, found->second);
    return &found->second->value;
  }

  /// The key must be new. A value that costs more than the whole limit is not kept.
  void Insert(std::uint64_t key, Value value, std::size_t cost) {
    if (cost > limit_) return;
    entries_.push_front({key, std::move(value), cost});
    index_[key] = entries_.begin();
    cost_ += cost;
    TrimTo(limit_);
  }

  void SetLimit(std::size_t limit) {
    limit_ = limit;
    TrimTo(limit);
  }
  void Clear() { TrimTo(0); }
  std::size_t cost() const { return cost_; }
  std::size_t limit() const { return limit_; }

 private:
  struct Entry {
    std::uint64_t key;
    Value value;
    std::size_t cost;
  };

  void TrimTo(std::size_t limit) {
    while (cost_ > limit) {
      cost_ -= entries_.back().cost;
      index_.erase(entries_.back().key);
      entries_.pop_back();
    }
  }

  std::size_t limit_;
  std::size_t cost_ = 0;
  std::list<Entry> entries_;
  std::unordered_map<std::uint64_t, typename std::list<Entry>::iterator> index_;
};

}  // namespace tickclash::ui
