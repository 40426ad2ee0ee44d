#include "render/host_raster.h"

static host_blending save_blending(const GladGLContext *gl, GLuint output) {
    static const GLenum factors[] = {GL_BLEND_SRC_RGB, GL_BLEND_DST_RGB, GL_BLEND_SRC_ALPHA,
                                     GL_BLEND_DST_ALPHA};
    host_blending host = {.enabled = gl->IsEnabledi(GL_BLEND, output)};
    gl->GetIntegeri_v(GL_BLEND_EQUATION_RGB, output, &host.equations[0]);
    gl->GetIntegeri_v(GL_BLEND_EQUATION_ALPHA, output, &host.equations[1]);
    for (int i = 0; i < 4; i++)
        gl->GetIntegeri_v(factors[i], output, &host.factors[i]);
    return host;
}

static void restore_blending(const GladGLContext *gl, GLuint output, const host_blending *host) {
    const GLint *equations = host->equations, *factors = host->factors;
    (host->enabled ? gl->Enablei : gl->Disablei)(GL_BLEND, output);
    // The equations of KHR_blend_equation_advanced cannot be set separately.
    if (equations[0] == equations[1])
        gl->BlendEquationi(output, (GLenum)equations[0]);
    else
        gl->BlendEquationSeparatei(output, (GLenum)equations[0], (GLenum)equations[1]);
    gl->BlendFuncSeparatei(output, (GLenum)factors[0], (GLenum)factors[1], (GLenum)factors[2],
                           (GLenum)factors[3]);
}

host_raster host_raster_save(gpu *g) {
    const GladGLContext *gl = gpu_gl(g);
    host_raster host = {0};
    gpu_borrow(g);
    gl->GetIntegerv(GL_DRAW_FRAMEBUFFER_BINDING, &host.draw_framebuffer);
    gl->GetIntegerv(GL_READ_FRAMEBUFFER_BINDING, &host.read_framebuffer);
    gl->GetFloati_v(GL_VIEWPORT, 0, host.viewport);
    gl->GetIntegeri_v(GL_SCISSOR_BOX, 0, host.scissor);
    host.scissors = gl->IsEnabledi(GL_SCISSOR_TEST, 0);
    for (GLuint i = 0; i < PAINT_OUTPUTS; i++)
        host.blending[i] = save_blending(gl, i);
    for (GLuint i = 0; i < PAINT_DRAW_BUFFERS; i++)
        gl->GetBooleani_v(GL_COLOR_WRITEMASK, i, host.colour_masks[i]);
    gl->GetIntegerv(GL_CLIP_ORIGIN, &host.clip_origin);
    gl->GetIntegerv(GL_CLIP_DEPTH_MODE, &host.clip_depth);
    gl->GetIntegerv(GL_PROVOKING_VERTEX, &host.provoking_vertex);
    gl->GetIntegerv(GL_POLYGON_MODE, host.polygon_modes);
    for (int i = 0; i < PAINT_SWITCHES; i++)
        host.switches[i] = gl->IsEnabled(paint_switches[i]);
    host.legacy = legacy_raster_suspend(g);
    return host;
}

void host_raster_restore(gpu *g, const host_raster *host) {
    const GladGLContext *gl = gpu_gl(g);
    gl->BindFramebuffer(GL_DRAW_FRAMEBUFFER, (GLuint)host->draw_framebuffer);
    gl->BindFramebuffer(GL_READ_FRAMEBUFFER, (GLuint)host->read_framebuffer);
    gl->ViewportIndexedfv(0, host->viewport);
    gl->ScissorIndexedv(0, host->scissor);
    (host->scissors ? gl->Enablei : gl->Disablei)(GL_SCISSOR_TEST, 0);
    for (GLuint i = 0; i < PAINT_OUTPUTS; i++)
        restore_blending(gl, i, &host->blending[i]);
    for (GLuint i = 0; i < PAINT_DRAW_BUFFERS; i++) {
        const GLboolean *mask = host->colour_masks[i];
        gl->ColorMaski(i, mask[0], mask[1], mask[2], mask[3]);
    }
    gl->ClipControl((GLenum)host->clip_origin, (GLenum)host->clip_depth);
    gl->ProvokingVertex((GLenum)host->provoking_vertex);
    gl->PolygonMode(GL_FRONT_AND_BACK, (GLenum)host->polygon_modes[0]);
    if (gpu_get_limits(g)->is_legacy)
        gl->PolygonMode(GL_BACK, (GLenum)host->polygon_modes[1]);
    legacy_raster_restore(g, &host->legacy);
    for (int i = 0; i < PAINT_SWITCHES; i++)
        if (host->switches[i])
            gl->Enable(paint_switches[i]);
    gpu_give_back(g);
}
