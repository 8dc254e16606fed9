#include "ui/watch/watch.hpp"

#include "text/sentence.hpp"

namespace tickclash::ui {

WatchedRun::WatchedRun(std::shared_ptr<const Game> its_game, const io::RecordedRun& record)
    : game(std::move(its_game)),
      retraced(io::Retrace(*game, record)),
      outcome(record.reached.outcome),
      other_content(io::OtherContentNote(*game, record)) {}

std::string WatchedRun::Trouble() const {
  if (retraced.fault.empty()) return {};
  return text::Capitalized(retraced.fault) + (other_content.empty() ? "." : ". " + other_content);
}

}  // namespace tickclash::ui
