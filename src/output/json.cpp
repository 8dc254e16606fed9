#include "output/json.hpp"

#include <bit>
#include <cassert>
#include <nlohmann/json.hpp>

namespace tickclash {

struct JsonConverter {
  using Library = nlohmann::ordered_json;

  static Library Convert(const Json& value) {
    switch (value.kind_) {
      case Json::Kind::kNull: break;
      case Json::Kind::kBoolean: return value.bits_ != 0;
      case Json::Kind::kSigned: return static_cast<std::int64_t>(value.bits_);
      case Json::Kind::kUnsigned: return value.bits_;
      case Json::Kind::kReal: return std::bit_cast<double>(value.bits_);
      case Json::Kind::kText: return value.text_;
      case Json::Kind::kArray: {
        Library array = Library::array();
        for (const Json& item : value.items_) array.push_back(Convert(item));
        return array;
      }
      case Json::Kind::kObject: {
        Library object = Library::object();
        for (std::size_t at = 0; at < value.keys_.size(); ++at) {
          object[value.keys_[at]] = Convert(value.items_[at]);
        }
        return object;
      }
    }
    return nullptr;
  }
};

Json::Json(double value) : kind_(Kind::kReal), bits_(std::bit_cast<std::uint64_t>(value)) {}
Json::Json(std::string text) : kind_(Kind::kText), text_(std::move(text)) {}
Json::Json(std::string_view text) : Json(std::string(text)) {}
Json::Json(const char* text) : Json(std::string(text)) {}

Json Json::Object() {
  Json object;
  object.kind_ = Kind::kObject;
  return object;
}

Json Json::Object(std::initializer_list<std::pair<std::string_view, Json>> members) {
  Json object = Object();
  for (const auto& [key, value] : members) object.Set(key, value);
  return object;
}

Json Json::Array(std::vector<Json> items) {
  Json array;
  array.kind_ = Kind::kArray;
  array.items_ = std::move(items);
  return array;
}

Json& Json::Set(std::string_view key, Json value) {
  assert(kind_ == Kind::kObject);
  // Of a key given twice, the later value wins when the object is written.
  keys_.emplace_back(key);
  items_.push_back(std::move(value));
  return *this;
}

Json& Json::Add(Json item) {
  assert(kind_ == Kind::kArray);
  items_.push_back(std::move(item));
  return *this;
}

std::string Json::Pretty() const {
  return JsonConverter::Convert(*this).dump(2, ' ', false,
                                            JsonConverter::Library::error_handler_t::replace);
}

}  // namespace tickclash
