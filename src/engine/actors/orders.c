// Carrying out a book's orders: the host's commands, and changes to readings and variables.
#include "actors/private.h"

#include "descriptors/units.h"
#include "shared/real.h"

#include <float.h>
#include <string.h>

// A script's numbers are finite, whatever the host's are.
static double finite_number(double number) {
    return number > DBL_MAX ? DBL_MAX : number >= -DBL_MAX ? number : number < 0 ? -DBL_MAX : 0;
}

static void get_target(const ergo_scene *scene, book_target target, double value[2]) {
    value[0] = value[1] = 0;
    if (target.reading && scene->get)
        scene->get(scene->context, &scene->book->readings[target.reading - 1], value);
    for (int part = 0; part <= (int)target.is_point; part++)
        value[part] = finite_number(target.reading || !scene->variables
                                        ? value[part]
                                        : scene->variables->numbers[target.variable + part]);
}

double reading_value(const ergo_scene *scene, uint reading_and_part) {
    double value[2];
    get_target(scene, (book_target){(int)reading_and_part / 2 + 1, .is_point = true}, value);
    return value[reading_and_part % 2];
}

// `given` has each part in its own place.
static void set_target(const ergo_scene *scene, book_target target, const double given[2]) {
    double value[2] = {0};
    if (target.is_point && target.parts != 3)
        get_target(scene, target, value);
    for (int part = 0; part <= (int)target.is_point; part++) {
        value[part] = target.parts >> part & 1 ? given[part] : value[part];
        if (!target.reading && scene->variables)
            scene->variables->numbers[target.variable + part] = value[part];
    }
    if (!target.reading || !scene->set)
        return;
    const ergo_reading *read = &scene->book->readings[target.reading - 1];
    if (read->kind == ERGO_COLOUR)
        value[0] = book_index_of(ERGO_COLOUR, value[0]);
    scene->set(scene->context, read, value);
}

// Also drops those that have ended.
static void end_eases_of(actor_state *a, book_target target) {
    int kept = 0;
    for (int i = 0; i < a->ease_count; i++) {
        book_target *eased = &a->eases[i].target;
        if (eased->reading == target.reading && eased->variable == target.variable)
            eased->parts &= ~target.parts;
        if (eased->parts != 0)
            a->eases[kept++] = a->eases[i];
    }
    a->ease_count = kept;
}

static bool change_target(actor_state *a, const ergo_scene *scene, const book_order *order,
                          const double *numbers) {
    book_target target = order->target;
    bool has_two = target.parts == 3;
    actor_ease ease = {target, .goal = {numbers[0], numbers[has_two]}};
    end_eases_of(a, target);
    if (order->kind == ORDER_ASSIGN) {
        set_target(scene, target, ease.goal);
        return true;
    }
    if (a->ease_count == ACTOR_EASES)
        return false;
    uint term = (uint)int_clamp(real_to_int(real_from(numbers[1 + has_two])), 1, MOST_EASE_TICKS);
    script_ramp timing = ease_of(0, 0, a->now, term, order->curve);
    ease.last_tick = timing.last_tick;
    ease.timing = timing.rate.y;
    get_target(scene, target, ease.change);
    for (int part = 0; part < 2; part++)
        ease.change[part] = finite_number(ease.goal[part] - ease.change[part]);
    a->eases[a->ease_count++] = ease;
    return true;
}

void orders_ease(actor_state *a, const ergo_scene *scene) {
    for (int i = 0; i < a->ease_count; i++) {
        actor_ease *ease = &a->eases[i];
        script_ramp timing = {.last_tick = ease->last_tick, .rate.y = ease->timing};
        double left = value_of(ease_share_left(timing, a->now), UNIT_BITS), value[2];
        for (int part = 0; part < 2; part++)
            value[part] = finite_number(ease->goal[part] - ease->change[part] * left);
        set_target(scene, ease->target, value);
        ease->target.parts = ease->last_tick <= a->now ? 0 : ease->target.parts;
    }
    end_eases_of(a, (book_target){0});
}

static double within(const ergo_option *option, double number) {
    if (option->low == 0 && option->high == 0)
        return number;
    return number < option->low ? option->low : number > option->high ? option->high : number;
}

// A number that is no name's, which only a host can pass, stands for one of its neighbours.
static ergo_value chosen(const book_gap *gap, double name) {
    int low = 0, high = gap->choice_count - 1;
    while (low < high) {
        int middle = (low + high) / 2;
        if (gap->choices[middle].name < name)
            low = middle + 1;
        else
            high = middle;
    }
    return gap->choices[low].value;
}

// Returns the numbers that are left.
static const double *fill(ergo_value *value, const book_gap *gap, const ergo_command *command,
                          const double *numbers) {
    if (gap->choices) {
        *value = chosen(gap, *numbers++);
    } else if (value->kind & (ERGO_ROUTINE | ERGO_PATTERN)) {
        value->arguments = numbers;
        numbers += value->argument_count;
    } else if (value->kind & (ERGO_COLOUR | ERGO_STYLE)) {
        value->index = book_index_of(value->kind, *numbers);
        value->x = *numbers++;
    } else {
        value->x = within(&command->options[gap->value], *numbers++);
        if (value->kind == ERGO_POINT)
            value->y = within(&command->options[gap->value], *numbers++);
    }
    return numbers;
}

static void give_command(const ergo_scene *scene, const book_order *order, const double *numbers) {
    const ergo_value *values = order->values;
    int count = order->command->option_count;
    ergo_value filled[ERGO_MAX_OPTIONS + 1];
    if (order->gap_count > 0)
        values = memcpy(filled, values, (size_t)(count + 1) * sizeof *values);
    for (const book_gap *gap = order->gaps; gap < order->gaps + order->gap_count; gap++)
        numbers = fill(&filled[gap->value], gap, order->command, numbers);
    if (order->gap_count > 0 && order->block_option)
        filled[order->block_option - 1] = filled[count];
    scene->obey(scene->context, &(ergo_order){order->command, values, values[count],
                                              order->where.file->name, order->where.line});
}

bool order_obey(actor_state *a, const ergo_scene *scene, const book_order *order,
                const double *numbers) {
    if (!order->command)
        return change_target(a, scene, order, numbers);
    if (scene->obey)
        give_command(scene, order, numbers);
    return true;
}
