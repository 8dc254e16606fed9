#pragma once

#include <string>
#include <vector>

namespace tickclash {

/// Rows of text in aligned columns, for a terminal.
class TextTable {
 public:
  enum class Align { kLeft, kRight };
  struct Column {
    std::string heading;
    Align align = Align::kRight;
  };

  explicit TextTable(std::vector<Column> columns);

  /// One cell for each column.
  void AddRow(std::vector<std::string> cells);

  /// The headings and then the rows, each ending in a newline.
  std::string ToString() const;

 private:
  std::vector<Column> columns_;
  std::vector<std::vector<std::string>> rows_;
};

}  // namespace tickclash
