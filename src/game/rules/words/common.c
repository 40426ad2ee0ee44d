#include "rules/words/chapters.h"

static vec point_or(const ergo_value *v, vec otherwise) {
    return v ? (vec){(float)v->x, (float)v->y} : otherwise;
}

vec place_of(const performer *who, const ergo_order *order) {
    vec place = vec_add(point_or(given(order, "at"), *who->position),
                        point_or(given(order, "offset"), (vec){0, 0}));
    return vec_within_reach(place);
}

void describe(performer *who, const ergo_order *order) {
    if (who->subject)
        fill(who->subject, who->book, order);
}

void draft_fail(plan_draft *draft, const char *file, int line, const char *why) {
    fault_keep(&draft->fault, file, line, why);
}

bool can_own(performer *who, const ergo_order *order) {
    if (!script_is_kept(who))
        cast_fail(who->g, order, "an item cannot own this; let it spawn a prop that does");
    return script_is_kept(who);
}

void own(performer *who, const ergo_order *order, belonging_kind kind, uint32_t slot) {
    belonging_add(who, &(belonging){kind, .slot = slot, .position = place_of(who, order),
                                    .fixed = given(order, "at") != NULL});
}
