#pragma once

#include <cstdint>
#include <span>
#include <string>
#include <unordered_map>
#include <unordered_set>
#include <utility>
#include <vector>

#include "core/source_place.hpp"
#include "io/yaml/node.hpp"

namespace tickclash::io {

enum class Severity : std::uint8_t { kError, kWarning };

struct Diagnostic {
  Severity severity = Severity::kError;
  SourcePlace place;
  std::string message;
  /// What to do about it; may be empty.
  std::string remedy;
  /// The source line, or a long line's part around the place; empty for a file as a whole.
  std::string excerpt;
  /// The characters of `excerpt` to underline, counted from 0.
  int caret = 0;
  int caret_length = 1;
};

/// An entry that starts from another's keys.
struct Heir {
  Node id;
  /// The other's mapping; empty if there is no heir.
  Node inherited;
};

/// Collects the problems of a whole pass. One problem is reported once, however often `extends`
/// or an alias leads to it.
class Diagnostics {
 public:
  /// Further problems of either severity are counted but not kept.
  static constexpr int kMostKept = 500;

  void Error(const Node& at, std::string message, std::string remedy = {});
  void Warning(const Node& at, std::string message, std::string remedy = {});
  void Error(const Mark& at, std::string message, std::string remedy = {});
  void Warning(const Mark& at, std::string message, std::string remedy = {});
  /// A problem of a file as a whole.
  void FileError(std::string file, std::string message, std::string remedy = {});
  void FileWarning(std::string file, std::string message, std::string remedy = {});

  /// From now on a problem in what `heir` inherits names it, unless the entry in which that is
  /// written has the problem too. Returns the heir before.
  Heir SetHeir(Heir heir) { return std::exchange(heir_, std::move(heir)); }

  bool HasErrors() const { return errors_ > 0; }
  int errors() const { return errors_; }
  int warnings() const { return warnings_; }
  /// Grows with every error, repeated ones too: compare it to learn whether a step failed.
  std::int64_t failures() const { return failures_; }
  std::span<const Diagnostic> all() const { return all_; }

  /// Orders the problems by file, line and column.
  void Sort();

 private:
  void AddAt(Diagnostic diagnostic, const Mark& at, const std::string& token);
  bool Admit(Severity severity, std::size_t identity);
  void NameHeir(std::size_t identity, const Mark& at);
  void ClearHeirIfOwn(std::size_t identity, const Mark& at, const std::string& message);

  std::vector<Diagnostic> all_;
  std::unordered_set<std::size_t> seen_;
  Heir heir_;
  /// The positions in `all_` of the problems that name an heir, by identity.
  std::unordered_map<std::size_t, std::size_t> of_heirs_;
  int errors_ = 0;
  int warnings_ = 0;
  std::int64_t failures_ = 0;
};

/// "FILE:LINE:COLUMN", or "FILE" for a file as a whole.
std::string FormatPlace(const SourcePlace& place);

/// "FILE:LINE:COLUMN: error: MESSAGE", with no line end.
std::string Headline(const Diagnostic& diagnostic);

/// The headline, the source line with a caret, and the remedy; each line is ended.
std::string Render(const Diagnostic& diagnostic, bool colour = false);
std::string Render(const Diagnostics& diagnostics, bool colour = false);

}  // namespace tickclash::io
