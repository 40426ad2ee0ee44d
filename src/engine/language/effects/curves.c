// Curves over a life: stops with arrows between them.
#include "language/effects/composer.h"

#include <math.h>
#include <string.h>

static bool is_easing(const syntax *s) {
    return s->kind == SYNTAX_CALL && s->name->meaning && s->name->meaning->built_in &&
           (strncmp(s->name->text, "in_", 3) == 0 || strncmp(s->name->text, "out_", 4) == 0 ||
            symbol_is(s->name, "linear"));
}

// It is sampled from the library's own function, once for a file.
static const easing *easing_of(composer *c, const syntax *call) {
    for (const easing *known = c->easings; known; known = known->next)
        if (known->name == call->name)
            return known;
    easing *made = TAKE(c->lowering.reading, easing);
    *made = (easing){call->name, .next = c->easings};
    syntax argument = {SYNTAX_NUMBER, .place = call->place}, sample = *call;
    sample.items = &argument;
    for (int i = 0; i <= EASING_STEPS && !c->lowering.reading->stopped; i++) {
        argument.number = (double)i / EASING_STEPS;
        made->values[i] = constant_of(c, &sample).x->number;
    }
    return c->easings = made;
}

static curve_stop stop_of(composer *c, const syntax *s) {
    curve_stop stop = {s, .at = -1};
    const syntax *parts[2];
    if (is_call_of(s, "at") && arguments_of(c, s, 2, 2, "at(share of the life, value)", parts)) {
        stop.at = number_within(c, parts[0], (limits){"a share of the life", 0, 1});
        stop.value = parts[1];
    }
    if (is_easing(stop.value) &&
        arguments_of(c, stop.value, 1, 1, "one value in an easing, as in out_quad(0)", parts)) {
        stop.eased = easing_of(c, stop.value);
        stop.value = parts[0];
    }
    return stop;
}

// Stops with no place of their own are spread evenly between those that have one.
static void place_stops(composer *c, curve *made) {
    curve_stop *stops = made->stops;
    stops[0].at = fmax(stops[0].at, 0);
    for (int last = 0, i = 1; i < made->count; i++) {
        if (stops[i].at < 0 && i < made->count - 1)
            continue;
        stops[i].at = stops[i].at < 0 ? 1 : stops[i].at;
        if (stops[i].at < stops[last].at)
            FAULT(c, stops[i].value, "this stop comes earlier in the life than the one before it");
        for (int between = last + 1; between < i; between++)
            stops[between].at =
                stops[last].at + (stops[i].at - stops[last].at) * (between - last) / (i - last);
        last = i;
    }
}

curve curve_of(composer *c, const syntax *s) {
    if (s->kind != SYNTAX_CURVE)
        return (curve){{{s, 0, NULL}}, 1};
    curve made = {.count = 0};
    EACH (item, s->items) {
        if (made.count == MOST_STOPS) {
            FAULT(c, item, "a curve can have %d stops", MOST_STOPS);
            break;
        }
        made.stops[made.count++] = stop_of(c, item);
    }
    place_stops(c, &made);
    return made;
}

double curve_share(const curve *along, uint sample, int *stop) {
    double at = (double)sample / (STAGES - 1);
    for (*stop = 0; *stop < along->count - 1 && along->stops[*stop].at < at;)
        ++*stop;
    const curve_stop *to = &along->stops[*stop];
    if (*stop == 0 || at >= to->at)
        return 1;
    double share = (at - to[-1].at) / (to->at - to[-1].at);
    if (!to->eased)
        return share;
    int step = (int)fmin(share * EASING_STEPS, EASING_STEPS - 1);
    const double *values = &to->eased->values[step];
    return values[0] + (values[1] - values[0]) * (share * EASING_STEPS - step);
}

number_curve level_curve(float number) {
    number_curve level = {.range = {number, number}};
    for (uint i = 0; i < STAGES; i++)
        level.samples[i] = 1;
    return level;
}

static double farther_end(float_range range) {
    return fabsf(range.low) > fabsf(range.high) ? (double)range.low : (double)range.high;
}

number_curve number_curve_of(composer *c, const syntax *s, limits allowed) {
    curve along = curve_of(c, s);
    double values[MOST_STOPS] = {0};
    number_curve made = level_curve(0);
    for (int i = 0; i < along.count; i++) {
        float_range range = range_within(c, along.stops[i].value, allowed);
        bool has_range = made.range.low != made.range.high;
        values[i] = farther_end(range);
        if (has_range && range.low != range.high)
            FAULT(c, along.stops[i].value, "a curve can have one range, which scales all of it");
        else if (!has_range &&
                 (range.low != range.high || fabs(values[i]) > fabs(farther_end(made.range))))
            made.range = range;
    }
    double unit = farther_end(made.range);
    for (uint i = 0; i < STAGES && unit != 0; i++) {
        int stop;
        double share = curve_share(&along, i, &stop), from = values[stop > 0 ? stop - 1 : 0];
        made.samples[i] =
            fmin(fmax(from + (values[stop] - from) * share, allowed.low), allowed.high) / unit;
    }
    return made;
}
