#include "rules/parts/parts.h"

enum {
    UNTIL_STOPPED = -1,
    // Those with no slot leave this much room, since a lost start or stop would put the slots out
    // of step.
    RESERVED_COMMANDS = 3 * (EMITTER_SLOTS + REGION_SLOTS + WALL_SLOTS),
};

static void send(game *g, const command *c) {
    int room = MAX_COMMANDS - (c->slot == 0 ? RESERVED_COMMANDS : 0);
    if (g->out.command_count < room)
        g->out.commands[g->out.command_count++] = *c;
    else
        g->out.commands_dropped++;
}

static void send_to_slot(game *g, const command *c) {
    if (c->slot)
        send(g, c);
}

void order_volley(game *g, const ergo_volley *volley) {
    send(g, &(command){COMMAND_VOLLEY, .volley = *volley});
}

void order_bullet(game *g, const ergo_bullet *bullet) {
    order_volley(g, &(ergo_volley){.bullet = *bullet, .count = 1});
}

void order_cancel_side(game *g, ergo_side side) {
    send(g, &(command){COMMAND_CANCEL_SIDE, .side = side});
}

void order_bullets(game *g, const bullets_order *order) {
    send(g, &(command){COMMAND_BULLETS, .bullets = *order});
}

void order_signal(game *g, int emitter, int signal) {
    send(g, &(command){COMMAND_SIGNAL, emitter, .signal = signal});
}

void order_wall(game *g, int slot, const ergo_wall_desc *shape) {
    send(g, shape ? &(command){COMMAND_WALL_SET, slot, .wall = *shape}
                  : &(command){COMMAND_WALL_STOP, .slot = slot});
}

static int take_slot(int *slots, int count, int value) {
    for (int i = 0; i < count; i++)
        if (!slots[i]) {
            slots[i] = value;
            return i + 1;
        }
    return 0;
}

static void free_slot(game *g, command_kind kind, int *slots, int *slot) {
    send_to_slot(g, &(command){kind, .slot = *slot});
    if (*slot)
        slots[*slot - 1] = 0;
    *slot = 0;
}

int emitter_start(game *g, const emitter_order *order) {
    int slot = take_slot(g->emitter_in_use, EMITTER_SLOTS, true);
    send_to_slot(g, &(command){COMMAND_EMITTER_START, slot, .emitter = *order});
    return slot;
}

void emitter_release(game *g, const emitter_order *order) {
    send(g, &(command){COMMAND_EMITTER_START, .emitter = *order});
}

void emitter_move(game *g, int slot, vec position) {
    send_to_slot(g, &(command){COMMAND_EMITTER_MOVE, slot, .position = position});
}

void emitter_pause(game *g, int slot, bool paused) {
    send_to_slot(g, &(command){COMMAND_EMITTER_PAUSE, slot, .paused = paused});
}

void emitter_stop(game *g, int *slot) {
    free_slot(g, COMMAND_EMITTER_STOP, g->emitter_in_use, slot);
}

int region_start(game *g, const ergo_region_desc *desc) {
    int ticks = desc->duration_ticks ? desc->duration_ticks : UNTIL_STOPPED;
    int slot = take_slot(g->region_ticks, REGION_SLOTS, ticks);
    send_to_slot(g, &(command){COMMAND_REGION_START, slot, .region = *desc});
    return slot;
}

void region_move(game *g, int slot, vec position) {
    send_to_slot(g, &(command){COMMAND_REGION_MOVE, slot, .position = position});
}

void region_stop(game *g, int *slot) {
    free_slot(g, COMMAND_REGION_STOP, g->region_ticks, slot);
}

void region_stop_timed(game *g) {
    for (int i = 0; i < REGION_SLOTS; i++)
        if (g->region_ticks[i] > 0)
            region_stop(g, &(int){i + 1});
}

void regions_react(game *g, const ergo_events *events) {
    for (int i = 0; i < REGION_SLOTS; i++) {
        g->region_ticks[i] -= g->region_ticks[i] > 0;
        g->region_bullets[i] = 0;
    }
    for (int i = 0; i < events->region_count; i++) {
        const ergo_region_totals *totals = &events->regions[i];
        if (totals->region.id >= 1 && totals->region.id <= REGION_SLOTS)
            g->region_bullets[totals->region.id - 1] = totals->bullets;
        if (totals->effect != ERGO_SCORE)
            continue;
        score_add(g, (int64_t)totals->bullets * g->score_rules.bullet_points);
        sound_cue(g, CUE_COLLECT, g->player.position, totals->bullets);
    }
}
