# shellcheck shell=bash
# The site, played in Chromium. Its results are compared with the release build's.

stage_web() {
  build_release
  scripts/web
  scripts/emscripten npm test --prefix web
}
