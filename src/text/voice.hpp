#pragma once

#include <map>
#include <optional>
#include <span>
#include <string>

#include "text/sentence.hpp"

namespace tickclash::text {

/// The words for one actor, or for several.
struct Person {
  std::string subject;
  std::string object;
  std::string possessive;
  bool singular = true;      ///< Takes "gains", and not "gain".
  bool has_pronoun = false;  ///< Named twice in a row, it becomes "it" or "them".
};

Person You();
Person It();
Person They();
Person Named(std::string_view name, bool has_pronoun = true);
Person Several(std::string_view name);

/// What `let` or `as` has put into a `var.`.
struct VarMeaning {
  std::string letter;            ///< From `let`.
  std::optional<Variable> flag;  ///< From a `let` of a flag, which needs no letter.
  const Effect* done = nullptr;  ///< From `as`.
  std::optional<Decimal> known;  ///< A keyword's value.
  bool is_foreseen = false;      ///< A preview's number can be trusted.
};

/// One text as it is being written: its lines, its tooltips, and what has been said so far.
class Page {
 public:
  explicit Page(const Content& of, const ActionPreview* preview = nullptr)
      : content(of), live(preview) {}

  /// Adds a sentence, unless it is empty.
  void Say(const Words& words, bool inactive = false);

  /// Words in the keyword style, which the glossary explains.
  Words Keyword(std::string_view words, std::string_view term, std::string_view meaning);
  /// The same for words that begin with a term of the rules, or with an action's name.
  Words Term(std::string_view words);
  Words Name(StatusId status);
  Words Name(CardId card);
  Words Name(ActorDefId actor);
  Words Name(Trait trait);
  void Explain(GlossaryItem item);

  /// The person, or its pronoun.
  Person Mention(const Person& person);
  /// Something else has been named, to which a pronoun would seem to refer.
  void Distract() { last_named_ = {}; }
  /// After a lead-in such as "if ...", the next clause needs its subject.
  void EndLeadIn();

  /// The first letter that no `let` has taken, or the one so many after it.
  std::string Letter(int skipped = 0) const;

  const Content& content;
  const ActionPreview* live;
  RulesText text;
  std::map<VarId, VarMeaning> vars;
  int letters_taken = 0;
  std::map<StatusId, bool> named_elsewhere;  ///< Kept, as it takes a walk through all content.
  std::span<const CounterStart> counters;    ///< Of the copy, as they stand.
  /// The effects are taken out of their action, so what set their `var.` values is not told.
  bool is_excerpt = false;

  std::string last_subject;          ///< Of the clause before, in a list of clauses.
  bool is_opening = true;            ///< Nothing has been said in this sentence.
  const Effect* previous = nullptr;  ///< The effect that was put into words last.
  bool took_one_card = true;         ///< Whether `pick: same` is "it" or "them".

 private:
  Person last_named_;
};

/// Whose effects these are, and what their words stand for.
struct Voice {
  Page* page = nullptr;
  Person self = You();
  Person target = Named("the target");  ///< `target.`
  Person enemy = Named("the target");   ///< `target: enemy`
  Person ally = Named("you or an ally", false);
  bool enemy_goes_unsaid = true;  ///< "Deal 8 damage" needs no more.
  bool is_move = false;           ///< A sentence may open without its subject: "Deals 8 damage".
  std::string reach;              ///< Follows "all enemies", where no badge tells it.

  const CardDef* card = nullptr;     ///< That they are written on.
  const Trigger* trigger = nullptr;  ///< That they are part of.
  StatusId status;
  std::optional<int> stacks;
  std::span<const NamedValue> numbers;
  bool is_about_candidate = false;  ///< `card.` is a card that a filter is judging.

  const Content& content() const { return page->content; }
  bool IsPlayer() const { return self.subject == "you"; }

  /// The subject of a clause: nothing in a command, or if the clause before had the same.
  Words Doer(const Person& person) const;
  /// Whom an effect's `target` means.
  Person At(Aim aim) const;
  /// For effects inside one whose target, and so their `enemy` and `ally`, is that person.
  Voice BoundTo(const Person& person) const;
};

/// "that enemy": one that the aim has taken.
Person Thereof(Aim aim);
/// Whom `ally` means where nobody chooses.
Person NeediestOf(const Person& self);

Voice VoiceOfCard(Page& page, const CardDef* card);
Voice VoiceOfMove(Page& page, const Action* move);
Voice VoiceOfStatus(Page& page, const StatusDef& status, int stacks, const Person& bearer);

/// Whether the aim can take several actors at once.
bool IsCrowd(Aim aim);

}  // namespace tickclash::text
