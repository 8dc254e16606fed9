#include "ui/combat/answers.hpp"

#include <algorithm>
#include <numeric>

namespace tickclash::ui::combat {
namespace {

/// The offers still to be had. The engine moves each that is picked to just before these.
std::vector<int> OpenOffers(const Question& question) {
  std::vector<int> open(question.size() - question.picked);
  std::iota(open.begin(), open.end(), question.picked);
  return open;
}

}  // namespace

int Answers::NumberOf(int offer) const {
  const auto found = std::ranges::find(ticked_, offer);
  return found == ticked_.end() ? 0 : static_cast<int>(found - ticked_.begin()) + 1;
}

void Answers::Toggle(const Question& question, int offer) {
  if (std::erase(ticked_, offer) > 0) return;
  if (IsFull(question)) ticked_.pop_back();
  ticked_.push_back(offer);
}

void Answers::Follow(const Question& question, std::span<const Command> answers) {
  std::vector<int> open = OpenOffers(question);
  ticked_.clear();
  for (const Command answer : answers) {
    const auto offer = open.end() - (question.size() - answer.index);
    ticked_.push_back(*offer);
    open.erase(offer);
  }
}

std::vector<Command> Answers::Commands(const Question& question) const {
  std::vector<int> open = OpenOffers(question);
  std::vector<Command> commands;
  for (const int offer : ticked_) {
    const auto found = std::ranges::find(open, offer);
    commands.push_back(Command::Answer(question.size() - static_cast<int>(open.end() - found)));
    open.erase(found);
  }
  if (question.optional && !IsFull(question)) commands.push_back(Command::Done());
  return commands;
}

}  // namespace tickclash::ui::combat
