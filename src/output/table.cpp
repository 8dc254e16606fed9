#include "output/table.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cassert>
#include <utility>

namespace tickclash {
namespace {

/// Terminal columns, of which a wide character takes two. fmt knows, but tells only by padding.
std::size_t DisplayWidth(const std::string& text) {
  // Not formatted_size or format_to: clang 19 cannot link those against fmt 9 as g++ built it.
  const std::size_t padding = fmt::format("{:<{}}", text, text.size()).size() - text.size();
  return text.size() - padding;
}

}  // namespace

TextTable::TextTable(std::vector<Column> columns) : columns_(std::move(columns)), rows_(1) {
  for (const Column& column : columns_) rows_.front().push_back(column.heading);
}

void TextTable::AddRow(std::vector<std::string> cells) {
  assert(cells.size() == columns_.size());
  for (std::string& cell : cells) {
    // A name from a pack must not move the cursor.
    std::replace_if(
        cell.begin(), cell.end(), [](unsigned char letter) { return letter < ' '; }, ' ');
  }
  rows_.push_back(std::move(cells));
}

std::string TextTable::ToString() const {
  std::vector<std::size_t> widths(columns_.size());
  for (const auto& row : rows_) {
    for (std::size_t at = 0; at < row.size(); ++at) {
      widths[at] = std::max(widths[at], DisplayWidth(row[at]));
    }
  }
  std::string text;
  for (const auto& row : rows_) {
    for (std::size_t at = 0; at < row.size(); ++at) {
      const std::string padding(widths[at] - DisplayWidth(row[at]), ' ');
      text += columns_[at].align == Align::kLeft ? row[at] + padding : padding + row[at];
      text += "  ";
    }
    text.erase(text.find_last_not_of(' ') + 1);
    text += '\n';
  }
  return text;
}

}  // namespace tickclash
