// Reading the bullets back.
#include "bullets/bullets.h"

#include "descriptors/units.h"

ergo_bullet_state inspect_state_of(const bullet_sighting *seen, uint now) {
    uint flags = seen->life.flags;
    return (ergo_bullet_state){
        .id = wide_bits(bullet_id(seen->name)),
        .x = value_of(seen->path.position.x, POSITION_BITS),
        .y = value_of(seen->path.position.y, POSITION_BITS),
        .velocity = vector_of(seen->path.move, POSITION_BITS),
        .angle_turns = (float)(seen->heading.angle >> 8) * 0x1p-24f,
        .speed = (float)value_of(seen->heading.speed, SPEED_BITS),
        .style = (ergo_style)bullet_style(flags),
        .colour = (ergo_colour)bullet_colour(flags),
        .side = has(flags, BULLET_FRIENDLY) ? ERGO_FRIENDLY : ERGO_HOSTILE,
        .tag = (int)tag_of(seen->name.tag_and_damage),
        .delayed = !bullet_visible(seen->life, now),
        .scripted = has(flags, BULLET_SCRIPTED),
        .laser = has(flags, BULLET_LASER),
        .scale = (float)guise_scale(seen->guise) / GUISE_ONE,
        .opacity = (float)guise_opacity(seen->guise) / GUISE_ONE,
    };
}

static void download(simulation *s, gpu_id id, uint first, uint slots, void *rows) {
    size_t each = gpu_declarations[id].element_bytes;
    gpu_download(buffer(s, id), first * each, slots * each, rows);
}

int inspect_bullets(simulation *s, ergo_bullet_state *bullets, int capacity) {
    int count = 0;
    uint end = seen_slots(s);
    bullet_chunk *chunk = s->chunk;
    bool has_guises = s->state.uses & USES_GUISE;
    for (uint first = s->constants.thread_slots; first < end && count < capacity;
         first += CHUNK_SLOTS) {
        uint slots = uint_min(CHUNK_SLOTS, end - first);
        download(s, BUFFER_MOTION, first, slots, chunk->motion);
        download(s, BUFFER_STATE, first, slots, chunk->state);
        download(s, BUFFER_LABEL, first, slots, chunk->label);
        download(s, BUFFER_COURSE, first, slots, chunk->course);
        if (has_guises)
            download(s, BUFFER_GUISE, first, slots, chunk->guise);
        for (uint i = 0; i < slots && count < capacity; i++)
            if (has(chunk->state[i].flags, BULLET_ALIVE))
                bullets[count++] = inspect_state_of(
                    &(bullet_sighting){chunk->motion[i], chunk->state[i], chunk->label[i],
                                       chunk->course[i], has_guises ? chunk->guise[i] : no_guise()},
                    s->state.tick);
    }
    return count;
}
