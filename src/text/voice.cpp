#include "text/voice.hpp"

#include <algorithm>
#include <array>

#include "combat/verbs.hpp"

namespace tickclash::text {
namespace {

struct RulesTerm {
  std::string_view name;
  std::string meaning;
};

auto RulesTerms(const Rules& rules) {
  return std::to_array<RulesTerm>({
      {"block", "Absorbs damage. Each gain lasts " + std::to_string(rules.block_ticks) +
                    " ticks unless it says otherwise."},
      {"delay", "Makes the action under way land later, by at most " +
                    std::to_string(rules.delay_limit) + " ticks in all."},
      {"armor shield", "Stops one physical hit, however large. Magic passes it."},
      {"poise", "A Clash takes 1. With none left, an enemy is staggered for a turn."},
      {"penetration", "This share of the damage passes an armor shield."},
      {"play", "A card that an effect plays takes no time, cannot Clash and is not replaced."},
      {"wind-up", "Happens as soon as the action begins, before any time passes."},
      {"recovery", "After it lands, its user stays busy for this many ticks."},
      {"cannot Clash", "Takes no part in a Clash, whatever its tick."},
  });
}

}  // namespace

Person You() { return {"you", "you", "your", false}; }
Person It() { return {"it", "it", "its"}; }
Person They() { return {"they", "them", "their", false}; }

Person Named(std::string_view name, bool has_pronoun) {
  const std::string words(name);
  return {words, words, words + "'s", true, has_pronoun};
}

Person Several(std::string_view name) {
  const std::string words(name);
  return {words, words, words + (name.ends_with('s') ? "'" : "'s"), false, true};
}

Person Thereof(Aim aim) { return Named(IsEnemyAim(aim) ? "that enemy" : "that character"); }

Person NeediestOf(const Person& self) {
  return Named(
      self.subject == "you" ? "the most hurt of you and your allies" : "the most hurt on its side",
      false);
}

void Page::Say(const Words& words, bool inactive) {
  if (!words.empty()) text.lines.push_back(AsLine(words, inactive));
  // "Them" is clear in the next sentence, and "it" is not.
  if (last_named_.singular || previous == nullptr || !IsCrowd(previous->aim)) Distract();
  last_subject.clear();
  is_opening = true;
}

Words Page::Keyword(std::string_view words, std::string_view term, std::string_view meaning) {
  Explain({.term = Capitalized(term), .meaning = std::string(meaning)});
  return Words(words, TextStyle::kKeyword);
}

Words Page::Term(std::string_view words) {
  for (const RulesTerm& term : RulesTerms(content.rules)) {
    if (words.starts_with(term.name)) return Keyword(words, term.name, term.meaning);
  }
  for (const VerbDef& verb : Verbs()) {
    const std::string name = Spaced(verb.name);
    if (words.starts_with(name)) return Keyword(words, name, verb.help);
  }
  return Words(words);
}

Words Page::Name(StatusId status) {
  const StatusDef& def = content.statuses[status];
  Explain({.term = ShownName(def), .art = def.art, .status = status});
  return Words(ShownName(def), TextStyle::kKeyword);
}

Words Page::Name(CardId card) {
  const std::string name = ShownName(content.cards[card]);
  Explain({.term = name, .card = card});
  return Words(name, TextStyle::kKeyword);
}

Words Page::Name(ActorDefId actor) {
  const std::string name = ShownName(content.actors[actor]);
  Explain({.term = name, .actor = actor});
  return Words(name, TextStyle::kKeyword);
}

Words Page::Name(Trait trait) {
  return Keyword(Capitalized(NameOf(trait)), NameOf(trait), HelpOf(trait));
}

void Page::Explain(GlossaryItem item) {
  if (std::ranges::count(text.glossary, item.term, &GlossaryItem::term) == 0) {
    text.glossary.push_back(std::move(item));
  }
}

Person Page::Mention(const Person& person) {
  if (person.subject == "you") return person;
  if (person.has_pronoun && last_named_.subject == person.subject) {
    return person.singular ? It() : They();
  }
  last_named_ = person;
  return person;
}

void Page::EndLeadIn() {
  last_subject.clear();
  is_opening = false;
}

std::string Page::Letter(int skipped) const {
  constexpr std::string_view kLetters = "XYZWVUNMKJ";
  const auto place = static_cast<std::size_t>(letters_taken) + static_cast<std::size_t>(skipped);
  return std::string(kLetters.substr(place % kLetters.size(), 1)) +
         std::string(place / kLetters.size(), '\'');
}

Words Voice::Doer(const Person& person) const {
  const bool is_self = person.subject == self.subject;
  const std::string before = std::exchange(page->last_subject, person.subject);
  const bool is_opening = std::exchange(page->is_opening, false);
  const bool goes_on = before == person.subject && (is_self || person.has_pronoun);
  const bool is_command = is_self && IsPlayer() && before.empty();
  if (goes_on || is_command || (is_self && is_move && is_opening)) return {};
  return Words(page->Mention(person).subject);
}

Person Voice::At(Aim aim) const {
  const std::string own = IsPlayer() ? "your" : "its";
  Person crowd = Several("all enemies" + reach);
  switch (aim) {
    case Aim::kSelf: return self;
    case Aim::kEnemy: return enemy;
    case Aim::kAlly: return ally;
    case Aim::kPlayer: return You();
    case Aim::kAllEnemies: break;
    case Aim::kOtherEnemies: return Several("all other enemies" + reach);
    case Aim::kRandomEnemy: return Named("a random enemy" + reach, false);
    case Aim::kWeakestEnemy: return Named("the lowest-health enemy" + reach, false);
    case Aim::kOtherAllies: return Several(own + " allies");
    case Aim::kAskedEnemy: return Named("another enemy of your choice" + reach, false);
    case Aim::kMinions: return Several(own + " minions");
    case Aim::kSummoner: return Named(own + " summoner", IsPlayer());
    case Aim::kNearby: return Several("all others" + (reach.empty() ? " in reach" : reach));
    case Aim::kAllAllies:
      crowd = Several(self.subject + " and " + own + " allies");
      crowd.object = (IsPlayer() ? "yourself and " : "itself and ") + own + " allies";
      crowd.has_pronoun = !IsPlayer();
  }
  return crowd;
}

Voice Voice::BoundTo(const Person& person) const {
  Voice bound = *this;
  bound.target = bound.enemy = bound.ally = person;
  bound.enemy_goes_unsaid = false;
  return bound;
}

Voice VoiceOfCard(Page& page, const CardDef* card) {
  Voice voice{.page = &page, .card = card};
  voice.ally.object = "yourself or an ally";
  if (card != nullptr) voice.numbers = card->action.numbers;
  return voice;
}

Voice VoiceOfMove(Page& page, const Action* move) {
  Voice voice{.page = &page, .self = It(), .ally = NeediestOf(It()), .is_move = true};
  // "It" is the user.
  voice.target = voice.enemy = Named("the target", false);
  if (move != nullptr) voice.numbers = move->numbers;
  return voice;
}

Voice VoiceOfStatus(Page& page, const StatusDef& status, int stacks, const Person& bearer) {
  return {.page = &page,
          .self = bearer,
          .target = Named("the enemy"),
          .ally = NeediestOf(bearer),
          .status = page.content.statuses.Find(status.id),
          .stacks = stacks,
          .numbers = status.numbers};
}

bool IsCrowd(Aim aim) {
  return aim == Aim::kAllEnemies || aim == Aim::kOtherEnemies || aim == Aim::kAllAllies ||
         aim == Aim::kOtherAllies || aim == Aim::kMinions || aim == Aim::kNearby;
}

}  // namespace tickclash::text
