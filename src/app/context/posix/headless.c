#include "context/headless.h"

#include "context/driver.h"
#include "errors/passing.h"

#define EGL_NO_X11
#include <EGL/egl.h>
#include <EGL/eglext.h>

#include <stdlib.h>
#include <string.h>

enum {
    MAX_DEVICES = 16
};

struct headless {
    EGLDisplay display;
    EGLContext context;
    bool debug;
    ergo_error refusal;
};

ergo_gl_function headless_gl_loader(const char *name) {
    return eglGetProcAddress(name);
}

// Unloading Mesa shows as a leak that no suppression matches.
static void terminate(EGLDisplay display) {
#ifdef ERGO_SANITIZE
    (void)display;
#else
    eglTerminate(display);
#endif
}

static void release(EGLDisplay display, EGLContext context) {
    eglMakeCurrent(display, EGL_NO_SURFACE, EGL_NO_SURFACE, EGL_NO_CONTEXT);
    eglDestroyContext(display, context);
}

static EGLContext make_current(EGLDisplay display, const EGLint *attributes) {
    EGLContext context = eglCreateContext(display, EGL_NO_CONFIG_KHR, EGL_NO_CONTEXT, attributes);
    if (context && !eglMakeCurrent(display, EGL_NO_SURFACE, EGL_NO_SURFACE, context)) {
        release(display, context);
        return EGL_NO_CONTEXT;
    }
    return context;
}

static void note_offer(headless *h, EGLDisplay display) {
    EGLContext context = make_current(display, NULL);
    if (!context)
        return;
    driver_refuse(headless_gl_loader, &h->refusal);
    release(display, context);
}

static bool try_platform(headless *h, EGLenum platform, void *native) {
    PFNEGLGETPLATFORMDISPLAYEXTPROC get_display =
        (PFNEGLGETPLATFORMDISPLAYEXTPROC)eglGetProcAddress("eglGetPlatformDisplayEXT");
    EGLDisplay display = get_display ? get_display(platform, native, NULL) : EGL_NO_DISPLAY;
    if (!display || !eglInitialize(display, NULL, NULL))
        return false;
    // clang-format off
    const EGLint attributes[] = {
        EGL_CONTEXT_MAJOR_VERSION, 4,
        EGL_CONTEXT_MINOR_VERSION, 5,
        EGL_CONTEXT_OPENGL_PROFILE_MASK, EGL_CONTEXT_OPENGL_CORE_PROFILE_BIT,
        EGL_CONTEXT_OPENGL_DEBUG, h->debug ? EGL_TRUE : EGL_FALSE,
        EGL_NONE,
    };
    // clang-format on
    if (eglBindAPI(EGL_OPENGL_API)) {
        h->display = display;
        h->context = make_current(display, attributes);
        if (h->context)
            return true;
        note_offer(h, display);
    }
    terminate(display);
    return false;
}

static bool try_hardware(headless *h) {
    const char *extensions = eglQueryString(EGL_NO_DISPLAY, EGL_EXTENSIONS);
    if (!extensions || !strstr(extensions, "EGL_EXT_platform_device"))
        return false;
    PFNEGLQUERYDEVICESEXTPROC list =
        (PFNEGLQUERYDEVICESEXTPROC)eglGetProcAddress("eglQueryDevicesEXT");
    PFNEGLQUERYDEVICESTRINGEXTPROC describe =
        (PFNEGLQUERYDEVICESTRINGEXTPROC)eglGetProcAddress("eglQueryDeviceStringEXT");
    EGLDeviceEXT devices[MAX_DEVICES];
    EGLint count = 0;
    if (!list || !describe || !list(MAX_DEVICES, devices, &count))
        return false;
    for (int i = 0; i < count; i++) {
        const char *traits = describe(devices[i], EGL_EXTENSIONS);
        bool software = traits && strstr(traits, "EGL_MESA_device_software");
        if (!software && try_platform(h, EGL_PLATFORM_DEVICE_EXT, devices[i]))
            return true;
    }
    return false;
}

headless *headless_create(bool debug, ergo_error *error) {
    headless *h = allocate(sizeof *h, error);
    if (!h)
        return NULL;
    h->debug = debug;
    fail(&h->refusal, ERGO_UNSUPPORTED,
         "OpenGL 4.5 is needed, but EGL finds no driver; install your GPU's, or libegl-mesa0");
    if (try_hardware(h) || try_platform(h, EGL_PLATFORM_SURFACELESS_MESA, EGL_DEFAULT_DISPLAY))
        return h;
    if (error)
        *error = h->refusal;
    free(h);
    return NULL;
}

void headless_destroy(headless *context) {
    if (!context)
        return;
    release(context->display, context->context);
    terminate(context->display);
    free(context);
}
