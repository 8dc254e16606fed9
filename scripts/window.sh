# shellcheck shell=bash
# For scripts that check that the game's window opens. Source it.

# Usage: expect_window SECONDS COMMAND...
# Runs the command on a display of its own, and succeeds if the game's window opens and stays open.
expect_window() (
  limit=$((SECONDS + $1))
  shift
  game=
  exec 3< <(exec Xvfb -displayfd 1 -nolisten tcp -noreset -screen 0 1280x720x24)
  server=$!
  trap 'set +e; [[ $game ]] && { kill -KILL -- "-$game"; wait "$game"; } 2>/dev/null; kill "$server"' EXIT
  read -r -u 3 number
  export DISPLAY=:$number

  setsid "$@" 3<&- &
  game=$!
  until xdotool search --name '^Tickclash' >/dev/null; do
    if ! kill -0 "$game" 2>/dev/null || ((SECONDS > limit)); then
      echo "error: no window came from: $*" >&2
      exit 1
    fi
    sleep 1
  done
  sleep 2
  xdotool search --name '^Tickclash' getwindowname
)
