// Reading the bullets back.
#include "bullets/bullets.h"

#include "descriptors/units.h"

static ergo_bullet_state state_of(uvec4 motion, uvec4 life, uvec4 label, uvec4 course, uint now) {
    return (ergo_bullet_state){
        .id = wide_bits(bullet_id(label)),
        .x = value_of((int)motion.x, POSITION_BITS),
        .y = value_of((int)motion.y, POSITION_BITS),
        .velocity = vector_of(bullet_move(motion), POSITION_BITS),
        .angle_turns = (float)(course.x >> 8) * 0x1p-24f,
        .speed = (float)value_of((int)course.y, SPEED_BITS),
        .style = (ergo_style)bullet_style(life.x),
        .colour = (ergo_colour)bullet_colour(life.x),
        .side = has(life.x, BULLET_FRIENDLY) ? ERGO_FRIENDLY : ERGO_HOSTILE,
        .tag = (int)(label.w & 0xFFFF),
        .delayed = !bullet_visible(life, now),
        .scripted = has(life.x, BULLET_SCRIPTED),
        .laser = has(life.x, BULLET_LASER),
    };
}

int inspect_bullets(simulation *s, ergo_bullet_state *bullets, int capacity) {
    int count = 0;
    uint end = seen_slots(s);
    row_chunk *rows = s->chunks;
    for (uint first = s->constants.thread_slots; first < end && count < capacity;
         first += CHUNK_SLOTS) {
        uint slots = uint_min(CHUNK_SLOTS, end - first);
        for (int row = 0; row <= ROW_COURSE; row++)
            gpu_download(s->buffers.rows[row], first * sizeof(uvec4), slots * sizeof(uvec4),
                         rows[row]);
        for (uint i = 0; i < slots && count < capacity; i++)
            if (has(rows[ROW_STATE][i].x, BULLET_ALIVE))
                bullets[count++] = state_of(rows[ROW_MOTION][i], rows[ROW_STATE][i],
                                            rows[ROW_LABEL][i], rows[ROW_COURSE][i], s->state.tick);
    }
    return count;
}
