#pragma once

#include <string>
#include <vector>

#include "combat/event.hpp"

namespace tickclash {

struct LogLine {
  int tick = 0;
  std::string text;
};

/// Puts events into words, for traces and the combat log.
class Narrator final : public EventSink {
 public:
  /// A designer reads ids (`goblin_2`); a player reads names.
  enum class Reader : std::uint8_t { kDesigner, kPlayer };

  explicit Narrator(Reader reader = Reader::kDesigner) : reader_(reader) {}

  void OnEvent(const Event& event, const FightState& fight) override;

  const std::vector<LogLine>& lines() const { return lines_; }

 private:
  Reader reader_;
  std::vector<ActorName> names_;  ///< By entry, so that the dead can still be named.
  std::vector<LogLine> lines_;
};

}  // namespace tickclash
