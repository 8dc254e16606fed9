#pragma once

#include <gtest/gtest.h>

#include <functional>
#include <ostream>
#include <string>

#include "ui/test_app.hpp"

namespace tickclash::ui {

/// A state of the window worth looking at. `stage` starts on the title screen, with the base pack;
/// for other content it calls `app().SetGame` first. The picture is taken as `stage` leaves it.
struct Scene {
  std::string name;
  std::function<void(Harness&)> stage;
};

inline void PrintTo(const Scene& scene, std::ostream* out) { *out << scene.name; }
inline std::string SceneName(const testing::TestParamInfo<Scene>& info) { return info.param.name; }

/// Each scene is checked for layout, soaked in random input and drawn by scripts/gallery. Add some:
///
///     INSTANTIATE_TEST_SUITE_P(Shop, Gallery, testing::Values(Scene{"shop", OpenShop}),
///     SceneName);
class Gallery : public testing::TestWithParam<Scene> {};

}  // namespace tickclash::ui
