// The two HDR targets of a frame, and the bloom and tone map that turn them into a picture.
//
// `scene` holds everything that lies under hostile bullets, and `hostile` holds those,
// premultiplied. Both feed the bloom, and `hostile` is laid over the bloomed scene. Row 0 of each
// is the top of the picture. A frame is:
//
//   post_resize, paint_begin
//   post_clear(SCENE), draws;  post_clear(HOSTILE), draws
//   post_present, paint_end
#pragma once

#include "render/paint.h"
#include "shared/post.h"

#include <ergo/draw.h>

typedef enum {
    POST_SCENE,
    POST_HOSTILE,
    POST_TARGETS,
} post_target;

typedef struct {
    gpu_resource *texture; // NULL until it is needed
    GLuint framebuffer;
} post_picture;

typedef struct {
    gpu *gpu;
    int width, height; // 0 until post_resize succeeds
    gpu_resource *targets[POST_TARGETS];
    GLuint framebuffers[POST_TARGETS];
    gpu_resource *levels[BLOOM_LEVELS]; // of the bloom, from half size down
    int level_count;
    post_picture picture, host_picture;   // for post_deliver
    GLuint host_texture;                  // a framebuffer for one
    post_picture art_level;               // its framebuffer has the scene too
    bool has_art;                         // in this frame's scene
    gpu_pass *art_gather, *art_composite; // for such a frame
    gpu_pass *gather, *down, *up, *composite, *deliver;
} post;

void post_create(post *p, gpu *g);
void post_create_art(post *p); // before post_open_art
void post_destroy(post *p);

// Does nothing at the present size. A failure is left for gpu_check.
void post_resize(post *p, int width, int height);

// Both bind the target with a full viewport and no scissor test.
void post_bind(post *p, post_target target);
void post_clear(post *p, post_target target);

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

// Blurs the targets. post_present calls it.
void post_bloom(post *p);

// Draws the pixels of `window` into the view's framebuffer and makes the rest black, then leaves it
// bound. `shade`, from 0 to 1, is how much bright things dim next to hostile bullets.
void post_present(post *p, const ergo_view *view, ivec4 window, float shade);

// With a render scale, `over_host`, or a viewport that is moved or flipped, post_present draws to
// the framebuffer that this returns, of the targets' size. post_deliver then enlarges that picture,
// or lays it over the host's.
GLuint post_prepare_delivery(post *p, const ergo_view *view);
void post_deliver(post *p, const ergo_view *view, ivec4 window);
