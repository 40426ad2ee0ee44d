// From the targets of render/post.h to the host's framebuffer.
#pragma once

#include "render/post.h"

// Draws the pixels of `window` into the view's framebuffer and makes the rest black, then leaves it
// bound. `shade`, from 0 to 1, is how much bright things dim next to hostile bullets.
void post_present(post *p, const ergo_view *view, ivec4 window, float shade);

// Runs each of its shaders, so that none is compiled at its first real use.
void post_warm(post *p, const ergo_view *view, ivec4 window);

// With a render scale or `over_host`, post_present draws to the framebuffer that this returns, of
// the targets' size. post_deliver then enlarges that picture, or lays it over the host's.
GLuint post_prepare_delivery(post *p, const ergo_view *view);
void post_deliver(post *p, const ergo_view *view, ivec4 window);

// Keeps draws to the pixels of the bound view that show `window`.
void post_keep_within(const post *p, const ergo_view *view, ivec4 window);
