#include "errors/passing.h"
#include "loop/app.h"
#include "stress/screen/showcase_private.h"

#include <stdio.h>

static const ergo_vec2 field_size = {SCENE_WIDTH, SCENE_HEIGHT};
static const float ship_size = 17, ship_speed = 8;

static void adopt(showcase *c, scene *fresh) {
    if (c->scene)
        stress_copy_holes(fresh, c->scene);
    scene_destroy(c->scene);
    c->scene = fresh;
    c->base.world = fresh->world;
    c->base.loading = true;
    c->fault.code = ERGO_OK;
}

// Pools have a fixed size, so a new count needs a new world. If that fails, the old one plays on.
static void rebuild(showcase *c, const showcase_settings *wanted) {
    scene *fresh = stress_create(&wanted->scene, &wanted->stress, &c->fault);
    if (!fresh) {
        fprintf(stderr, "ergosphere: %s\n", c->fault.message);
        return;
    }
    c->settings = *wanted;
    adopt(c, fresh);
}

static int doubled_or_halved(int count, int direction, int most) {
    if (direction > 0)
        return count > most / 2 ? most : 2 * count + (count == 0);
    return direction < 0 && count > 1 ? count / 2 : count;
}

static void change_scene(showcase *c, const input *in) {
    int bullets = input_nudge(in, ACTION_FEWER_BULLETS, ACTION_MORE_BULLETS);
    int particles = input_nudge(in, ACTION_FEWER_PARTICLES, ACTION_MORE_PARTICLES);
    int onward = input_nudge(in, ACTION_PREVIOUS, ACTION_NEXT);
    if (!bullets && !particles && !onward && !input_pressed(in, ACTION_RESTART))
        return;
    showcase_settings next = c->settings;
    next.scene.bullets = doubled_or_halved(next.scene.bullets, bullets, ERGO_MAX_BULLETS);
    next.scene.particles = doubled_or_halved(next.scene.particles, particles, ERGO_MAX_PARTICLES);
    next.stress.show = (next.stress.show + onward + stress_show_count()) % stress_show_count();
    rebuild(c, &next);
}

static void follow_pointer(showcase *c, const input *in) {
    if (c->view.width == 0)
        return;
    ergo_vec2 at = ergo_view_to_field(c->base.world, &c->view, in->pointer);
    bool inside = at.x >= 0 && at.x <= field_size.x && at.y >= 0 && at.y <= field_size.y;
    if (input_pressed(in, ACTION_CLICK) && inside)
        stress_place_hole(c->scene, at);
    camera_change_level(&c->camera, input_nudge(in, ACTION_ZOOM_OUT, ACTION_ZOOM_IN),
                        (ergo_vec2){at.x - field_size.x / 2, at.y - field_size.y / 2}, field_size);
}

static ergo_code step(showcase *c, const input *in) {
    ship_steer(&c->ship, in, field_size);
    c->helm_taken |= in->move.x != 0 || in->move.y != 0;
    if (c->helm_taken) {
        stress_take_helm(c->scene);
        c->scene->player.position = c->ship.position;
    }
    const ergo_events *events = scene_step(c->scene);
    if (!events)
        return ergo_world_error(c->base.world)->code;
    c->ship.position = c->scene->player.position;
    if (c->base.loading) {
        ship_place(&c->ship, c->ship.position);
        c->base.loading = !c->scene->warm;
        return c->base.loading ? ERGO_OK : gauges_reset(&c->gauges, c->base.world);
    }
    c->base.ticks++;
    return ship_follow(&c->ship, c->base.world, &events->players[0]);
}

// Too few bullets is worth a warning, and none at all is a failure.
static ergo_code check_supply(showcase *c, ergo_error *error) {
    if (c->fault.code != ERGO_OK || !stress_get_status(c->scene).falls_short)
        return ERGO_OK;
    const char *path = c->settings.stress.pattern;
    ergo_stats stats = ergo_world_stats(c->base.world);
    if (stats.fired == 0)
        return fail_in_file(error, ERGO_BAD_PATTERN, path, 0,
                            "cannot fill the field: the pattern fires no bullets");
    fail_in_file(&c->fault, ERGO_FULL, path, 0,
                 "cannot fill the field: %d emitters keep only %d of %d bullets alive",
                 stats.emitters, stats.bullets, c->settings.scene.bullets);
    fprintf(stderr, "%s\n", c->fault.message);
    return ERGO_OK;
}

static ergo_code advance(showcase *c, const input *in) {
    screen *s = &c->base;
    if (s->frame_seconds > 0)
        TRY(gauges_add_frame(&c->gauges, s->world, s->frame_seconds));
    s->frame_seconds = 0;
    screen_follow_pause(s, in);
    sound_set_music(s->app->sound, MUSIC_HORIZON);
    c->settings.no_bloom ^= input_pressed(in, ACTION_BLOOM);
    c->settings.no_culling ^= input_pressed(in, ACTION_CULLING);
    c->settings.no_overlay ^= input_pressed(in, ACTION_OVERLAY);
    c->hitboxes ^= input_pressed(in, ACTION_HITBOXES);
    follow_pointer(c, in);
    change_scene(c, in);
    if (s->loading || !s->paused)
        TRY(step(c, in));
    char subject[PANEL_TEXT_BYTES];
    snprintf(subject, sizeof subject, "%.40s, %d bullets, %d particles", showcase_subject(c),
             c->settings.scene.bullets, c->settings.scene.particles);
    screen_set_title(s, subject);
    return ERGO_OK;
}

static ergo_code tick(screen *s, const input *in, ergo_error *error) {
    showcase *c = (showcase *)s;
    ergo_code code = advance(c, in); // which can replace the world
    TRY(from_world(s->world, code, error));
    return check_supply(c, error);
}

static void destroy(screen *s) {
    scene_destroy(((showcase *)s)->scene);
    free(s);
}

screen *showcase_open(const void *desc, app *shared, ergo_error *error) {
    static const screen_kind kind = {tick, showcase_draw, showcase_report, destroy};
    showcase *c = allocate(sizeof *c, error);
    if (!c)
        return NULL;
    c->base = (screen){.kind = &kind, .app = shared, .timed = true};
    c->settings = *(const showcase_settings *)desc;
    c->settings.scene.gl_loader = shared->gl_loader;
    c->settings.scene.shader_cache = shared->shader_cache;
    c->ship = (ship){.size = ship_size, .speed = ship_speed};
    scene *first = stress_create(&c->settings.scene, &c->settings.stress, error);
    if (!first) {
        free(c);
        return NULL;
    }
    adopt(c, first);
    return &c->base;
}
