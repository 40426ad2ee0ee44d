// The HDR targets of a frame, and the bloom and tone map that turn them into a picture.
//
// `scene` holds everything that lies under hostile bullets, and `hostile` holds those,
// premultiplied. Both feed the bloom, and `hostile` is laid over the bloomed scene. While it has
// only crisp bullets, a packed target of half the bytes stands in for it. Row 0 of each is the top
// of the picture. A frame is:
//
//   post_resize, paint_begin
//   post_clear(SCENE) or post_start, draws
//   if there is anything to draw there, post_clear(HOSTILE or PACKED_HOSTILE), draws
//   post_present, paint_end
//
// post_present picks a shader that reads only what the frame has used.
#pragma once

#include "render/bloom.h"

#include <ergo/draw.h>

typedef enum {
    POST_SCENE,
    POST_HOSTILE,
    POST_PACKED_HOSTILE,
    POST_TARGETS,
} post_target;

// What a composite uses besides the scene.
enum {
    POST_WITH_HOSTILE = 1,
    POST_WITH_GLOW = 2,
    POST_WITH_ART = 4,
    POST_WITH_PALETTE = 8,
    POST_WITH_ALL = 15,
};

typedef struct {
    gpu_resource *texture; // NULL until it is needed
    GLuint framebuffer;
} post_picture;

typedef struct {
    gpu *gpu;
    int width, height; // 0 until post_resize succeeds
    gpu_resource *targets[POST_TARGETS];
    GLuint framebuffers[POST_TARGETS];
    bloom bloom;
    post_picture picture, host_picture; // for post_deliver
    GLuint host_texture;                // a framebuffer for one
    post_picture art_level;             // its framebuffer has the scene too
    post_target hostile;                // the one that was cleared last
    bool has_hostile, has_art;          // in this frame
    bool is_sparse;                     // its scene is clear but for the lit squares
    gpu_pass *composites[POST_WITH_ALL + 1], *deliver;
    gpu_pass *unlit_composite; // of the glow and the hostile target alone
} post;

void post_create(post *p, gpu *g);
void post_create_art(post *p); // before post_open_art
void post_destroy(post *p);

// Does nothing at the present size. A failure is left for gpu_check.
void post_resize(post *p, int width, int height);

// Gives a picture a texture of this size, unless it has one.
void post_fit(gpu *g, post_picture *picture, gpu_id id, int width, int height);

// Both bind the target with a full viewport and no scissor test. Clearing the scene starts a frame.
void post_bind(post *p, post_target target);
void post_clear(post *p, post_target target);

// Starts a frame in place of that, if only the lit squares will be read and they are wiped.
void post_start(post *p);

// The same for the host's framebuffer and viewport.
void post_bind_view(const post *p, const ergo_view *view);

// Returns a framebuffer that draws into a texture of the host's, until it is given another or 0.
GLuint post_attach(const post *p, GLuint texture);

// Own art goes into the scene between these, and also writes how bright it is to a second output.
// The tone map and the bloom then leave that much light as it is.
void post_open_art(post *p);
void post_close_art(post *p);

// For a pass that changes the scene, and so cannot read it. The copy is in the hostile target,
// which is idle until later in the frame.
gpu_resource *post_copy_scene(post *p, ivec4 pixels);
