// Carries out the rules' commands. An emitter or a region may have ended by itself, so a command to
// one that is no longer running does nothing.
#include "match/private.h"

#include "errors/passing.h"
#include "rules/cast/cast.h"

// With no room for it, it is left out, as a bullet is.
static ergo_code start_emitter(match *m, const emitter_order *order, ergo_emitter *handle) {
    ergo_emitter_desc desc = {
        .pattern = m->patterns[(unsigned)order->pattern % LENGTH_OF(m->patterns)],
        .position = order->position,
        .rank = (double)order->rank,
        .parameters = order->parameters,
        .parameter_count = order->parameter_count,
        .style = order->style,
        .colour = order->colour,
        .tag = order->tag,
        .side = order->side,
        .loop = order->loop,
        .loop_pause_ticks = order->loop_pause_ticks,
        .combat = order->combat,
    };
    *handle = (ergo_emitter){0};
    ergo_code code = ergo_emitter_start(m->world, &desc, handle);
    const ergo_part *own = ergo_book_part(m->game.plan->book, ERGO_PATTERN, order->pattern - 1);
    if (code == ERGO_BAD_ARGUMENT && own) { // such as a ship's curved laser
        fault_keep(&m->game.fault, own->file, own->line, ergo_world_error(m->world)->message);
        return ERGO_OK;
    }
    return code == ERGO_FULL ? ERGO_OK : code;
}

static ergo_code command_emitter(match *m, const command *c) {
    ergo_emitter unattended = {0};
    ergo_emitter *handle = c->slot ? &m->emitters[c->slot - 1] : &unattended;
    if (c->kind == COMMAND_EMITTER_START)
        return start_emitter(m, &c->emitter, handle);
    if (!ergo_emitter_running(m->world, *handle))
        return ERGO_OK;
    if (c->kind == COMMAND_EMITTER_MOVE)
        return ergo_emitter_move(m->world, *handle, c->position);
    if (c->kind == COMMAND_EMITTER_PAUSE)
        return ergo_emitter_pause(m->world, *handle, c->paused);
    return ergo_emitter_stop(m->world, *handle);
}

static ergo_code command_region(match *m, const command *c) {
    ergo_region *handle = &m->regions[c->slot - 1];
    if (c->kind == COMMAND_REGION_START)
        return ergo_region_start(m->world, &c->region, handle);
    if (!ergo_region_running(m->world, *handle))
        return ERGO_OK;
    if (c->kind == COMMAND_REGION_MOVE)
        return ergo_region_move(m->world, *handle, c->position);
    return ergo_region_stop(m->world, *handle);
}

// A pattern need not know every signal of its owner.
static ergo_code send_signal(match *m, const command *c) {
    const char *name = ergo_book_signal(m->game.plan->book, c->signal);
    if (c->slot == 0)
        return ergo_signal(m->world, name);
    ergo_emitter_signal(m->world, m->emitters[c->slot - 1], name);
    return ERGO_OK;
}

static ergo_code command_wall(match *m, const command *c) {
    ergo_wall *handle = &m->walls[c->slot - 1];
    if (!ergo_wall_exists(m->world, *handle))
        return c->kind == COMMAND_WALL_SET ? ergo_wall_create(m->world, &c->wall, handle) : ERGO_OK;
    return c->kind == COMMAND_WALL_SET ? ergo_wall_set(m->world, *handle, &c->wall)
                                       : ergo_wall_destroy(m->world, *handle);
}

static ergo_code obey(match *m, const command *c) {
    switch (c->kind) {
    case COMMAND_VOLLEY: return ergo_fire(m->world, &c->volley);
    case COMMAND_EMITTER_START:
    case COMMAND_EMITTER_MOVE:
    case COMMAND_EMITTER_PAUSE:
    case COMMAND_EMITTER_STOP: return command_emitter(m, c);
    case COMMAND_REGION_START:
    case COMMAND_REGION_MOVE:
    case COMMAND_REGION_STOP: return command_region(m, c);
    case COMMAND_CANCEL_SIDE: return ergo_cancel_side(m->world, c->side);
    case COMMAND_SIGNAL: return send_signal(m, c);
    case COMMAND_BULLETS: return ergo_change(m->world, &c->bullets.selection, &c->bullets.change);
    case COMMAND_WALL_SET:
    case COMMAND_WALL_STOP: return command_wall(m, c);
    }
    return ERGO_OK;
}

ergo_code match_obey(match *m) {
    outbox *out = &m->game.out;
    int count = out->command_count;
    out->command_count = 0;
    for (int i = 0; i < count; i++)
        TRY(obey(m, &out->commands[i]));
    return ERGO_OK;
}
