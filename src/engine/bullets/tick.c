// The passes of a tick, in order. Each runs only if something in the world can need it.
#include "bullets/bullets.h"

enum {
    MANY_DEATHS = 128 // in a tick, and so worth a pass
};

static bool uses(const simulation *s, uint feature) {
    return (s->state.uses & feature) != 0;
}

static bool holes_attract(const simulation *s) {
    return s->constants.hole_count && uses(s, USES_GRAVITY);
}

static bool has_regions(const simulation *s) {
    return s->constants.hostile_regions | s->constants.friendly_regions;
}

// Otherwise a bullet that ends with nothing near it needs only to be removed.
static bool hears_ends(const simulation *s) {
    return uses(s, USES_ENDS | USES_TEAMS);
}

static void for_counted(const simulation *s, gpu_pass *pass, uint row) {
    gpu_dispatch_indirect(pass, buffer(s, BUFFER_COUNTERS), row);
}

static void for_bullets(const simulation *s, gpu_pass *pass) {
    for_counted(s, pass, GPU_ROW(tick_counters, bullets));
}

static void aim_new_bullets(simulation *s) {
    simulation_state *state = &s->state;
    if (state->any_aimed) {
        GPU_GIVE(s->passes.aim, slot_range, seen_slots(s), state->used);
        gpu_dispatch_items(s->passes.aim, state->unseen);
    }
    state->any_aimed = state->any_aimed_shot = false;
    state->unseen = state->unseen_reaped = 0;
}

static gpu_pass *steering_pass(const simulation *s) {
    // A script that is born in this tick first moves in the next.
    bool only_mirrors = !uses(s, USES_RATES | USES_LASERS) && running_scripts(s) == 0;
    switch (s->state.uses & (USES_HOMING | USES_LIMITS | USES_BOUNCES)) {
    case 0: return s->passes.steer;
    case USES_HOMING: return s->passes.steer_homing;
    case USES_LIMITS: return s->passes.steer_limited;
    case USES_BOUNCES: return only_mirrors ? s->passes.steer_bouncing : s->passes.steer_rebounding;
    default: return s->passes.steer_fully;
    }
}

static void change_courses(simulation *s) {
    const simulation_passes *p = &s->passes;
    const tick_constants *constants = &s->constants;
    if (holes_attract(s))
        for_bullets(s, constants->hole_count <= 4   ? p->attract
                       : constants->hole_count <= 8 ? p->attract_to_8
                                                    : p->attract_to_16);
    if (holes_repel(s))
        for_bullets(s, p->repel);
    quarries_list(s);
    if (uses(s, USES_STEERING))
        for_bullets(s, steering_pass(s));
    if (uses(s, USES_PICKUPS))
        for_bullets(s, p->pickups);
    changes_guide_moves(s);
    if (uses(s, USES_PACE))
        for_bullets(s, p->release);
    walls_resume(&s->walls);
    if (has_regions(s)) {
        walls_foresee(&s->walls);
        for_bullets(s, p->near_regions);
        ordering_select(s->order);
        ordering_for_selected(s->order, p->regions);
        if (constants->regions_take)
            gpu_dispatch_indirect(p->regions_by_targets, s->order->selection, 1);
    }
}

static void sweep_friendly_lasers(const simulation *s, bool lists) {
    if (!uses(s, USES_FRIENDLY_LASERS) || s->constants.enemy_count == 0)
        return;
    GPU_GIVE(s->passes.friendly_lasers, laser_run, lists);
    for_counted(s, s->passes.friendly_lasers, GPU_ROW(tick_counters, lasers));
}

static void sense(const simulation *s) {
    if (s->step.desc.sensor_count == 0)
        return;
    ordering_for_words(s->order, s->passes.sense);
    if (uses(s, USES_LASERS))
        for_counted(s, s->passes.sense_lasers, GPU_ROW(tick_counters, lasers));
}

// A script that is born in this tick has a bullet that first moves in the next.
static wall_traffic traffic_of(const simulation *s) {
    return (wall_traffic){
        .was_foreseen = has_regions(s),
        .has_targets = s->constants.enemy_count > 0 || holes_attract(s),
        .has_capsules = styles_have_capsules(s),
        .has_lasers = uses(s, USES_LASERS),
        .hears_ends = hears_ends(s),
        .has_scripts = running_scripts(s) > 0 || uses(s, USES_GUISE),
    };
}

// Bullets that only ever end at walls leave nothing in `walling`, which then stays out of use.
static void send_walls(simulation *s) {
    walls_send(&s->walls);
    if (s->walls.acting) {
        wall_traffic traffic = s->walls.traffic = traffic_of(s);
        s->state.uses |= when(traffic.was_foreseen || traffic.has_capsules || traffic.has_lasers,
                              USES_FIELD(walling));
    }
    s->constants.walling_mask = when(uses(s, USES_FIELD(walling)), ~0u);
}

static void move(const simulation *s) {
    const simulation_passes *p = &s->passes;
    bool has_enemies = s->constants.enemy_count > 0;
    if (s->walls.acting)
        walls_move(&s->walls);
    else
        for_bullets(s, has_enemies ? p->move_shots : holes_attract(s) ? p->move_by_holes : p->move);
}

static void collide(const simulation *s) {
    const simulation_passes *p = &s->passes;
    if (uses(s, USES_TEAMS))
        for_bullets(s, p->near_teams);
    if (uses(s, USES_LASERS))
        for_counted(s, p->lasers, GPU_ROW(tick_counters, lasers));
    sweep_friendly_lasers(s, false);
    ordering_select(s->order);
    ordering_for_selected(s->order, uses(s, USES_COMBAT) ? p->contact_fighting : p->contact);
    if (s->constants.expiry_channel)
        gpu_dispatch_indirect(p->expire, s->order->selection, s->constants.expiry_channel);
}

static void list_events(const simulation *s) {
    const simulation_passes *p = &s->passes;
    ordering_for_fitting(s->order, uses(s, USES_COMBAT) ? p->hits_fighting : p->hits);
    if (uses(s, USES_ENDS) || s->constants.listed_grazes)
        ordering_for_selected(s->order, p->notices);
    sweep_friendly_lasers(s, true);
}

void simulation_tick(simulation *s) {
    if (s->state.emitter_count > 0 || running_scripts(s) > 0)
        slots_reap(s);
    spawn_flush(s);
    slots_compact_if_due(s);
    s->state.tick++;
    s->events = (ergo_events){.tick = s->state.tick};
    field_scroll(s);
    targets_send(s);
    send_walls(s);
    emitters_send(s);
    s->constants.expiry_channel = s->last_deaths >= MANY_DEATHS && !hears_ends(s);
    ledger_send_constants(s);
    ledger_send_counters(s);

    aim_new_bullets(s);
    if (uses(s, USES_PIERCING) && styles_have_capsules(s))
        gpu_dispatch_items(s->passes.note_axes,
                           (s->state.used - s->constants.thread_slots + 1) / 2);
    signals_alert_scripts(s);
    if (uses(s, USES_PACE))
        for_bullets(s, s->passes.hold);
    scripts_run(s);
    change_courses(s);
    move(s);
    collide(s);
    sense(s);
    census_take_if_due(s);
    ordering_tally_in(scripts_report_pass(s), s->constants.hit_capacity, 1);
    list_events(s);
    walls_count_hits(&s->walls);
    selections_ask(s);
    regions_advance(s);
}
