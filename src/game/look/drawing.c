#include "look/drawing.h"

#include "errors/passing.h"
#include "look/triangles.h"

typedef struct {
    drawing *drawing;
    const wearer *body;
    mark *marks;
    int count;
    ergo_code code;
    ergo_error *error;
} recorder;

static const mark usual_head = {.stretch = {1, 1},
                                .scale = 1,
                                .radius = 1,
                                .step = 1,
                                .copies = 1,
                                .period_ticks = 60,
                                .light = 1,
                                .opacity = 1,
                                .width = 1,
                                .glow = 1,
                                .columns = 1,
                                .rows = 1};

static const float usual_fill = 0.3f;

static mark usual_mark(mark m, mark_kind kind) {
    m.kind = kind;
    switch (kind) {
    case MARK_SHAPE: m.fill = m.fill > 0 ? m.fill : usual_fill; break;
    case MARK_POLYGON: m.count = 3; break;
    case MARK_ARC: m.sweep_turns = 0.25f; break;
    case MARK_PICTURE: m.frame_ticks = 6; break;
    case MARK_STARS: m.count = 300, m.size = m.depth = 1; break;
    case MARK_SCATTER: m.count = 10, m.size = 0.05f, m.depth = 0.6f; break;
    case MARK_SCENERY: m.size = 1, m.depth = 0.5f; break;
    case MARK_CLOUDS:
    case MARK_WHIRL:
    case MARK_GLOBE:
        m.at = (vec){0.5f, 0.5f};
        m.radius = m.cover = 0.5f;
        m.depth = 0.15f;
        m.churn = 1;
        m.thick_shift = 1;
        break;
    default: break;
    }
    return m;
}

static void refuse(recorder *r, const ergo_order *order, const char *what, int most) {
    if (r->code == ERGO_OK)
        r->code = fail_in_file(r->error, ERGO_BAD_PATTERN, order->file, order->line,
                               "there can be at most %d %s", most, what);
}

static void record(void *context, const ergo_order *order) {
    recorder *r = context;
    drawing *d = r->drawing;
    mark_kind kind = mark_kind_of(order->command);
    if (kind >= MARK_STYLE)
        return;
    mark m = usual_mark(order->command->declares ? usual_head : d->head, kind);
    fill(&m, d->source->book, order);
    if (kind == MARK_SHAPE && m.what.kind == ERGO_LIST &&
        ergo_book_part(d->source->book, ERGO_LIST, m.what.index)->item_count > MAX_SHAPE_POINTS)
        refuse(r, order, "points in a shape", MAX_SHAPE_POINTS);
    else if (order->command->declares)
        d->head = m;
    else if (r->count == MAX_MARKS)
        refuse(r, order, "marks in a look or a backdrop", MAX_MARKS);
    else
        r->marks[r->count++] = m;
}

static void sense(void *context, const ergo_reading *reading, double value[2]) {
    static const struct {
        const char *name;
        size_t offset;
        float scale;
    } senses[] = {
        {"health", offsetof(wearer, health), 1},
        {"health_share", offsetof(wearer, health_share), 1},
        {"boss_phase", offsetof(wearer, boss_phase), 1},
        {"awake", offsetof(wearer, awake), 1},
        {"menace", offsetof(wearer, menace), 1},
        {"facing", offsetof(wearer, facing_turns), 360},
        {"gaze", offsetof(wearer, gaze_turns), 360},
    };
    const char *body = (const char *)((const recorder *)context)->body;
    value[0] = value[1] = 0;
    for (size_t i = 0; i < sizeof senses / sizeof *senses; i++)
        if (strcmp(reading->name, senses[i].name) == 0)
            value[0] = (double)(*(const float *)(body + senses[i].offset) * senses[i].scale);
}

static void sense_nothing(void *context, const ergo_reading *reading, double value[2]) {
    (void)context, (void)reading;
    value[0] = value[1] = 0;
}

static void ignore_setting(void *context, const ergo_reading *reading, const double value[2]) {
    (void)context, (void)reading, (void)value;
}

static void ignore_signal(void *context, int signal, bool for_all) {
    (void)context, (void)signal, (void)for_all;
}

ergo_code rehearse(ergo_scene scene, int routine, ergo_error *error) {
    scene.get = scene.get ? scene.get : sense_nothing;
    scene.set = ignore_setting;
    scene.raise = ignore_signal;
    ergo_actor actor;
    ergo_actor_start(&actor, scene.book, &(ergo_value){ERGO_ROUTINE, .index = routine}, 1);
    return ergo_actor_tick(&actor, &scene, error);
}

// The script works on copies, so nothing that it does can reach the game.
ergo_code drawing_run(drawing *d, const wearer *body, const ergo_variables *variables, mark *marks,
                      int *count, ergo_error *error) {
    const sketchbook *s = d->source;
    recorder r = {d, body, marks, .error = error};
    ergo_variables copy = variables ? *variables : s->variables;
    vec position = body->position;
    ergo_scene scene = {
        .book = s->book,
        .variables = &copy,
        .field_size = s->field_size,
        .target = body->player,
        .position = &position,
        .age_offset = (double)body->age_ticks,
        .context = &r,
        .obey = record,
        .get = sense,
    };
    TRY(rehearse(scene, d->routine, error));
    *count = r.count;
    return r.code;
}

static ergo_code record_once(drawing *d, ergo_error *error) {
    static const wearer model = {.health = 1, .health_share = 1, .awake = 1};
    mark marks[MAX_MARKS];
    TRY(drawing_run(d, &model, NULL, marks, &d->count, error));
    d->marks = allocate((size_t)(d->count + 1) * sizeof *marks, error);
    if (!d->marks)
        return ERGO_NO_MEMORY;
    memcpy(d->marks, marks, (size_t)d->count * sizeof *marks);
    return ERGO_OK;
}

ergo_code sketchbook_open(sketchbook *s, const ergo_book *book, vec field_size, ergo_error *error) {
    int routines = ergo_book_count(book, ERGO_ROUTINE), lists = ergo_book_count(book, ERGO_LIST);
    *s = (sketchbook){book, field_size,
                      .drawings = allocate((size_t)(routines + 1) * sizeof(drawing), error),
                      .contours = allocate((size_t)(lists + 1) * sizeof(contour *), error)};
    if (!s->drawings || !s->contours)
        return ERGO_NO_MEMORY;
    ergo_variables_start(&s->variables, book, 0);
    for (int i = 0; i < routines; i++) {
        const ergo_part *part = ergo_book_part(book, ERGO_ROUTINE, i);
        mark_kind kind = (mark_kind)part->command; // the chapter comes first in any vocabulary
        if (kind != MARK_LOOK && kind != MARK_BACKDROP)
            continue;
        s->drawings[i] = (drawing){s, i, .is_live = !part->is_constant};
        TRY(record_once(&s->drawings[i], error));
    }
    return ERGO_OK;
}

void sketchbook_close(sketchbook *s) {
    for (int i = 0; s->drawings && i < ergo_book_count(s->book, ERGO_ROUTINE); i++)
        free(s->drawings[i].marks);
    for (int i = 0; s->contours && i < ergo_book_count(s->book, ERGO_LIST); i++)
        free(s->contours[i]);
    free(s->drawings);
    free((void *)s->contours);
}

drawing *sketchbook_find(const sketchbook *s, const char *name, size_t length) {
    for (int i = 0; i < ergo_book_count(s->book, ERGO_ROUTINE); i++) {
        const char *own = ergo_book_part(s->book, ERGO_ROUTINE, i)->text;
        if (s->drawings[i].source && strlen(own) == length && memcmp(own, name, length) == 0)
            return &s->drawings[i];
    }
    return NULL;
}

const contour *sketchbook_contour(sketchbook *s, named list) {
    if (list.kind != ERGO_LIST)
        return NULL;
    if (s->contours[list.index])
        return s->contours[list.index];
    const ergo_part *part = ergo_book_part(s->book, ERGO_LIST, list.index);
    contour *c = allocate(sizeof *c + (size_t)part->item_count * sizeof(vec), NULL);
    if (!c)
        return NULL;
    c->points = (vec *)(c + 1);
    c->count = part->item_count;
    for (int i = 0; i < c->count; i++)
        c->points[i] = (vec){(float)part->items[i].x, (float)part->items[i].y};
    if (c->count <= MAX_SHAPE_POINTS)
        c->triangle_count = triangles_cut(c->points, c->count, c->triangles);
    return s->contours[list.index] = c;
}
