# shellcheck shell=bash
# The stage that checks the Python package, in an environment outside the checkout.
: "${scratch:?is a temporary folder that .ci/run makes}"

readonly PYTHON=$scratch/python/bin/python

test_wheel() (
  local tests=$PWD/python/tests
  # The stages before this one have built the program, whose --json the studies must equal.
  if [[ -x build/release/tickclash ]]; then
    cmake --build --preset release --target tickclash
    export TICKCLASH_PROGRAM=$PWD/build/release/tickclash
  fi
  cd "$scratch" || exit
  "$PYTHON" -m pytest -q -rs -p no:cacheprovider "$tests"
)

# pip deletes its clone, so the package can lean on no checkout. With the same build folder as
# scripts/python, ccache has every object.
test_git_install() {
  local call='import tickclash as t; print(t.sim(t.load(), runs=18, bot="greedy", seed=5)["signature"])'
  local where='import tickclash; print(tickclash.BASE_PACK)'
  CXX=${CXX:-c++} "$PYTHON" -m pip install --quiet --disable-pip-version-check --root-user-action ignore --no-index --no-deps \
    --no-build-isolation --config-settings cmake.define.TICKCLASH_WERROR=ON \
    --config-settings build-dir=build/wheel --target "$scratch/from git" "git+file://$PWD"
  [[ $(PYTHONPATH="$scratch/from git" "$PYTHON" -c "$where") == "$scratch/from git/"* ]] ||
    fail "the package from git was not the one imported"
  local expected
  expected=$("$PYTHON" -c "$call")
  [[ $(PYTHONPATH="$scratch/from git" "$PYTHON" -c "$call") == "$expected" ]] ||
    fail "the package from git differs from the wheel"
}

lint_package() {
  "$PYTHON" -m flake8 --max-line-length=100 python examples bench
  "$PYTHON" -m mypy --cache-dir build/mypy python/tickclash examples/*.py bench/*.py
}

tidy_package() {
  clang-tidy-19 -p build/wheel --quiet --extra-arg=-Wno-unknown-warning-option \
    build/wheel/python/CMakeFiles/{_core,tickclash_episodes}.dir/Unity/*.cxx
}

stage_python() {
  scripts/setup lint
  scripts/python "$scratch/python"
  local check job jobs=() failed=0
  for check in test_wheel test_git_install lint_package tidy_package; do
    "$check" >"$scratch/$check.log" 2>&1 &
    jobs+=("$check:$!")
  done
  for job in "${jobs[@]}"; do
    echo "python: ${job%:*}"
    wait "${job#*:}" || failed=1
    cat "$scratch/${job%:*}.log"
  done
  ((failed == 0)) || fail "a check of the Python package failed"
}
