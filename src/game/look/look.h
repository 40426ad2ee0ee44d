// How each mode looks. A look is a constant table beside the mode's own, which draws scenery and
// enemies from the game's state and keeps nothing between frames: so a game that is rewound needs
// no more than drawing again. The ship, score pop-ups and the mark on a killer are the same in all.
#pragma once

#include "look/props.h"

typedef struct {
    float ship_size;   // from its middle to its nose
    float text_height; // of pop-ups
    float burst_scale; // multiplies the speed and size of explosions
    float disc_shade;  // the share of their light that the holes' particles give up

    void (*scenery)(painter *p); // everything but enemies; may be NULL

    // `with` has the enemy's colour, its glint when hit, and the layer and opacity to draw it in.
    void (*enemy)(painter *p, const enemy *e, vec position, ink with);
} look;

extern const look arena_look, danmaku_look, horizon_look;

const look *look_of(const plan *p);

// Of the field, against one 1,080 high. Lines, text and effects are sized by it.
float look_scale(const game *g);

// Queues everything of the game that the engine does not draw itself.
ergo_code look_paint(ergo_world *world, const game *g, float lag, bool show_hitbox);
