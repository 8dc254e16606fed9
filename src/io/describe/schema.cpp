#include "io/describe/schema.hpp"

#include <map>
#include <nlohmann/json.hpp>
#include <utility>

#include "core/decimal.hpp"
#include "io/describe/shape_index.hpp"
#include "io/pack/edits.hpp"
#include "io/pack/manifest.hpp"
#include "io/yaml/text.hpp"
#include "output/json.hpp"

namespace tickclash::io {
namespace {

/// Which required keys a mapping must have.
enum class Demand {
  kAll,
  kUnlessExtends,  ///< An entry of a section.
  kSettings,       ///< A section of settings, which may be spread over files and packs.
  kNone,           ///< A part of one.
};

Json WithHelp(Json schema, std::string_view help) {
  schema["description"] = help;
  return schema;
}

class SchemaWriter {
 public:
  SchemaWriter() : sections_(SectionShapes()), index_(sections_) {}

  Json Whole() {
    Json properties = Json::object();
    for (const SectionShape& section : sections_) {
      const Demand demand = section.has_entries ? Demand::kUnlessExtends : Demand::kSettings;
      Json schema = Of(*section.shape, section.name == kManifestKey ? Demand::kAll : demand);
      if (section.has_entries) {
        schema = Json::object({{"type", "object"}, {"additionalProperties", schema}});
      }
      properties[section.name] = WithHelp(std::move(schema), section.shape->help);
    }
    Json definitions = Json::object();
    for (const auto& [name, schema] : definitions_) definitions[name] = schema;
    return Json::object({{"$schema", "http://json-schema.org/draft-07/schema#"},
                         {"title", "Tickclash pack"},
                         {"description", "Written by `tickclash schema`."},
                         {"type", Json::array({"object", "null"})},
                         {"properties", properties},
                         {"patternProperties", Json::object({{"^x-", true}})},
                         {"additionalProperties", false},
                         {"definitions", definitions}});
  }

 private:
  Json Of(const Shape& shape, Demand demand) {
    switch (shape.kind) {
      case Shape::Kind::kInteger:
        return Json::object({{"type", Json::array({"integer", "string"})},
                             {"minimum", shape.min},
                             {"maximum", shape.max},
                             {"pattern", R"(^[-+]?[0-9][0-9_]*(\.0*)?$)"}});
      case Shape::Kind::kNumber:
        return Json::object({{"type", Json::array({"number", "string"})},
                             {"minimum", static_cast<double>(shape.min) / Decimal::kScale},
                             {"maximum", static_cast<double>(shape.max) / Decimal::kScale},
                             {"pattern", R"(^[-+]?[0-9]*\.?[0-9]+ ?%?$)"}});
      case Shape::Kind::kBoolean:
        return Json::object({{"enum", Json::array({true, false, "yes", "no", "on", "off"})}});
      case Shape::Kind::kText:
        if (!shape.pattern.empty())
          return Json::object({{"type", "string"}, {"pattern", shape.pattern}});
        return Json::object({{"type", Json::array({"string", "number", "boolean"})}});
      case Shape::Kind::kList:
        return Json::object({{"type", "array"},
                             {"items", Of(*shape.parts[0], Demand::kAll)},
                             {"minItems", shape.min},
                             {"maxItems", shape.max}});
      case Shape::Kind::kMap:
        return Json::object(
            {{"type", "object"}, {"additionalProperties", Of(*shape.parts[1], demand)}});
      case Shape::Kind::kEither: {
        Json alternatives = Json::array();
        for (const ShapePtr& part : shape.parts) alternatives.push_back(Of(*part, demand));
        return Json::object({{"anyOf", alternatives}});
      }
      default: return Reference(index_.Find(shape), demand);
    }
  }

  Json Reference(const ShapeIndex::Item& item, Demand demand) {
    const bool is_record = item.shape->kind == Shape::Kind::kRecord;
    std::string name = ReplaceAll(item.title, " ", "_");
    if (is_record && demand != Demand::kAll)
      name += demand == Demand::kUnlessExtends ? "_entry" : "_part";
    // Claimed before it is filled in, since a record may lead back to itself.
    if (definitions_.try_emplace(name).second) {
      definitions_[name] = is_record ? OfRecord(*item.shape, demand) : OfKeywords(*item.shape);
    }
    return Json::object({{"$ref", "#/definitions/" + name}});
  }

  static Json OfKeywords(const Shape& shape) {
    Json words = Json::array();
    Json helps = Json::array();
    for (const WordHelp& choice : shape.choices) {
      words.push_back(choice.word);
      helps.push_back(choice.help);
    }
    return Json::object({{"enum", words}, {"enumDescriptions", helps}});
  }

  static Json OfEdit(std::string_view key) {
    Json types = Json::array();
    if (key != "overrides") types.push_back("object");
    if (key == "overrides" || key == "remove") types.insert(types.end(), {"array", "string"});
    return Json::object({{"type", types}});
  }

  Json OfRecord(const Shape& shape, Demand demand) {
    Json properties = Json::object();
    Json required = Json::array();
    Json excuses = Json::array({Json::object({{"required", Json::array({"extends"})}})});
    std::string excuse;
    if (demand == Demand::kUnlessExtends) {
      properties["extends"] = WithHelp(
          Of(Shape{}, demand), "The entry to start from; its own id means the earlier pack's.");
    }
    if (demand == Demand::kUnlessExtends || demand == Demand::kSettings) {
      for (const EditKey& key : kEditKeys) {
        properties[std::string(key.name)] = WithHelp(OfEdit(key.name), key.help);
        if (key.name != "overrides") excuses.push_back({{"required", Json::array({key.name})}});
      }
    }
    const bool partial = demand == Demand::kSettings || demand == Demand::kNone;
    for (const KeyShape& key : shape.keys) {
      const std::string fallback =
          key.fallback.empty() || key.required ? "" : " Default: " + key.fallback + ".";
      properties[key.name] =
          WithHelp(Of(*key.shape, partial ? Demand::kNone : Demand::kAll), key.help + fallback);
      if (key.required) required.emplace_back(key.name);
      if (!key.unless.empty() && std::exchange(excuse, key.unless) != key.unless) {
        excuses.push_back(Json::object({{"required", Json::array({excuse})}}));
      }
    }
    Json schema = Json::object({{"description", shape.help},
                                {"type", "object"},
                                {"properties", properties},
                                {"additionalProperties", false}});
    for (const std::string& key : shape.one_of) {
      if (demand == Demand::kAll)
        schema["anyOf"].push_back(Json::object({{"required", Json::array({key})}}));
    }
    if (!required.empty() && demand == Demand::kAll) schema["required"] = required;
    if (!required.empty() && demand == Demand::kUnlessExtends) {
      schema["if"] = Json::object({{"anyOf", excuses}});
      schema["else"] = Json::object({{"required", required}});
    }
    if (shape.shorthand.empty()) return schema;
    return Json::object(
        {{"anyOf",
          Json::array({Of(*shape.FindKey(shape.shorthand)->shape, Demand::kAll), schema})}});
  }

  std::vector<SectionShape> sections_;
  ShapeIndex index_;
  std::map<std::string, Json> definitions_;
};

}  // namespace

std::string JsonSchema() { return Pretty(SchemaWriter().Whole()) + "\n"; }

}  // namespace tickclash::io
