#include <gtest/gtest.h>

#include <limits>

#include "output/json.hpp"
#include "output/table.hpp"

namespace tickclash {
namespace {

std::string WithoutSpacing(const Json& value) {
  std::string text = value.Pretty();
  std::erase_if(text, [](char letter) { return letter == ' ' || letter == '\n'; });
  return text;
}

TEST(Json, KeepsTypesAndOrder) {
  Json value = Json::Object({{"z", -1}, {"seed", std::numeric_limits<std::uint64_t>::max()}});
  value.Set("list", Json::Array({true, 0.25, "text", Json()}).Add(Json::Object())).Set("z", -2);
  EXPECT_EQ(WithoutSpacing(value),
            R"({"z":-2,"seed":18446744073709551615,"list":[true,0.25,"text",null,{}]})");
}

TEST(Json, IsValidWhateverItIsGiven) {
  const Json value = Json::Array({"\"\n\xFF", std::numeric_limits<double>::quiet_NaN()});
  EXPECT_EQ(WithoutSpacing(value), "[\"\\\"\\n\uFFFD\",null]");
}

TEST(TextTable, AlignsByWhatATerminalShows) {
  TextTable table({{"Name", TextTable::Align::kLeft}, {"N"}});
  table.AddRow({"Zoë", "100"});
  table.AddRow({"時計\n塔", "7"});
  EXPECT_EQ(table.ToString(),
            "Name       N\n"
            "Zoë      100\n"
            "時計 塔    7\n");
}

}  // namespace
}  // namespace tickclash
