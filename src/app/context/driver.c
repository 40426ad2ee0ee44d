#include "context/driver.h"

#include "errors/passing.h"

#include <glad/gl.h>

ergo_code driver_refuse(ergo_gl_loader loader, ergo_error *error) {
    PFNGLGETSTRINGPROC get_string = (PFNGLGETSTRINGPROC)loader("glGetString");
    return fail(error, ERGO_UNSUPPORTED, "OpenGL 4.5 is needed, but %s offers %s",
                (const char *)get_string(GL_RENDERER), (const char *)get_string(GL_VERSION));
}

void driver_fill(ergo_gl_loader loader, int x, int y, int width, int height, ergo_rgba shown) {
    const GLfloat colour[] = {shown.r, shown.g, shown.b, shown.a};
    ((PFNGLENABLEPROC)loader("glEnable"))(GL_SCISSOR_TEST);
    ((PFNGLSCISSORPROC)loader("glScissor"))(x, y, width, height);
    ((PFNGLCLEARBUFFERFVPROC)loader("glClearBufferfv"))(GL_COLOR, 0, colour);
    ((PFNGLDISABLEPROC)loader("glDisable"))(GL_SCISSOR_TEST);
}

void *driver_fence(ergo_gl_loader loader) {
    return ((PFNGLFENCESYNCPROC)loader("glFenceSync"))(GL_SYNC_GPU_COMMANDS_COMPLETE, 0);
}

bool driver_is_before(ergo_gl_loader loader, void *fence) {
    PFNGLCLIENTWAITSYNCPROC ask = (PFNGLCLIENTWAITSYNCPROC)loader("glClientWaitSync");
    if (ask(fence, GL_SYNC_FLUSH_COMMANDS_BIT, 0) == GL_TIMEOUT_EXPIRED)
        return true;
    ((PFNGLDELETESYNCPROC)loader("glDeleteSync"))(fence);
    return false;
}

void driver_finish(ergo_gl_loader loader) {
    ((PFNGLFINISHPROC)loader("glFinish"))();
}
