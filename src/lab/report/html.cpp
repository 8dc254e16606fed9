#include "lab/report/html.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace tickclash::lab {

Html::Html(std::string_view text) {
  for (const char letter : text) {
    switch (letter) {
      case '&': markup_ += "&amp;"; break;
      case '<': markup_ += "&lt;"; break;
      case '>': markup_ += "&gt;"; break;
      case '"': markup_ += "&quot;"; break;
      case '\'': markup_ += "&#39;"; break;
      default: markup_ += letter;
    }
  }
}

Html Html::Markup(std::string_view markup) {
  Html html;
  html.markup_ = markup;
  return html;
}

Html Html::Tag(std::string_view name, std::initializer_list<Attribute> attributes,
               const Html& inner) {
  std::string opening(name);
  for (const Attribute& attribute : attributes) {
    if (attribute.value.empty()) continue;
    opening += fmt::format(" {}=\"{}\"", attribute.name, Html(attribute.value).markup_);
  }
  return Markup(
      fmt::format("<{}>{}</{}>{}", opening, inner.markup_, name, name == "tr" ? "\n" : ""));
}

void Scale::Include(const Estimate& estimate) {
  for (const double value : {estimate.low, estimate.mean, estimate.high}) {
    if (!std::isfinite(value)) continue;
    low = std::min(low, value);
    high = std::max(high, value);
  }
}

HtmlTable::HtmlTable(const std::vector<std::string>& headings) {
  for (const std::string& heading : headings) {
    const bool text = heading.starts_with('<');
    const bool chart = heading.starts_with('~');
    headings_ += Html::Tag("th",
                           {{"scope", "col"},
                            {"class", text    ? "text"
                                      : chart ? "wide"
                                              : ""}},
                           Html::Tag("button", heading.substr(text || chart ? 1 : 0)));
  }
}

HtmlTable& HtmlTable::Row() {
  rows_.emplace_back();
  return *this;
}

HtmlTable& HtmlTable::Text(const Html& text) {
  rows_.back() += Html::Classed("td", "text", text);
  return *this;
}

HtmlTable& HtmlTable::Name(const std::string& name, const std::string& id) {
  return Text(id.empty() || id == name ? Html(name) : Html(name + " ") + Html::Tag("small", id));
}

HtmlTable& HtmlTable::Cell(double order, const Html& inner, std::string tooltip) {
  const std::string key = std::isnan(order) ? "-Infinity" : fmt::format("{:.6g}", order);
  rows_.back() += Html::Tag("td", {{"data-order", key}, {"title", std::move(tooltip)}}, inner);
  return *this;
}

HtmlTable& HtmlTable::Count(std::int64_t count) {
  return Cell(static_cast<double>(count), std::to_string(count));
}

HtmlTable& HtmlTable::Number(double value) { return Cell(value, Figure(value)); }

HtmlTable& HtmlTable::Number(const Estimate& estimate, Unit unit) {
  return Cell(estimate.mean, Figure(estimate.mean, unit),
              estimate.IsKnown() ? "95% interval: " + Interval(estimate, unit) : "");
}

HtmlTable& HtmlTable::Chart(const Estimate& estimate, Unit unit, const Scale& scale) {
  if (!estimate.IsKnown()) return Number(estimate);
  const auto at = [&](double value) {
    return 100 * std::clamp((value - scale.low) / std::max(scale.high - scale.low, 1e-9), 0.0, 1.0);
  };
  const std::string places =
      fmt::format("--low:{:.1f}%;--high:{:.1f}%;--mean:{:.1f}%;--mark:{:.1f}%", at(estimate.low),
                  at(estimate.high), at(estimate.mean), at(scale.mark));
  const Estimate line = scale.doubt.value_or(Estimate{scale.mark, scale.mark, scale.mark});
  const bool overlaps = estimate.low <= line.high && line.low <= estimate.high;
  const char* side = overlaps ? "plot" : estimate.mean > scale.mark ? "plot above" : "plot below";
  const Html plot = Html::Tag("span", {{"class", side}, {"style", places}}, Html::Tag("i", ""));
  return Cell(estimate.mean, Html::Classed("span", "chart",
                                           Html::Tag("b", Figure(estimate.mean, unit)) + plot +
                                               Html::Tag("small", Interval(estimate, unit))));
}

Html HtmlTable::ToHtml() const {
  Html body;
  for (const Html& row : rows_) body += Html::Tag("tr", row);
  return Html::Classed(
      "div", "scroll",
      Html::Classed("table", "sortable",
                    Html::Tag("thead", Html::Tag("tr", headings_)) + Html::Tag("tbody", body)));
}

}  // namespace tickclash::lab
