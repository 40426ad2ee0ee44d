#include "menus/results.h"

#include "basics/floats.h"
#include "menus/menu_layout.h"
#include "play/medals.h"
#include "replays/replay.h"
#include "ui/wording.h"

#include <stdio.h>

static const float graph_height = 150, legend_y = 170, figures_y = 218, medals_y = 338;
static const float drawing_ticks = 45, medal_gap_ticks = 9, medal_radius = 29;
static const float panning_ticks = 24, edge_share = 0.07f;

static const struct {
    const char *name;
    tone tone;
    int corners;
} moment_looks[] = {[MOMENT_DEATH] = {"life lost", TONE_ALARM, 4},
                    [MOMENT_BOMB] = {"bomb", TONE_BRIGHT, 6},
                    [MOMENT_CAPTURE] = {"capture", TONE_GOLD, 3}};

static vec graph_point(const journal *j, float width, int tick, int points) {
    float share = glm_clamp_zo((float)points / glm_max((float)j->points, 1));
    return (vec){width * (float)tick / glm_max((float)j->ticks, 1),
                 glm_lerp(graph_height - 10, 12, share)};
}

static void draw_moment(sign *s, moment_kind kind, vec at) {
    paint_disc(&s->painter, sign_ink(s, TONE_SHADE, 0, 0), sign_point(s, at), 8 * s->unit);
    paint_polygon(&s->painter, sign_ink(s, moment_looks[kind].tone, 2.2f, 6),
                  pose_at(sign_point(s, at), 0.75f, 7.5f * s->unit), moment_looks[kind].corners, 1);
}

static void fill_under(sign *s, ink with, vec from, vec to) {
    vec a = sign_point(s, from), b = sign_point(s, to);
    float floor_y = sign_point(s, (vec){0, graph_height}).y;
    float left = roundf(a.x), right = roundf(b.x), top = (a.y + b.y) / 2;
    if (right > left)
        paint_box(&s->painter, with, (vec){(left + right) / 2, (top + floor_y) / 2},
                  (vec){(right - left) / 2, (floor_y - top) / 2}, 0);
}

// It is drawn from the left, as far as `reach`.
static void draw_graph(sign *s, const journal *j, float width, float reach) {
    for (int i = 0; i <= 3; i++) {
        float y = graph_height * (float)i / 3;
        sign_line(s, ink_faded(sign_ink(s, TONE_FAINT, 1.2f, 0), i == 3 ? 1 : 0.5f), (vec){0, y},
                  (vec){width, y});
    }
    vec from = graph_point(j, width, 0, 0);
    for (int i = 0; i <= j->sample_count && from.x < reach; i++) {
        bool last = i == j->sample_count;
        vec to = last ? graph_point(j, width, j->ticks, j->points)
                      : graph_point(j, width, journal_sample_tick(j, i), j->samples[i].points);
        tone hue = j->samples[last && i > 0 ? i - 1 : i].boss ? TONE_PINK : TONE_ACCENT;
        fill_under(s, ink_faded(sign_ink(s, hue, 0, 0), 0.13f), from, to);
        sign_line(s, sign_ink(s, hue, 3, 0), from, to);
        from = to;
    }
    for (const journal_moment *m = j->moments; m < j->moments + j->moment_count; m++) {
        vec at = graph_point(j, width, m->tick, m->points);
        if (at.x <= reach)
            draw_moment(s, m->kind, at);
    }
}

static void draw_legend(sign *s, float width) {
    lettering with = {TONE_QUIET, .height = 13};
    sign_text(s, "Score through the game", (vec){0, legend_y}, with);
    float x = width;
    with.align = 1;
    for (int kind = LENGTH_OF(moment_looks) - 1; kind >= 0; kind--) {
        sign_text(s, moment_looks[kind].name, (vec){x, legend_y}, with);
        x -= ergo_text_width(moment_looks[kind].name, with.height) + 16;
        draw_moment(s, (moment_kind)kind, (vec){x, legend_y});
        x -= 32;
    }
    sign_text(s, "boss", (vec){x, legend_y}, with);
    x -= ergo_text_width("boss", with.height) + 10;
    sign_line(s, sign_ink(s, TONE_PINK, 2.6f, 3), (vec){x - 18, legend_y}, (vec){x, legend_y});
}

static void draw_figures(sign *s, const journal *j, float width) {
    struct {
        const char *name;
        phrase value;
    } figures[] = {{"TIME", {""}},
                   {"CAPTURES", {"-"}},
                   {"MULTIPLIER", {""}},
                   {"KILLS", wording_count(j->kills)},
                   {"GRAZES", wording_count(j->grazes)},
                   {"BOMBS", wording_count(j->bombs)},
                   {"LIVES LOST", wording_count(j->deaths)}};
    duration_text(j->ticks, figures[0].value.text);
    if (j->phases > 0)
        snprintf(figures[1].value.text, sizeof(phrase), "%d/%d", j->captures, j->phases);
    snprintf(figures[2].value.text, sizeof(phrase), "x%d", j->best_multiplier);
    float stride = width / LENGTH_OF(figures);
    for (int i = 0; i < LENGTH_OF(figures); i++) {
        float x = stride * ((float)i + 0.5f);
        sign_text(s, figures[i].value.text, (vec){x, figures_y + 6},
                  (lettering){TONE_BRIGHT, 24, 0.5f, stride - 12, false});
        sign_text(s, figures[i].name, (vec){x, figures_y + 40},
                  (lettering){TONE_QUIET, 13, 0.5f, stride - 8, false});
    }
}

// Each is a star of its own in a ring, with a pip for each grade.
static void draw_medal(sign *s, medal_id id, medal won, vec middle, float arrived) {
    static const int stars[MEDALS][2] = {{3, 1}, {4, 1}, {6, 1}, {8, 3}, {10, 3}, {12, 5}};
    static const tone metals[] = {TONE_FAINT, TONE_BRONZE, TONE_SILVER, TONE_GOLD};
    bool shines = won.grade > GRADE_NONE && arrived > 0;
    tone metal = metals[shines ? won.grade : GRADE_NONE];
    float radius = medal_radius * s->unit * (shines ? glm_ease_back_out(arrived) : 1);
    vec centre = sign_point(s, middle);
    paint_disc(&s->painter, ink_faded(sign_ink(s, metal, 0, 0), 0.14f), centre, radius);
    paint_circle(&s->painter, sign_ink(s, metal, 2.6f, shines ? 10 : 0), centre, radius);
    paint_polygon(&s->painter, sign_ink(s, metal, 1.8f, shines ? 3 : 0),
                  pose_at(centre, 0.75f, 0.66f * radius), stars[id][0], stars[id][1]);
    for (int pip = 0; shines && pip < (int)won.grade; pip++) {
        float turns = 0.75f + 0.045f * ((float)pip - (float)(won.grade - 1) / 2);
        paint_disc(&s->painter, sign_ink(s, metal, 0, 3),
                   xy_add(centre, vec_polar(turns, 1.3f * radius)), 2.8f * s->unit);
    }
    sign_text(s, won.name, (vec){middle.x, middle.y + 52},
              (lettering){shines ? metal : TONE_QUIET, 15, .align = 0.5f});
    sign_text(s, won.deed, (vec){middle.x, middle.y + 77},
              (lettering){shines ? TONE_PLAIN : TONE_QUIET, 13, .align = 0.5f});
}

void results_draw(const void *story, sign *s, float width, float age_ticks) {
    const journal *j = story;
    draw_graph(s, j, width, width * glm_ease_quad_out(glm_min(age_ticks / drawing_ticks, 1)));
    draw_legend(s, width);
    draw_figures(s, j, width);
    for (medal_id id = 0; id < MEDALS; id++) {
        float late_ticks = age_ticks - drawing_ticks - medal_gap_ticks * (float)id;
        draw_medal(s, id, medal_earned(j, id), (vec){width * ((float)id + 0.5f) / MEDALS, medals_y},
                   glm_clamp_zo(late_ticks / 16));
    }
}

// Where a span of `reach` either way should have its middle, to show `subject` and as little as it
// can of what lies beyond the field.
static float framed(float subject, float reach, float field) {
    if (2 * reach >= (1 - edge_share) * field)
        return glm_clamp(field / 2, subject - (1 - edge_share) * reach,
                         subject + (1 - edge_share) * reach);
    float margin = edge_share * reach;
    return glm_clamp(subject, reach - margin, field - reach + margin);
}

vec results_pan(const menu *page, const match *played, const ergo_view *view) {
    const game *g = &played->game;
    vec corner = menu_lay_out(page).origin, frame = page->frame;
    vec space = corner.x > corner.y ? (vec){corner.x, frame.y} : (vec){frame.x, corner.y};
    vec middle = ergo_view_to_field(played->world, view, xy_scale(space, 0.5f));
    vec reach = xy_sub(middle, ergo_view_to_field(played->world, view, (vec){0, 0}));
    bool killed = g->killer.cause != CAUSE_NONE && g->outcome == OUTCOME_LOST;
    vec subject = killed ? g->killer.position : g->player.position;
    vec pan = {framed(subject.x, reach.x, g->field_size.x) - middle.x,
               framed(subject.y, reach.y, g->field_size.y) - middle.y};
    float arrived = glm_clamp_zo(((float)page->cursor.age_ticks - view->lag) / panning_ticks);
    vec furthest = {ERGO_MAX_FIELD, ERGO_MAX_FIELD};
    return xy_clamp(xy_scale(pan, glm_ease_cubic_out(arrived)), xy_scale(furthest, -1), furthest);
}
