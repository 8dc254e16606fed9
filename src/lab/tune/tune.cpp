#include "lab/tune/tune.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <limits>
#include <map>
#include <set>
#include <stdexcept>

namespace tickclash::lab {
namespace {

using Point = std::vector<std::int64_t>;

/// Ticks and other small numbers can act in jumps, so this many values are all tried.
constexpr std::size_t kShortRange = 12;
constexpr int kMaxConfirmations = 3;

/// How far a row lies beyond its range, once that is narrowed to leave room for chance; negative
/// below it. The unit is the size of the range, so that targets can be weighed against each other.
double Shortfall(const TargetDef& target, const Estimate& estimate) {
  if (!estimate.IsKnown()) return std::numeric_limits<double>::max();
  const auto real = [](Decimal bound) { return bound.hundredths / double{Decimal::kScale}; };
  const double far = std::numeric_limits<double>::infinity();
  const double min = target.min ? real(*target.min) : -far;
  const double max = target.max ? real(*target.max) : far;
  const double size = target.min && target.max ? max - min : std::abs(target.min ? min : max);
  const double margin = std::min(estimate.Width() / 2, size / 4);
  const double low = IsRate(target.measure) && min == 1 ? min : min + margin;
  const double high = std::max(low, max - margin);
  return (estimate.mean - std::clamp(estimate.mean, low, high)) / std::max(size, 0.01);
}

class Tuner {
 public:
  Tuner(Runner& runner, const TuneSpec& spec) : runner_(runner), spec_(spec) {
    for (const Dial& dial : spec.dials) start_.push_back(dial.now);
  }

  TuneResult Run() {
    Try(start_);
    std::optional<Point> best = start_is_met_ ? start_ : Search();
    while (best && !runner_.interrupted()) {
      result_.found = true;
      if (Confirm(*best) || result_.confirmations == kMaxConfirmations) break;
      rejected_.insert(*best);
      best = Search();
    }
    if (!result_.found) {
      const auto nearer = [](auto& a, auto& b) { return std::abs(a.second) < std::abs(b.second); };
      result_.values = std::min_element(known_.begin(), known_.end(), nearer)->first;
      result_.seed = spec_.seed;
      result_.game = LoadAt(result_.values).game;
      result_.results = JudgeAll(*result_.game, spec_.seed);
    }
    result_.tried = static_cast<int>(known_.size());
    return std::move(result_);
  }

 private:
  double Distance(const Point& point) const {
    double sum = 0;
    for (std::size_t at = 0; const Dial& dial : spec_.dials) {
      sum += static_cast<double>(std::abs(point[at++] - dial.now)) /
             static_cast<double>(dial.high - dial.low);
    }
    return sum;
  }

  std::vector<std::string> Settings(const Point& point) const {
    std::vector<std::string> settings;
    for (std::size_t at = 0; const Dial& dial : spec_.dials) {
      if (const std::int64_t value = point[at++]; value != dial.now) {
        settings.push_back(dial.key + "=" + dial.Spell(value));
      }
    }
    return settings;
  }

  static io::LoadResult LoadOrThrow(const io::LoadRequest& request) {
    io::LoadResult loaded = io::Load(request);
    if (loaded.game) return loaded;
    throw std::invalid_argument("a value in the ranges does not fit the content:\n" +
                                io::Render(loaded.diagnostics));
  }

  io::LoadResult LoadAt(const Point& point) const {
    io::LoadRequest request = spec_.content;
    for (std::string& setting : Settings(point)) request.settings.push_back(std::move(setting));
    return LoadOrThrow(request);
  }

  std::vector<TargetResult> JudgeAll(const Game& game, Seed seed) const {
    Evidence evidence(runner_, game, seed);
    std::vector<TargetResult> results;
    for (const std::string& id : spec_.targets) {
      const TargetDef& target = game.targets[FindOrThrow(game.targets, "target", id)];
      results.push_back(JudgeTarget(evidence, target, spec_.effort));
    }
    return results;
  }

  /// The worst shortfall at this point.
  double Try(const Point& point) {
    if (const auto known = known_.find(point); known != known_.end()) return known->second;
    if (runner_.interrupted()) return std::numeric_limits<double>::max();
    const io::LoadResult loaded = LoadAt(point);
    double worst = 0;
    bool met = true;
    std::string line;
    for (const std::string& setting : Settings(point)) line += (line.empty() ? "" : " ") + setting;
    if (line.empty()) line = "As it is";
    for (const TargetResult& result : JudgeAll(*loaded.game, spec_.seed)) {
      met &= IsMet(result.standing());
      line += fmt::format("; {}: {}", result.target->id,
                          Figure(result.rows[0].estimate, result.unit()));
      for (const TargetRow& row : result.rows) {
        const double shortfall = Shortfall(*result.target, row.estimate);
        if (std::abs(shortfall) > std::abs(worst)) worst = shortfall;
      }
    }
    if (point == start_) start_is_met_ = met;
    if (runner_.interrupted()) worst = std::numeric_limits<double>::max();
    if (spec_.note) spec_.note(line);
    return known_[point] = worst;
  }

  bool Meets(const Point& point) { return Try(point) == 0 && !rejected_.contains(point); }

  /// Along one dial from `from`: the first value that meets the targets, or else the best one seen.
  Point Slide(const Point& from, std::size_t dial, int direction, double within) {
    const auto at = [&](std::int64_t value) {
      Point point = from;
      point[dial] = value;
      return point;
    };
    std::vector<std::int64_t> values = spec_.dials[dial].Toward(direction);
    std::erase_if(values, [&](std::int64_t value) { return Distance(at(value)) >= within; });
    const double before = Try(from);
    Point best = from;
    const auto arrived = [&](std::int64_t value) {
      const Point point = at(value);
      const double shortfall = Try(point);
      if (Meets(point) || (shortfall != 0 && std::abs(shortfall) < std::abs(Try(best))))
        best = point;
      return Meets(point) || shortfall * before < 0;
    };
    if (values.size() <= kShortRange) {
      for (const std::int64_t value : values) {
        if (arrived(value) && Meets(at(value))) break;
      }
    } else if (arrived(values.back())) {
      // Each point that meets the targets is nearer than the last, so `best` ends as the nearest.
      std::ignore = std::partition_point(values.begin(), values.end(),
                                         [&](std::int64_t value) { return !arrived(value); });
    }
    return best;
  }

  /// Tries each dial alone, then fixes the one that did most for its change and tries the rest.
  std::optional<Point> Search() {
    std::optional<Point> best;
    const auto limit = [&] { return best ? Distance(*best) : std::numeric_limits<double>::max(); };
    for (Point base = start_; Distance(base) < limit();) {
      Point next = base;
      double next_gain = 0;
      for (std::size_t dial = 0; dial < base.size(); ++dial) {
        if (base[dial] != start_[dial]) continue;
        for (const int direction : {1, -1}) {
          const Point point = Slide(base, dial, direction, limit());
          if (point == base) continue;
          const double gain =
              (std::abs(Try(base)) - std::abs(Try(point))) / (Distance(point) - Distance(base));
          if (Meets(point)) {
            best = point;
          } else if (gain > next_gain) {
            next = point;
            next_gain = gain;
          }
        }
      }
      if (next == base) break;
      base = next;
    }
    return best ? Ease(*best) : best;
  }

  /// A dial that was fixed early may not have to go so far, now that others have moved.
  Point Ease(Point best) {
    for (std::size_t dial = 0; dial < best.size(); ++dial) {
      if (best[dial] == start_[dial]) continue;
      Point eased = best;
      eased[dial] = start_[dial];
      if (!Meets(eased))
        eased = Slide(eased, dial, best[dial] > start_[dial] ? 1 : -1, Distance(best));
      if (Meets(eased)) best = eased;
    }
    return best;
  }

  /// Judges the pack as it will be written, on seeds that the search has not seen.
  bool Confirm(const Point& point) {
    result_.values = point;
    result_.seed = spec_.seed + ++result_.confirmations;
    std::vector<std::string> keys;
    for (std::size_t at = 0; at < point.size(); ++at) {
      if (point[at] != start_[at]) keys.push_back(spec_.dials[at].key);
    }
    io::LoadRequest request = spec_.content;
    result_.pack = WriteTunedPack(*LoadAt(start_).catalog, spec_.dials, point);
    if (!keys.empty()) request.texts.push_back({"the tuned pack", result_.pack});
    // A --set that gave a dial its starting value would override the pack.
    std::erase_if(request.settings, [&](const std::string& setting) {
      return std::count(keys.begin(), keys.end(), setting.substr(0, setting.find('='))) > 0;
    });
    result_.game = LoadOrThrow(request).game;
    result_.results = JudgeAll(*result_.game, result_.seed);
    const auto met = [](const TargetResult& result) { return IsMet(result.standing()); };
    result_.confirmed =
        !runner_.interrupted() && std::all_of(result_.results.begin(), result_.results.end(), met);
    return result_.confirmed;
  }

  Runner& runner_;
  const TuneSpec& spec_;
  Point start_;
  bool start_is_met_ = false;
  std::map<Point, double> known_;
  std::set<Point> rejected_;  ///< On fresh seeds.
  TuneResult result_;
};

}  // namespace

TuneResult Tune(Runner& runner, const TuneSpec& spec) { return Tuner(runner, spec).Run(); }

}  // namespace tickclash::lab
