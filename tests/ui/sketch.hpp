#pragma once

#include <functional>
#include <string>

#include "ui/test_app.hpp"

namespace tickclash::test {

/// A screen that is just a function.
class SketchScreen final : public ui::Screen {
 public:
  SketchScreen(std::string name, std::function<void(ui::Ui&)> frame)
      : name_(std::move(name)), frame_(std::move(frame)) {}

  std::string Name() const override { return name_; }
  void Frame(ui::Ui& ui) override { frame_(ui); }

 private:
  std::string name_;
  std::function<void(ui::Ui&)> frame_;
};

/// The app showing one such screen, called "sketch", with no content.
class Sketch : public TestApp {
 public:
  explicit Sketch(std::function<void(ui::Ui&)> frame, ui::Vec2 pixels = ui::kMinCanvas)
      : TestApp(LoadGame(""), pixels) {
    Open<SketchScreen>("sketch", std::move(frame));
  }
};

}  // namespace tickclash::test
