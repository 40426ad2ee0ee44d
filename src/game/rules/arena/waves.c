// A wave is a run of groups that come ever closer together and end in a finale, and then a lull.
#include "rules/arena/arena.h"

typedef enum {
    FORMATION_SCATTER,
    FORMATION_CORNERS,
    FORMATION_RING, // round the player
    FORMATION_WALL, // along one side
    FORMATION_SPIRAL,
    FORMATION_TOP,
} formation;

typedef struct {
    int first_wave;
    arena_kind kind;
    formation formation;
    float size; // in its first wave, on normal
} group;

// A wave opens with the first group that is new in it, and takes the rest by chance.
static const group groups[] = {
    {1, ARENA_WANDERER, FORMATION_SPIRAL, 10}, {1, ARENA_SEEKER, FORMATION_CORNERS, 8},
    {1, ARENA_SEEKER, FORMATION_WALL, 7},      {1, ARENA_WANDERER, FORMATION_SCATTER, 9},
    {2, ARENA_DODGER, FORMATION_SCATTER, 3},   {2, ARENA_GUNNER, FORMATION_TOP, 1.4f},
    {3, ARENA_SPLITTER, FORMATION_CORNERS, 4}, {3, ARENA_SEEKER, FORMATION_SPIRAL, 14},
    {4, ARENA_SNAKE, FORMATION_SCATTER, 2},    {4, ARENA_WANDERER, FORMATION_WALL, 18},
    {5, ARENA_DART, FORMATION_WALL, 5},        {5, ARENA_GUNNER, FORMATION_TOP, 2},
    {6, ARENA_SOWER, FORMATION_SCATTER, 2},    {6, ARENA_DODGER, FORMATION_CORNERS, 6},
    {7, ARENA_SNAKE, FORMATION_CORNERS, 4},    {8, ARENA_DART, FORMATION_RING, 8},
    {9, ARENA_SPLITTER, FORMATION_SPIRAL, 10},
};

// In turn, as the last group of each wave.
static const group finales[] = {
    {1, ARENA_SEEKER, FORMATION_RING, 18},
    {1, ARENA_SEEKER, FORMATION_CORNERS, 36},
    {1, ARENA_WANDERER, FORMATION_SPIRAL, 50},
    {1, ARENA_SEEKER, FORMATION_WALL, 26},
};

// Ticks between two arrivals; 0 is all at once.
static const int spacing_ticks[] = {
    [FORMATION_SCATTER] = 3, [FORMATION_CORNERS] = 2, [FORMATION_SPIRAL] = 1, [FORMATION_TOP] = 8};

static const float difficulty_sizes[DIFFICULTIES] = {0.6f, 1, 1.5f, 2.2f};

static const struct {
    float growth; // of a group's size, with each wave after its first
    int largest_group, first_groups, most_groups, opening_ticks, waves_a_bomb, banner_ticks;
} pace = {0.14f, 120, 5, 14, 70, 3, 120};

static const struct {
    float margin, corner_scatter, ring_radius, spiral_spacing, golden_turns, top_depth;
} layout = {40, 70, 440, 36, 0.381966f, 160};

static vec corner(game *g, int which) {
    float x = layout.margin + random_between(g, 0, layout.corner_scatter);
    float y = layout.margin + random_between(g, 0, layout.corner_scatter);
    return (vec){which % 2 ? g->field_size.x - x : x, which / 2 % 2 ? g->field_size.y - y : y};
}

// On the side that is nearest the origin.
static vec along_wall(const game *g, float share) {
    vec from_middle = vec_step(arena_of(g)->origin, g->field_size, -0.5f);
    bool upright = from_middle.x * from_middle.x * g->field_size.y * g->field_size.y >
                   from_middle.y * from_middle.y * g->field_size.x * g->field_size.x;
    if (upright)
        return (vec){from_middle.x > 0 ? g->field_size.x : 0, share * g->field_size.y};
    return (vec){share * g->field_size.x, from_middle.y > 0 ? g->field_size.y : 0};
}

static vec next_place(game *g) {
    const arena_state *a = arena_of(g);
    float index = (float)a->sent, share = (index + 0.5f) / (float)a->size;
    switch ((formation)a->formation) {
    case FORMATION_SCATTER: break;
    case FORMATION_CORNERS: return corner(g, a->sent);
    case FORMATION_RING:
        return vec_add(g->player.position, vec_polar(a->turns + share, layout.ring_radius));
    case FORMATION_WALL: return along_wall(g, share);
    case FORMATION_SPIRAL:
        return vec_add(a->origin, vec_polar(a->turns + index * layout.golden_turns,
                                            layout.spiral_spacing * sqrtf(index)));
    case FORMATION_TOP:
        return (vec){mixed(share, a->turns, 0.25f) * g->field_size.x, a->turns * layout.top_depth};
    }
    return arena_safe_point(g, layout.margin);
}

// One that would be too near the player stays away.
static void send_next(game *g) {
    vec place = vec_inside(next_place(g), g->field_size, layout.margin);
    if (vec_distance(place, g->player.position) >= ARENA_SAFE_DISTANCE)
        arena_spawn(g, (arena_kind)arena_of(g)->kind, place);
    arena_of(g)->sent++;
}

static void begin_group(game *g, const group *chosen) {
    arena_state *a = arena_of(g);
    float size = chosen->size * difficulty_sizes[g->setup.difficulty] *
                 (1 + pace.growth * (float)(a->wave - chosen->first_wave));
    a->kind = (int)chosen->kind;
    a->formation = (int)chosen->formation;
    a->sent = 0;
    a->size = (int)clamped(size + 0.5f, 1, (float)pace.largest_group);
    a->origin = arena_safe_point(g, 4 * layout.margin);
    a->turns = random_between(g, 0, 1);
    a->groups_sent++;
}

static const group *choose_group(game *g, int group_count) {
    const arena_state *a = arena_of(g);
    if (a->groups_sent == group_count - 1)
        return &finales[(a->wave - 1) % LENGTH_OF(finales)];
    int open = 0;
    for (; open < LENGTH_OF(groups) && groups[open].first_wave <= a->wave; open++)
        if (a->groups_sent == 0 && groups[open].first_wave == a->wave)
            return &groups[open];
    return &groups[random_below(g, open)];
}

// The last gap is a third of the first.
static int due_tick(int index, int group_count) {
    float share = (float)index / (float)(group_count - 1);
    return (int)mixed((float)pace.opening_ticks, ARENA_BUILD_TICKS, share * (1.5f - 0.5f * share));
}

static void begin_wave(game *g) {
    arena_state *a = arena_of(g);
    a->wave++;
    arena_restart_wave(g);
    bool gift = a->wave > 1 && (a->wave - 1) % pace.waves_a_bomb == 0;
    g->player.bombs += gift;
    name_set_numbered(g->place, "WAVE", a->wave);
    show_banner(g, g->place, gift ? "extra bomb" : "", pace.banner_ticks);
    sound_cue(g, gift ? CUE_EXTRA : CUE_WARNING, g->player.position, 1);
}

void arena_restart_wave(game *g) {
    arena_state *a = arena_of(g);
    a->wave_ticks = a->groups_sent = a->sent = a->size = 0;
}

void arena_advance_waves(game *g) {
    arena_state *a = arena_of(g);
    if (a->wave == 0 || a->wave_ticks == ARENA_WAVE_TICKS)
        begin_wave(g);
    a->wave_ticks++;
    int group_count = pace.first_groups + a->wave - 1;
    group_count = group_count < pace.most_groups ? group_count : pace.most_groups;
    if (a->sent == a->size && a->groups_sent < group_count &&
        a->wave_ticks >= due_tick(a->groups_sent, group_count))
        begin_group(g, choose_group(g, group_count));
    int spacing = spacing_ticks[a->formation];
    if (spacing > 0 && a->sent < a->size && a->wave_ticks % spacing == 0)
        send_next(g);
    while (spacing == 0 && a->sent < a->size)
        send_next(g);
}
