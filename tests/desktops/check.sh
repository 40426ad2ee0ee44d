#!/usr/bin/env bash
# usage: check.sh windows [whole]   builds the zip and uses it under Wine; `whole` is slow
#        check.sh wayland           builds with conda-forge's GLFW 3.4, and plays under sway
#
# Further words go to unittest. Each installs what it needs, and touches no real display or speaker.
set -euo pipefail
root=$(dirname "$(readlink -f "${BASH_SOURCE[0]}")")/../..
# shellcheck source=cmake/packages.sh
source "$root/cmake/packages.sh"

# usage: run_tests PROGRAM MODULE OPTION...
run_tests() {
    cd "$root/tests/desktops"
    ERGO_PROGRAM=$1 PYTHONPATH=../app/cli python3 -B -m unittest -v "${@:2}"
}

check_windows() {
    if [[ ${1-} == whole ]]; then
        export ERGO_WHOLE=1
        shift
    fi
    require_packages "${TEST_PACKAGES[@]}" wine:program:wine wine64:program:wine64
    "$root/run" --version >/dev/null # the Linux program is the reference
    ERGO_ZIP=$("$root/run" windows)
    export ERGO_ZIP
    run_tests "$root/build/ergosphere" test_wine "$@"
}

check_wayland() {
    local glfw=${XDG_CACHE_HOME:-$HOME/.cache}/ergosphere/glfw34 build=$root/build-wayland
    require_packages "${BUILD_PACKAGES[@]}" "${TEST_PACKAGES[@]}" sway:program:sway \
        grim:program:grim wtype:program:wtype
    if [[ ! -d $glfw ]]; then
        command -v micromamba >/dev/null || give_up "GLFW 3.4 comes from conda-forge, by micromamba"
        micromamba create -q -y -p "$glfw" -c conda-forge --no-deps 'glfw=3.4'
    fi
    cmake -S "$root" -B "$build" -G Ninja -DCMAKE_BUILD_TYPE=Debug -DCMAKE_C_FLAGS_DEBUG= \
        -DERGO_WERROR=ON -DERGO_BENCH=OFF -Dglfw3_DIR="$glfw/lib/cmake/glfw3" >/dev/null
    cmake --build "$build" --target ergosphere -- --quiet
    run_tests "$build/ergosphere" test_wayland "$@"
}

[[ ${1-} =~ ^(windows|wayland)$ ]] || give_up "say windows or wayland"
"check_$1" "${@:2}"
