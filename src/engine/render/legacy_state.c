#include "render/legacy_state.h"

// Our GL header has only the core profile.
enum {
    ALPHA_TEST = 0x0BC0,
    POLYGON_STIPPLE = 0x0B42,
    CLAMP_FRAGMENT_COLOR = 0x891B,
    MAP_COLOR = 0x0D10,
    RED_SCALE = 0x0D14,
    RED_BIAS = 0x0D15,
    GREEN_SCALE = 0x0D18,
    GREEN_BIAS = 0x0D19,
    BLUE_SCALE = 0x0D1A,
    BLUE_BIAS = 0x0D1B,
    ALPHA_SCALE = 0x0D1C,
    ALPHA_BIAS = 0x0D1D,
};

static const GLenum switches[LEGACY_SWITCHES] = {ALPHA_TEST, POLYGON_STIPPLE};

static const struct {
    GLenum name;
    GLfloat usual;
} transfers[LEGACY_TRANSFERS] = {
    {MAP_COLOR, 0},  {RED_SCALE, 1}, {RED_BIAS, 0},    {GREEN_SCALE, 1}, {GREEN_BIAS, 0},
    {BLUE_SCALE, 1}, {BLUE_BIAS, 0}, {ALPHA_SCALE, 1}, {ALPHA_BIAS, 0},
};

legacy_raster legacy_raster_suspend(const gpu *g) {
    const GladGLContext *gl = gpu_gl(g);
    legacy_raster host = {0};
    if (!gpu_get_limits(g)->is_legacy)
        return host;
    for (int i = 0; i < LEGACY_SWITCHES; i++) {
        host.switches[i] = gl->IsEnabled(switches[i]);
        gl->Disable(switches[i]);
    }
    gl->GetIntegerv(CLAMP_FRAGMENT_COLOR, &host.clamping);
    gl->ClampColor(CLAMP_FRAGMENT_COLOR, GL_FALSE);
    return host;
}

void legacy_raster_restore(const gpu *g, const legacy_raster *host) {
    const GladGLContext *gl = gpu_gl(g);
    if (!gpu_get_limits(g)->is_legacy)
        return;
    for (int i = 0; i < LEGACY_SWITCHES; i++)
        if (host->switches[i])
            gl->Enable(switches[i]);
    gl->ClampColor(CLAMP_FRAGMENT_COLOR, (GLenum)host->clamping);
}

legacy_transfer legacy_transfer_suspend(const gpu *g) {
    const gpu_limits *limits = gpu_get_limits(g);
    legacy_transfer host = {0};
    for (int i = 0; limits->is_legacy && i < LEGACY_TRANSFERS; i++) {
        gpu_gl(g)->GetFloatv(transfers[i].name, &host.values[i]);
        limits->pixel_transfer(transfers[i].name, transfers[i].usual);
    }
    return host;
}

void legacy_transfer_restore(const gpu *g, const legacy_transfer *host) {
    const gpu_limits *limits = gpu_get_limits(g);
    for (int i = 0; limits->is_legacy && i < LEGACY_TRANSFERS; i++)
        limits->pixel_transfer(transfers[i].name, host->values[i]);
}
