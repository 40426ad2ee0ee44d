// The crosshair, and the prompts of the first lesson.
#include "basics/floats.h"
#include "play/hud_private.h"

static const float sight_radius = 15, lead_distance = 150;
static const float keys_size = 20, deed_size = 20, prompt_gap = 22, prompt_height = 76;

// A dark copy under it keeps it visible over anything.
static void draw_sight(hud *h, vec at, ink with) {
    float radius = sight_radius * h->unit;
    for (int i = 0; i < 4; i++) {
        float turns = 0.25f * (float)i;
        paint_arc(&h->painter, with, at, radius, turns + 0.055f, 0.14f);
        paint_line(&h->painter, with, xy_add(at, vec_polar(turns, 0.6f * radius)),
                   xy_add(at, vec_polar(turns, 1.45f * radius)));
    }
    paint_disc(&h->painter, with, at, 0.7f * with.width);
}

static void draw_lead(hud *h, ink with) {
    static const vec half[] = {{0.5f, 0}, {-0.4f, 1}};
    const player *ship = &h->game->player;
    vec from = hud_pixel(h, paint_between(&h->painter, ship->last_position, ship->position));
    vec at = xy_add(from, vec_polar(ship->aim_turns, lead_distance * h->unit));
    paint_mirrored(&h->painter, with, pose_at(at, ship->aim_turns, 10 * h->unit), half,
                   LENGTH_OF(half));
}

void hud_draw_crosshair(hud *h) {
    h->opacity = 1;
    const ink inks[] = {hud_ink(h, TONE_SHADE, 6.5f), hud_ink(h, TONE_BRIGHT, 2.2f)};
    for (int i = 0; i < LENGTH_OF(inks); i++) {
        if (h->extras->crosshair == CROSSHAIR_AT_POINTER)
            draw_sight(h, h->extras->pointer, inks[i]);
        else if (h->extras->crosshair == CROSSHAIR_AHEAD && h->game->player.status != PLAYER_DEAD)
            draw_lead(h, inks[i]);
    }
}

void hud_draw_lesson(hud *h) {
    const lesson_prompt *now = &h->extras->lesson;
    if (now->presence <= 0)
        return;
    float keys = ergo_text_width(now->keys.text, keys_size) + 2 * prompt_gap;
    float width = keys + ergo_text_width(now->deed.text, deed_size) + 3 * prompt_gap;
    sign s = {h->painter, .unit = glm_min(h->unit, 0.94f * h->frame.x / width)};
    vec size = {width, prompt_height};
    // Between the places where ships start, and clear of the banners.
    vec middle = hud_place(h, (vec){0.5f, 0.635f}, 0, 0);
    s.origin = xy_step(middle, size, -s.unit / 2);
    hud_make_way(h, s.origin, sign_point(&s, size));
    s.opacity = now->presence * glm_max(h->opacity, 0.5f);
    tone trim = now->done >= 1 ? TONE_GOLD : TONE_ACCENT;
    float y = prompt_height / 2 - 3, floor_y = prompt_height - 8;
    sign_box(&s, sign_ink(&s, TONE_SHADE, 0, 0), (vec){0, 0}, size, 10);
    sign_box(&s, sign_ink(&s, trim, 2, 7), (vec){prompt_gap, y - 22}, (vec){keys, 44}, 8);
    sign_text(&s, now->keys.text, (vec){prompt_gap + keys / 2, y},
              (lettering){trim, keys_size, 0.5f, .glows = true});
    sign_text(&s, now->deed.text, (vec){keys + 2 * prompt_gap, y},
              (lettering){TONE_BRIGHT, .height = deed_size});
    if (now->done > 0)
        sign_line(&s, sign_ink(&s, trim, 3, 6), (vec){prompt_gap, floor_y},
                  (vec){glm_lerp(prompt_gap, width - prompt_gap, now->done), floor_y});
    h->painter = s.painter;
}
