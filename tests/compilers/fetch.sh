#!/usr/bin/env bash
# fetch.sh FOLDER: fills it with Mesa's GL drivers for Intel and AMD, and with Mesa's drm-shims, which
# stand in for their devices. It needs Debian 12, and changes nothing outside the folder.
set -euo pipefail
folder=$1
mirror=$(apt-get indextargets --no-release-info --format "\$(REPO_URI)" 'Release: bookworm' | sed -n 1p)
if [[ -z $mirror ]]; then
    echo "The drivers come from Debian 12's archive, which is not among apt's sources" >&2
    exit 1
fi

mkdir -p "$(dirname "$folder")"
work=$(mktemp -d "$folder.XXXXXX")
trap 'rm -rf "$work"' EXIT
cd "$work"
mkdir -p lists/partial cache source lib
printf '%s\n' "deb $mirror bookworm-backports main" "deb-src $mirror bookworm main" >sources.list
apt_here() {
    apt-get -qq -o "Dir::Etc::sourcelist=$work/sources.list" -o Dir::Etc::sourceparts=- \
        -o "Dir::State::lists=$work/lists" -o "Dir::Cache=$work/cache" \
        -o "APT::Sandbox::User=$(id -un)" "$@" >&2
}
apt_here update
apt_here download {mesa-drm-shim,mesa-libgallium,libegl-mesa0,libgbm1}/bookworm-backports \
    libdrm{2,-amdgpu1,-intel1}/bookworm-backports
for package in *.deb; do
    dpkg-deb --extract "$package" unpacked
done
mv unpacked/usr/lib/*/* lib

# Debian packages AMD's shim, but not Intel's.
apt_here source --download-only mesa
cd source
tar --extract --strip-components=1 --file ../mesa_*.orig.tar.gz
read -r -a drm < <(pkg-config --cflags libdrm)
cc -shared -fPIC -w -fvisibility=hidden -ffunction-sections -fdata-sections -Wl,--gc-sections,-z,defs \
    -D_GNU_SOURCE -DUSE_GCC_ATOMIC_BUILTINS \
    -DHAVE_{PTHREAD,STRUCT_TIMESPEC,MEMFD_CREATE,ENDIAN_H,FUNC_ATTRIBUTE_VISIBILITY,LINUX_FUTEX_H} \
    -Iinclude -Isrc -Isrc/intel -Isrc/gallium/include "${drm[@]}" \
    src/drm-shim/*.c src/intel/tools/intel_noop_drm_shim.c src/intel/dev/intel_device_info.c \
    src/util/{hash_table,set,ralloc,vma,anon_file,u_debug,os_misc,log,simple_mtx,futex}.c \
    src/util/{u_call_once,u_printf}.c src/c11/impl/threads_posix.c -o ../lib/libintel_noop_drm_shim.so
mv ../lib "$folder"
