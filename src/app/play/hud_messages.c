// Banners, and the ending of a replay.
#include "basics/floats.h"
#include "play/hud_private.h"
#include "rules/campaign/campaign.h"

static const float fading_ticks = 20;

static float presence(float age_ticks, float life_ticks) {
    return glm_clamp_zo(glm_min(age_ticks, life_ticks - age_ticks) / fading_ticks);
}

static void draw_banner(hud *h) {
    const banner *b = &h->game->banner;
    if (b->age_ticks >= b->life_ticks)
        return;
    // On an upright field the boss has the upper third, and on a wide one the middle too.
    bool has_boss = h->game->boss.active || campaign_has_boss(h->game);
    vec middle = {0.5f, h->size.y > h->size.x ? 0.44f : has_boss ? 0.72f : 0.24f};
    float reach = glm_max(ergo_text_width(b->title, 44), ergo_text_width(b->subtitle, 20)) / 2;
    reach = glm_min(reach, 0.46f * h->size.x / h->unit);
    float shown = presence((float)b->age_ticks - h->painter.lag, (float)b->life_ticks);
    hud_plate(h, hud_place(h, middle, -reach - 24, -42),
              hud_place(h, middle, reach + 24, b->subtitle[0] ? 96 : 56), shown);
    hud_text(h, TONE_BRIGHT, b->title, hud_place(h, middle, 0, 0), 44, 0.5f);
    reach *= shown;
    paint_line(&h->painter, hud_ink(h, TONE_ACCENT, 2), hud_place(h, middle, -reach, 40),
               hud_place(h, middle, reach, 40));
    hud_text(h, TONE_ACCENT, b->subtitle, hud_place(h, middle, 0, 68), 20, 0.5f);
}

static void draw_ending(hud *h) {
    const game *g = h->game;
    bool won = g->outcome == OUTCOME_WON;
    // It keeps clear of the mark on the killer.
    vec middle = {0.5f, won ? 0.42f : g->killer.position.y < g->field_size.y / 2 ? 0.74f : 0.27f};
    h->opacity = glm_min((float)g->ended_ticks / fading_ticks, 1);
    vec half_size = xy_scale((vec){300, 130}, h->unit);
    vec centre = hud_place(h, middle, 0, 0);
    paint_box(&h->painter, hud_ink(h, TONE_SHADE, 0), centre, half_size, 14 * h->unit);
    paint_box(&h->painter, hud_ink(h, won ? TONE_GOLD : TONE_ALARM, 2), centre, half_size,
              14 * h->unit);
    hud_text(h, won ? TONE_GOLD : TONE_ALARM, won ? "VICTORY" : "GAME OVER",
             hud_place(h, middle, 0, -62), 58, 0.5f);
    hud_number(h, TONE_BRIGHT, "", g->score.points, hud_place(h, middle, 0, 26), 42, 0.5f);
    hud_text(h, TONE_QUIET, g->place, hud_place(h, middle, 0, 88), 18, 0.5f);
}

void hud_draw_messages(hud *h) {
    if (h->game->outcome == OUTCOME_PLAYING && !h->extras->paused)
        draw_banner(h);
    else if (h->game->outcome != OUTCOME_PLAYING && h->extras->watching)
        draw_ending(h);
}
