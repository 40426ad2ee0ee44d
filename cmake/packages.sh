# shellcheck shell=bash
# Finds and installs missing Debian or Ubuntu packages, for ./run and .ci/run.
#
# An entry is PACKAGE:KIND:NAME. What it provides counts wherever it came from: a `program` on the
# PATH, a pkg-config `module`, a C `header`, a shared `library` or a `python` module.

# shellcheck disable=SC2034 # the scripts that source this one use the lists
{
    BUILD_PACKAGES=(
        gcc:program:cc libc6-dev:header:stdio.h cmake:program:cmake ninja-build:program:ninja
        pkg-config:program:pkg-config python3:program:python3 python3-glad:program:glad
        libglfw3-dev:module:glfw3 libwayland-dev:module:wayland-client
        libegl-dev:module:egl libgl1:library:libGL.so.1
        libxml2-dev:module:libxml-2.0 libcjson-dev:module:libcjson
        libminizip-dev:header:minizip/zip.h libvorbis-dev:header:vorbis/vorbisfile.h
        zlib1g-dev:module:zlib libutf8proc-dev:header:utf8proc.h
        libstb-dev:header:stb/stb_image.h libsdl2-dev:module:sdl2 libcglm-dev:header:cglm/cglm.h
    )
    WINDOWS_PACKAGES=(
        gcc-mingw-w64-x86-64-win32:program:x86_64-w64-mingw32-gcc-win32
        libz-mingw-w64-dev:header:../x86_64-w64-mingw32/include/zlib.h dpkg-dev:program:dpkg-source
        cmake:program:cmake ninja-build:program:ninja pkg-config:program:pkg-config
        python3:program:python3 python3-glad:program:glad libstb-dev:header:stb/stb_image.h
        libcglm-dev:header:cglm/cglm.h
    )
    # The bench compares itself with libbulletml when it can.
    OPTIONAL_PACKAGES=(g++:program:c++ libbulletml-dev:header:bulletml/bulletmlrunner.h)
    TEST_PACKAGES=(
        libcmocka-dev:module:cmocka libegl-mesa0:library:libEGL_mesa.so.0
        libgl1-mesa-dri:library:libGLX_mesa.so.0 xvfb:program:Xvfb xdotool:program:xdotool
        python3-matplotlib:python:matplotlib libebur128-dev:module:libebur128
    )
}

provided() {
    local package kind name
    IFS=: read -r package kind name <<<"$1"
    case $kind in
    program) command -v "$name" ;;
    module) pkg-config --exists "$name" ;;
    header) test -e "/usr/include/$name" || cc -M -MG -include "$name" -xc /dev/null | grep "/$name" ;;
    python) python3 -c "import $name" ;;
    library) PATH=$PATH:/sbin:/usr/sbin ldconfig -p | grep -F "$name" ;;
    esac >/dev/null 2>&1 ||
        [[ $(dpkg-query -W -f '${db:Status-Status}' "$package" 2>/dev/null) == installed ]]
}

missing_packages() {
    local entry
    for entry; do
        provided "$entry" || echo "${entry%%:*}"
    done
}

apt_get() {
    local elevate=()
    [[ $(id -u) == 0 ]] || elevate=(sudo)
    "${elevate[@]}" env DEBIAN_FRONTEND=noninteractive \
        apt-get -qq -o Dpkg::Use-Pty=0 -o DPkg::Lock::Timeout=120 "$@" >/dev/null </dev/null
}

give_up() {
    echo "run: $*" >&2
    exit 1
}

# The optional packages come along when others are needed, but never hold things up.
require_packages() {
    local missing optional answer
    mapfile -t missing < <(missing_packages "$@")
    ((${#missing[@]})) || return 0
    mapfile -t optional < <(missing_packages "${OPTIONAL_PACKAGES[@]}")
    echo "Missing packages: ${missing[*]}${optional[*]:+ (optional: ${optional[*]})}" >&2
    command -v apt-get >/dev/null ||
        give_up "there is no apt here; install your system's versions of those Debian packages"
    [[ $(id -u) == 0 ]] || command -v sudo >/dev/null ||
        give_up "there is no sudo here; as root, run: apt-get install ${missing[*]}"
    if [[ -t 0 ]]; then
        read -r -p "Install them with apt-get? [Y/n] " answer || answer=n
        [[ $answer =~ ^([Yy].*)?$ ]] || give_up "nothing was installed"
    fi
    echo "Installing..." >&2
    # One unreachable source fails the update, though the others may have all that is needed.
    apt_get update || true
    apt_get install -y --no-install-recommends "${missing[@]}" ||
        give_up "apt-get could not install them"
    if ((${#optional[@]})); then
        apt_get install -y --no-install-recommends "${optional[@]}" ||
            echo "Going on without ${optional[*]}" >&2
    fi
}
