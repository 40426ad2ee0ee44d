#include "rules/parts/parts.h"

#include <stdio.h>
#include <string.h>

static const float shake_kept = 0.88f, least_shake = 0.05f, most_shake = 14;

// Kills this close in place and time share one number, so that a crowd's do not pile up.
static const float popup_merging_distance = 70;
static const int popup_merging_ticks = 20;

// A crowd's explosions leave room for the rarer effects.
static const int effects_kept_from_explosions = 32;

void show_effect(game *g, const effect *e) {
    bool common =
        e->kind == EFFECT_EXPLOSION || e->kind == EFFECT_RIPPLE || e->kind == EFFECT_NAMED;
    if (g->out.effect_count < MAX_EFFECTS - (common ? effects_kept_from_explosions : 0))
        g->out.effects[g->out.effect_count++] = *e;
    else
        g->out.effects_dropped++;
}

void show_explosion(game *g, vec position, ergo_colour colour, float strength) {
    show_effect(g, &(effect){EFFECT_EXPLOSION, position, .colour = colour, .strength = strength});
}

void show_ripple(game *g, vec position, float radius, float strength) {
    show_effect(g, &(effect){EFFECT_RIPPLE, position, .radius = radius, .strength = strength});
}

void show_ring(game *g, vec position, float radius, ergo_colour colour) {
    show_effect(g, &(effect){EFFECT_RING, position, .colour = colour, .radius = radius});
}

void show_points(game *g, vec position, int points, ergo_colour colour) {
    for (popup *p = g->popups; p < g->popups + MAX_POPUPS; p++)
        if (p->ticks_left > POPUP_TICKS - popup_merging_ticks && points <= INT32_MAX - p->points &&
            vec_distance(p->position, position) < popup_merging_distance) {
            p->points += points;
            return;
        }
    g->popups[g->next_popup] = (popup){position, points, colour, POPUP_TICKS};
    g->next_popup = (g->next_popup + 1) % MAX_POPUPS;
}

void show_banner(game *g, const char *title, const char *subtitle, int ticks) {
    name_set(g->banner.title, title);
    name_set(g->banner.subtitle, subtitle);
    g->banner.age_ticks = 0;
    g->banner.life_ticks = ticks;
}

void show_shake(game *g, float pixels) {
    g->shake = clamped(pixels, g->shake, most_shake);
}

void show_hit_stop(game *g, int ticks) {
    if (ticks > g->stop_ticks)
        g->stop_ticks = ticks;
}

void show_advance(game *g) {
    g->shake = g->shake > least_shake ? g->shake * shake_kept : 0;
    g->banner.age_ticks += g->banner.age_ticks < g->banner.life_ticks;
    g->killer.ticks_left -= g->killer.ticks_left > 0 && g->outcome != OUTCOME_LOST;
    for (popup *p = g->popups; p < g->popups + MAX_POPUPS; p++)
        p->ticks_left -= p->ticks_left > 0;
}

void sound_variant(game *g, cue_kind kind, int variant, vec position, int count) {
    if (count <= 0)
        return;
    for (cue *c = g->out.cues; c < g->out.cues + g->out.cue_count; c++)
        if (c->kind == kind && c->variant == variant) {
            c->count += count;
            return;
        }
    if (g->out.cue_count < MAX_CUES)
        g->out.cues[g->out.cue_count++] = (cue){kind, variant, position, count};
}

void sound_cue(game *g, cue_kind kind, vec position, int count) {
    sound_variant(g, kind, 0, position, count);
}

// How many bytes of it fit, without part of a character. Later bytes of one are 10xxxxxx.
static int fitting(const char *text, int room) {
    int length = 0;
    while (length < room && text[length])
        length++;
    while (length > 0 && ((unsigned char)text[length] & 0xC0) == 0x80)
        length--;
    return length;
}

void name_set(char name[NAME_BYTES], const char *text) {
    char padded[NAME_BYTES] = "";
    if (text)
        memcpy(padded, text, (size_t)fitting(text, NAME_BYTES - 1));
    memcpy(name, padded, sizeof padded);
}

void name_set_numbered(char name[NAME_BYTES], const char *text, int number) {
    char both[2 * NAME_BYTES];
    snprintf(both, sizeof both, "%.*s %d", fitting(text, NAME_BYTES - (int)sizeof " -2147483648"),
             text, number);
    name_set(name, both);
}
