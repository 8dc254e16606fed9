#pragma once

#include <optional>
#include <string>
#include <vector>

#include "ui/run/parts/words.hpp"

namespace tickclash::ui::runs {

/// Something that happened, in words. It does not refer into the content, which may be reloaded.
struct NewsItem {
  std::string text;
  Tone tone = Tone::kNeutral;
  std::string picture;
  std::vector<Tip> tips;
  int level = 0;  ///< The one reached, if that is the news.
};

/// Shows what commands lead to, over whichever screen comes next: a line for each result, and
/// cards that join, change or leave the deck.
class NewsFeed {
 public:
  void Add(const Describer& describe, const RunLog& log);
  /// Forgets the lines so far.
  void BeginChapter();
  /// All since the chapter began, for a screen that tells it itself; the lines are not shown too.
  const std::vector<NewsItem>& TakeOver();

  /// Cards fly to `deck`.
  void Draw(Ui& ui, Rect area, Vec2 deck);

 private:
  struct Line {
    NewsItem item;
    double age = 0;
    std::optional<Vec2> place;  ///< It stays there for as long as that is free.
  };
  struct Flight {
    CardFace face;
    std::optional<CardFace> becomes;
    bool leaves = false;
  };

  void DrawLines(Ui& ui, Rect area);
  void DrawFlights(Ui& ui, Rect area, Vec2 deck);

  std::vector<NewsItem> chapter_;
  std::vector<Line> lines_;
  std::vector<Flight> flights_;
  double flight_time_ = 0;
  std::optional<Sound> sound_;
};

/// The items as a list, for a screen that has taken them over.
double NewsHeight(const std::vector<NewsItem>& items);
void DrawNewsList(Ui& ui, const std::vector<NewsItem>& items, Rect rect);

}  // namespace tickclash::ui::runs
