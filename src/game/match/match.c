#include "match/private.h"

#include "errors/passing.h"
#include "look/styles.h"

enum {
    PARTICLE_CAPACITY = 600000
};

static ergo_code define_styles(const match *m, const mode_style *styles) {
    for (const mode_style *s = styles; s && s->style; s++) {
        ergo_style created = 0;
        TRY(s->style < ERGO_BUILT_IN_STYLES ? ergo_style_set(m->world, s->style, &s->desc)
                                            : ergo_style_create(m->world, &s->desc, &created));
    }
    return ERGO_OK;
}

static ergo_code prepare(match *m, ergo_error *error) {
    const plan *p = m->desc.folder->plan;
    const char *fault = game_setup_fault(p, &m->desc.setup);
    if (fault)
        return fail(error, ERGO_BAD_ARGUMENT, "%s", fault);
    const match_options *options = &m->desc.options;
    ergo_world_desc desc = p->world;
    desc.gl_loader = m->desc.gl_loader;
    desc.shader_cache = m->desc.shader_cache;
    desc.emitter_capacity = 2 * EMITTER_SLOTS; // the rest are for those with no slot
    desc.particle_capacity = desc.particle_capacity ? desc.particle_capacity : PARTICLE_CAPACITY;
    desc.grid_points = options->grid_points;
    desc.no_grid |= options->no_grid;
    desc.no_drawing = options->no_drawing;
    desc.time_passes = options->time_passes;
    m->world = ergo_world_create(&desc, error);
    if (!m->world)
        return error->code;
    m->look.world = m->world;
    m->look.art = options->no_drawing ? NULL : wardrobe_create(m->world, m->desc.folder, error);
    if (!m->look.art && !options->no_drawing)
        return error->code;
    m->software = ergo_world_info(m->world).software;
    TRY(from_world(m->world, define_styles(m, p->rules->styles), error));
    TRY(from_world(m->world, match_load_shows(m), error));
    TRY(from_world(m->world, ergo_book_load_effects(m->world, p->book, m->effects), error));
    TRY(styles_define(m->world, p, m->look.art, m->effects, error));
    TRY(match_load_patterns(m, error));
    return from_world(m->world, match_restart(m, &m->desc.setup), error);
}

match *match_create(const match_desc *desc, ergo_error *error) {
    match *m = allocate(sizeof *m, error);
    if (!m)
        return NULL;
    m->desc = *desc;
    if (prepare(m, error) == ERGO_OK)
        return m;
    match_destroy(m);
    return NULL;
}

void match_destroy(match *m) {
    if (!m)
        return;
    wardrobe_destroy(m->look.art);
    ergo_world_destroy(m->world);
    file_set_free(&m->files);
    free(m);
}

static ergo_code empty_outbox(match *m) {
    TRY(match_obey(m));
    return match_show_effects(m);
}

ergo_code match_restart(match *m, const game_setup *setup) {
    m->desc.setup = *setup;
    TRY(ergo_world_reset(m->world, setup->seed));
    memset(m->emitters, 0, sizeof m->emitters);
    memset(m->walls, 0, sizeof m->walls);
    memset(m->regions, 0, sizeof m->regions);
    m->bot = (bot){0};
    m->stepped = false;
    m->bullets = 0;
    game_start(&m->game, m->desc.folder->plan, &m->desc.setup);
    return empty_outbox(m);
}

static uint64_t slot_of(const match *m, ergo_region region) {
    for (int i = 0; i < REGION_SLOTS; i++)
        if (m->regions[i].id == region.id)
            return (uint64_t)i + 1;
    return 0;
}

static void report_ended_emitters(match *m) {
    const cast *c = &m->game.cast;
    for (int i = c->belonging_count - 1; i >= 0; i--) {
        const belonging *b = &c->belongings[i];
        if (b->kind == BELONGING_EMITTER &&
            !ergo_emitter_running(m->world, m->emitters[b->slot - 1]))
            game_emitter_ended(&m->game, (int)b->slot);
    }
}

static ergo_code play_tick(match *m, controls in, bool sensing) {
    game *g = &m->game;
    m->stepped = game_begin_tick(g, in);
    if (!m->stepped)
        return ERGO_OK;
    TRY(empty_outbox(m));
    TRY(match_dress_holes(m));
    ergo_step_desc step = game_step_desc(g);
    if (sensing && g->plan->rules->bot_sense) {
        g->plan->rules->bot_sense(&m->bot, g);
        step.sensors = m->bot.sensors;
        step.sensor_count = m->bot.sensor_count;
    }
    const ergo_events *heard = ergo_world_step(m->world, &step);
    if (!heard)
        return ergo_world_error(m->world)->code;
    ergo_events events = *heard;
    for (int i = 0; i < events.region_count; i++)
        events.regions[i].region.id = slot_of(m, events.regions[i].region);
    memcpy(m->bot.sensed, events.sensed, sizeof events.sensed);
    m->bullets = events.bullets;
    report_ended_emitters(m);
    game_end_tick(g, &events);
    TRY(match_show_boss(m));
    return empty_outbox(m);
}

ergo_code match_tick(match *m, controls in) {
    return play_tick(m, in, false);
}

ergo_code match_tick_bot(match *m, controls *chosen) {
    const rule_set *rules = m->game.plan->rules;
    bot *b = &m->bot;
    if (--b->held_ticks <= 0) {
        b->held =
            rules->bot_choose ? rules->bot_choose(b, &m->game) : (controls){.buttons = BUTTON_FIRE};
        b->held_ticks = m->game.plan->bot_reaction_ticks;
    }
    if (chosen)
        *chosen = b->held;
    return play_tick(m, b->held, true);
}

void match_restore(match *m, const match *copy) {
    match_options options = m->desc.options;
    *m = *copy;
    m->desc.options = options;
}

ergo_code match_hash(match *m, uint64_t *hash) {
    TRY(ergo_world_hash(m->world, hash));
    *hash ^= game_hash(&m->game);
    return ERGO_OK;
}

ergo_view match_view(const match *m, ergo_view view) {
    static const vec shake_turns_a_tick = {0.173f, 0.227f};
    const game *g = &m->game;
    if (!m->stepped)
        view.lag = 0;
    if (m->desc.options.no_shake || !m->stepped)
        return view;
    // Shakes are given in pixels of a field 1,080 high.
    float reach = g->shake * g->field_size.y / 1080;
    float time = (float)(g->tick % 1000) - view.lag;
    vec sway = {sine_of(time * shake_turns_a_tick.x), sine_of(time * shake_turns_a_tick.y)};
    view.pan = vec_step(view.pan, sway, reach);
    return view;
}

ergo_code match_draw(match *m, ergo_view view) {
    view = match_view(m, view);
    TRY(look_paint(&m->look, &m->game, view.lag, m->desc.options.show_hitbox));
    return ergo_world_draw(m->world, &view);
}

const char *match_phase_name(const match *m) {
    const boss *b = &m->game.boss;
    int file = b->pattern - FIRST_FOREIGN_PATTERN;
    int from_end = m->desc.setup.foreign_count - file;
    if (b->phase_name[0] || file < 0 || from_end <= 0)
        return b->phase_name;
    return m->files.items[m->files.count - from_end].name;
}
