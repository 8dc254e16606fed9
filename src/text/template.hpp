#pragma once

#include <functional>
#include <optional>
#include <string_view>

#include "text/voice.hpp"

// Rules text is made of whole clauses with gaps, which stand beside what they describe.
//
//   {gap}           is filled in. One that comes out empty takes its space with it.
//   [one|several]   agrees with the last subject or number: `{who} [gains|gain] {n} [card|cards]`.
//   (yes|no)        follows the sense of a test: `{who} [is|are] (|not )staggered`.
//   <term>          gets a tooltip: one of the terms in `text/voice.cpp`, or an action's help.
//   ...; label: ... is another template for a special use. All but the first are optional.
//
// An action's `Sentence` (`text/action_text.cpp`), such as "{user} [deals|deal] {amount} {damage}":
//   people    {user} does it; {you} the player does, whoever the user is; {oneself}, {user's};
//             {who}, {whom}, {whose} its target; {to whom}, {at whom} and {on whom} are left out
//             where that goes without saying
//   numbers   {value}; {amount} where "equal to ..." can replace it; {a value} has "a" for 1;
//             {hits}, {penetration}, {for duration}; {KEY} the action's own key
//   cards     {cards}; {held cards} says "in your hand" too; {each of cards}, {new cards},
//             {becomes}, {pile}, {lasts}; {if lasting} only for the run
//   names     {damage}, {status}; {stacks} with their number; {actors} likewise; {counter},
//             {trait}, {faction}, {state}
//   {and}     where effects with the same subject and verb can join: "gain 3 block and 1 Haste"
//   labels    `negative` for a value below 0; `friend` on the user or an ally; `formula` if the
//             value is no number; `ask` ends "Choose a card ..."; `name` follows "Immune to";
//             `noun`, `each` and `if` say what `as` keeps, as a variable's words do
//
// A variable's `words` (`text/variable_text.cpp`), such as "{whose} block":
//   gaps      {who}, {whose}; {of whose} is empty for the player; {id} and {a id} its argument;
//             {the card}, {card's} the card concerned; {owner}, {owner's} of a counter;
//             {event amount}, {own status}; {n} "at least 3";
//             {cost of same} and {same hold}, of the cards of `pick: same`
//   labels    `each` follows "for each"; `test` compares it with {n}; `if` asks whether it is
//             above 0; `which` follows "a card"
//
// A moment's `words` (`text/moment_text.cpp`), such as "{when} {who} [is|are] hit":
//   gaps      {when} "whenever", "every 3rd time"; {after} and {once} likewise, but plainly "after"
//             and "when"; {who}, {whom}, {whose}, {another}; {every}; {card}, {cards}, {action},
//             {item}, {status} and {damage} hold the trigger's `only`
//   labels    `other` is the trigger's `enemy`; `own` on a card that hears only itself; `set`
//             with {n} "2 more", and `cancel`, for `before`; `done` for its count, which `each`
//             and `test` can better; `total`

namespace tickclash::text {

struct Grammar {
  bool singular = true;
  bool positive = true;
};

/// Fills one gap, and may change what follows agrees with. Nothing for a gap that it does not know.
using Gaps = std::function<std::optional<Words>(std::string_view gap, Grammar& grammar)>;

/// The template with that label, or the first for none. Empty if there is no such template.
std::string_view Part(std::string_view templates, std::string_view label = {});
/// The same, or else `otherwise`.
std::string_view PartOr(std::string_view templates, std::string_view label,
                        std::string_view otherwise);

/// A gap that is not known stays as it is written, for the tests to find.
Words Fill(const Voice& voice, std::string_view pattern, const Gaps& gaps, Grammar grammar = {});

/// {who}, {whom} and {whose}.
std::optional<Words> PersonGap(const Voice& voice, const Person& person, std::string_view gap,
                               Grammar& grammar);
/// {user}, {you}, {oneself} and {user's}.
std::optional<Words> UserGap(const Voice& voice, std::string_view gap, Grammar& grammar);

}  // namespace tickclash::text
