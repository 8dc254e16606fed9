#pragma once

#include <functional>
#include <string>
#include <string_view>
#include <type_traits>
#include <utility>
#include <vector>

#include "io/declare/types.hpp"

namespace tickclash::io {

/// The part of Record that is the same for every type.
class RecordCore {
 public:
  using Step = Callback<bool(const Node&, void* object, Reader&)>;
  using Member = Callback<void*(void* object)>;

  RecordCore(std::string_view name, std::string_view help);
  // Out of line, or each record would compile them again.
  RecordCore(const RecordCore& other);
  RecordCore& operator=(const RecordCore& other);
  ~RecordCore();

  Shape& shape() { return shape_; }
  const Shape& shape() const { return shape_; }

  void AddKey(std::string_view name, const ShapePtr& shape, std::string_view help,
              std::string_view fallback, const Step& read);
  void AddCheck(const Step& check);
  void AddLocalIds(std::string key, std::string noun);
  void Include(const RecordCore& other, const Member& member);
  void Remove(std::string_view key);

  bool Read(const Node& node, void* object, Reader& reader) const;

 private:
  bool ReadKeys(const Node& node, void* object, Reader& reader) const;

  Shape shape_;
  /// One for each of `shape_.keys`.
  std::vector<Step> readers_;
  std::vector<Step> checks_;
  std::vector<std::pair<std::string, std::string>> local_ids_;
};

/// Reports that `record` has no such key, with a suggestion. Returns the key suggested, if any.
std::string ReportUnknownKey(const Node& key, const Shape& record, Reader& reader);

/// Declares the keys of a `T`, each once. That gives the reader with all its errors, the JSON
/// Schema, the reference table and `show`. A default is whatever `T{}` holds.
///
///     Record<Relic> RelicRecord() {
///       return Record<Relic>("relic", "A lasting boon.")
///           .Key("status", &Relic::status, Ref<StatusDef>("status"), "What it gives.").Required()
///           .Key("price", &Relic::price, Integer(0), "Gold in a shop.").Default("by rarity")
///           .Key("tags", &Relic::tags, OneOrMore(Word("tag")), "Labels for filters.")
///           .Check([](Relic& relic, const Node& node, Reader& reader) {
///             if (relic.price == 1) reader.Warning(node.At("price"), "message", "remedy");
///           });
///     }
///
/// io/load/section.hpp makes a section of it. For a file that stands alone, call Read.
template <class T>
class Record {
 public:
  using Value = T;

  /// `name` is a noun, different from that of every other record.
  Record(std::string_view name, std::string_view help) : core_(name, help) {}

  /// `member` is a pointer to a member, or a function from `T&` to a reference. It may be of
  /// another type than the value if that converts, such as an optional or a narrower integer.
  template <class Member, class Item>
  Record& Key(std::string_view name, Member member, const Item& item, std::string_view help) {
    using V = typename Item::Value;
    using Stored = std::remove_cvref_t<std::invoke_result_t<Member, T&>>;
    const Type<V>& type = item;
    std::string fallback;
    if constexpr (std::is_same_v<Stored, V> || std::is_arithmetic_v<Stored>) {
      if (T blank{}; type.spell) fallback = type.spell(static_cast<V>(std::invoke(member, blank)));
    }
    core_.AddKey(name, type.shape, help, fallback,
                 [member, read = type.read](const Node& node, void* object, Reader& reader) {
                   Stored& stored = std::invoke(member, *static_cast<T*>(object));
                   if constexpr (std::is_same_v<Stored, V>) {
                     return read(node, stored, reader);
                   } else {
                     V value{};
                     if (!read(node, value, reader)) return false;
                     stored = static_cast<Stored>(std::move(value));
                     return true;
                   }
                 });
    return *this;
  }

  /// The key just declared must be written, `unless` that flag is true.
  Record& Required(std::string unless = {}) {
    core_.shape().keys.back().required = true;
    core_.shape().keys.back().unless = std::move(unless);
    return *this;
  }

  /// Words for the default of the key just declared, where `T{}` does not tell it.
  Record& Default(std::string_view text) {
    core_.shape().keys.back().fallback = text;
    return *this;
  }

  /// A lone scalar stands for the key just declared: `goblin` for `{id: goblin}`.
  Record& Shorthand() {
    core_.shape().shorthand = core_.shape().keys.back().name;
    return *this;
  }

  /// The keys of the mapping under the key just declared are ids of `noun`s while this record is
  /// read, so that `Ref` and `Position` find them.
  Record& DefinesIds(std::string noun) {
    core_.AddLocalIds(core_.shape().keys.back().name, std::move(noun));
    return *this;
  }

  /// Takes over the keys and checks of a member's record, at this level.
  template <class Member, class Part>
  Record& Include(Member member, const Record<Part>& part) {
    core_.Include(part.core(), [member](void* object) -> void* {
      Part& stored = std::invoke(member, *static_cast<T*>(object));
      return &stored;
    });
    return *this;
  }

  /// The remedy for a key that is not one of this record's, but is often written here.
  Record& Slip(std::string key, std::string remedy) {
    core_.shape().slips.push_back({std::move(key), std::move(remedy)});
    return *this;
  }

  Record& NeedsOneOf(std::vector<std::string> keys) {
    core_.shape().one_of = std::move(keys);
    return *this;
  }

  /// Leaves out a key that Include brought.
  Record& Without(std::string_view key) {
    core_.Remove(key);
    return *this;
  }

  /// `check(T&, const Node& mapping, Reader&)` runs once the keys are read without error. It may
  /// also fill in what follows from them. To look at other entries, call reader.AfterLinking in it.
  template <class Function>
  Record& Check(Function check) {
    core_.AddCheck([check](const Node& node, void* object, Reader& reader) {
      const auto failures = reader.diagnostics().failures();
      check(*static_cast<T*>(object), node, reader);
      return reader.diagnostics().failures() == failures;
    });
    return *this;
  }

  bool Read(const Node& node, T& out, Reader& reader) const {
    return core_.Read(node, &out, reader);
  }

  const RecordCore& core() const { return core_; }

  operator Type<T>() const {
    const auto core = std::make_shared<const RecordCore>(core_);
    return {ShapePtr(core, &core->shape()), [core](const Node& node, T& out, Reader& reader) {
              return core->Read(node, &out, reader);
            }};
  }

 private:
  RecordCore core_;
};

}  // namespace tickclash::io
