# shellcheck shell=bash
# The stage that checks the zip for Windows, under Wine. It compares with the release build.
: "${scratch:?is a temporary folder that .ci/run makes}"

readonly LINUX_PROGRAM=$PWD/build/release/tickclash
# The user and the game's folder are named in scripts that no one code page holds.
readonly WINDOWS_GAME="$scratch/Мои игры 游戏 🎲"
readonly WINDOWS_SAVES="$scratch/wine/drive_c/users/Игрок/AppData/Roaming/Tickclash"

# Usage: await WHAT COMMAND...
await() {
  local what=$1 limit=$((SECONDS + 120))
  shift
  until "$@" >/dev/null 2>&1; do
    ((SECONDS < limit)) || fail "gave up waiting for $what; on screen: $(cat "$scratch/probe" 2>&1)"
    sleep 0.1
  done
}

on_linux() { "$LINUX_PROGRAM" "$@"; }
on_windows() { wine "$WINDOWS_GAME/tickclash.exe" "$@"; }

# The command must succeed on both systems, and print the same bytes.
expect_same_output() {
  local system stream
  for system in linux windows; do
    "on_$system" "$@" >"$scratch/$system.out" 2>"$scratch/$system.err" ||
      fail "$* fails on $system: $(tail "$scratch/$system".{out,err})"
  done
  for stream in out err; do diff "$scratch"/{linux,windows}.$stream || fail "Windows differs in: $*"; done
  tail -n 1 "$scratch/windows.out"
}

# Usage: expect_refusal WORDS ARGUMENT...
expect_refusal() {
  local words=$1 said
  shift
  if said=$(on_windows "$@" 2>&1); then fail "Windows did not refuse: $*"; fi
  [[ $said == *"$words"* ]] || fail "'$words' is not in: $said"
}

# Wine turns the signal into Ctrl-C. A shell's background job would ignore it.
expect_interruption() {
  local status=0
  env --default-signal=INT wine "$WINDOWS_GAME/tickclash.exe" sim --runs 1000000 --bot random \
    --csv long.csv >/dev/null 2>interrupted.txt &
  await "a study to begin" test -s long.csv
  kill -INT $!
  wait $! || status=$?
  ((status == 130)) || fail "Ctrl-C gave status $status"
  grep 'only what was finished' interrupted.txt
}

check_windows_commands() (
  local tests=$PWD/tests folder
  mkdir "$scratch/Работа 工作"
  cd "$scratch/Работа 工作" || exit
  expect_same_output test
  for folder in "$tests"/scenarios/*/; do
    expect_same_output test --base-pack "$tests/packs/pinned" "$folder"
  done

  on_windows new 'мод 模组' | grep -F 'test "мод 模组"'
  expect_same_output test 'мод 模组' --trace
  on_windows check '.\мод 模组'
  on_windows cards --pack 'мод 模组' --changed --out 'карты.png'
  [[ -s карты.png ]] || fail "there is no sheet of cards"
  on_linux sim --runs 6 --bot greedy --csv linux.csv >/dev/null
  on_windows sim --runs 6 --bot greedy --csv 'таблица.csv' >/dev/null
  cmp linux.csv таблица.csv
  on_linux sim --runs 2 --bot greedy --records linux >/dev/null
  on_windows sim --runs 2 --bot greedy --records записи >/dev/null
  diff -r linux записи
  on_linux tables linux/*.yaml --out by-linux
  on_windows tables 'linux/*.yaml' --out by-windows
  diff -r by-linux by-windows

  expect_interruption
  expect_refusal 'is an input of this command' sim --runs 1 --no-learn --pack 'мод 模组' --csv 'МОД 模组\cards.yaml'
  expect_refusal 'нет/a.json: error: cannot write' schema --out 'нет/a.json'
  printf 'cards:\r\n  удар: {tiks: 1}\r\n' >'мод 模组/ошибка.yaml'
  expect_refusal 'мод 模组/ошибка.yaml:2:' check 'мод 模组'
)

# Usage: play_on_windows ARGUMENT...     As a player does, with no console. Sets `launcher`.
play_on_windows() {
  rm -f "$scratch/probe"
  actions=0
  TICKCLASH_PROBE="Z:$scratch/probe" wine "$WINDOWS_GAME/Play Tickclash.exe" "$@" &
  launcher=$!
  await "the window" is_at_rest
}

is_at_rest() { awk -v least="$actions" 'NR == 1 { n = $2 } NR == 2 { idle = !$2 } END { exit !(idle && n >= least) }' "$scratch/probe"; }

act() {
  xdotool "$@"
  actions=$((actions + 1))
  await "the game to take: $*" is_at_rest
}

# By the beginning of its label.
click() {
  local x y
  read -r _ x y _ < <(grep -m 1 "^widget [0-9]* [0-9]* 1 $1" "$scratch/probe") ||
    fail "there is no '$1' in: $(cat "$scratch/probe")"
  act mousemove "$x" "$y" click 1
}

expect_on_screen() { grep -q "$1" "$scratch/probe" || fail "there is no '$1' in: $(cat "$scratch/probe")"; }

quit_from_title() {
  local x y
  read -r _ x y _ < <(grep '^widget .* Quit' "$scratch/probe")
  xdotool mousemove "$x" "$y" click 1
  await "the game to end" test ! -d "/proc/$launcher"
  wait "$launcher"
}

check_windows_fight() {
  local pack=$PWD/tests/packs/fight_screen.yaml label
  play_on_windows --pack "$pack" --scenario ui_duel --record "$scratch/бой.yaml"
  for label in 'Heavy Blow' Brute 'Heavy Blow' Brute; do click "$label"; done
  expect_on_screen '^text Victory'
  click Leave
  quit_from_title
  on_linux test --pack "$pack" "$scratch/бой.yaml" | grep '1 passed'
}

check_windows_saves() {
  local label game=(--base-pack "$PWD/tests/packs/small_run")
  play_on_windows "${game[@]}"
  for label in 'New run' Strength Juggernaut Dexterity Begin; do click "$label"; done
  [[ -s $WINDOWS_SAVES/run.yaml ]] || fail "the run is not saved in the user's application data"
  cmp "$WINDOWS_SAVES"/run{,.backup}.yaml

  TICKCLASH_PROBE="Z:$scratch/second" wine "$WINDOWS_GAME/tickclash.exe" &
  await "a second copy to find the lock" grep 'Another copy' "$scratch/second"
  wineserver --kill
  wait "$launcher" $! || true

  play_on_windows "${game[@]}"
  click Continue
  if grep 'Another copy\|^screen title' "$scratch/probe"; then fail "the run does not go on after a crash"; fi
  wineserver --kill
  wait "$launcher" || true
}

check_windows_failure() {
  wine "$WINDOWS_GAME/Play Tickclash.exe" --scenario no_such_thing &
  await "a message box" xdotool search --name '^Problem with Tickclash'
  wineserver --kill
  wait $! || true
}

check_windows() (
  unzip -q build/windows/*.zip -d "$scratch/unpacked"
  mv "$scratch"/unpacked/* "$WINDOWS_GAME"
  ls "$WINDOWS_GAME"/licences/{Tickclash,SDL2,freetype,Boost,fonts-inter,mingw-w64-common}.txt >/dev/null

  exec 3< <(exec Xvfb -displayfd 1 -nolisten tcp -noreset -screen 0 1400x900x24)
  server=$!
  export WINEPREFIX=$scratch/wine WINEDEBUG=-all WINEDLLOVERRIDES='mscoree,mshtml,winemenubuilder.exe='
  export USER=Игрок LC_ALL=C.UTF-8 SDL_RENDER_DRIVER=software SDL_AUDIODRIVER=dummy
  trap 'set +e; wineserver --kill; wineserver --wait; kill "$server"' EXIT
  read -r -u 3 number
  export DISPLAY=:$number
  wine wineboot --init

  printf '#!/bin/sh\nexec wine "%s" "$@"\n' "$WINDOWS_GAME/tickclash.exe" >"$scratch/tickclash-in-wine"
  chmod +x "$scratch/tickclash-in-wine"
  expect_same_results "$scratch/tickclash-in-wine" &
  signatures=$!
  check_windows_commands
  wait "$signatures"
  # The game then has to start Wine's desktop, which outlives it and holds the launcher's pipe.
  wineserver --wait
  check_windows_fight
  check_windows_saves
  check_windows_failure
)

stage_windows() {
  build_release
  scripts/setup wine
  scripts/windows -DTICKCLASH_WERROR=ON
  check_windows
}
