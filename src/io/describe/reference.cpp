#include "io/describe/reference.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "combat/variables.hpp"
#include "defs/vocabulary.hpp"
#include "io/declare/types.hpp"
#include "io/describe/shape_index.hpp"
#include "io/pack/edits.hpp"
#include "io/yaml/text.hpp"

namespace tickclash::io {
namespace {

/// A record that shares this many keys with an earlier one refers to it for those.
constexpr std::size_t kKeysWorthSharing = 10;

std::string TableRow(const std::vector<std::string>& cells) {
  std::string row = "|";
  for (const std::string& cell : cells) row += " " + ReplaceAll(cell, "|", "\\|") + " |";
  return row + "\n";
}

std::string TableHead(const std::vector<std::string>& headings) {
  return "\n" + TableRow(headings) + TableRow(std::vector<std::string>(headings.size(), "---"));
}

std::string InCode(std::string_view text) { return fmt::format("`{}`", text); }

std::string Heading(std::string title) {
  if (title[0] >= 'a' && title[0] <= 'z') title[0] = static_cast<char>(title[0] - 'a' + 'A');
  return "\n### " + title + "\n";
}

std::string SpellRange(const Shape& shape) {
  const bool whole = shape.kind == Shape::Kind::kInteger;
  const std::int64_t far = whole ? kMaxValue : Decimal::Whole(kMaxValue).hundredths;
  const auto spell = [&](std::int64_t value) {
    return whole || shape.percent ? fmt::format("{}{}", value, whole ? "" : "%")
                                  : FormatHundredths(value);
  };
  const char* noun = whole ? "whole number" : shape.percent ? "share" : "number";
  if (shape.max < far) return fmt::format("{}, {} to {}", noun, spell(shape.min), spell(shape.max));
  return shape.min > -far ? fmt::format("{} from {}", noun, spell(shape.min)) : noun;
}

std::string SpellDefault(const KeyShape& key) {
  if (!key.required) return key.fallback;
  return key.unless.empty() ? "*required*" : "*required* unless " + InCode(key.unless);
}

class ReferenceWriter {
 public:
  ReferenceWriter() : sections_(SectionShapes()), index_(sections_) {}

  std::string Page() const {
    std::string page =
        "# Reference\n\n"
        "Every section, key, keyword and variable that a pack can use. [format.md](format.md) "
        "explains how they\nfit together. `scripts/generate` writes this page from the loader's "
        "declarations; do not edit it.\n\n## Sections\n\n"
        "Every entry also takes `extends`. Numbers stop at 999,999 where no other bound is "
        "given.\n" +
        TableHead({"section", "holds", "meaning"});
    for (const SectionShape& section : sections_) {
      page += TableRow({InCode(section.name),
                        (section.has_entries ? "id: " : "") + Spell(*section.shape),
                        section.shape->help});
    }
    page +=
        "\nEvery entry, and the top of every section of settings, can also change what an earlier "
        "pack wrote. A path is\nkeys joined by dots: see "
        "[mods.md](mods.md#changing-what-is-there).\n" +
        TableHead({"key", "meaning"});
    for (const EditKey& key : kEditKeys)
      page += TableRow({InCode(key.name), std::string(key.help)});
    page += "\n## Keys\n";
    for (const ShapeIndex::Item& item : index_.items()) {
      if (item.shape->kind == Shape::Kind::kRecord) page += RecordTable(item);
    }
    page += "\n## Keywords\n";
    for (const ShapeIndex::Item& item : index_.items()) {
      if (item.shape->choices.size() <= kInlineChoices) continue;
      page += Heading(item.title) + TableHead({"word", "meaning"});
      for (const WordHelp& choice : item.shape->choices) {
        page += TableRow({InCode(choice.word), choice.help});
      }
    }
    return page + VariableTables();
  }

 private:
  static constexpr std::size_t kInlineChoices = 2;

  std::string Link(const Shape& shape) const {
    const std::string& title = index_.Find(shape).title;
    return fmt::format("[{}](#{})", title, ReplaceAll(Fold(title), " ", "-"));
  }

  std::string Spell(const Shape& shape) const {
    switch (shape.kind) {
      case Shape::Kind::kInteger:
      case Shape::Kind::kNumber: return SpellRange(shape);
      case Shape::Kind::kBoolean: return "true or false";
      case Shape::Kind::kText: return SpellText(shape, shape.name);
      case Shape::Kind::kList:
        return fmt::format("list of {}{}",
                           shape.max < kMaxListLength ? fmt::format("up to {}: ", shape.max) : "",
                           Spell(*shape.parts[0]));
      case Shape::Kind::kMap:
        return fmt::format("{{{}: {}}}", Spell(*shape.parts[0]), Spell(*shape.parts[1]));
      case Shape::Kind::kEither: return SpellEither(shape);
      case Shape::Kind::kKeyword:
        if (shape.choices.size() <= kInlineChoices) {
          std::vector<std::string> words;
          for (const WordHelp& choice : shape.choices) words.push_back(InCode(choice.word));
          return Join(words, " or ");
        }
        [[fallthrough]];
      default: return Link(shape);
    }
  }

  std::string SpellText(const Shape& text, const std::string& name) const {
    if (name != "expression" && name != "condition" && name != "comparison") return name;
    if (!text.parts.empty()) return fmt::format("{} over {}", name, Spell(*text.parts[0]));
    return fmt::format("[{}](#variables)", name);
  }

  std::string SpellEither(const Shape& shape) const {
    if (!shape.name.empty()) return SpellText(shape.For(Node::Kind::kScalar), shape.name);
    const Shape& last = *shape.parts.back();
    if (last.kind == Shape::Kind::kList && last.parts[0] == shape.parts[0]) {
      return Spell(*shape.parts[0]) + ", or a list of them";
    }
    std::vector<std::string> parts;
    for (const ShapePtr& part : shape.parts) parts.push_back(Spell(*part));
    return Join(parts, " or ");
  }

  /// A key with no default of its own, as in an override, may still refer to one that has.
  bool SaysTheSame(const KeyShape& key, const KeyShape& earlier) const {
    return key.help == earlier.help && Spell(*key.shape) == Spell(*earlier.shape) &&
           (key.fallback.empty() || key.fallback == earlier.fallback);
  }

  /// The first earlier record with many of the same keys, and those keys.
  std::pair<const Shape*, std::vector<std::string>> SharedKeys(const ShapeIndex::Item& item) const {
    for (const ShapeIndex::Item* other = index_.items().data(); other != &item; ++other) {
      std::vector<std::string> shared;
      for (const KeyShape& key : item.shape->keys) {
        const KeyShape* same = other->shape->FindKey(key.name);
        if (same != nullptr && SaysTheSame(key, *same)) shared.push_back(key.name);
      }
      if (shared.size() >= kKeysWorthSharing) return {other->shape.get(), shared};
    }
    return {};
  }

  std::string RecordTable(const ShapeIndex::Item& item) const {
    const Shape& record = *item.shape;
    std::string text = Heading(item.title) + "\n" + record.help;
    if (!record.shorthand.empty())
      text += fmt::format(" A lone value stands for `{}`.", record.shorthand);
    text += "\n";
    const auto [other, shared] = SharedKeys(item);
    if (shared.size() < record.keys.size())
      text += TableHead({"key", "value", "default", "meaning"});
    for (const KeyShape& key : record.keys) {
      if (std::find(shared.begin(), shared.end(), key.name) != shared.end()) continue;
      text += TableRow({InCode(key.name), Spell(*key.shape), SpellDefault(key), key.help});
    }
    if (other == nullptr) return text;
    return text + fmt::format("\nAs in {}: `{}`.\n", Link(*other), Join(shared, "`, `"));
  }

  static std::string VariableTables() {
    const auto rows = [](bool of_actor) {
      std::string text = TableHead({"variable", "meaning"});
      for (const VariableInfo& info : Variables()) {
        if (info.of_actor != of_actor || info.availability == Availability::kNowhere) continue;
        const char* where = info.availability == Availability::kTrigger ? " Only in a trigger."
                            : info.availability == Availability::kAlways
                                ? ""
                                : " Only in a card or a trigger.";
        text += TableRow(
            {InCode(std::string(info.name) + (info.argument == Argument::kNone ? "" : ".ID")),
             std::string(info.help) + where});
      }
      return text;
    };
    std::string text = "\n## Variables\n\nOf the fight:\n" + rows(false) +
                       "\nOf an actor, after `self.`, `target.` or `player.`, or in a scenario's "
                       "`expect` after its name:\n" +
                       rows(true);
    for (const Keyword<Stat>& stat : Keywords<Stat>()) {
      text += TableRow({InCode(stat.name), "The stat as modified. " + std::string(stat.help)});
    }
    return text;
  }

  std::vector<SectionShape> sections_;
  ShapeIndex index_;
};

}  // namespace

std::string ReferencePage() { return ReferenceWriter().Page(); }

}  // namespace tickclash::io
