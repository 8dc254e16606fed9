#include "text/filter_text.hpp"

#include <algorithm>

#include "text/condition_text.hpp"

namespace tickclash::text {
namespace {

std::string Inflected(std::string_view noun, bool singular) {
  return std::string(noun) + (singular ? "" : noun.ends_with('s') ? "es" : "s");
}

/// The one word, if that is all that a filter asks: "attack", for "non-attack".
std::string SoleAdjective(const Content& content, Filter only) {
  std::string word;
  if (only.type) {
    word = NameOf(*std::exchange(only.type, {}));
  } else if (only.tag) {
    word = Spaced(content.tags[std::exchange(only.tag, {})].id);
  } else if (only.damage_type) {
    word = Spaced(content.rules.damage_types[std::exchange(only.damage_type, {})].id);
  } else if (only.rarity) {
    word = NameOf(*std::exchange(only.rarity, {}));
  }
  return only.IsAny() ? word : "";
}

Words Adjectives(const Content& content, const Filter& only) {
  Words out;
  if (only.upgraded) out << (*only.upgraded ? "upgraded " : "unupgraded ");
  if (only.rarity) out << NameOf(*only.rarity) << " ";
  if (!only.class_id.empty()) out << Titled(only.class_id) << " ";
  for (const Filter& none : only.none) {
    const std::string word = SoleAdjective(content, none);
    if (!word.empty()) out << "non-" << word << " ";
  }
  if (only.tag) out << Spaced(content.tags[only.tag].id) << " ";
  if (only.damage_type) out << Spaced(content.rules.damage_types[only.damage_type].id) << " ";
  return out;
}

Words Head(const Voice& voice, const Filter& only, bool singular, std::string_view thing) {
  if (only.status) return voice.page->Name(only.status);
  if (only.card) {
    Words name = voice.page->Name(only.card);
    if (singular) return name;
    const std::string plural = PluralName(name.Plain());
    return plural.empty() ? Words("copies of ") << name : Words(plural, TextStyle::kKeyword);
  }
  if (only.kind) thing = *only.kind == StatusKind::kHidden ? "hidden status" : NameOf(*only.kind);
  if (only.type) thing = NameOf(*only.type);
  return Words(Inflected(thing, singular));
}

Words Alternatives(const Voice& voice, const Filter& only, bool singular, std::string_view thing) {
  std::vector<Words> any;
  any.reserve(only.any.size());
  for (const Filter& one : only.any) any.push_back(FilterNoun(voice, one, singular, thing));
  return Listed(any, " or ");
}

Words Qualifiers(const Voice& outer, const Filter& only, std::string_view thing) {
  Voice voice = outer;
  voice.is_about_candidate = true;
  Words out;
  if (only.trait) out << " with " << voice.page->Name(*only.trait);
  for (const Filter& none : only.none) {
    if (!SoleAdjective(voice.content(), none).empty()) continue;
    Filter rest = none;
    rest.trait.reset();
    if (none.trait && rest.IsAny()) {
      out << " without " << voice.page->Name(*none.trait);
    } else {
      out << " other than " << FilterNoun(voice, none, static_cast<bool>(none.card), thing);
    }
  }
  Condition rest;
  std::string verb;
  for (const Clause& clause : only.condition.all) {
    const Words which = WhichWords(voice, clause);
    if (which.empty()) {
      rest.all.push_back(clause);
      continue;
    }
    // "costing at least 1 and at most 4".
    const std::string plain = which.Plain();
    const bool goes_on = !verb.empty() && plain.starts_with(verb);
    out << (goes_on ? " and " : " ") << Without(which, goes_on ? verb.size() : 0);
    verb = plain.substr(0, plain.find(' ') + 1);
  }
  if (!rest.IsAlways()) out << " (if " << ConditionWords(voice, rest) << ")";
  return out;
}

/// "fire or storm ", taken out of the filter; empty if its damage types are not so simple.
Words TakeDamageTypes(const Content& content, Filter& only) {
  const auto is_type = [&](const Filter& part) {
    return part.damage_type && !SoleAdjective(content, part).empty();
  };
  Filter types{.damage_type = std::exchange(only.damage_type, {})};
  if (std::ranges::all_of(only.none, is_type)) types.none = std::exchange(only.none, {});
  Words out = Adjectives(content, types);
  if (only.any.empty() || !std::ranges::all_of(only.any, is_type)) return out;
  std::vector<Words> any;
  for (const Filter& part : std::exchange(only.any, {}))
    any.emplace_back(SoleAdjective(content, part));
  return out << Listed(any, " or ") << " ";
}

Words DamageWords(const Voice& voice, Filter only, std::string_view preposition) {
  Words out = TakeDamageTypes(voice.content(), only) << "damage";
  if (only.IsAny()) return out;
  const bool is_of_cards = only.tag || (voice.IsPlayer() && preposition == " with ");
  return out << preposition << FilterNoun(voice, only, false, is_of_cards ? "card" : "action");
}

Selection Referred(const Voice& voice, const Effect& effect) {
  const bool several = effect.pick == Pick::kSame && !voice.page->took_one_card;
  if (several && !effect.only.IsAny()) {
    return {Words("the ") << FilterNoun(voice, effect.only, false) << " among them", false};
  }
  Words out(several                          ? "those cards"
            : effect.pick == Pick::kThis     ? "this card"
            : effect.pick == Pick::kPrevious ? "your previous card"
                                             : "that card");
  if (!effect.only.IsAny()) {
    out << " (if it is " << WithArticle(FilterNoun(voice, effect.only, true)) << ")";
  }
  return {out, !several};
}

/// "a random attack", "2 random attacks".
Words Counted(const CardCount& count, std::string_view adjective, const Words& noun) {
  const Words whole = Words(adjective) << noun;
  if (count.is_one) return WithArticle(whole);
  return Words(count.number) << (count.number.empty() ? "" : " ") << whole;
}

Words FromPool(const Voice& voice, const Effect& effect, const CardCount& count,
               const Words& among) {
  const auto noun = [&](bool singular) { return FilterNoun(voice, effect.only, singular); };
  if (effect.pick == Pick::kAll)
    return Words(among.empty() ? Words("all") : among) << " random " << noun(false);
  if (effect.pick != Pick::kAsked) return Counted(count, "random ", noun(count.is_one));
  Words out(effect.optional ? "up to " : "");
  if (among.empty()) return out << Counted(count, "new ", noun(count.is_one)) << " of your choice";
  if (effect.optional && count.is_one)
    return Words("one or none of ") << among << " random " << noun(false);
  return out << (effect.optional ? "" : "your choice of ") << count.number << " of " << among
             << " random " << noun(false);
}

/// "the top 3 cards of your draw pile", "your oldest attack".
Words FromEnd(const Voice& voice, const Effect& effect, const CardCount& count) {
  const bool is_oldest = effect.pick == Pick::kOldest;
  const bool is_pile = effect.from != Zone::kHand && effect.from != Zone::kAny;
  Words out(is_pile ? (is_oldest ? "the bottom " : "the top ") : "the ");
  if (!count.is_one && !count.number.empty()) out << count.number << " ";
  if (!is_pile) out << (is_oldest ? "oldest " : "newest ");
  return out << FilterNoun(voice, effect.only, count.is_one)
             << (is_pile && effect.only.condition.IsAlways() ? " of " : " in ")
             << ZoneWords(effect.from);
}

Selection Whole(const Voice& voice, const Effect& effect, const Words& among, bool names_hand) {
  const std::string_view zone = ZoneWords(effect.from);
  const Words noun = FilterNoun(voice, effect.only, false);
  if (!among.empty()) {
    Words out = effect.only.IsAny() ? Words() : Words("all ") << noun << " among ";
    return {out << "the top " << among << " cards of " << zone, false};
  }
  if (effect.from == Zone::kAny) return {Words("all your ") << noun, false};
  if (effect.only.IsAny() && !names_hand) return {Words(zone), false};
  return {Words("all ") << noun << " in " << zone, false};
}

Words Picked(const Voice& voice, const Effect& effect, const CardCount& count) {
  const bool singular = count.is_one && !count.is_unlimited;
  const Words noun = FilterNoun(voice, effect.only, singular);
  if (effect.pick == Pick::kRandom) return Counted(count, "random ", noun);
  if (!effect.optional) return Counted(count, "chosen ", noun);
  if (count.is_unlimited) return Words("any number of ") << noun;
  return Words("up to ") << count.number << (count.number.empty() ? "" : " ") << noun;
}

}  // namespace

Words FilterNoun(const Voice& voice, const Filter& only, bool singular, std::string_view thing) {
  Words out = Adjectives(voice.content(), only);
  const bool has_head = only.type || only.card || only.status || only.kind;
  if (only.any.empty() || has_head) out << Head(voice, only, singular, thing);
  if (!only.any.empty()) {
    out << (has_head ? " (" : "") << Alternatives(voice, only, singular, thing)
        << (has_head ? ")" : "");
  }
  return out << Qualifiers(voice, only, thing);
}

std::optional<Words> FilterGap(const Voice& voice, const Filter& only, std::string_view gap,
                               Grammar& grammar) {
  if (gap == "damage") return DamageWords(voice, only, " from ");
  if (gap == "damage with") return DamageWords(voice, only, " with ");
  if (gap == "cards") return FilterNoun(voice, only, grammar.singular);
  if (gap != "card" && gap != "action" && gap != "item" && gap != "status") return std::nullopt;
  const Words noun = FilterNoun(voice, only, true, gap);
  const bool is_name = only.status || (!only.any.empty() && only.any.front().status);
  return is_name ? noun : WithArticle(noun);
}

Words FilterPlural(const Voice& voice, const Filter& only) {
  Filter rest = only;
  if (!TakeDamageTypes(voice.content(), rest).empty()) return DamageWords(voice, only, " from ");
  return FilterNoun(voice, only, false, voice.IsPlayer() || only.tag ? "card" : "action");
}

Selection SelectionOf(const Voice& voice, const Effect& effect, const CardCount& count,
                      const Words& among, bool names_hand) {
  if (IsReference(effect.pick)) return Referred(voice, effect);
  const bool singular = count.is_one && effect.pick != Pick::kAll;
  if (effect.from == Zone::kPool) return {FromPool(voice, effect, count, among), singular};
  if (effect.pick == Pick::kAll) return Whole(voice, effect, among, names_hand);
  if (effect.pick == Pick::kOldest || effect.pick == Pick::kNewest || effect.pick == Pick::kTop) {
    Words out = FromEnd(voice, effect, count);
    if (!among.empty()) out << " (among the top " << among << ")";
    return {out, singular};
  }
  Words out = Picked(voice, effect, count);
  if (!among.empty()) {
    out << " from the top " << among << " of " << ZoneWords(effect.from);
  } else if (effect.from != Zone::kHand || (names_hand && effect.pick == Pick::kRandom)) {
    out << (names_hand ? " in " : " from ") << ZoneWords(effect.from);
  }
  return {out, singular};
}

std::string_view ZoneWords(Zone zone) {
  switch (zone) {
    case Zone::kHand: return "your hand";
    case Zone::kDraw: return "your draw pile";
    case Zone::kDiscard: return "your discard pile";
    case Zone::kExhaust: return "your exhaust pile";
    default: return "any pile";
  }
}

std::string_view PileWords(Pile pile) {
  if (pile == Pile::kDrawTop) return "the top of your draw pile";
  return pile == Pile::kDrawBottom ? "the bottom of your draw pile" : ZoneWords(ZoneOf(pile));
}

}  // namespace tickclash::text
