#include "io/declare/types.hpp"

#include <fmt/format.h>

#include <limits>

#include "io/declare/assets.hpp"
#include "io/yaml/scalar.hpp"
#include "io/yaml/text.hpp"

namespace tickclash::io {
namespace {

template <class T, class Read>
bool Store(T& out, std::optional<Read> value) {
  if (value) out = static_cast<T>(std::move(*value));
  return value.has_value();
}

Type<Decimal> DecimalType(Decimal min, Decimal max, bool percent) {
  return {Share({.kind = Shape::Kind::kNumber,
                 .min = min.hundredths,
                 .max = max.hundredths,
                 .percent = percent}),
          [min, max](const Node& node, Decimal& out, Reader& reader) {
            return Store(out, ReadDecimal(node, reader.key(), min, max, reader.diagnostics()));
          },
          [min, max, percent](Decimal value) -> std::string {
            if (value < min || value > max) return {};
            return percent ? ToPercent(value) : ToString(value);
          }};
}

bool ExpectWord(const Node& node, std::string_view noun, Reader& reader) {
  return node.IsScalar() || ExpectKind(node, Node::Kind::kScalar, reader.key(),
                                       fmt::format("one {}", noun), reader.diagnostics());
}

Type<std::string> AssetType(std::string noun, std::vector<std::string> endings) {
  return {TextShape(fmt::format("path of a {} ({})", noun, Join(endings, ", "))),
          [noun = std::move(noun), endings = std::move(endings)](const Node& node, std::string& out,
                                                                 Reader& reader) {
            return ExpectWord(node, "path", reader) &&
                   Store(out, FindAsset(node, noun, endings, reader));
          }};
}

}  // namespace

Type<int> Integer(int min, int max) {
  return {
      Share({.kind = Shape::Kind::kInteger, .min = min, .max = max}),
      [min, max](const Node& node, int& out, Reader& reader) {
        return Store(out, ReadInteger(node, reader.key(), min, max, reader.diagnostics()));
      },
      [min, max](int value) { return value < min || value > max ? "" : std::to_string(value); }};
}

Type<std::uint64_t> Unsigned() {
  return {Share({.kind = Shape::Kind::kInteger, .max = std::numeric_limits<std::int64_t>::max()}),
          [](const Node& node, std::uint64_t& out, Reader& reader) {
            return Store(out, ReadUnsigned(node, reader.key(), reader.diagnostics()));
          },
          [](std::uint64_t value) { return std::to_string(value); }};
}

Type<Decimal> Number(Decimal min, Decimal max) { return DecimalType(min, max, false); }

Type<Decimal> Percentage(int min, int max) {
  return DecimalType(Decimal::Percent(min), Decimal::Percent(max), true);
}

Type<bool> Flag() {
  return {Share({Shape::Kind::kBoolean}),
          [](const Node& node, bool& out, Reader& reader) {
            return Store(out, ReadBoolean(node, reader.key(), reader.diagnostics()));
          },
          [](bool value) { return value ? "true" : "false"; }};
}

Type<std::string> Text() {
  return {TextShape("text"),
          [](const Node& node, std::string& out, Reader& reader) {
            return Store(out, ReadText(node, reader.key(), reader.diagnostics()));
          },
          [](const std::string& value) { return value; }};
}

Type<std::string> Word(std::string noun) {
  return {TextShape(noun),
          [noun = std::move(noun)](const Node& node, std::string& out, Reader& reader) {
            if (!ExpectWord(node, noun, reader)) return false;
            out = Fold(Trim(node.text()));
            if (!out.empty() && out.find(',') == std::string::npos) return true;
            return reader.Error(node, fmt::format("{} is not one {}", Describe(node), noun),
                                "write several as a list in brackets: [a, b]");
          },
          [](const std::string& value) { return value; }};
}

Type<std::string> Picture() { return AssetType("picture", {".svg", ".png"}); }

Type<std::string> Sound() { return AssetType("sound", {".wav", ".ogg"}); }

Type<std::size_t> OneOf(std::string noun, std::vector<WordHelp> choices) {
  const ShapePtr shape = Share(
      {.kind = Shape::Kind::kKeyword, .name = std::move(noun), .choices = std::move(choices)});
  return {shape,
          [shape](const Node& node, std::size_t& out, Reader& reader) {
            if (!ExpectWord(node, shape->name, reader)) return false;
            for (out = 0; out < shape->choices.size(); ++out) {
              if (SameWord(shape->choices[out].word, Trim(node.text()))) return true;
            }
            std::vector<std::string> words;
            for (const WordHelp& choice : shape->choices) words.push_back(choice.word);
            return reader.Unknown(shape->name, node.text(), node, words);
          },
          [shape](std::size_t at) {
            return at < shape->choices.size() ? shape->choices[at].word : "";
          }};
}

Type<std::size_t> Position(std::string noun) {
  return {TextShape(noun + " id"),
          [noun = std::move(noun)](const Node& node, std::size_t& out, Reader& reader) {
            return ExpectWord(node, noun, reader) &&
                   Store(out, reader.Resolve(noun, Trim(node.text()), node));
          }};
}

Type<Node> Unread(ShapePtr shape) {
  return {std::move(shape), [](const Node& node, Node& out, Reader& /*reader*/) {
            out = node;
            return true;
          }};
}

bool ExpectList(const Node& node, const Shape& list, Reader& reader) {
  if (!ExpectKind(node, Node::Kind::kList, reader.key(), "a list", reader.diagnostics())) {
    return false;
  }
  const auto length = static_cast<std::int64_t>(node.items().size());
  if (length >= list.min && length <= list.max) return true;
  const bool few = length < list.min;
  const std::int64_t bound = few ? list.min : list.max;
  return reader.Error(node,
                      fmt::format("{} must hold at {} {} item{}, not {}", Quoted(reader.key()),
                                  few ? "least" : "most", bound, bound == 1 ? "" : "s", length),
                      few ? "add to the list" : "shorten the list");
}

bool ExpectMap(const Node& node, Reader& reader) {
  if (!ExpectKind(node, Node::Kind::kMap, reader.key(), "a mapping", reader.diagnostics())) {
    return false;
  }
  return node.entries().size() <= kMaxListLength ||
         reader.Error(node, fmt::format("{} must hold at most {} keys", Quoted(reader.key()),
                                        kMaxListLength));
}

}  // namespace tickclash::io
