// Choosing bullets by a filter, and then changing them or reporting them (shared/selection.h).
#include "bullets/bullets.h"

#include "errors/fail.h"

_Static_assert(MOST_QUERIES == ERGO_MAX_QUERIES, "the header and the shaders agree");

void selections_check(simulation *s, checker *check, const ergo_selection *selection) {
    const unsigned kinds = ERGO_ACCEPT_HOSTILE | ERGO_ACCEPT_FRIENDLY | ERGO_ACCEPT_PICKUPS;
    check_that(check, !(selection->accept & ~kinds), "accept names something other than bullets");
    CHECK_RANGE(check, selection->tag, ERGO_NO_TAG, ERGO_MAX_TAG);
    CHECK_RANGE(check, selection->style, 0, s->style_count - 1);
    CHECK_RANGE(check, selection->ids.count, 0, INT_MAX);
    CHECK_POSITION(check, selection->position);
    check_shape(check, selection->radius, selection->half_size);
    if (check->code == ERGO_OK && selection->emitter.id && !emitters_family(s, selection->emitter))
        check->code = fail(check->error, ERGO_STALE_HANDLE,
                           "%s: the emitter is not one of this world's latest %d", check->subject,
                           REMEMBERED_EMITTERS);
}

static bullet_filter filter_of(const simulation *s, const ergo_selection *selection) {
    unsigned accept =
        selection->accept ? selection->accept : ERGO_ACCEPT_HOSTILE | ERGO_ACCEPT_FRIENDLY;
    target_record area = target_of(selection->position, selection->radius, selection->half_size);
    bool has_area = area.radius || area.half_size.x || area.half_size.y;
    return (bullet_filter){
        .first_id = wide_from_bits(selection->ids.first),
        .id_count =
            wide_from_bits(selection->ids.first ? (uint64_t)selection->ids.count : UINT64_MAX),
        .centre = area.to,
        .half_size = area.half_size,
        .radius = area.radius,
        .flags = when(accept & ERGO_ACCEPT_HOSTILE, CHOOSES_HOSTILE) |
                 when(accept & ERGO_ACCEPT_FRIENDLY, CHOOSES_FRIENDLY) |
                 when(accept & ERGO_ACCEPT_PICKUPS, CHOOSES_PICKUPS) |
                 when(has_area, selection->outside ? CHOOSES_OUTSIDE : CHOOSES_INSIDE),
        .tag = selection->tag ? (uint)int_max(selection->tag, 0) : NO_INDEX,
        .style = (uint)selection->style,
        .family = selection->emitter.id ? emitters_family(s, selection->emitter) : 0,
    };
}

// Each reads only the rows that it needs.
static gpu_pass *choosing_pass(const simulation *s, const ergo_selection *selection,
                               const bullet_filter *filter) {
    bool by_area = has(filter->flags, CHOOSES_INSIDE | CHOOSES_OUTSIDE);
    bool by_label = selection->tag || selection->ids.first;
    if (filter->family || s->state.uses & USES_PICKUPS ||
        (by_area && (by_label || selection->outside)))
        return s->passes.choose;
    return by_area ? s->passes.choose_by_area : s->passes.choose_by_label;
}

// Returns whether it has left the sides, the style and the dead to a caller that `can_filter`.
static bool choose(simulation *s, const ergo_selection *selection, bool can_filter) {
    bullet_filter filter = filter_of(s, selection);
    gpu_pass *pass = choosing_pass(s, selection, &filter);
    bool by_place =
        can_filter && pass == s->passes.choose_by_area && !has(s->state.uses, USES_LASERS);
    gpu_upload(buffer(s, BUFFER_CHOSEN_BY), 0, sizeof filter, &filter);
    ordering_for_words(s->order, by_place ? s->passes.choose_by_place : pass);
    if (has(filter.flags, CHOOSES_INSIDE | CHOOSES_OUTSIDE) && s->state.uses & USES_LASERS)
        gpu_dispatch_indirect(s->passes.choose_lasers, buffer(s, BUFFER_COUNTERS),
                              GPU_ROW(tick_counters, lasers));
    ordering_select(s->order);
    return by_place;
}

static bullet_change change_of(const simulation *s, const ergo_change_desc *desc) {
    bool turns = desc->aim || desc->turn_turns != 0 || desc->speed_factor != 0;
    bool pierces = desc->combat && (desc->combat->pierce || desc->combat->rehit_ticks);
    uint slowest = desc->freeze ? 0 : 1;
    return (bullet_change){
        .rules = desc->combat ? combat_of(desc->combat) : (bullet_combat){0},
        .aim = fixed_point(desc->aim_at),
        .turn = fixed_angle((double)desc->turn_turns),
        .speed_factor =
            (int)fixed_from(desc->speed_factor != 0 ? (double)desc->speed_factor : 1, FACTOR_BITS),
        .flags = when(desc->cancel, CHANGE_CANCELS) | when(desc->to_pickups, CHANGE_TO_PICKUPS) |
                 when(desc->aim, CHANGE_AIMS) | when(turns, CHANGE_COURSE) |
                 when(desc->freeze || desc->time_scale != 0, CHANGE_PACE) |
                 when(desc->switch_side, CHANGE_SIDE) | when(desc->combat, CHANGE_COMBAT),
        .flag_mask = when(desc->style, BULLET_STYLE_MASK) | when(desc->colour, BULLET_COLOUR_MASK) |
                     when(desc->combat, BULLET_PIERCING),
        .set_flags = (uint)desc->style | (uint)desc->colour << BULLET_COLOUR_SHIFT |
                     when(pierces, BULLET_PIERCING),
        .label_mask =
            when(desc->tag, ERGO_MAX_TAG) | when(desc->damage, (uint)ERGO_MAX_DAMAGE << 16),
        .set_label = (uint)int_max(desc->tag, 0) | (uint)desc->damage << 16,
        .pace = uint_max((uint)fixed_from((double)desc->time_scale, FACTOR_BITS), slowest),
        .last_paced_tick = desc->for_ticks ? s->state.tick + (uint)desc->for_ticks : NEVER,
    };
}

static uint uses_after(const ergo_change_desc *desc) {
    return (desc->combat ? combat_uses(desc->combat) | USES_FIELD(combat) : 0) |
           when(desc->to_pickups, USES_FIELD(combat) | USES_PICKUPS | USES_ENDS) |
           when(desc->freeze || desc->time_scale != 0, USES_PACE | USES_STEERING) |
           when(desc->switch_side, USES_SHOTS);
}

static gpu_pass *redirecting_pass(const simulation *s, const ergo_change_desc *desc) {
    bool is_plain =
        !desc->aim && !has(s->state.uses, USES_PACE | USES_LASERS) && running_scripts(s) == 0;
    return is_plain ? s->passes.redirect_plain : s->passes.redirect;
}

// The ledger must know how many records that took before the next spawn or step.
static void hand_over(simulation *s, int index) {
    const emitter *adopter = &s->emitters[index];
    const loaded_pattern *pattern = &s->patterns[adopter->pattern];
    ordering_for_selected(s->order, s->passes.count_adopted);
    ordering_tally(s->order, UINT32_MAX, 1);
    adoption given = {s->emitter_orders[index].origin, adopter->position,
                      pattern->address + pattern->adopted.address, pattern->adopted.walling};
    gpu_upload(buffer(s, BUFFER_ADOPTER), 0, sizeof given, &given);
    ordering_for_selected(s->order, s->passes.adopt_chosen);
    report_take_adopted(s);
}

ergo_code selections_change(simulation *s, const ergo_selection *selection,
                            const ergo_change_desc *desc, ergo_error *error) {
    bullet_change change = change_of(s, desc);
    TRY(ledger_provide(s, uses_after(desc), error));
    if ((desc->style || desc->switch_side || desc->combat) && has(s->provided, USES_PIERCING))
        gpu_want(s->gpu, BUFFER_FORMER_GUISES);
    TRY(gpu_check(s->gpu, error));
    s->state.uses |= uses_after(desc);
    if (desc->style)
        styles_note_use(s, desc->style);
    s->state.any_aimed_shot |= s->state.any_aimed && desc->switch_side;
    s->state.has_cancelled |= desc->cancel || desc->to_pickups;
    if (desc->to_pickups || desc->hand_to.id)
        scripts_forget_agenda(s);

    gpu_borrow(s->gpu);
    spawn_flush(s);
    ledger_send_constants(s);
    ledger_send_counters(s);
    bool relabels = change.flags & ~(CHANGE_AIMS | CHANGE_COURSE | CHANGE_PACE) ||
                    change.flag_mask || change.label_mask;
    bool redirects = has(change.flags, CHANGE_COURSE | CHANGE_PACE);
    // A first pass could change what the filter of a second sees.
    bool is_one_pass = relabels != redirects && !desc->to_pickups && !desc->hand_to.id;
    change.flags |= when(choose(s, selection, is_one_pass), CHANGE_FILTERS);
    change.first_unseen = seen_slots(s);
    gpu_upload(buffer(s, BUFFER_CHANGE), 0, sizeof change, &change);
    if (relabels)
        ordering_for_selected(s->order, s->passes.relabel);
    if (desc->to_pickups)
        ordering_for_selected(s->order, s->passes.to_pickups);
    if (redirects)
        ordering_for_selected(s->order, redirecting_pass(s, desc));
    if (desc->hand_to.id)
        hand_over(s, emitters_find(s, desc->hand_to));
    gpu_give_back(s->gpu);
    return ERGO_OK;
}

void selections_ask(simulation *s) {
    uint first = 0;
    for (int i = 0; i < s->step.desc.query_count; i++) {
        uint room = (uint)s->step.queries[i].list_capacity;
        choose(s, &s->step.queries[i].selection, false);
        GPU_GIVE(s->passes.answer, query_place, (uint)i, first, room);
        gpu_dispatch_items(s->passes.answer, uint_max(room, 1));
        first += room;
    }
}
