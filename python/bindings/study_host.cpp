#include "bindings/study_host.hpp"

#include <future>

namespace tickclash::python {
namespace {

constexpr std::chrono::milliseconds kWatchEvery(50);

}  // namespace

void StudyHost::SetSide(cli::Side side, SharedWorld world, nb::handle player,
                        std::optional<BotKind> kind) {
  Party& party = parties_[static_cast<int>(side)];
  party.world = std::move(world);
  party.kind = kind;
  if (player.is_none()) return;
  party.name = nb::cast<std::string>(player.attr("name"));
  party.policy.emplace(player, party.world, [this](const std::function<void()>& call) {
    if (!TryPython(call)) throw lab::Abandoned();
  });
}

std::string StudyHost::Run(cli::Command& command, bool on_this_thread) {
  std::exception_ptr failure;
  {
    const WithoutGil released;
    // Otherwise this thread only watches, since it could not while it waited for the others.
    auto work = std::async(on_this_thread ? std::launch::deferred : std::launch::async,
                           [&] { command.Run(); });
    while (work.wait_for(kWatchEvery) == std::future_status::timeout) Watch();
    try {
      work.get();
    } catch (const std::exception&) {
      failure = std::current_exception();
    }
    Watch();
  }
  if (raised_ || failure) std::rethrow_exception(raised_ ? raised_ : failure);
  return printed_;
}

io::LoadRequest StudyHost::RequestOf(cli::Side side) const {
  return parties_[static_cast<int>(side)].world->request();
}

io::LoadResult StudyHost::Load(cli::Side side, const io::LoadRequest& request) {
  SharedWorld& world = parties_[static_cast<int>(side)].world;
  if (request.learned) world = world->Knowing(*request.learned);
  return world->loaded();
}

void StudyHost::ChooseBot(cli::Side side, lab::TrialSpec& spec) const {
  const Party& party = parties_[static_cast<int>(side)];
  spec.bot.kind = party.kind.value_or(spec.bot.kind);
  spec.own_policy = party.policy ? &*party.policy : nullptr;
  spec.own_name = party.name;
}

void StudyHost::Note(std::string_view text) {
  TryPython([&] { Call(note_, {text}); });
}

void StudyHost::OnProgress(std::string_view label, std::int64_t done, std::int64_t total) {
  const std::scoped_lock turn(progress_turn_);
  progress_ = {std::string(label), done, total};
}

bool StudyHost::WantsStop() const {
  if (std::this_thread::get_id() == caller_ && Clock::now() - watched_ > kWatchEvery) Watch();
  return stopping_;
}

bool StudyHost::TryPython(const std::function<void()>& call) const {
  if (stopping_) return false;
  const WithGil held;
  try {
    if (!stopping_) call();
  } catch (const std::exception&) {
    if (!stopping_.exchange(true)) raised_ = std::current_exception();
  }
  return !stopping_;
}

void StudyHost::Watch() const {
  const Progress now = [this] {
    const std::scoped_lock turn(progress_turn_);
    return progress_;
  }();
  TryPython([&] {
    HeedSignals();
    Call(watch_, {now.label, nb::object(nb::int_(now.done)), nb::object(nb::int_(now.total))});
  });
  watched_ = Clock::now();
}

}  // namespace tickclash::python
