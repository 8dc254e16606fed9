#include "text/tags.hpp"

#include <algorithm>

#include "combat/variables.hpp"
#include "defs/walk.hpp"
#include "text/effect_text.hpp"
#include "text/sentence.hpp"

namespace tickclash::text {
namespace {

/// Looks through all content for a rule that asks about one tag.
class TagSearch {
 public:
  TagSearch(const Content& content, TagId tag) : content_(content), tag_(tag) {}

  bool Finds() const {
    const auto in = [this](const auto& list) { return InAny(list); };
    if (std::ranges::count(content_.counts, tag_, &CountDef::tag) > 0 || in(content_.statuses) ||
        in(content_.cards)) {
      return true;
    }
    bool found = false;
    ForEachEffect(content_, [&](const Effect& effect) {
      found = found || In(effect.only) || In(effect.into) || Reads(effect, Test());
    });
    return found;
  }

 private:
  std::function<bool(const Variable&)> Test() const {
    return [tag = tag_](const Variable& variable) {
      return variable.subject != Subject::kRun && variable.argument == tag.index &&
             InfoOf(variable.field).argument == Argument::kTag;
    };
  }

  template <class List>
  bool InAny(const List& list) const {
    return std::any_of(list.begin(), list.end(), [this](const auto& one) { return this->In(one); });
  }

  bool In(const Condition& condition) const { return AnyVariable(condition, Test()); }
  bool In(const ModifierFormula& formula) const { return AnyVariable(formula.value, Test()); }
  bool In(const Trigger& trigger) const { return In(trigger.only) || In(trigger.condition); }

  bool In(const Filter& only) const {
    return only.tag == tag_ || In(only.condition) || InAny(only.none) || InAny(only.any);
  }

  bool In(const StatusDef& status) const {
    return In(status.only) || In(status.condition) || InAny(status.formulas) ||
           InAny(status.triggers) || (status.forbids && In(*status.forbids)) ||
           (status.allows && In(*status.allows));
  }

  bool In(const CardDef& card) const {
    return In(card.requirement) || InAny(card.triggers) || (card.forbids && In(*card.forbids)) ||
           (card.action.ticks_formula && AnyVariable(*card.action.ticks_formula, Test()));
  }

  const Content& content_;
  TagId tag_;
};

}  // namespace

std::vector<std::string> TagsThatMatter(const Content& content, const CardDef& card) {
  std::vector<std::string> names;
  for (const TagId tag : content.tags.ids()) {
    if (card.action.tags.Has(tag) && TagSearch(content, tag).Finds())
      names.push_back(Titled(content.tags[tag].id));
  }
  return names;
}

}  // namespace tickclash::text
