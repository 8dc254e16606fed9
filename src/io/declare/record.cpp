#include "io/declare/record.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "io/yaml/scalar.hpp"
#include "io/yaml/text.hpp"

namespace tickclash::io {
namespace {

std::string WithArticle(const std::string& noun) {
  return (noun.find_first_of("aeio") == 0 ? "an " : "a ") + noun;
}

/// The key of `record` under which `word` would be right, as when a line lacks its indentation.
const KeyShape* KeyThatHolds(const Shape& record, std::string_view word) {
  for (const KeyShape& key : record.keys) {
    const Shape* inner = key.shape.get();
    while (!inner->parts.empty()) inner = inner->parts.back().get();
    if (inner->FindKey(word) != nullptr) return &key;
  }
  return nullptr;
}

bool IsRequired(const KeyShape& key, const Node& record) {
  return key.required && (key.unless.empty() || ParseBoolean(record.At(key.unless).text()) != true);
}

}  // namespace

std::string ReportUnknownKey(const Node& key, const Shape& record, Reader& reader) {
  const std::vector<std::string> names = record.KeyNames();
  std::string closest = Closest(key.text(), names);
  std::string remedy = Suggest(key.text(), names);
  if (const KeyShape* holder = KeyThatHolds(record, key.text()); holder && closest.empty()) {
    remedy = fmt::format("it belongs inside {}; check the indentation", Quoted(holder->name));
  }
  for (const WordHelp& slip : record.slips) {
    if (SameWord(slip.word, key.text())) remedy = slip.help;
  }
  reader.Error(key, fmt::format("unknown key {} in {}", Describe(key), WithArticle(record.name)),
               std::move(remedy));
  return closest;
}

RecordCore::RecordCore(std::string_view name, std::string_view help)
    : shape_{Shape::Kind::kRecord, std::string(name), std::string(help)} {}

RecordCore::RecordCore(const RecordCore& other) = default;
RecordCore& RecordCore::operator=(const RecordCore& other) = default;
RecordCore::~RecordCore() = default;

void RecordCore::AddKey(std::string_view name, const ShapePtr& shape, std::string_view help,
                        std::string_view fallback, const Step& read) {
  shape_.keys.push_back({std::string(name), shape, std::string(help), std::string(fallback)});
  readers_.push_back(read);
}

void RecordCore::AddCheck(const Step& check) { checks_.push_back(check); }

void RecordCore::AddLocalIds(std::string key, std::string noun) {
  local_ids_.emplace_back(std::move(key), std::move(noun));
}

void RecordCore::Include(const RecordCore& other, const Member& member) {
  const auto on_member = [&member](const Step& step) {
    return [member, step](const Node& node, void* object, Reader& reader) {
      return step(node, member(object), reader);
    };
  };
  shape_.keys.insert(shape_.keys.end(), other.shape_.keys.begin(), other.shape_.keys.end());
  for (const Step& read : other.readers_) readers_.emplace_back(on_member(read));
  for (const Step& check : other.checks_) AddCheck(on_member(check));
  shape_.slips.insert(shape_.slips.end(), other.shape_.slips.begin(), other.shape_.slips.end());
  local_ids_.insert(local_ids_.end(), other.local_ids_.begin(), other.local_ids_.end());
}

void RecordCore::Remove(std::string_view key) {
  const KeyShape* found = shape_.FindKey(key);
  if (found == nullptr) return;
  const std::ptrdiff_t at = found - shape_.keys.data();
  shape_.keys.erase(shape_.keys.begin() + at);
  readers_.erase(readers_.begin() + at);
}

bool RecordCore::Read(const Node& node, void* object, Reader& reader) const {
  if (node.IsScalar() && !shape_.shorthand.empty()) {
    const MapEntry entry(Node::Plain(shape_.shorthand, node.mark()), node);
    return Read(Node::Map({entry}, node.mark()), object, reader);
  }
  if (!node.IsMap()) {
    return ExpectKind(node, Node::Kind::kMap, reader.key(),
                      fmt::format("the keys of {}", WithArticle(shape_.name)),
                      reader.diagnostics());
  }
  std::vector<Names> outer_ids;
  for (const auto& [key, noun] : local_ids_) {
    Names names;
    if (const Node* map = node.Find(key)) {
      for (const MapEntry& entry : map->entries()) names.Add(entry.key.text());
    }
    outer_ids.push_back(std::exchange(reader.Ids(noun), std::move(names)));
  }
  bool sound = ReadKeys(node, object, reader);
  if (sound) {
    for (const Step& check : checks_) sound = check(node, object, reader) && sound;
  }
  for (std::size_t at = 0; at < local_ids_.size(); ++at) {
    reader.Ids(local_ids_[at].second) = std::move(outer_ids[at]);
  }
  return sound;
}

bool RecordCore::ReadKeys(const Node& node, void* object, Reader& reader) const {
  std::vector<const Node*> values(shape_.keys.size());
  std::vector<std::string> misspelt;
  for (const MapEntry& entry : node.entries()) {
    if (const KeyShape* key = shape_.FindKey(entry.key.text())) {
      values[key - shape_.keys.data()] = &entry.value;
    } else {
      misspelt.push_back(ReportUnknownKey(entry.key, shape_, reader));
    }
  }
  bool sound = misspelt.empty();
  // In the order declared, so that a key can rely on those before it however the file is ordered.
  for (std::size_t at = 0; at < values.size(); ++at) {
    const KeyShape& key = shape_.keys[at];
    if (values[at] != nullptr) {
      std::string outer = reader.SetKey(key.name);
      sound = readers_[at](*values[at], object, reader) && sound;
      reader.SetKey(std::move(outer));
    } else if (IsRequired(key, node) &&
               std::count(misspelt.begin(), misspelt.end(), key.name) == 0) {
      sound = reader.Error(node, fmt::format("this {} needs '{}'", shape_.name, key.name),
                           fmt::format("add '{}'. {}", key.name, key.help));
    }
  }
  return sound;
}

}  // namespace tickclash::io
