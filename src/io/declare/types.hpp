#pragma once

#include <cstddef>
#include <cstdint>
#include <string>
#include <type_traits>
#include <utility>
#include <vector>

#include "core/decimal.hpp"
#include "core/id.hpp"
#include "io/declare/callback.hpp"
#include "io/declare/reader.hpp"
#include "io/declare/shape.hpp"
#include "io/yaml/node.hpp"

/// The kinds of value that a key can take. record.hpp shows how they are used.
namespace tickclash::io {

/// How a `T` is written in YAML, and how to read it.
template <class T>
struct Type {
  using Value = T;

  ShapePtr shape;
  /// False if it failed, which it has reported.
  Callback<bool(const Node&, T&, Reader&)> read;
  /// Spells a default for the reference; may be absent.
  Callback<std::string(const T&)> spell;
};

/// No list is longer, so that every position fits an `Id`.
inline constexpr int kMaxListLength = 60'000;

Type<int> Integer(int min, int max = kMaxValue);
/// Any 64-bit count, such as a seed.
Type<std::uint64_t> Unsigned();
Type<Decimal> Number(Decimal min, Decimal max);
/// A number that the reference shows as a percentage.
Type<Decimal> Percentage(int min = 0, int max = 100);
Type<bool> Flag();
Type<std::string> Text();
/// A free name such as a tag, in lower case. The reference calls it `noun`.
Type<std::string> Word(std::string noun);
/// A picture (.svg or .png) or a sound (.wav or .ogg) of the pack, as an absolute path.
Type<std::string> Picture();
Type<std::string> Sound();
/// The position of one of the `choices`.
Type<std::size_t> OneOf(std::string noun, std::vector<WordHelp> choices);
/// The position of an id in the table of `noun`s.
Type<std::size_t> Position(std::string noun);
/// The node itself, to be read later as `shape` says.
Type<Node> Unread(ShapePtr shape);

/// Reads a `From` and makes a `To` of it with `convert(from)`.
template <class To, class From, class Function>
Type<To> Convert(Type<From> from, Function convert) {
  return {from.shape, [read = from.read, convert](const Node& node, To& out, Reader& reader) {
            From value{};
            if (!read(node, value, reader)) return false;
            out = convert(std::move(value));
            return true;
          }};
}

/// An enum whose values count from 0 in the order of `choices`.
template <class Enum>
Type<Enum> EnumOf(std::string noun, std::vector<WordHelp> choices) {
  const Type<std::size_t> position = OneOf(std::move(noun), std::move(choices));
  Type<Enum> type = Convert<Enum>(position, [](std::size_t at) { return static_cast<Enum>(at); });
  type.spell = [spell = position.spell](Enum value) {
    return spell(static_cast<std::size_t>(value));
  };
  return type;
}

/// The id of an entry, by its section's noun: `Ref<CardDef>("card")`.
template <class Def>
Type<Id<Def>> Ref(std::string noun) {
  return Convert<Id<Def>>(Position(std::move(noun)), Id<Def>::At);
}

bool ExpectList(const Node& node, const Shape& list, Reader& reader);
bool ExpectMap(const Node& node, Reader& reader);

/// `item` is a Type or a Record, here and below. An item that fails is left out.
template <class Item, class T = typename Item::Value>
Type<std::vector<T>> ListOf(const Item& item, int min = 0, int max = kMaxListLength) {
  const Type<T>& type = item;
  const ShapePtr shape = ListShape(type.shape, min, max);
  return {shape, [shape, read = type.read](const Node& node, std::vector<T>& out, Reader& reader) {
            if (!ExpectList(node, *shape, reader)) return false;
            out.clear();
            for (const Node& child : node.items()) {
              if (T value{}; read(child, value, reader)) out.push_back(std::move(value));
            }
            return out.size() == node.items().size();
          }};
}

/// A list, for which a single item may stand without brackets.
template <class Item, class T = typename Item::Value>
Type<std::vector<T>> OneOrMore(const Item& item, int min = 0, int max = kMaxListLength) {
  const Type<std::vector<T>> list = ListOf(item, min, max);
  return {EitherShape({list.shape->parts[0], list.shape}),
          [read = list.read](const Node& node, std::vector<T>& out, Reader& reader) {
            const bool single = node.IsScalar() || node.IsMap();
            return read(single ? Node::List({node}, node.mark()) : node, out, reader);
          }};
}

/// A mapping with keys of the designer's choice, as pairs in the order written. A pair whose value
/// fails is kept, half filled, so that positions hold.
template <class K, class Item, class T = typename Item::Value>
Type<std::vector<std::pair<K, T>>> MapOf(const Type<K>& key, const Item& item) {
  const Type<T>& type = item;
  return {MapShape(key.shape, type.shape),
          [read_key = key.read, read = type.read](
              const Node& node, std::vector<std::pair<K, T>>& out, Reader& reader) {
            if (!ExpectMap(node, reader)) return false;
            out.clear();
            bool sound = true;
            for (const MapEntry& entry : node.entries()) {
              std::pair<K, T> pair{};
              const bool known = read_key(entry.key, pair.first, reader);
              std::string outer = reader.SetKey(entry.key.text());
              sound = read(entry.value, pair.second, reader) && known && sound;
              reader.SetKey(std::move(outer));
              if (known) out.push_back(std::move(pair));
            }
            return sound;
          }};
}

/// A scalar read by `scalar`, or else a list or mapping read by `other`.
template <class T, class Other>
Type<T> ScalarOr(const Type<T>& scalar, const Other& other) {
  const Type<T>& rest = other;
  return {EitherShape({scalar.shape, rest.shape}),
          [first = scalar.read, second = rest.read](const Node& node, T& out, Reader& reader) {
            return (node.IsScalar() || node.IsEmpty() ? first : second)(node, out, reader);
          },
          scalar.spell};
}

/// Lets the record called `name` hold more of itself. `declare` returns that record.
template <class T, class Declare>
Type<T> Recursive(std::string name, Declare declare) {
  return {Share({Shape::Kind::kNamed, std::move(name)}),
          [declare](const Node& node, T& out, Reader& reader) {
            return Type<T>(declare()).read(node, out, reader);
          }};
}

}  // namespace tickclash::io
