// An item is one of the engine's pickups, whose tag names its declaration. Until it is collected it
// costs the rules nothing.
#include "rules/cast/cast.h"

static const struct {
    float speed, speed_scatter, scatter_turns, scatter_a_root;
} toss = {3, 1, 0.06f, 5};

static item_kind item_of(game *g, int routine) {
    item_kind kind = {ERGO_STYLE_STAR, ERGO_COLOUR_YELLOW, 1, 0};
    cast_describe(g, &(script_call){.what = {ERGO_ROUTINE, routine}}, &kind);
    return kind;
}

void items_drop(game *g, named kind, int count, vec position) {
    if (kind.kind != ERGO_ROUTINE || count < 1)
        return;
    item_kind look = item_of(g, kind.index);
    float scatter = toss.scatter_a_root * sqrtf((float)count - 1);
    order_volley(g, &(ergo_volley){
                        .bullet = {.position = position,
                                   .angle_turns = 0.75f,
                                   .speed = toss.speed,
                                   .style = look.style,
                                   .colour = look.colour,
                                   .scale = look.scale,
                                   .tag = kind.index + 1,
                                   .pickup = true},
                        .shape = ERGO_FAN,
                        .count = count,
                        .scatter = {scatter, scatter},
                        .scatter_turns = toss.scatter_turns,
                        .scatter_speed = toss.speed_scatter,
                    });
}

void items_collect(game *g, const ergo_events *events) {
    for (int i = 0; i < events->end_count; i++) {
        const ergo_hit *taken = &events->ends[i].bullet;
        if (events->ends[i].cause != ERGO_END_COLLECTED)
            continue;
        int routine = taken->tag - 1;
        score_add(g, (int64_t)item_of(g, routine).points * g->score.multiplier);
        cast_visit(g, &(script_call){.what = {ERGO_ROUTINE, routine}}, EVENT_COLLECT,
                   g->player.position);
        sound_cue(g, CUE_COLLECT, g->player.position, 1);
    }
}
