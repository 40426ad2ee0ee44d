#!/usr/bin/env bash
# mesa26.sh COMMAND...: runs it on Mesa 26 from conda-forge, which micromamba installs the first
# time. The engine gives that driver the same shaders as a GPU.
set -euo pipefail
mesa=${ERGO_MESA_PREFIX:-${XDG_CACHE_HOME:-$HOME/.cache}/ergosphere/mesa26}
vendor=$mesa/share/glvnd/egl_vendor.d/50_mesa.json
if [[ ! -f $vendor ]]; then
    if ! command -v micromamba >/dev/null; then
        echo "Mesa 26 comes from conda-forge, and there is no micromamba" >&2
        exit 77
    fi
    micromamba create -q -y -p "$mesa" -c conda-forge 'mesalib=26' libegl libopengl >&2
fi
exec env "LD_LIBRARY_PATH=$mesa/lib" "__EGL_VENDOR_LIBRARY_FILENAMES=$vendor" \
    "MESA_SHADER_CACHE_DIR=$mesa/shader-cache" "$@"
