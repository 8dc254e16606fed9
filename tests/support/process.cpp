#include "support/process.hpp"

#include <fcntl.h>
#include <sys/prctl.h>
#include <sys/wait.h>
#include <unistd.h>

#include <csignal>
#include <cstdio>
#include <cstdlib>
#include <stdexcept>
#include <utility>

#include "support/paths.hpp"

namespace tickclash::test {
namespace {

constexpr int kCannotStart = 127;
constexpr int kSignalBase = 128;

bool Redirect(int descriptor, const std::string& path, int flags) {
  return dup2(open(path.c_str(), flags | O_CLOEXEC, 0666), descriptor) == descriptor;
}

[[noreturn]] void BecomeChild(std::vector<std::string>& command, ProcessOptions options,
                              const TempFolder& files) {
  // A test that crashes or times out must leave nothing running.
  prctl(PR_SET_PDEATHSIG, SIGKILL);
  setenv("XDG_CACHE_HOME", files.Path("cache").c_str(), 1);
  setenv("XDG_DATA_HOME", files.Path("data").c_str(), 1);
  for (std::string& variable : options.environment) {
    if (variable.find('=') == std::string::npos) {
      unsetenv(variable.c_str());
    } else {
      putenv(variable.data());
    }
  }
  std::vector<char*> arguments;
  arguments.reserve(command.size() + 1);
  for (std::string& word : command) arguments.push_back(word.data());
  arguments.push_back(nullptr);

  const std::string out = options.out_path.empty() ? files.Path("out") : options.out_path;
  if (Redirect(STDERR_FILENO, files.Path("err"), O_WRONLY) &&
      Redirect(STDOUT_FILENO, out, O_WRONLY | O_CREAT | O_TRUNC) &&
      Redirect(STDIN_FILENO, "/dev/null", O_RDONLY) &&
      (options.folder.empty() || chdir(options.folder.c_str()) == 0)) {
    execvp(arguments.front(), arguments.data());
  }
  std::perror(arguments.front());
  _exit(kCannotStart);
}

}  // namespace

Process::Process(std::vector<std::string> command, const ProcessOptions& options) {
  files_.Write("out", "");
  files_.Write("err", "");
  id_ = fork();
  if (id_ < 0) throw std::runtime_error("cannot start " + command.front());
  if (id_ == 0) BecomeChild(command, options, files_);
}

Process::~Process() {
  Signal(SIGKILL);
  Reap(0);
}

void Process::Reap(int flags) {
  int status = 0;
  if (status_ || waitpid(id_, &status, flags) != id_) return;
  status_ = WIFEXITED(status) ? WEXITSTATUS(status) : kSignalBase + WTERMSIG(status);
}

bool Process::IsRunning() {
  Reap(WNOHANG);
  return !status_;
}

void Process::Signal(int signal) {
  if (IsRunning()) kill(id_, signal);
}

std::string Process::Out() const { return files_.Read("out"); }
std::string Process::Err() const { return files_.Read("err"); }

ProcessResult Process::Wait() {
  Reap(0);
  return {status_.value(), Out(), Err()};
}

std::string TickclashPath() { return BinaryPath("tickclash"); }

ProcessResult RunTickclash(std::vector<std::string> arguments, const ProcessOptions& options) {
  arguments.insert(arguments.begin(), TickclashPath());
  return Process(std::move(arguments), options).Wait();
}

}  // namespace tickclash::test
