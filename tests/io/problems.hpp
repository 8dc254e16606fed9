#pragma once

#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <string>
#include <vector>

#include "io/yaml/diagnostics.hpp"
#include "support/packs.hpp"

namespace tickclash::test {

/// A mistake, and the one problem that it must give.
struct Mistake {
  std::string yaml;
  /// "LINE:COLUMN".
  std::string place;
  /// A part of the message or of the remedy.
  std::string words;
};

inline void ExpectOneProblem(const io::Diagnostics& diagnostics, const Mistake& mistake,
                             io::Severity severity) {
  SCOPED_TRACE(mistake.yaml.substr(0, 400) + "\n" + io::Render(diagnostics));
  ASSERT_EQ(diagnostics.all().size(), 1U);
  const io::Diagnostic& problem = diagnostics.all()[0];
  EXPECT_EQ(problem.severity, severity);
  EXPECT_EQ(io::FormatPlace(problem.place), "test.yaml:" + mistake.place);
  EXPECT_THAT(problem.message + " " + problem.remedy, testing::HasSubstr(mistake.words));
  EXPECT_NE(problem.remedy, "");
}

/// `after` is added to each text, and so moves no place.
inline void ExpectProblems(io::Severity severity, const std::vector<Mistake>& mistakes,
                           const std::string& after = {}) {
  for (const Mistake& mistake : mistakes) {
    const io::LoadResult result = TryLoad(mistake.yaml + after);
    EXPECT_EQ(result.game == nullptr, severity == io::Severity::kError) << mistake.yaml;
    ExpectOneProblem(result.diagnostics, mistake, severity);
  }
}

inline void ExpectErrors(const std::vector<Mistake>& mistakes, const std::string& after = {}) {
  ExpectProblems(io::Severity::kError, mistakes, after);
}

inline void ExpectWarnings(const std::vector<Mistake>& mistakes, const std::string& after = {}) {
  ExpectProblems(io::Severity::kWarning, mistakes, after);
}

}  // namespace tickclash::test
