# shellcheck shell=bash
# The stages that check what a stranger gets: the packages, and a clone. They use the release build.
: "${scratch:?is a temporary folder that .ci/run makes}"

# shellcheck source=scripts/window.sh
source scripts/window.sh

fail() {
  echo "error: $*" >&2
  exit 1
}

as_root() { if ((EUID == 0)); then "$@"; else sudo "$@"; fi; }

build_release() {
  scripts/setup build window test package lint
  cmake --preset release --log-level=WARNING -DTICKCLASH_WERROR=ON
  cmake --build --preset release --target tickclash
}

# What a program makes of the base pack, when it is called from another folder. The results hold
# signatures, which are hashes of every outcome.
results_of() (
  cd /
  "$1" sim --runs 180 --bot greedy --seed 7 --json | grep '"signature"' &&
    "$1" sim --runs 4 --bot planner --seed 7 --json | grep '"signature"' &&
    "$1" arena --matches 200 --seed 7
)

expect_same_results() {
  local expected actual
  expected=$(results_of "$PWD/build/release/tickclash")
  actual=$(results_of "$1")
  diff <(echo "$expected") <(echo "$actual") || fail "$1 differs from the release build"
}

expect_working_game() {
  expect_same_results "$1"
  expect_window 60 env -C / "$1" --data-dir "$scratch/data"
}

check_tarball() {
  local tree="$scratch/moved here"
  tar -xf build/release/packages/*.tar.gz -C "$scratch"
  mv "$scratch"/tickclash-* "$tree"
  expect_working_game "$tree/bin/tickclash"
  desktop-file-validate "$tree/share/applications/tickclash.desktop"
  ls "$tree"/share/tickclash/fonts/{*.otf,*-licence.txt} "$tree"/share/icons/*/*/apps/*.svg

  cmake -S examples/own_bot -B "$scratch/example" -G Ninja -DCMAKE_PREFIX_PATH="$tree" \
    -DCMAKE_CXX_CLANG_TIDY="clang-tidy-19;--extra-arg=-std=c++20"
  cmake --build "$scratch/example"
  "$scratch/example/own_bot" examples/own_bot/duel.yaml | grep '^Won'
  cmake -S tests/promises/programs -B "$scratch/frozen" -G Ninja -DCMAKE_PREFIX_PATH="$tree"
  cmake --build "$scratch/frozen"
  ctest --test-dir "$scratch/frozen" --output-on-failure --no-tests=error
  # Each header must find the others in the installed tree.
  (cd "$tree/include" && find tickclash -name '*.hpp' -printf '#include <%p>\n') |
    c++ -std=c++20 -fsyntax-only -I "$tree/include" -x c++ -

  rm -r "$tree/share/tickclash"
  if "$tree/bin/tickclash" check 2>/dev/null; then
    fail "an installed program fell back on the checkout's content"
  fi
}

check_deb() {
  local deb=("$PWD"/build/release/packages/*.deb) depends library
  depends=$(dpkg-deb --field "${deb[0]}" Depends)
  echo "Depends: $depends"
  for library in libsdl2-2 libsdl2-ttf libsdl2-image libsdl2-mixer libyaml-cpp libfmt libtbb \
    libunibreak libharfbuzz libfontconfig libexpat; do
    [[ $depends == *"$library"* ]] || fail "the .deb does not depend on $library"
  done
  as_root dpkg --install "${deb[0]}"
  expect_working_game /usr/bin/tickclash
  as_root dpkg --remove tickclash
}

stage_package() {
  build_release
  rm -rf build/release/packages
  cpack --config build/release/CPackConfig.cmake
  check_tarball
  check_deb
}

build_clone() (
  [[ -d $scratch/clone ]] || git clone --quiet "file://$PWD" "$scratch/clone"
  cd "$scratch/clone" || exit
  # The engine and the bots, whose results an optimiser could change, ask for it themselves.
  CXX=clang++-19 cmake --preset release --log-level=WARNING --no-warn-unused-cli -DCMAKE_CXX_FLAGS_RELEASE=-DNDEBUG \
    -DTICKCLASH_WERROR=ON -DTICKCLASH_TESTS=OFF -DTICKCLASH_UI=OFF -DCMAKE_DISABLE_FIND_PACKAGE_SDL2=ON
  cmake --build --preset release
)

stage_clone() {
  build_release
  scripts/setup clang
  catch_up
  build_clone
  if ninja -C "$scratch/clone/build/release" -t deps | grep SDL2/; then fail "the headless build reads SDL's headers"; fi
  expect_same_results "$scratch/clone/build/release/tickclash"
}
