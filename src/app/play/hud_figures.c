// The score, lives, bombs and the boss.
#include "basics/floats.h"
#include "play/hud_private.h"
#include "replays/replay.h"

#include <stdio.h>

enum {
    MOST_ICONS = 6,
    HURRY_TICKS = 10 * ERGO_TICKS_PER_SECOND
};

static const float padding = 16, clock_height = 68;
static const float margin = 30, column_width = 230, icon_size = 11, icon_spacing = 30;
static const float strip_height = 120, widest_boss_bar = 900;

static const vec life_icon[] = {{1.1f, 0}, {-0.8f, 0.85f}, {-0.35f, 0}};

// `way` is 1 to run rightward from `at`, and -1 leftward.
static void draw_stock(hud *h, bool lives, vec at, float way) {
    int count = lives ? h->game->player.lives : h->game->player.bombs;
    ink with = hud_ink(h, lives ? TONE_ACCENT : TONE_GOLD, 2.2f);
    float size = icon_size * h->unit;
    at.x += way * size;
    if (count == 0)
        hud_text(h, TONE_QUIET, "-", at, 18, 0.5f);
    for (int i = 0; i < (count > MOST_ICONS ? 1 : count); i++) {
        pose place = pose_at(at, 0.75f, size);
        if (lives) {
            paint_mirrored(&h->painter, with, place, life_icon, LENGTH_OF(life_icon));
        } else {
            paint_polygon(&h->painter, with, place, 6, 1);
            paint_disc(&h->painter, with, at, 0.3f * size);
        }
        at.x += way * icon_spacing * h->unit;
    }
    if (count > MOST_ICONS)
        hud_number(h, TONE_BRIGHT, "", count, (vec){at.x - way * size, at.y}, 18, (1 - way) / 2);
}

static vec moved(const hud *h, vec from, float right, float down) {
    return xy_step(from, (vec){right, down}, h->unit);
}

static void draw_multiplier(hud *h, vec at) {
    const score *s = &h->game->score;
    int chain_ticks = h->game->score_rules.chain_ticks;
    tone which = s->multiplier > 1 ? TONE_GOLD : TONE_PLAIN;
    hud_number(h, which, "x", s->multiplier, at, 22, 0);
    if (chain_ticks > 0 && s->multiplier > 1)
        hud_bar(h, which, moved(h, at, 78, 2), 90 * h->unit, 4,
                (float)s->chain_ticks / (float)chain_ticks);
}

static void draw_gauge(hud *h, vec left, float length) {
    const gauge *meter = &h->game->gauge;
    if (!meter->label[0])
        return;
    hud_text(h, TONE_PLAIN, meter->label, left, 14, 0);
    hud_bar(h, meter->share >= 1 ? TONE_BRIGHT : TONE_ACCENT, moved(h, left, 3, 24),
            length * h->unit, 6, meter->share);
}

static phrase power_text(const game *g, const char *before) {
    phrase made;
    snprintf(made.text, sizeof made.text, "%s%g", before,
             round((double)g->player.power * 100) / 100);
    return made;
}

// Writes a label, and returns where its value goes.
static vec next_row(hud *h, vec *at, const char *label) {
    hud_text(h, TONE_QUIET, label, *at, 14, 0);
    vec value = moved(h, *at, 0, 34);
    *at = moved(h, *at, 0, 96);
    return value;
}

static void draw_in_capitals(hud *h, tone which, const char *text, vec at, float height) {
    hud_text(h, which, wording_capitals(text).text, at, height, 1);
}

static void draw_beside(hud *h) {
    const game *g = h->game;
    vec at = hud_place(h, (vec){1, 0}, 1.4f * margin, 2 * margin);
    hud_number(h, TONE_BRIGHT, "", g->score.points, next_row(h, &at, "SCORE"), 24, 0);
    if (h->extras->best_score > 0)
        hud_number(h, TONE_BRIGHT, "", h->extras->best_score, next_row(h, &at, "BEST"), 18, 0);
    draw_multiplier(h, next_row(h, &at, "MULTIPLIER"));
    draw_stock(h, true, next_row(h, &at, "LIVES"), 1);
    draw_stock(h, false,
               next_row(h, &at, h->game->player_rules.offensive_bombs ? "THROWS" : "BOMBS"), 1);
    if (g->player.power > 0)
        hud_text(h, TONE_PINK, power_text(g, "").text, next_row(h, &at, "POWER"), 20, 0);
    if (g->player_rules.graze_radius > 0)
        hud_number(h, TONE_BRIGHT, "", g->player.grazes, next_row(h, &at, "GRAZE"), 20, 0);
    draw_gauge(h, at, column_width - 2 * margin);

    at = hud_place(h, (vec){0, 0}, -1.4f * margin, 2 * margin);
    draw_in_capitals(h, TONE_ACCENT, g->plan->title, at, 24);
    draw_in_capitals(h, TONE_QUIET, g->plan->difficulties[g->setup.difficulty], moved(h, at, 0, 40),
                     14);
    hud_text(h, TONE_BRIGHT, g->place, moved(h, at, 0, 96), 18, 1);
}

static float stock_width(int count) {
    return icon_spacing * (count > MOST_ICONS ? 3 : glm_max((float)count, 1));
}

static void draw_top_corners(hud *h, float rise) {
    const game *g = h->game;
    vec left = hud_place(h, (vec){0, 0}, margin, 1.4f * margin - rise);
    float width = glm_max(ergo_text_width(wording_count(g->score.points).text, 30), 172);
    hud_plate(h, moved(h, left, -padding, -margin), moved(h, left, width + padding, 70), 1);
    hud_number(h, TONE_BRIGHT, "", g->score.points, left, 30, 0);
    draw_multiplier(h, moved(h, left, 0, 44));

    vec right = hud_place(h, (vec){1, 0}, -margin, 1.4f * margin - rise);
    width = glm_max(stock_width(g->player.lives), stock_width(g->player.bombs));
    hud_plate(h, moved(h, right, -width - padding / 2, -margin), moved(h, right, padding, 70), 1);
    draw_stock(h, true, right, -1);
    draw_stock(h, false, moved(h, right, 0, 40), -1);
}

static void draw_tag(hud *h, tone which, const char *text, vec right) {
    if (!text[0])
        return;
    hud_plate(h, moved(h, right, -ergo_text_width(text, 16) - padding, -22),
              moved(h, right, padding, 22), 1);
    hud_text(h, which, text, right, 16, 1);
}

static void draw_bottom_corners(hud *h, float rise) {
    const game *g = h->game;
    vec left = hud_place(h, (vec){0, 1}, margin, rise / 2 - 1.2f * margin);
    if (g->gauge.label[0]) {
        hud_plate(h, moved(h, left, -padding, -46), moved(h, left, column_width + margin, 22), 1);
        draw_gauge(h, moved(h, left, 0, -22), column_width);
    }
    vec right = hud_place(h, (vec){1, 1}, -margin, rise / 2 - 1.2f * margin);
    draw_tag(h, TONE_PLAIN, g->place, right);
    if (g->player.power > 0)
        draw_tag(h, TONE_PINK, power_text(g, "POWER ").text, moved(h, right, 0, -50));
}

// The boss's bar comes under it.
static void draw_clock(hud *h) {
    const game *g = h->game;
    if (g->plan->modes[g->setup.mode].seconds == 0 || g->setup.practice_stage > 0)
        return;
    char text[DURATION_TEXT_BYTES];
    duration_text(g->ticks_left + ERGO_TICKS_PER_SECOND - 1, text);
    vec middle = hud_place(h, (vec){0.5f, 0}, 0, h->boss_top + 12);
    float reach = ergo_text_width(text, 34) / 2 + padding;
    hud_plate(h, moved(h, middle, -reach, -margin), moved(h, middle, reach, margin), 1);
    hud_text(h, g->ticks_left < HURRY_TICKS ? TONE_ALARM : TONE_BRIGHT, text, middle, 34, 0.5f);
    h->boss_top += clock_height;
}

void hud_draw_figures(hud *h) {
    bool room_beside = h->top_left.x >= (column_width + margin) * h->unit;
    bool room_above = h->top_left.y >= strip_height * h->unit;
    bool room_between = h->size.x >= (widest_boss_bar + 3 * column_width) * h->unit;
    h->boss_top = room_beside || room_above || room_between ? margin : strip_height;
    if (room_beside) {
        draw_beside(h);
    } else {
        draw_top_corners(h, room_above ? strip_height : 0);
        draw_bottom_corners(h, room_above ? strip_height : 0);
    }
    draw_clock(h);
}

void hud_draw_boss(hud *h) {
    const boss *b = &h->game->boss;
    if (!b->active)
        return;
    float length = glm_min(h->size.x - 2 * margin * h->unit, widest_boss_bar * h->unit);
    vec left = hud_place(h, (vec){0.5f, 0}, -length / h->unit / 2, h->boss_top);
    vec right = {left.x + length, left.y};
    hud_plate(h, moved(h, left, -padding, -20), moved(h, right, padding, 68), 1);
    hud_text(h, TONE_BRIGHT, b->name, left, 16, 0);
    if (b->ticks_left > 0) {
        char seconds[24];
        int tenths = b->ticks_left * 10 / ERGO_TICKS_PER_SECOND;
        snprintf(seconds, sizeof seconds, "%d.%d", tenths / 10, tenths % 10);
        hud_text(h, b->ticks_left < HURRY_TICKS ? TONE_ALARM : TONE_BRIGHT, seconds, right, 20, 1);
    }
    hud_bar(h, TONE_ALARM, moved(h, left, 0, 24), length, 6,
            (float)b->health / glm_max((float)b->max_health, 1));
    hud_text(h, TONE_ACCENT, match_phase_name(h->match), moved(h, left, 0, 48), 15, 0);
    if (b->bonus > 0)
        hud_number(h, TONE_GOLD, "+", b->bonus, moved(h, right, 0, 48), 15, 1);

    // A pip for each phase still to come, or their number if that is shorter.
    int to_come = b->phase_count - b->phase - 1;
    vec pip = moved(h, left, ergo_text_width(b->name, 16) + 20, 0);
    if (to_come > MOST_ICONS)
        hud_number(h, TONE_GOLD, "+", to_come, pip, 14, 0);
    for (int i = 0; i < to_come && to_come <= MOST_ICONS; i++)
        paint_polygon(&h->painter, hud_ink(h, TONE_GOLD, 2),
                      pose_at(moved(h, pip, 19 * (float)i, 0), 0, 6 * h->unit), 4, 1);
}
