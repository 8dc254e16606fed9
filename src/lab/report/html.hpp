#pragma once

#include <initializer_list>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "lab/sim/wording.hpp"

namespace tickclash::lab {

/// A piece of a page. A string becomes one only by being escaped, so names stay text.
class Html {
 public:
  struct Attribute {
    std::string_view name;
    std::string value;
  };

  Html() = default;
  Html(std::string_view text);
  Html(const std::string& text) : Html(std::string_view(text)) {}
  Html(const char* text) : Html(std::string_view(text)) {}

  /// For the program's own constants.
  static Html Markup(std::string_view markup);
  static Html Tag(std::string_view name, std::initializer_list<Attribute> attributes,
                  const Html& inner = {});
  static Html Tag(std::string_view name, const Html& inner) { return Tag(name, {}, inner); }
  static Html Classed(std::string_view name, std::string classes, const Html& inner = {}) {
    return Tag(name, {{"class", std::move(classes)}}, inner);
  }

  Html& operator+=(const Html& more) {
    markup_ += more.markup_;
    return *this;
  }
  friend Html operator+(Html a, const Html& b) { return a += b; }

  const std::string& markup() const { return markup_; }

 private:
  std::string markup_;
};

/// The span of a chart's axis.
struct Scale {
  double low = 0;
  double high = 0;
  double mark = 0;  ///< Where the reference line stands.
  /// If the line is an estimate too, a dot is coloured only when it is clear of this.
  std::optional<Estimate> doubt = {};

  /// Widens it to hold the estimate and its interval, as far as that is known.
  void Include(const Estimate& estimate);
};

/// A table that sorts when a heading is clicked.
class HtmlTable {
 public:
  /// A heading that begins with '<' is of text, and one with '~' of charts.
  explicit HtmlTable(const std::vector<std::string>& headings);

  HtmlTable& Row();
  /// With the id in small print, if it says more than the name.
  HtmlTable& Name(const std::string& name, const std::string& id = {});
  HtmlTable& Text(const Html& text);
  HtmlTable& Count(std::int64_t count);
  HtmlTable& Number(double value);
  /// The mean, with its interval as a tooltip.
  HtmlTable& Number(const Estimate& estimate, Unit unit = {});
  /// The mean and its interval, written and drawn.
  HtmlTable& Chart(const Estimate& estimate, Unit unit, const Scale& scale);

  Html ToHtml() const;

 private:
  HtmlTable& Cell(double order, const Html& inner, std::string tooltip = {});

  Html headings_;
  std::vector<Html> rows_;
};

/// The whole document, with its style and script.
std::string Page(std::string_view title, const Html& body);

}  // namespace tickclash::lab
