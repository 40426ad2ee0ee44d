// Draws a frame from the declared buffers. It knows their layouts (shaders/shared/) and no
// simulation module. A frame is layers, drawn back to front into two targets of linear light, which
// render/post.h turns into the picture; the ship and the HUD go straight on top of that.
#pragma once

#include "descriptors/check.h"
#include "gpu/ordering.h"
#include "render/canvas.h"
#include "render/cloud_layer.h"
#include "render/scene.h"
#include "shared/grid.h"

#include <ergo/draw.h>

typedef struct renderer renderer;

// `grid` is NULL in a world that has none.
renderer *renderer_create(gpu *g, const ordering *order, const ergo_world_desc *desc,
                          const grid_constants *grid);

// Frees what the GL layer does not own. Accepts NULL.
void renderer_destroy(renderer *r);

// Readies the passes that draw from the atlas, which a world without own art never compiles, and
// puts a sheet there unless it is NULL.
ergo_code renderer_want_art(renderer *r, sprite_sheet *s, ergo_error *error);

// Checks that the style's sheet and cells exist, and readies what it needs.
void renderer_check_style(renderer *r, checker *check, const ergo_style_desc *desc);
void renderer_set_style(renderer *r, ergo_style style, const ergo_style_desc *desc);

// Before a sheet's picture goes. Its styles must then be set again.
void renderer_forget_sheet(renderer *r, const sprite_sheet *s);

// Compiles what particles with these NEEDS_ bits are drawn with.
void renderer_provide_particles(renderer *r, uint needs);

// Runs every pass once, other modules' too, so that none is compiled at its first real use.
void renderer_warm(renderer *r);

// The same as renderer_want_art, for a loaded font's text.
ergo_code renderer_want_glyphs(renderer *r, ergo_error *error);

font_set *renderer_fonts(renderer *r);
sheet_set *renderer_sheets(renderer *r);
canvas *renderer_canvas(renderer *r);
cloud_layer *renderer_clouds(renderer *r);

// Takes a checked view, and empties the canvas. A failure is left for gpu_check.
unsigned renderer_attach(renderer *r, unsigned texture); // as post_attach
void renderer_draw(renderer *r, const ergo_view *view, const frame_scene *scene);

// Waits.
ergo_frame_stats renderer_stats(renderer *r);
