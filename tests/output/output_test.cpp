#include <gtest/gtest.h>

#include <limits>
#include <nlohmann/json.hpp>

#include "output/json.hpp"
#include "output/table.hpp"

namespace tickclash {
namespace {

std::string WithoutSpacing(const Json& value) {
  std::string text = Pretty(value);
  std::erase_if(text, [](char letter) { return letter == ' ' || letter == '\n'; });
  return text;
}

TEST(Json, GivesASeedAsTextTooAndKeepsOrder) {
  Json value = {{"z", -1}};
  SetSeed(value, std::numeric_limits<std::uint64_t>::max());
  value["a"] = 2.0;
  EXPECT_EQ(WithoutSpacing(value),
            R"({"z":-1,"seed":18446744073709551615,"seed_text":"18446744073709551615","a":2.0})");
}

TEST(Json, IsValidWhateverItIsGiven) {
  const Json value = Json::array({"\"\n\xFF", std::numeric_limits<double>::quiet_NaN()});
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
