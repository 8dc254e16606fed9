#pragma once

#include <set>
#include <string>

#include "defs/content.hpp"
#include "io/declare/catalog.hpp"

namespace tickclash::python {

/// What the engine does in every fight if any entry of the content calls for it. In a large pack
/// that is half of its time, and most single fights need neither.
struct Needs {
  bool counts = false;     ///< Keeping each `count.` and `total.`.
  bool questions = false;  ///< Keeping the way back to a question.
};

class NeedsFinder {
 public:
  explicit NeedsFinder(const io::Catalog& catalog);

  /// Of all that is in the fight or can come into it. In doubt, a thing is needed.
  Needs Of(const Content& content, const FightSetup& setup) const;

 private:
  std::set<std::string> count_readers_;  ///< Folded ids, of any section.
};

}  // namespace tickclash::python
