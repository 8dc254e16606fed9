#pragma once

#include "lab/hunt/grounds.hpp"

namespace tickclash::lab {

/// A lead that was tried on fresh seeds, and brought as near to the starter deck as it can be.
struct Shrunk {
  bool confirmed = false;
  bool in_reach = false;  ///< Within the removals that are allowed.
  Exploit exploit = Exploit::kStaggerLock;
  Lead lead;
  // A fight that shows it.
  Lead shown;
  Seed seed = 0;
  std::vector<Command> commands;

  void Fields(auto& visit) { visit(confirmed, in_reach, exploit, lead, shown, seed, commands); }
};

Shrunk Shrink(const Content& content, const Grounds& grounds, const HuntSpec& spec,
              const Lead& lead, Seed seed);

}  // namespace tickclash::lab
