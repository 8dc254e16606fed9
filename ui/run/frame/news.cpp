#include "ui/run/frame/news.hpp"

#include "ui/kit/decor.hpp"
#include "ui/kit/free_room.hpp"
#include "ui/kit/motion.hpp"
#include "ui/kit/widgets.hpp"
#include "ui/run/parts/words.hpp"

namespace tickclash::ui::runs {
namespace {

constexpr double kNewsRow = 34;
constexpr std::size_t kMostNewsLines = 9;
constexpr std::size_t kMostFlights = 6;

std::string NewsPicture(const Game& game, const RunResult& result) {
  using Kind = RunResult::Kind;
  if (result.relic) return RelicArt(game.run.relics[result.relic]);
  if (result.item) return ItemArt(game.content.items[result.item]);
  if (result.kind == Kind::kFell) return IconPath("skull");
  if (result.companion) return IconPath("companion");
  switch (result.kind) {
    case Kind::kHp:
    case Kind::kMaxHp: return IconPath("heart");
    case Kind::kGold: return IconPath("gold");
    case Kind::kXp:
    case Kind::kLevelUp: return IconPath("level");
    case Kind::kCardAdded: return IconPath("deck");
    case Kind::kCardRemoved: return IconPath("exhaust");
    case Kind::kTraitChanged:
    case Kind::kCounterChanged:
    case Kind::kCardChanged: return IconPath("upgrade");
    case Kind::kBlessed: return StatusArt(game.content.statuses[result.status]);
    case Kind::kStat: return IconPath(result.amount > 0 ? "intent_buff" : "intent_debuff");
    default: return IconPath("tick");
  }
}

std::optional<Sound> NewsSound(const RunResult& result, Tone tone) {
  using Kind = RunResult::Kind;
  switch (result.kind) {
    case Kind::kHp: return result.amount > 0 ? Sound::kHeal : Sound::kHurt;
    case Kind::kGold: return Sound::kGold;
    case Kind::kCardRemoved: return Sound::kShuffle;
    case Kind::kXp: return std::nullopt;
    default: break;
  }
  if (tone == Tone::kNeutral && !result.card) return std::nullopt;
  return tone == Tone::kBad ? Sound::kDebuff : Sound::kReward;
}

std::vector<Tip> NewsTips(const Describer& describe, const RunResult& result) {
  if (result.relic) return describe.RelicTips(result.relic);
  if (result.card) return describe.CardTips(result.becomes ? result.becomes : result.card);
  if (result.item) return describe.ItemTips(result.item);
  if (result.status) return {describe.StatusTip(result.status, result.amount)};
  return {};
}

void DrawNewsItem(Canvas& canvas, const NewsItem& item, Rect rect, double size) {
  canvas.Picture(item.picture, rect.CutLeft(rect.h, 8).Inset(2));
  canvas.Text(item.text, rect,
              {.size = size,
               .font = Font::kBold,
               .color = ToneColor(canvas.colors(), item.tone),
               .may_cut = true});
}

}  // namespace

void NewsFeed::Add(const Describer& describe, const RunLog& log) {
  const Game& game = describe.game;
  using Kind = RunResult::Kind;
  for (const RunResult& result : log) {
    const Phrase phrase = DescribeResult(game, result);
    if (result.kind == Kind::kActBegun) {
      // Its title announces it. What the boss's spoils did has not been read yet, and waits.
      chapter_.clear();
      std::erase_if(lines_, [](const Line& line) { return line.age > 0; });
      continue;
    }
    if (phrase.text.empty()) continue;
    chapter_.push_back({phrase.text, phrase.tone, NewsPicture(game, result),
                        NewsTips(describe, result),
                        result.kind == Kind::kLevelUp ? result.amount : 0});
    // The top bar counts these.
    if (result.kind != Kind::kGold && result.kind != Kind::kXp) lines_.push_back({chapter_.back()});
    if (const auto sound = NewsSound(result, phrase.tone)) sound_ = sound;
    if (!result.card || result.kind == Kind::kTraitChanged || result.kind == Kind::kCounterChanged)
      continue;
    if (flight_time_ > 0) flights_.clear();
    flight_time_ = 0;
    if (flights_.size() == kMostFlights) continue;
    flights_.push_back(
        {.face = describe.Face(result.card), .leaves = result.kind == Kind::kCardRemoved});
    if (result.becomes) flights_.back().becomes = describe.Face(result.becomes);
  }
  if (lines_.size() > kMostNewsLines) lines_.erase(lines_.begin(), lines_.end() - kMostNewsLines);
}

void NewsFeed::BeginChapter() {
  chapter_.clear();
  lines_.clear();
}

const std::vector<NewsItem>& NewsFeed::TakeOver() {
  lines_.clear();
  return chapter_;
}

void NewsFeed::Draw(Ui& ui, Rect area, Vec2 deck) {
  if (const auto sound = std::exchange(sound_, std::nullopt)) ui.Play(*sound);
  DrawLines(ui, area);
  DrawFlights(ui, area, deck);
}

void NewsFeed::DrawLines(Ui& ui, Rect area) {
  constexpr double kSeconds = 2.8;
  constexpr double kFadeSeconds = 0.3;
  Canvas& canvas = ui.canvas();
  const Canvas::Scope layer = canvas.Layer();
  Vec2 next{8, area.y + 6};
  for (Line& line : lines_) {
    line.age += ui.dt();
    ui.Ambient();
    const double in = ui.reduced_motion() ? 1 : EaseOut(Progress(line.age, 0, kFadeSeconds));
    const double out =
        ui.reduced_motion() ? 0 : Progress(line.age, kSeconds - kFadeSeconds, kFadeSeconds);
    if (in < 1 || out > 0) ui.KeepAnimating();
    const Canvas::Scope fade = canvas.Fade(in * (1 - out));
    const double words = canvas.Measure(line.item.text, {.size = 15, .font = Font::kBold}).x;
    const Vec2 wanted = line.place.value_or(next);
    const std::optional<Rect> free = FindFreeRoom(
        area.Inset(6), {wanted.x, wanted.y, std::min(words, 420.0) + 56, 32}, ui.Taken());
    if (!free) continue;
    const Rect plate = *free;
    line.place = plate.Origin();
    ui.KeepClear(plate);
    canvas.Shadow(plate.Moved({0, 2}), kBlack.Alpha(0.6), 6, 8);
    Plate(canvas, plate, ToneColor(ui.colors(), line.item.tone).Darker(0.45));
    DrawNewsItem(canvas, line.item, plate.Inset(6, 3), 15);
    next = {plate.x, plate.Bottom() + 4};
  }
  std::erase_if(lines_, [](const Line& line) { return line.age >= kSeconds; });
}

void NewsFeed::DrawFlights(Ui& ui, Rect area, Vec2 deck) {
  constexpr double kDepartSeconds = 0.4;
  constexpr double kPitch = 220;
  if (ui.reduced_motion()) flights_.clear();
  if (flights_.empty()) return;
  const bool changes = std::any_of(flights_.begin(), flights_.end(),
                                   [](const Flight& flight) { return flight.becomes; });
  const double departure = changes || flights_.size() > 1 ? 1.2 : 0.45;
  flight_time_ += ui.dt();
  ui.KeepAnimating();
  Canvas& canvas = ui.canvas();
  const double arrived = EaseOutBack(Progress(flight_time_, 0, 0.22));
  const double turned = Progress(flight_time_, 0.35, 0.3);
  const double gone = EaseIn(Progress(flight_time_, departure, kDepartSeconds));
  const auto count = static_cast<double>(flights_.size());
  const double fit = std::min(1.0, (area.w - 100) / (count * kPitch));
  const double pitch = kPitch * fit;
  double x = area.Center().x - (pitch * (count - 1) / 2);
  for (const Flight& flight : flights_) {
    const Canvas::Scope layer = canvas.Layer();
    const Vec2 start{std::exchange(x, x + pitch), area.Center().y};
    const Vec2 place =
        flight.leaves ? start + Vec2{0, 60 * gone} : Bezier(start, {deck.x, start.y}, deck, gone);
    const double flare = flight.becomes ? ThereAndBack(turned) : 0;
    const Color light = flight.leaves ? ui.colors().ember : ui.colors().amber;
    canvas.Glow(place, 240, light.Alpha((0.25 + 0.6 * flare) * (1 - gone)));
    DrawCard(
        canvas, flight.becomes && turned > 0.5 ? *flight.becomes : flight.face,
        Rect::Around(place, kCardSize * fit),
        {.angle = 24 * gone,
         .scale = (0.8 + 0.2 * arrived + 0.14 * flare) * (1 - (flight.leaves ? 0.3 : 0.9) * gone),
         .alpha = flight.leaves ? 1 - gone : 1,
         .halo = light});
  }
  if (flight_time_ >= departure + kDepartSeconds) flights_.clear();
}

double NewsHeight(const std::vector<NewsItem>& items) {
  return kNewsRow * static_cast<double>(items.size());
}

void DrawNewsList(Ui& ui, const std::vector<NewsItem>& items, Rect rect) {
  for (const NewsItem& item : items) {
    const Rect row = rect.CutTop(kNewsRow).Inset(0, 2);
    DrawNewsItem(ui.canvas(), item, row, 17);
    if (!item.tips.empty()) TipArea(ui, item.text, row, item.tips);
  }
}

}  // namespace tickclash::ui::runs
