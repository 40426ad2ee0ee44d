#!/usr/bin/env bash
# usage: check.sh BUILD   (with DISPLAY set)
#
# Packages a finished build, and uses the unpacked product as a player and as a developer would.
set -euo pipefail
here=$(dirname "$(readlink -f "${BASH_SOURCE[0]}")")
root=$here/../..
build=$(readlink -f "$1")
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
cd "$work"

# The archive must work wherever it is unpacked.
cpack --config "$build/CPackConfig.cmake" -B packages >/dev/null
prefix=$work/unpacked
mkdir "$prefix"
tar -xf packages/*.tar.gz -C "$prefix" --strip-components=1
dpkg-deb --contents packages/*.deb >contents
for file in bin/ergosphere bin/ergo-bench ergosphere.desktop ergosphere.svg ergo.pc welcome.xml; do
    grep -q "$file\$" contents
done
cmake --install "$build" --prefix installed >/dev/null
installed/bin/ergosphere play danmaku --headless --bot --ticks 200 --json - >/dev/null
"$prefix/bin/ergosphere" selftest --no-timing
"$prefix/bin/ergo-bench" --quick --filter scripted/10k >/dev/null

pc=$(find "$prefix" -name ergo.pc)
export PKG_CONFIG_PATH=${pc%/*}
libraries=${pc%/*/*}
if { nm -g --defined-only "$libraries/libergo.a"; nm -D --defined-only "$libraries/libergo.so"; } |
    grep -E '^[0-9a-f]+ ' | grep -v ' ergo_'; then
    echo "the library exports the names above" >&2
    exit 1
fi

# An example ends when it sees Escape, which it can only once it is playing.
play_example() {
    LD_LIBRARY_PATH=$libraries timeout 200 "${@:2}" &
    while kill -0 $! 2>/dev/null; do
        xdotool search --name "$1" windowfocus keydown Escape sleep 0.3 keyup Escape 2>/dev/null ||
            sleep 0.1
    done
    xdotool keyup Escape
    wait $!
}

build_host() {
    cmake -S "$here" -B "$1" -G Ninja "${@:2}" >/dev/null
    cmake --build "$1" >/dev/null
    "$1/with_ergo" "$prefix/share/ergosphere/patterns/welcome.xml"
    "$1/with_ergo_static" "$prefix/share/ergosphere/patterns/welcome.xml"
}

build_host by_package -DCMAKE_PREFIX_PATH="$prefix"
play_example Graze by_package/example
read -ra flags < <(pkg-config --cflags --libs ergo glfw3)
cc -DGLFW_INCLUDE_NONE "$root/src/examples/glfw/main.c" "${flags[@]}" -o example
play_example Graze ./example

# These two hosts get the version of OpenGL that they ask for, and no more.
examples=$prefix/share/doc/ergosphere/examples
read -ra flags < <(pkg-config --cflags --libs ergo sdl2)
cc "$examples/dungeon/main.c" "${flags[@]}" -lm -o dungeon
MESA_GL_VERSION_OVERRIDE=3.3 play_example Dungeon ./dungeon
export LUA_PATH="$prefix/share/lua/5.1/?.lua;;" XDG_DATA_HOME=$work/data
MESA_GL_VERSION_OVERRIDE=3.3 LD_LIBRARY_PATH=$libraries love "$here/love"
MESA_GL_VERSION_OVERRIDE=3.3 play_example Lantern love "$examples/love"

# The example of 0.1.0 builds and runs unchanged.
git -C "$root" show f4b2aa6:src/example/main.c >released.c
read -ra flags < <(pkg-config --cflags --libs ergo glfw3)
cc -DGLFW_INCLUDE_NONE released.c "${flags[@]}" -o released
play_example Graze ./released

# A host that takes only the library must not be asked for the game's dependencies.
build_host by_git -DERGO_GIT="file://$(readlink -f "$root")" \
    -DERGO_TAG="$(git -C "$root" rev-parse HEAD)" -DCMAKE_DISABLE_FIND_PACKAGE_glfw3=ON
if grep -iE "egl|sdl2|cjson|minizip" by_git/CMakeCache.txt; then
    echo "embedding looked for the libraries above" >&2
    exit 1
fi

python3 "$here/check_docs.py" "$prefix"
