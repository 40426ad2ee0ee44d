// A dungeon shooter on SDL 2: walk with WASD, aim with the mouse and hold a button to shoot. Arrows
// bounce once and break crates, and a slain eye's fire turns into coins. Esc quits.
#include "art.h"

#define SDL_MAIN_HANDLED
#include <SDL.h>

#include <math.h>
#include <stdio.h>

enum {
    TILE = 32,
    ROOM = 12, // tiles, with one wall
    COLUMNS = 6 * ROOM + 1,
    ROWS = 4 * ROOM + 1,
    EYES = 6 * 4 - 1,
    WIDTH = 960,
    HEIGHT = 544,
};

static const char gaze[] =
    "pattern main { loop {\n"
    "    wait 2 + random(40)\n"
    "    if distance(player) < 420 {\n"
    "        for i in 0..3 { fire orb, ring: 14, angle: aim + 9 * i, speed: 1.7; wait 16 }\n"
    "    }\n"
    "} }";

static struct {
    ergo_world *world;
    ergo_sheet sheet;
    ergo_style fireball, arrow, coin;
    ergo_pattern gaze;
    ergo_vec2 hero;
    ergo_enemy eyes[EYES];
    ergo_emitter emitters[EYES];
    int health[EYES], eye_count, coins, lives;
} game;

static ergo_vec2 centre_of(int column, int row) {
    return (ergo_vec2){((float)column + 0.5f) * TILE, ((float)row + 0.5f) * TILE};
}

static uint8_t tile_at(int column, int row) {
    int x = column % ROOM, y = row % ROOM;
    bool is_edge = column % (COLUMNS - 1) == 0 || row % (ROWS - 1) == 0;
    if (x == 0 || y == 0)
        return is_edge || abs(x + y - ROOM / 2) > 1 ? WALL : FLOOR;
    return abs(x - 6) > 2 && abs(y - 6) > 1 && (column * 7 + row * row) % 5 == 0 ? CRATE : FLOOR;
}

static void start(void) {
    static uint8_t tiles[ROWS][COLUMNS];
    for (int i = 0; i < ROWS * COLUMNS; i++)
        tiles[i / COLUMNS][i % COLUMNS] = tile_at(i % COLUMNS, i / COLUMNS);
    ergo_world_reset(game.world, SDL_GetTicks());
    ergo_tiles_set(game.world, &(ergo_tiles_desc){COLUMNS, ROWS, TILE, .tiles = tiles[0]});
    for (int i = 0; i < EYES; i++) {
        ergo_vec2 at = centre_of((i + 1) % 6 * ROOM + 6, (i + 1) / 6 * ROOM + 6);
        game.eyes[i] = (ergo_enemy){(uint32_t)i + 1, at, .radius = 16};
        game.health[i] = 8;
        ergo_emitter_start(game.world, &(ergo_emitter_desc){game.gaze, at, .style = game.fireball},
                           &game.emitters[i]);
    }
    game.hero = centre_of(6, 6);
    game.eye_count = EYES;
    game.coins = 0;
    game.lives = 5;
}

static void walk(float x, float y) {
    ergo_vec2 to = {game.hero.x + x, game.hero.y + y};
    if (!ergo_tile_get(game.world, (int)(to.x + 4 * x) / TILE, (int)(to.y + 4 * y) / TILE))
        game.hero = to;
}

static void slay(int i) {
    ergo_emitter_stop(game.world, game.emitters[i]);
    ergo_change(game.world, &(ergo_selection){.emitter = game.emitters[i]},
                &(ergo_change_desc){.to_pickups = true, .style = game.coin});
    ergo_burst(game.world, &(ergo_burst_desc){.position = game.eyes[i].position, .count = 400});
    int last = --game.eye_count;
    game.eyes[i] = game.eyes[last];
    game.emitters[i] = game.emitters[last];
    game.health[i] = game.health[last];
}

static void tick(ergo_vec2 aim, bool shoots) {
    const Uint8 *keys = SDL_GetKeyboardState(NULL);
    walk(3.0f * (float)(keys[SDL_SCANCODE_D] - keys[SDL_SCANCODE_A]), 0);
    walk(0, 3.0f * (float)(keys[SDL_SCANCODE_S] - keys[SDL_SCANCODE_W]));
    ergo_world_scroll(game.world,
                      (ergo_vec2){SDL_clamp(game.hero.x - WIDTH / 2.0f, 0, COLUMNS * TILE - WIDTH),
                                  SDL_clamp(game.hero.y - HEIGHT / 2.0f, 0, ROWS * TILE - HEIGHT)});
    if (shoots && ergo_world_stats(game.world).tick % 8 == 0)
        ergo_spawn(game.world,
                   &(ergo_bullet){game.hero,
                                  atan2f(aim.y - game.hero.y, aim.x - game.hero.x) / 6.2831853f, 9,
                                  .style = game.arrow, .side = ERGO_FRIENDLY, .wall_bounces = 1});
    ergo_player player = {game.hero, 5, .magnet_radius = 600};
    const ergo_events *events = ergo_world_step(
        game.world, &(ergo_step_desc){&player, 1, game.eyes, .enemy_count = game.eye_count});
    if (!events)
        return;
    for (const ergo_wall_hit *hit = events->wall_hits;
         hit < events->wall_hits + events->wall_hit_count; hit++)
        if (hit->side == ERGO_FRIENDLY && ergo_tile_get(game.world, hit->column, hit->row) == CRATE)
            ergo_tile_set(game.world, hit->column, hit->row, FLOOR);
    for (int i = game.eye_count - 1; i >= 0; i--)
        if ((game.health[i] -= events->enemies[i].damage) <= 0)
            slay(i);
    game.coins += events->players[0].pickups;
    game.lives -= events->players[0].hits > 0;
    if (events->players[0].hits > 0)
        ergo_cancel_side(game.world, ERGO_HOSTILE);
    if (game.lives == 0 || game.eye_count == 0)
        start();
}

static void show(ergo_layer layer, int cell, ergo_vec2 position) {
    ergo_draw_sprite(game.world,
                     &(ergo_sprite){layer, game.sheet, 0, cell, position, .size = {TILE, TILE}});
}

static void draw(const ergo_view *view) {
    for (int i = 0; i < ROWS * COLUMNS; i++)
        show(ERGO_LAYER_GRID, ergo_tile_get(game.world, i % COLUMNS, i / COLUMNS),
             centre_of(i % COLUMNS, i / COLUMNS));
    for (int i = 0; i < game.eye_count; i++)
        show(ERGO_LAYER_ENEMIES, EYE, game.eyes[i].position);
    show(ERGO_LAYER_SHIP, HERO, game.hero);
    char text[64];
    snprintf(text, sizeof text, "LIVES %d   COINS %d   EYES %d", game.lives, game.coins,
             game.eye_count);
    ergo_draw_text(game.world, &(ergo_text){ERGO_LAYER_HUD, text, {12, 8}, .height = 16});
    ergo_world_draw(game.world, view);
}

static ergo_code add_style(int cell, int frames, bool upright, ergo_style *style) {
    ergo_style_desc desc = {game.sheet,
                            .size = 24,
                            .radius = 5,
                            .no_flare = true,
                            .source = {cell * CELL_PIXELS, 0, CELL_PIXELS, CELL_PIXELS},
                            .frames = frames,
                            .frame_ticks = 6,
                            .upright = upright};
    return ergo_style_create(game.world, &desc, style);
}

static void play(SDL_Window *window) {
    start();
    for (Uint64 ticks = SDL_GetTicks64() * 60 / 1000;; SDL_GL_SwapWindow(window)) {
        for (SDL_Event event; SDL_PollEvent(&event);)
            if (event.type == SDL_QUIT ||
                (event.type == SDL_KEYDOWN && event.key.keysym.sym == SDLK_ESCAPE))
                return;
        int x = 0, y = 0;
        bool shoots = SDL_GetMouseState(&x, &y) != 0;
        ergo_view view = {.width = WIDTH, .height = HEIGHT, .bloom = 0.4f};
        Uint64 now = SDL_GetTicks64() * 60 / 1000;
        for (ticks = SDL_max(ticks, now - SDL_min(now, 8)); ticks < now; ticks++)
            tick(ergo_view_to_field(game.world, &view, (ergo_vec2){(float)x, (float)y}), shoots);
        draw(&view);
    }
}

static ergo_gl_function load_gl(const char *name) {
    return (ergo_gl_function)SDL_GL_GetProcAddress(name);
}

int main(int count, char **words) {
    (void)count;
    SDL_Init(SDL_INIT_VIDEO);
    SDL_GL_SetAttribute(SDL_GL_CONTEXT_MAJOR_VERSION, 3);
    SDL_GL_SetAttribute(SDL_GL_CONTEXT_MINOR_VERSION, 3);
    SDL_GL_SetAttribute(SDL_GL_CONTEXT_PROFILE_MASK, SDL_GL_CONTEXT_PROFILE_CORE);
    SDL_Window *window = SDL_CreateWindow("Dungeon", SDL_WINDOWPOS_CENTERED, SDL_WINDOWPOS_CENTERED,
                                          WIDTH, HEIGHT, SDL_WINDOW_OPENGL);
    if (!window || !SDL_GL_CreateContext(window)) {
        fprintf(stderr, "%s: %s\n", words[0], SDL_GetError());
        return 1;
    }
    SDL_GL_SetSwapInterval(1);

    ergo_error error;
    game.world =
        ergo_world_create(&(ergo_world_desc){load_gl, {WIDTH, HEIGHT}, .no_grid = true}, &error);
    if (!game.world || load_art(game.world, &game.sheet) ||
        add_style(FIREBALL, 2, true, &game.fireball) || add_style(ARROW, 1, false, &game.arrow) ||
        add_style(COIN, 1, true, &game.coin) ||
        ergo_pattern_load_memory(game.world, "gaze.spell", gaze, sizeof gaze - 1, &game.gaze)) {
        fprintf(stderr, "%s: %s\n", words[0],
                (game.world ? ergo_world_error(game.world) : &error)->message);
        return 1;
    }
    play(window);
    ergo_world_destroy(game.world);
    SDL_Quit();
    return 0;
}
