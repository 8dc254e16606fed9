#include "ui/app/probe.hpp"

#include <fmt/format.h>

#include <cstdlib>

#include "io/yaml/text.hpp"
#include "platform/files.hpp"
#include "ui/kit/focus.hpp"

namespace tickclash::ui {

Probe::Probe() {
  if (const char* path = std::getenv("TICKCLASH_PROBE")) path_ = path;
}

void Probe::Report(const App& app, int actions, bool busy, Vec2 origin, double scale) {
  if (path_.empty() || app.top() == nullptr) return;
  std::string report =
      fmt::format("actions {}\nbusy {:d}\nscreen {}\n", actions, busy, app.top()->Name());
  // Each write waits for the disk, so the details of a moving screen are left out.
  if (!busy) {
    for (const WidgetInfo& widget : app.widgets()) {
      const auto point = ExposedPoint(app.widgets(), widget);
      if (!point) continue;
      const Vec2 place = origin + *point * scale;
      report += fmt::format("widget {:.0f} {:.0f} {:d} {}\n", place.x, place.y,
                            widget.options.enabled, io::ReplaceAll(widget.label, "\n", " "));
    }
    const auto focused = std::ranges::find_if(app.widgets(), &WidgetInfo::focused);
    if (focused != app.widgets().end())
      report += "focus " + io::ReplaceAll(focused->label, "\n", " ") + '\n';
    for (const DrawnText& text : app.canvas().texts()) {
      report += "text " + io::ReplaceAll(text.text, "\n", " ") + '\n';
    }
  }
  if (report == last_report_) return;
  platform::ReplaceFile(path_, report);
  last_report_ = std::move(report);
}

}  // namespace tickclash::ui
