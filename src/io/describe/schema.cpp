#include "io/describe/schema.hpp"

#include <map>
#include <utility>

#include "core/decimal.hpp"
#include "io/describe/shape_index.hpp"
#include "io/yaml/text.hpp"
#include "output/json.hpp"

namespace tickclash::io {
namespace {

/// Which required keys a mapping must have.
enum class Demand {
  kAll,
  kUnlessExtends,  ///< An entry of a section.
  kNone,           ///< Settings, which may be spread over files and packs.
};

class SchemaWriter {
 public:
  SchemaWriter() : sections_(SectionShapes()), index_(sections_) {}

  Json Whole() {
    Json properties = Json::Object();
    for (const SectionShape& section : sections_) {
      Json schema =
          Of(*section.shape, section.has_entries ? Demand::kUnlessExtends : Demand::kNone);
      if (section.has_entries) {
        schema = Json::Object({{"type", "object"}, {"additionalProperties", schema}});
      }
      properties.Set(section.name, schema.Set("description", section.shape->help));
    }
    Json definitions = Json::Object();
    for (const auto& [name, schema] : definitions_) definitions.Set(name, schema);
    return Json::Object({{"$schema", "http://json-schema.org/draft-07/schema#"},
                         {"title", "Tickclash pack"},
                         {"description", "Written by `tickclash schema`."},
                         {"type", Json::Array({"object", "null"})},
                         {"properties", properties},
                         {"patternProperties", Json::Object({{"^x-", true}})},
                         {"additionalProperties", false},
                         {"definitions", definitions}});
  }

 private:
  Json Of(const Shape& shape, Demand demand) {
    switch (shape.kind) {
      case Shape::Kind::kInteger:
        return Json::Object({{"type", Json::Array({"integer", "string"})},
                             {"minimum", shape.min},
                             {"maximum", shape.max},
                             {"pattern", R"(^[-+]?[0-9][0-9_]*(\.0*)?$)"}});
      case Shape::Kind::kNumber:
        return Json::Object({{"type", Json::Array({"number", "string"})},
                             {"minimum", static_cast<double>(shape.min) / Decimal::kScale},
                             {"maximum", static_cast<double>(shape.max) / Decimal::kScale},
                             {"pattern", R"(^[-+]?[0-9]*\.?[0-9]+ ?%?$)"}});
      case Shape::Kind::kBoolean:
        return Json::Object({{"enum", Json::Array({true, false, "yes", "no"})}});
      case Shape::Kind::kText:
        return Json::Object({{"type", Json::Array({"string", "number", "boolean"})}});
      case Shape::Kind::kList:
        return Json::Object({{"type", "array"},
                             {"items", Of(*shape.parts[0], Demand::kAll)},
                             {"minItems", shape.min},
                             {"maxItems", shape.max}});
      case Shape::Kind::kMap:
        return Json::Object(
            {{"type", "object"}, {"additionalProperties", Of(*shape.parts[1], demand)}});
      case Shape::Kind::kEither: {
        Json alternatives = Json::Array();
        for (const ShapePtr& part : shape.parts) alternatives.Add(Of(*part, demand));
        return Json::Object({{"anyOf", alternatives}});
      }
      default: return Reference(index_.Find(shape), demand);
    }
  }

  Json Reference(const ShapeIndex::Item& item, Demand demand) {
    const bool is_record = item.shape->kind == Shape::Kind::kRecord;
    std::string name = ReplaceAll(item.title, " ", "_");
    if (is_record && demand != Demand::kAll) name += demand == Demand::kNone ? "_part" : "_entry";
    // Claimed before it is filled in, since a record may lead back to itself.
    if (definitions_.try_emplace(name).second) {
      definitions_[name] = is_record ? OfRecord(*item.shape, demand) : OfKeywords(*item.shape);
    }
    return Json::Object({{"$ref", "#/definitions/" + name}});
  }

  static Json OfKeywords(const Shape& shape) {
    Json words = Json::Array();
    Json helps = Json::Array();
    for (const WordHelp& choice : shape.choices) {
      words.Add(choice.word);
      helps.Add(choice.help);
    }
    return Json::Object({{"enum", words}, {"enumDescriptions", helps}});
  }

  Json OfRecord(const Shape& shape, Demand demand) {
    Json properties = Json::Object();
    std::vector<Json> required;
    Json excuses = Json::Array({Json::Object({{"required", Json::Array({"extends"})}})});
    std::string excuse;
    if (demand == Demand::kUnlessExtends) {
      properties.Set("extends", Of(Shape{}, demand)
                                    .Set("description",
                                         "The entry to start from; its own id "
                                         "means the earlier pack's."));
    }
    for (const KeyShape& key : shape.keys) {
      const std::string fallback =
          key.fallback.empty() || key.required ? "" : " Default: " + key.fallback + ".";
      properties.Set(key.name, Of(*key.shape, demand == Demand::kNone ? demand : Demand::kAll)
                                   .Set("description", key.help + fallback));
      if (key.required) required.emplace_back(key.name);
      if (!key.unless.empty() && std::exchange(excuse, key.unless) != key.unless) {
        excuses.Add(Json::Object({{"required", Json::Array({excuse})}}));
      }
    }
    Json schema = Json::Object({{"description", shape.help},
                                {"type", "object"},
                                {"properties", properties},
                                {"additionalProperties", false}});
    if (!required.empty() && demand == Demand::kAll) schema.Set("required", Json::Array(required));
    if (!required.empty() && demand == Demand::kUnlessExtends) {
      schema.Set("if", Json::Object({{"anyOf", excuses}}));
      schema.Set("else", Json::Object({{"required", Json::Array(required)}}));
    }
    if (shape.shorthand.empty()) return schema;
    return Json::Object(
        {{"anyOf",
          Json::Array({Of(*shape.FindKey(shape.shorthand)->shape, Demand::kAll), schema})}});
  }

  std::vector<SectionShape> sections_;
  ShapeIndex index_;
  std::map<std::string, Json> definitions_;
};

}  // namespace

std::string JsonSchema() { return SchemaWriter().Whole().Pretty() + "\n"; }

}  // namespace tickclash::io
