#include "ui/sandbox/watcher.hpp"

#include <fmt/format.h>

#include <filesystem>
#include <optional>

#include "core/hash.hpp"
#include "io/pack/files.hpp"
#include "platform/stamp.hpp"
#include "ui/app/app.hpp"
#include "ui/menus/mods/loadout.hpp"
#include "ui/sandbox/problem_sheet.hpp"

namespace tickclash::ui {
namespace {

/// Changes when any of the files is written, replaced, made or removed.
std::uint64_t StampOfPaths(const std::vector<std::string>& paths) {
  std::uint64_t stamp = 0;
  for (const std::string& path : paths) {
    stamp = Combine(Combine(stamp, HashText(path)), platform::StampOf(path));
  }
  return stamp;
}

class Watcher final : public Service {
 public:
  explicit Watcher(WatchOptions options) : options_(std::move(options)) { Begin(); }

  bool Poll(App& app) override {
    const bool repainted = app.canvas().ForgetChangedPictures();
    return PollContent(app) || repainted;
  }

  void Draw(Canvas& canvas) override {
    if (problems_.HasErrors()) DrawProblemSheet(canvas, problems_);
  }

 private:
  void Begin() {
    if (options_.loadout) {
      options_.request = options_.loadout->current;
      changes_ = options_.loadout->changes;
    }
    problems_ = {};
    List();
    loaded_ = seen_ = StampOfPaths(files_);
  }

  bool PollContent(App& app) {
    if (options_.loadout && options_.loadout->changes != changes_) Begin();
    if (StampOfPaths(folders_) != listed_) List();
    // An editor may save in several steps, so the files must hold still for one poll.
    const std::uint64_t stamp = StampOfPaths(files_);
    if (std::exchange(seen_, stamp) != stamp || stamp == loaded_) return false;
    loaded_ = stamp;
    const io::LoadResult result = io::Load(options_.request);
    if (options_.report) options_.report(result);
    problems_ = result.game ? io::Diagnostics{} : result.diagnostics;
    if (!result.game) return true;
    app.SetGame(result.game);
    if (const int warnings = result.diagnostics.warnings(); warnings > 0) {
      app.Notify(fmt::format("{} warning{}. {}", warnings, warnings == 1 ? "" : "s",
                             io::Headline(result.diagnostics.all().front())));
    }
    return true;
  }

  void List() {
    io::Diagnostics unreported;
    std::vector<io::PackFiles> packs;
    if (!options_.request.base_folder.empty()) {
      packs.push_back(io::FindBasePackFiles(options_.request.base_folder, unreported));
    }
    for (const std::string& pack : options_.request.packs) {
      packs.push_back(io::FindPackFiles(pack, unreported));
    }
    files_.clear();
    // A pack that has gone is watched too, so that its return is noticed.
    folders_ = options_.request.packs;
    for (const io::PackFiles& pack : packs) {
      folders_.insert(folders_.end(), pack.folders.begin(), pack.folders.end());
      for (const std::string& file : pack.files) {
        std::error_code missing;
        if (!std::filesystem::equivalent(file, options_.ignored, missing)) files_.push_back(file);
      }
    }
    listed_ = StampOfPaths(folders_);
  }

  WatchOptions options_;
  std::vector<std::string> files_;
  std::vector<std::string> folders_;
  int changes_ = 0;
  std::uint64_t listed_ = 0;
  std::uint64_t seen_ = 0;
  std::uint64_t loaded_ = 0;
  io::Diagnostics problems_;
};

}  // namespace

std::unique_ptr<Service> MakeWatcher(WatchOptions options) {
  return std::make_unique<Watcher>(std::move(options));
}

}  // namespace tickclash::ui
