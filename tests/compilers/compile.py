"""Compiles whole shaders with the GL driver that the environment selects.

Everything that the driver says goes to standard error, after a line "== FILE" for each shader.
"""

import ctypes
import sys
from ctypes import c_char_p, c_int, c_uint, c_void_p
from pathlib import Path
from typing import Any

STAGES = {".comp": 0x91B9, ".vert": 0x8B31, ".frag": 0x8B30}
EGL_SURFACELESS, EGL_OPENGL_API = 0x31DD, 0x30A2
DEBUG_CONTEXT_4_5 = (0x3098, 4, 0x30FB, 5, 0x31B0, 1, 0x3038)
RENDERER, VERSION, LINK_STATUS = 0x1F01, 0x1F02, 0x8B82
DEBUG_OUTPUT_SYNCHRONOUS, DONT_CARE = 0x8242, 0x1100

egl = ctypes.CDLL("libEGL.so.1")
egl.eglGetProcAddress.restype = c_void_p


def call(name: str, result: Any, *arguments: Any) -> Any:
    return ctypes.CFUNCTYPE(result)(egl.eglGetProcAddress(name.encode()))(*arguments)


def say(text: str) -> None:
    print(text, file=sys.stderr, flush=True)


DebugCallback = ctypes.CFUNCTYPE(None, c_uint, c_uint, c_uint, c_uint, c_int, c_char_p, c_void_p)
hear = DebugCallback(lambda *message: say(message[5].decode()))


def make_context() -> None:
    display = c_void_p(call("eglGetPlatformDisplay", c_void_p, EGL_SURFACELESS, None, None))
    call("eglInitialize", c_uint, display, None, None)
    call("eglBindAPI", c_uint, EGL_OPENGL_API)
    attributes = (c_int * len(DEBUG_CONTEXT_4_5))(*DEBUG_CONTEXT_4_5)
    context = c_void_p(call("eglCreateContext", c_void_p, display, None, None, attributes))
    if not context or not call("eglMakeCurrent", c_uint, display, None, None, context):
        raise SystemExit("the driver makes no OpenGL 4.5 context")
    call("glEnable", None, DEBUG_OUTPUT_SYNCHRONOUS)
    call("glDebugMessageControl", None, DONT_CARE, DONT_CARE, DONT_CARE, 0, None, True)
    call("glDebugMessageCallback", None, hear, None)


def main() -> None:
    make_context()
    print(*(call("glGetString", c_char_p, name).decode() for name in (RENDERER, VERSION)))
    for path in map(Path, sys.argv[1:]):
        say(f"== {path}")
        source = ctypes.byref(c_char_p(path.read_bytes()))
        program = call("glCreateShaderProgramv", c_uint, STAGES[path.suffix], 1, source)
        linked = c_int()
        call("glGetProgramiv", None, program, LINK_STATUS, ctypes.byref(linked))
        if not linked:
            log = ctypes.create_string_buffer(4096)
            call("glGetProgramInfoLog", None, program, len(log), None, log)
            raise SystemExit(log.value.decode())


if __name__ == "__main__":
    main()
