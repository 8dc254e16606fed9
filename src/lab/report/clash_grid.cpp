#include "lab/report/clash_grid.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <map>

namespace tickclash::lab {
namespace {

constexpr std::size_t kCardsOnAPage = 80;

std::string AnswerClass(Answer answer) {
  return answer == Answer::kNo ? "" : fmt::format("a{}", static_cast<int>(answer));
}

Html PowerAndTicks(std::int64_t power, int ticks) {
  return Html::Tag("small", fmt::format(" power {}, {}", power, Counted(ticks, "tick")));
}

/// Three answers to a letter, counted from '?', the first in the lowest bits.
std::string Packed(const std::vector<Answer>& answers) {
  std::string letters((answers.size() + 2) / 3, '?');
  for (std::size_t at = 0; at < answers.size(); ++at) {
    letters[at / 3] =
        static_cast<char>(letters[at / 3] + (static_cast<int>(answers[at]) << (at % 3 * 2)));
  }
  return letters;
}

Html GridHeadings(const Content& content, const ClashMap& map) {
  Html headings = Html::Tag("th", "");
  for (std::size_t at = 0; const ClashMap::Column& column : map.columns) {
    const CardDef& card = content.cards[column.card];
    headings +=
        Html::Tag("th", {{"hidden", at++ < kCardsOnAPage ? "" : "hidden"}},
                  Html::Tag("span", card.name + PowerAndTicks(column.power, card.action.ticks)));
  }
  return Html::Tag("thead", Html::Tag("tr", headings));
}

Html GridCells(const Content& content, const ClashMap::Row& row) {
  const Action& move = row.move->action;
  Html cells = Html::Tag("th", content.actors[row.enemy].name + ": " + row.move->name +
                                   (move.clashable ? PowerAndTicks(row.power, move.ticks)
                                                   : Html::Tag("small", " cannot be clashed")));
  for (std::size_t at = 0; at < std::min(row.answers.size(), kCardsOnAPage); ++at) {
    cells += Html::Classed("td", AnswerClass(row.answers[at]));
  }
  return cells;
}

Html GridKey() {
  Html key;
  for (int answer = 0; const char* meaning : {"too weak", "once upgraded", "strong enough",
                                              "strong enough, and the same cost in ticks"}) {
    key +=
        Html::Tag("span", Html::Classed("i", AnswerClass(static_cast<Answer>(answer++))) + meaning);
  }
  return Html::Classed("p", "key", key);
}

Html GridPager(const ClashMap& map, const std::string& patterns) {
  Html pages;
  for (std::size_t first = 0; first < map.columns.size(); first += kCardsOnAPage) {
    const std::size_t end = std::min(first + kCardsOnAPage, map.columns.size());
    pages += Html::Tag("option", {{"value", std::to_string(first)}},
                       fmt::format("{} to {}, of power {} to {}", first + 1, end,
                                   map.columns[first].power, map.columns[end - 1].power));
  }
  const Html choice = Html::Tag(
      "select", {{"id", "clash-page"}, {"autocomplete", "off"}, {"data-patterns", patterns}},
      pages);
  return Html::Tag(
      "p", Html::Tag("label", fmt::format("Of {} cards, show ", map.columns.size()) + choice));
}

}  // namespace

Html ClashGrid(const Content& content, const ClashMap& map) {
  const bool paged = map.columns.size() > kCardsOnAPage;
  // Moves of one power and length have the same answers, which are kept once.
  std::map<std::string, std::size_t> numbers;
  std::string patterns;
  Html rows;
  for (const ClashMap::Row& row : map.rows) {
    const auto [pattern, is_new] = numbers.emplace(Packed(row.answers), numbers.size());
    if (is_new) patterns += pattern->first + " ";
    rows += Html::Tag("tr", {{"data-pattern", paged ? std::to_string(pattern->second) : ""}},
                      GridCells(content, row));
  }
  const Html table =
      Html::Classed("table", "map", GridHeadings(content, map) + Html::Tag("tbody", rows));
  return GridKey() + (paged ? GridPager(map, patterns) : Html()) +
         Html::Classed("div", "scroll", table);
}

}  // namespace tickclash::lab
