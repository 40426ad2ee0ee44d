#include "host/driver.h"

#include "host/fail.h"

#include <glad/gl.h>

ergo_code driver_refuse(ergo_gl_loader loader, ergo_error *error) {
    PFNGLGETSTRINGPROC get_string = (PFNGLGETSTRINGPROC)loader("glGetString");
    return fail(error, ERGO_UNSUPPORTED, "OpenGL 4.5 is needed, but %s offers %s",
                (const char *)get_string(GL_RENDERER), (const char *)get_string(GL_VERSION));
}

void driver_finish(ergo_gl_loader loader) {
    ((PFNGLFINISHPROC)loader("glFinish"))();
}
