#include <fmt/format.h>

#include <algorithm>

#include "io/run/parts.hpp"
#include "io/run/run_sections.hpp"
#include "io/yaml/text.hpp"

namespace tickclash::io {
namespace {

constexpr std::string_view kFirstPage = "start";

Type<int> PageNumberType() {
  const Type<std::size_t> later = Position("page");
  return {later.shape, [read = later.read](const Node& node, int& out, Reader& reader) {
            std::size_t position = 0;
            const bool first = SameWord(Trim(node.text()), kFirstPage);
            if (!first && !read(node, position, reader)) return false;
            out = first ? 0 : static_cast<int>(position) + 1;
            return true;
          }};
}

Record<Consequence> ConsequenceKeys(bool in_event) {
  auto keys =
      Record<Consequence>("consequence", "")
          .Key("effects", &Consequence::effects, RunEffectsType(), "What happens, in order.")
          .Key("text", &Consequence::text, Text(), "The story of what happened.")
          .Key("fight", &Consequence::fight, Ref<EncounterDef>("encounter"),
               "A fight that follows.")
          .Key("levels", &Consequence::fight_levels, Integer(-kMaxRunLevel, kMaxRunLevel),
               "That fight's lead over the floor's level.")
          .Key("rewards", &Consequence::rewards, Vocabulary<RewardKind>("reward kind"),
               "What winning that fight is worth.")
          .Check([](Consequence& then, const Node& node, Reader& reader) {
            if (!then.fight) WarnOfIdleKeys(node, {"levels", "rewards"}, "without 'fight'", reader);
          });
  if (in_event) {
    keys.Key("goto", &Consequence::page, PageNumberType(), "The next page; `start` is the first.")
        .Default("the event ends");
  }
  return keys;
}

void CheckChances(const OptionDef& option, const Node& node, Reader& reader) {
  std::int64_t certain = 0;
  for (std::size_t at = 0; const Branch& branch : option.outcomes) {
    const Node& written = node.At("outcomes").items()[at++].At("chance");
    if (!branch.chance || !branch.chance->IsConstant()) continue;
    const int chance = branch.chance->constant.hundredths;
    certain += branch.condition.IsAlways() ? chance : 0;
    if (chance < 0 || chance > kOne.hundredths) {
      reader.Error(written, "a chance runs from 0% to 100%",
                   "write a percentage, as in 'chance: 30%'");
      return;
    }
    if (certain > kOne.hundredths) {
      reader.Error(written, fmt::format("with this one the chances add up to {}%", certain),
                   "they are shares of one roll; leave one out to give it the rest");
      return;
    }
  }
}

Type<std::vector<OptionDef>> OptionsType(bool in_event) {
  const auto cost =
      Record<OptionCost>("cost", "What a choice takes. It must be affordable, and must not kill.")
          .Key("gold", &OptionCost::gold, RunExpressionType(), "Gold.")
          .Key("hp", &OptionCost::hp, RunExpressionType(), "Health.")
          .Key("max_hp", &OptionCost::max_hp, RunExpressionType(), "Maximum health.");
  const Record<Consequence> then = ConsequenceKeys(in_event);
  const auto outcome =
      Record<Branch>(in_event ? "outcome" : "rest outcome", "One way in which a choice can go.")
          .Key("condition", &Branch::condition, RunConditionType(),
               "It is possible only if this holds.")
          .Default("always")
          .Key("chance", &Branch::chance, RunExpressionType(),
               "Its share of the roll, as in `30%`.")
          .Default("an even share of the rest")
          .Include(&Branch::then, then);
  auto record =
      Record<OptionDef>(in_event ? "choice" : "rest option", "Something that the player may do.")
          .Key("label", &OptionDef::label, Text(), "The words on its button.")
          .Required()
          .Key("art", &OptionDef::art, Picture(), "An icon.")
          .Key("condition", &OptionDef::condition, RunConditionType(),
               "It is shown only while this holds.")
          .Default("always")
          .Key("requires", &OptionDef::requirement, RunConditionType(),
               "It is barred unless this holds.")
          .Key("cost", &OptionDef::cost, cost, "Paid first.")
          .Key("hint", &OptionDef::hint, Text(), "Shown in place of what it does.")
          .Include(&OptionDef::then, then)
          .Key("outcomes", &OptionDef::outcomes, ListOf(outcome), "One of these happens too.")
          .Check([](OptionDef& option, const Node& node, Reader& reader) {
            option.place = node.place();
            CheckChances(option, node, reader);
          });
  if (in_event)
    record.Key("always", &OptionDef::always, Flag(),
               "It is shown beside those that `among` draws.");
  return ListOf(record);
}

/// Appends the entries of `pages` to the event's first page.
Type<std::vector<EventPage>> LaterPagesType(const Record<EventPage>& page) {
  const auto map = MapOf(Word("page id"), page);
  return {map.shape,
          [read = map.read](const Node& node, std::vector<EventPage>& out, Reader& reader) {
            std::vector<std::pair<std::string, EventPage>> written;
            const bool sound = read(node, written, reader);
            out.resize(1);
            for (auto& [id, later] : written) out.emplace_back(std::move(later)).id = id;
            const MapEntry* first = node.FindEntry(kFirstPage);
            if (first == nullptr) return sound;
            return reader.Error(first->key, "'start' is the event's own 'text' and 'choices'",
                                "move this page's keys up to the event, or rename it");
          }};
}

/// Where a page's choices can lead; `kNoPage` is the way out.
std::vector<int> PagesAfter(const EventPage& page) {
  std::vector<int> next;
  if (page.choices.empty()) next.push_back(kNoPage);
  for (const OptionDef& choice : page.choices) {
    next.push_back(choice.then.page);
    for (const Branch& branch : choice.outcomes) {
      if (branch.then.page != kNoPage) next.push_back(branch.then.page);
    }
  }
  return next;
}

void CheckPages(EventDef& event, const Node& node, Reader& reader) {
  event.pages.resize(std::max<std::size_t>(1, event.pages.size()));
  event.pages[0].id = kFirstPage;
  event.pages[0].text = event.text;
  std::vector<bool> reached(event.pages.size());
  bool ends = false;
  for (std::vector<int> open = {0}; !open.empty();) {
    const int page = open.back();
    open.pop_back();
    ends = ends || page == kNoPage;
    if (page == kNoPage || reached[page]) continue;
    reached[page] = true;
    for (const int next : PagesAfter(event.pages[page])) open.push_back(next);
  }
  if (!ends) {
    reader.Warning(node.At("choices"), "no choice ends this event", "add one without 'goto'");
  }
  for (std::size_t page = 1; page < reached.size(); ++page) {
    if (reached[page]) continue;
    reader.Warning(node.At("pages").entries()[page - 1].key, "no choice leads to this page",
                   fmt::format("add 'goto: {}' to one, or remove the page", event.pages[page].id));
  }
}

EventPage& FirstPage(EventDef& event) {
  if (event.pages.empty()) event.pages.emplace_back();
  return event.pages.front();
}

}  // namespace

const Type<std::vector<OptionDef>>& RestOptionsType() {
  static const Type<std::vector<OptionDef>> type = OptionsType(false);
  return type;
}

Section EventsSection() {
  const auto body =
      Record<EventPage>("page body", "")
          .Key("effects", &EventPage::effects, RunEffectsType(), "Run on turning to this page.")
          .Key("choices", &EventPage::choices, OptionsType(true), "What the player may do.")
          .Key("among", &EventPage::among, Integer(1),
               "Only so many of the choices are shown, rolled on turning to the page.")
          .Default("all");
  const auto page = Record<EventPage>("page", "A later step of an event.")
                        .Key("text", &EventPage::text, Text(), "What the player reads.")
                        .Required()
                        .Key("art", &EventPage::art, Picture(), "Its picture.")
                        .Default("the event's")
                        .Include([](EventPage& whole) -> auto& { return whole; }, body);
  const auto event =
      EntryRecord<EventDef>("event", "A meeting without a fight: text and choices.")
          .Key("acts", &EventDef::acts, OneOrMore(Ref<ActDef>("act")), "Where it may be met.")
          .Default("anywhere")
          .Key("condition", &EventDef::condition, RunConditionType(),
               "It is met only while this holds.")
          .Default("always")
          .Key("weight", &EventDef::weight, Integer(0, kMaxWeight),
               "How likely it is; 0 for an `opening`.")
          .Key("repeats", &EventDef::repeats, Flag(), "It may be met again in the same run.")
          .Include(FirstPage, body)
          .Key("pages", &EventDef::pages, LaterPagesType(page),
               "Pages that `goto` turns to, by id.")
          .DefinesIds("page")
          .Check(CheckPages);
  return TableSection("events", event, [](Game& game) -> auto& { return game.run.events; });
}

}  // namespace tickclash::io
