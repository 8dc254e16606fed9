#include "text/effect_text.hpp"

#include "combat/verbs.hpp"

namespace tickclash::text {
namespace {

std::string CardNoun(const Content& content, const Filter& only) {
  const std::string tag = only.tag ? Spaced(content.tags[only.tag].id) + " " : "";
  return tag + std::string(only.type ? NameOf(*only.type) : "card");
}

/// Words for one effect. A value that is a formula goes last ("deal damage equal to ..."), with
/// its live number in brackets.
class EffectWriter {
 public:
  EffectWriter(Sentence& out, const Effect& effect, const Voice& voice, const LiveValue* live,
               const Effect* previous)
      : out_(out),
        content_(out.content()),
        effect_(effect),
        voice_(voice),
        live_(live),
        previous_(previous),
        written_(WrittenValue()) {}

  void Write() {
    if (!effect_.condition.IsAlways()) {
      out_ << "if ";
      WriteCondition(out_, effect_.condition, voice_);
      out_ << ", ";
    }
    if (effect_.chance) out_.Add(ToPercent(*effect_.chance), TextStyle::kNumber) << " chance to ";
    WriteVerb();
    if (!written_ && uses_value_) WriteFormula();
  }

 private:
  std::optional<int> WrittenValue() const {
    std::optional<int> value = KnownValue(effect_.value, voice_);
    const std::optional<int> low = effect_.min ? KnownValue(*effect_.min, voice_) : -kMaxValue;
    const std::optional<int> high = effect_.max ? KnownValue(*effect_.max, voice_) : kMaxValue;
    if (!value || !low || !high) return std::nullopt;
    return std::min(std::max(*value, *low), *high);
  }

  void WriteVerb() {
    switch (effect_.verb) {
      case Verb::kDamage: return Damage();
      case Verb::kLoseHp: return Loses("health");
      case Verb::kHeal: return Heal();
      case Verb::kBlock: return Block();
      case Verb::kShield:
      case Verb::kBreakShield: return Shields();
      case Verb::kApply: return Apply();
      case Verb::kDelay:
      case Verb::kHasten: return Shift(" by", "tick");
      case Verb::kDaze: return Shift(" for", "tick");
      case Verb::kPush:
      case Verb::kPull: return Shift("", "m");
      case Verb::kBreakPoise: return BreakPoise();
      case Verb::kSummon: return Summon();
      case Verb::kJoinFaction:
      case Verb::kLeaveFaction:
      case Verb::kSetState: return Allegiance();
      case Verb::kDraw: return Draw();
      case Verb::kCreateCard: return CreateCard();
      case Verb::kDiscard:
      case Verb::kExhaust:
      case Verb::kUpgrade: return TakeCards();
      case Verb::kReduceCost:
      case Verb::kRaiseCost: return ChangeCost();
      default: out_ << Spaced(NameOf(effect_.verb));
    }
  }

  bool OnSelf() const { return effect_.aim == Aim::kSelf; }
  bool HasSameAim() const { return previous_ != nullptr && previous_->aim == effect_.aim; }
  bool Follows(Verb verb) const { return HasSameAim() && previous_->verb == verb; }
  bool IsOne() const { return written_ == 1; }

  /// Empty for the chosen target, which goes without saying.
  std::string_view Whom() const {
    const bool mine = voice_.owner == Owner::kPlayer;
    const bool is_group = effect_.aim == Aim::kAllEnemies || effect_.aim == Aim::kMinions ||
                          effect_.aim == Aim::kNearby;
    if (is_group && HasSameAim()) return "them";
    switch (effect_.aim) {
      case Aim::kSelf: return mine ? "yourself" : "itself";
      case Aim::kEnemy: return voice_.status ? "the enemy" : "";
      case Aim::kAllEnemies: return "all enemies";
      case Aim::kRandomEnemy: return "a random enemy";
      case Aim::kAlly: return mine && !voice_.status ? "an ally or yourself" : "the most hurt ally";
      case Aim::kAllAllies: return mine ? "you and your allies" : "all allies";
      case Aim::kMinions: return mine ? "your minions" : "its minions";
      case Aim::kSummoner: return "its summoner";
      case Aim::kPlayer: return "you";
      case Aim::kNearby: return "everyone nearby";
      default: return NameOf(effect_.aim);
    }
    return {};
  }

  std::string_view WhomOrTarget() const {
    if (!Whom().empty()) return Whom();
    return HasSameAim() ? "it" : "the target";
  }

  void To(std::string_view preposition) {
    if (!Whom().empty()) out_ << preposition << " " << Whom();
  }

  void Term(std::string_view words, Verb verb) {
    out_.Keyword(words, Spaced(NameOf(verb)), HelpOf(verb));
  }

  void LiveNumber(int written) {
    const int shown = live_ != nullptr && effect_.verb == Verb::kDamage ? live_->value : written;
    const TextStyle changed = shown > written ? TextStyle::kRaised : TextStyle::kLowered;
    out_.Add(std::to_string(std::abs(shown)), shown == written ? TextStyle::kNumber : changed);
  }

  /// " 6", or nothing when a formula follows.
  void Amount() {
    uses_value_ = true;
    if (!written_) return;
    out_ << " ";
    LiveNumber(*written_);
  }

  void WriteFormula() {
    out_ << " equal to ";
    WriteExpression(out_, effect_.value, voice_);
    for (const auto* bound : {&effect_.min, &effect_.max}) {
      if (!*bound) continue;
      out_ << (bound == &effect_.min ? ", at least " : ", at most ");
      WriteExpression(out_, **bound, voice_);
    }
    if (!IsKnownNow(effect_.value)) return;
    out_ << " (";
    out_.Number(std::max(live_->value, 0)) << ")";
  }

  bool IsKnownNow(const Expression& expression) const {
    return live_ != nullptr && !ReadsOutcome(expression) &&
           (live_->against_target || !ReadsTarget(expression));
  }

  void Duration(std::optional<int> ticks) {
    if (!ticks) return;
    out_ << " for ";
    out_.Count(*ticks, "tick");
  }

  void Damage() {
    out_ << "deal";
    Amount();
    const DamageType& type = content_.rules.damage_types[effect_.damage_type];
    const bool adds = Follows(Verb::kDamage) && previous_->condition.IsAlways() &&
                      effect_.aim != Aim::kRandomEnemy;
    out_ << (adds ? " more " : " ");
    if (type.magic) {
      out_.Keyword(Spaced(type.id), Spaced(type.id),
                   "Magic: scales with arcane and passes armor shields.")
          << " ";
    } else if (type.id != "physical") {
      out_ << Spaced(type.id) << " ";
    }
    out_ << "damage";
    Hits();
    To(" to");
    if (effect_.penetration <= Decimal{}) return;
    out_ << " with ";
    out_.Add(ToPercent(effect_.penetration), TextStyle::kNumber) << " ";
    out_.Keyword("penetration", "penetration", "This share of the damage passes an armor shield.");
  }

  void Hits() {
    const std::optional<int> hits = KnownValue(effect_.hits, voice_);
    if (hits == 1) return;
    if (hits) {
      out_ << " ";
      out_.Count(*hits, "time");
      return;
    }
    out_ << ", as many times as ";
    WriteExpression(out_, effect_.hits, voice_);
    if (!IsKnownNow(effect_.hits)) return;
    out_ << " (";
    out_.Number(live_->hits) << ")";
  }

  void Loses(std::string_view what) {
    out_ << (OnSelf() ? "lose" : "take");
    Amount();
    out_ << " " << what;
    if (!OnSelf()) out_ << " from " << WhomOrTarget();
  }

  void Heal() {
    out_ << "heal";
    if (!OnSelf()) out_ << " " << Whom() << (written_ ? " for" : "");
    Amount();
    out_ << (written_ ? " health" : " for an amount");
  }

  void Block() {
    out_ << (OnSelf() ? "gain" : "give");
    Amount();
    out_ << " ";
    out_.Keyword("block", "block",
                 "Absorbs damage. Each gain lasts " + std::to_string(content_.rules.block_ticks) +
                     " ticks unless it says otherwise.");
    if (!OnSelf()) To(" to");
    Duration(effect_.duration);
  }

  void Shields() {
    const bool gains = effect_.verb == Verb::kShield;
    out_ << (gains ? (OnSelf() ? "gain" : "give") : (OnSelf() ? "lose" : "break"));
    Amount();
    out_ << " ";
    out_.Keyword(IsOne() ? "armor shield" : "armor shields", "armor shield",
                 "Stops one physical hit, however large. Magic passes it.");
    if (!OnSelf()) To(gains ? " to" : " of");
  }

  void Apply() {
    const StatusDef& status = content_.statuses[effect_.status];
    const bool formula_removes = !written_ && effect_.value.constant <= Decimal{} &&
                                 effect_.value.terms.size() == 1 &&
                                 effect_.value.terms[0].factor < Decimal{};
    const bool removes = formula_removes || written_.value_or(1) < 0;
    out_ << (OnSelf() ? (removes ? "lose" : "gain") : (removes ? "remove" : "apply"));
    if (RemovesAll()) {
      if (status.max_stacks > 1) out_ << " all";
    } else if (status.max_stacks > 1) {
      Amount();
    }
    out_ << " ";
    out_.Status(effect_.status);
    if (!OnSelf()) To(removes ? " from" : " to");
    Duration(effect_.duration);
  }

  bool RemovesAll() const {
    constexpr int kMeansAll = 99;
    const Expression& value = effect_.value;
    if (value.IsConstant()) return value.constant.Floor() <= -kMeansAll;
    if (value.terms.size() != 1 || value.terms[0].factor != -kOne || value.constant != Decimal{}) {
      return false;
    }
    const Variable& variable = value.terms[0].variable;
    return variable.field == Field::kStacks
               ? voice_.status == effect_.status
               : variable.field == Field::kStatus && variable.argument == effect_.status.index;
  }

  void Shift(std::string_view preposition, std::string_view unit) {
    Term(NameOf(effect_.verb), effect_.verb);
    out_ << " " << WhomOrTarget() << preposition;
    Amount();
    if (unit == "m") {
      out_ << (written_ ? " m" : " by metres");
    } else {
      out_ << " " << unit << (IsOne() ? "" : "s");
    }
  }

  void BreakPoise() {
    out_ << (OnSelf() ? "lose" : "break");
    Amount();
    out_ << " ";
    out_.Keyword("poise", "poise",
                 "A Clash takes 1. With none left, an enemy is staggered for a turn.");
    if (!OnSelf()) To(" on");
  }

  void Summon() {
    Term("summon", Verb::kSummon);
    if (!IsOne()) Amount();
    out_ << (written_.value_or(1) > 1 ? " × " : " ") << content_.actors[effect_.actor].name;
    if (!effect_.summon_hp) return;
    if (const std::optional<int> hp = KnownValue(*effect_.summon_hp, voice_)) {
      (out_ << " with ").Number(*hp) << " health";
    }
  }

  void Allegiance() {
    if (!OnSelf()) out_ << "make " << WhomOrTarget() << " ";
    if (effect_.verb == Verb::kSetState) {
      out_ << "switch to " << Spaced(content_.state_names[effect_.state].id);
      return;
    }
    out_ << (effect_.verb == Verb::kJoinFaction ? "join the " : "leave the ");
    out_.Keyword(Spaced(content_.factions[effect_.faction].id), "faction",
                 "Characters that share a faction are allies. Any other two are hostile.");
  }

  void Draw() {
    out_ << (voice_.owner == Owner::kOther ? "make you draw" : "draw");
    Amount();
    out_ << (IsOne() ? " card" : " cards");
  }

  void CreateCard() {
    out_ << "add";
    Amount();
    out_ << (written_.value_or(1) > 1 ? " × " : " ");
    out_.Card(effect_.card) << " to your " << NameOf(effect_.pile)
                            << (effect_.pile == Pile::kHand ? "" : " pile");
  }

  /// "2 random attacks", "your hand". `counted` is whether the value is a count of cards.
  void WhichCards(bool counted) {
    const std::string noun = CardNoun(content_, effect_.only);
    const bool several = counted && !IsOne();
    switch (effect_.pick) {
      case Pick::kThis: out_ << " this card"; return;
      case Pick::kChosen: out_ << " a chosen " << noun; return;
      case Pick::kAll: out_ << " each " << noun << " in your hand"; return;
      default: break;
    }
    if (effect_.pick != Pick::kRandom) out_ << " your";
    if (several) Amount();
    if (effect_.pick == Pick::kRandom && !several) out_ << " a";
    out_ << " " << NameOf(effect_.pick) << " " << noun << (several ? "s" : "");
  }

  void TakeCards() {
    if (effect_.verb == Verb::kDiscard) {
      out_ << "discard";
    } else {
      Term(NameOf(effect_.verb), effect_.verb);
    }
    WhichCards(true);
  }

  void ChangeCost() {
    out_ << "make";
    WhichCards(false);
    out_ << " cost";
    Amount();
    out_ << (effect_.verb == Verb::kReduceCost ? " less" : " more") << " this fight";
  }

  Sentence& out_;
  const Content& content_;
  const Effect& effect_;
  const Voice& voice_;
  const LiveValue* live_;
  const Effect* previous_;
  std::optional<int> written_;  ///< The value, unless it is a formula.
  bool uses_value_ = false;
};

}  // namespace

void WriteEffect(Sentence& out, const Effect& effect, const Voice& voice, const LiveValue* live,
                 const Effect* previous) {
  EffectWriter(out, effect, voice, live, previous).Write();
}

void WriteFilter(Sentence& out, const Filter& filter) {
  const Content& content = out.content();
  if (filter.damage_type) {
    out << Spaced(content.rules.damage_types[filter.damage_type].id) << " damage";
    if (filter.type || filter.tag) out << " from ";
  }
  if (filter.type || filter.tag) out << CardNoun(content, filter) << "s";
}

}  // namespace tickclash::text
