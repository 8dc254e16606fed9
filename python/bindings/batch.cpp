#include "native/batch.hpp"

#include <nanobind/ndarray.h>

#include <mutex>
#include <stdexcept>

#include "bindings/positions.hpp"

namespace tickclash::python {
namespace {

template <class T>
using Array = nb::ndarray<T, nb::c_contig, nb::device::cpu>;

/// A batch steps without the GIL, and so must turn a second thread away.
struct BatchHandle {
  explicit BatchHandle(Batch made) : batch(std::move(made)) {}

  std::unique_lock<std::mutex> Hold() {
    std::unique_lock turn(*mutex, std::try_to_lock);
    if (!turn) throw std::runtime_error("another thread is using this environment");
    return turn;
  }

  Batch batch;
  std::unique_ptr<std::mutex> mutex = std::make_unique<std::mutex>();
};

template <class T>
T* RoomIn(const Array<T>& array, const Batch& batch, std::size_t each = 1) {
  if (array.size() != each * batch.size())
    throw std::invalid_argument("an array is the wrong size");
  return array.data();
}

Batch::Sights SightsIn(const Array<Cell>& cells, const Array<std::int8_t>& masks,
                       const Batch& batch) {
  return {RoomIn(cells, batch, batch.observer().size()), RoomIn(masks, batch, kActionCount)};
}

BatchHandle FightBatch(const WorldHandle& handle, const std::vector<std::string>& ids,
                       bool are_scenarios, const std::optional<std::string>& build, int size,
                       std::int64_t most_steps) {
  const Game& game = handle.world->game();
  Course course{handle.world};
  for (const std::string& id : ids) {
    if (are_scenarios) {
      course.Add(SetUpScenario(game, id));
      continue;
    }
    for (const Build each : BuildsOf(game, build)) {
      course.Add(SetUpEncounter(game, id, each));
    }
  }
  if (ids.empty()) throw std::invalid_argument("name an encounter or a scenario to fight");
  return BatchHandle(Batch(std::move(course), size, most_steps));
}

BatchHandle RunBatch(const WorldHandle& handle, const std::optional<std::string>& build,
                     int difficulty, const std::optional<std::string>& fight_bot, int size,
                     std::int64_t most_steps) {
  Course course{handle.world, {}, BuildsOf(handle.world->game(), build), difficulty};
  if (fight_bot) course.fight_bot = BotOf(*fight_bot, {});
  return BatchHandle(Batch(std::move(course), size, most_steps));
}

nb::object PartsOf(const BatchHandle& handle) {
  return TupleOf(handle.batch.observer().parts(), [](const Part& part) -> nb::object {
    const auto itself = [](const auto& item) { return item; };
    return nb::make_tuple(part.name, TupleOf(part.shape, itself), TupleOf(part.columns, itself),
                          part.begin, part.end);
  });
}

void StepBatch(BatchHandle& handle, const Array<const std::int64_t>& actions, bool strict,
               const Array<Cell>& cells, const Array<std::int8_t>& masks,
               const Array<double>& rewards, const Array<bool>& flags) {
  const auto turn = handle.Hold();
  Batch& batch = handle.batch;
  // A copy, so that what is checked is what is played.
  const std::vector<std::int64_t> own(actions.data(), actions.data() + actions.size());
  bool* const flag = RoomIn(flags, batch, 3);
  const std::ptrdiff_t size = batch.size();
  const Batch::Results results{SightsIn(cells, masks, batch), RoomIn(rewards, batch), flag,
                               flag + size, flag + (2 * size)};
  const WithoutGil released;
  batch.Step(own, strict, results);
}

void ObserveBatch(BatchHandle& handle, const Array<Cell>& cells, const Array<std::int8_t>& masks) {
  const auto turn = handle.Hold();
  handle.batch.Observe(SightsIn(cells, masks, handle.batch));
}

nb::object PositionOf(BatchHandle& handle, int index) {
  const auto turn = handle.Hold();
  const Episode& episode = handle.batch.EpisodeAt(index);
  const SharedWorld& world = episode.world();
  if (episode.run() != nullptr) {
    return nb::cast(RunPosition{world, std::make_shared<const RunManager>(*episode.run())});
  }
  return nb::cast(FightPosition{world, std::make_shared<const CombatManager>(*episode.fight())});
}

int ActionToward(BatchHandle& handle, int index, std::size_t choice) {
  const auto turn = handle.Hold();
  const Episode& episode = handle.batch.EpisodeAt(index);
  return episode.ActionToward(episode.run() != nullptr
                                  ? episode.run()->LegalCommands().at(choice)
                                  : RunCommand::Fight(LegalCommands(*episode.fight()).at(choice)));
}

}  // namespace

void BindBatch(nb::module_& module) {
  // An array that had to be converted would be written to in vain.
  const auto output = nb::arg().noconvert();
  const auto plain = nb::arg();
  const auto optional = nb::arg().none();
  nb::class_<BatchHandle>(module, "Batch", nb::is_final())
      .def("parts", PartsOf)
      .def(
          "reset",
          [](BatchHandle& handle, int index, std::optional<Seed> seed) {
            const auto turn = handle.Hold();
            handle.batch.Reset(index, seed);
          },
          plain, optional)
      .def("step", StepBatch, plain, plain, output, output, output, output)
      .def("observe", ObserveBatch, output, output)
      .def("position", PositionOf)
      .def("action_toward", ActionToward)
      .def("resample",
           [](BatchHandle& handle, int index, Seed seed) {
             const auto turn = handle.Hold();
             handle.batch.ResampleHidden(index, seed);
           })
      .def("copy", [](BatchHandle& handle) {
        const auto turn = handle.Hold();
        return BatchHandle(handle.batch);
      });
  module.def("fight_batch", FightBatch, plain, plain, plain, optional, plain, plain);
  module.def("run_batch", RunBatch, plain, optional, plain, optional, plain, plain);
  module.attr("ACTIONS") = kActionCount;
}

}  // namespace tickclash::python
