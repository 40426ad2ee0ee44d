#include "look/styles.h"

#include "errors/passing.h"

// For a picture, whose pixels must not decide anything.
static const float usual_size = 16, usual_radius_share = 0.25f;

typedef struct reader reader;
struct reader {
    const plan *plan;
    ergo_code (*take)(reader *r, const style_sketch *sketch, const ergo_order *order);
    ergo_world *world;
    wardrobe *art;
    const ergo_fx *effects;
    const game_folder *folder;
    ergo_code code;
    ergo_error *error;
};

static void hear(void *context, const ergo_order *order) {
    reader *r = context;
    mark_kind kind = mark_kind_of(order->command);
    if (r->code != ERGO_OK || (kind != MARK_STYLE && kind != MARK_RESTYLE))
        return;
    style_sketch sketch = {
        .columns = 1, .rows = 1, .frames = 1, .frame_ticks = 6, .opacity = 1, .flare = true};
    fill(&sketch, r->plan->book, order);
    r->code = r->take(r, &sketch, order);
    if (r->code == ERGO_OK)
        return;
    ergo_error reason = *r->error;
    fail_in_file(r->error, r->code, order->file, order->line, "%s", reason.message);
}

// The game's own come first, since their numbers follow the order of their routines.
static ergo_code read_all(reader *r) {
    const ergo_book *book = r->plan->book;
    ergo_variables variables;
    ergo_variables_start(&variables, book, 0);
    ergo_scene scene = {.book = book,
                        .variables = &variables,
                        .field_size = r->plan->world.field_size,
                        .position = &(vec){0, 0},
                        .context = r,
                        .obey = hear};
    static const char *const words[] = {"style", "game"};
    for (int pass = 0; pass < 2; pass++)
        for (int i = 0; r->code == ERGO_OK && i < ergo_book_count(book, ERGO_ROUTINE); i++) {
            int declared_by = ergo_book_part(book, ERGO_ROUTINE, i)->command;
            if (strcmp(r->plan->commands[declared_by].word, words[pass]) == 0)
                TRY(rehearse(scene, i, r->error));
        }
    return r->code;
}

static ergo_style_desc scaled_to(ergo_style_desc desc, float size) {
    float scale = size / desc.size;
    desc.size = size;
    desc.radius *= scale;
    desc.half_length *= scale;
    desc.half_size = vec_scale(desc.half_size, scale);
    return desc;
}

static picture_cut cut_of(const style_sketch *s) {
    return (picture_cut){s->sprite.index, s->columns, s->rows, s->nearest};
}

static bool fits(const style_sketch *s) {
    return s->row < s->rows && s->columns % s->frames == 0;
}

static void show_picture(const reader *r, const style_sketch *s, ergo_style_desc *desc) {
    desc->sheet = r->art && fits(s) ? wardrobe_picture(r->art, cut_of(s)).sheet : 0;
    desc->row = desc->sheet ? s->row : 0;
    desc->frames = desc->sheet ? s->frames : 0;
    desc->frame_ticks = s->frame_ticks;
}

static ergo_code define(reader *r, const style_sketch *s, const ergo_order *order) {
    ergo_style_desc desc = {.size = usual_size, .radius = usual_radius_share * usual_size};
    ergo_style model = s->style                       ? s->style
                       : s->sprite.kind == ERGO_STYLE ? s->sprite.index
                                                      : ERGO_STYLE_ORB;
    if (s->style || s->sprite.kind != ERGO_PATH)
        TRY(from_world(r->world, ergo_style_get(r->world, model, &desc), r->error));
    if (s->style && s->sprite.kind == ERGO_STYLE) {
        ergo_style_desc other;
        TRY(from_world(r->world, ergo_style_get(r->world, s->sprite.index, &other), r->error));
        desc.sheet = other.sheet;
        desc.row = other.row;
        desc.frames = other.frames;
    }
    if (s->sprite.kind == ERGO_PATH)
        show_picture(r, s, &desc);
    if (s->size > 0)
        desc = scaled_to(desc, s->size);
    if (s->radius > 0 || s->box.x > 0) {
        desc.radius = s->box.x > 0 ? 0 : s->radius;
        desc.half_length = s->box.x > 0 ? 0 : s->half_length;
        desc.half_size = s->box;
    }
    desc.name = NULL;
    desc.no_flare = given(order, "flare") ? !s->flare : desc.no_flare;
    desc.additive = s->additive;
    desc.upright = s->upright;
    if (s->opacity < 1)
        desc.tint = (ergo_rgba){1, 1, 1, s->opacity};
    ergo_style made = s->style;
    ergo_code code =
        made ? ergo_style_set(r->world, made, &desc) : ergo_style_create(r->world, &desc, &made);
    if (code == ERGO_OK && s->hit.kind)
        code =
            ergo_style_set_fx(r->world, made, &(ergo_bullet_fx){.hit = r->effects[s->hit.index]});
    return from_world(r->world, code, r->error);
}

ergo_code styles_define(ergo_world *world, const plan *p, wardrobe *art, const ergo_fx *effects,
                        ergo_error *error) {
    return read_all(&(reader){p, define, world, art, effects, .error = error});
}

static ergo_code check(reader *r, const style_sketch *s, const ergo_order *order) {
    (void)order;
    if (s->sprite.kind != ERGO_PATH)
        return ERGO_OK;
    if (!fits(s))
        return fail(r->error, ERGO_BAD_PATTERN,
                    "row must be less than rows, and columns a multiple of frames");
    return picture_verify(r->folder, cut_of(s), r->error);
}

ergo_code styles_check(const game_folder *folder, ergo_error *error) {
    return read_all(&(reader){folder->plan, check, .folder = folder, .error = error});
}
