// A swarm's own wave is a run of groups that come ever closer together and end in a finale, and
// then a lull. It opens with the first group that is new in it, and takes the rest by chance.
#include "rules/campaign/campaign.h"

enum {
    BUILD_TICKS = 1140, // the rest of a wave is its lull
};

static const float trickle_margin = 30;

static const struct { float first_odds, odds_a_tick, last_odds; } trickle = {90, 0.005f, 30};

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
    vec from_middle = vec_step(g->campaign.swarm.origin, g->field_size, -0.5f);
    bool upright = from_middle.x * from_middle.x * g->field_size.y * g->field_size.y >
                   from_middle.y * from_middle.y * g->field_size.x * g->field_size.x;
    if (upright)
        return (vec){from_middle.x > 0 ? g->field_size.x : 0, share * g->field_size.y};
    return (vec){share * g->field_size.x, from_middle.y > 0 ? g->field_size.y : 0};
}

static vec next_place(game *g) {
    const swarm *a = &g->campaign.swarm;
    float index = (float)a->sent, share = (index + 0.5f) / (float)a->size;
    switch (a->formation) {
    case FORMATION_SCATTER: break;
    case FORMATION_CORNERS: return corner(g, a->sent);
    case FORMATION_RING:
        return vec_add(g->player.position,
                       vec_polar(a->turns + share, swarm_scaled(g, layout.ring_radius)));
    case FORMATION_WALL: return along_wall(g, share);
    case FORMATION_SPIRAL:
        return vec_add(a->origin, vec_polar(a->turns + index * layout.golden_turns,
                                            swarm_scaled(g, layout.spiral_spacing) * sqrtf(index)));
    case FORMATION_TOP:
        return (vec){mixed(share, a->turns, 0.25f) * g->field_size.x, a->turns * layout.top_depth};
    }
    return swarm_safe_point(g, layout.margin);
}

// One that would be too near the player stays away.
static void send_next(game *g) {
    vec place = vec_inside(next_place(g), g->field_size, layout.margin);
    if (swarm_is_safe(g, place))
        recruit_spawn(g, &g->campaign.swarm.body, place, ROLE_STAGE);
    g->campaign.swarm.sent++;
}

void swarm_send(game *g, const swarm_group *group, int count) {
    swarm *a = &g->campaign.swarm;
    a->body = group->body;
    a->formation = group->formation;
    a->sent = 0;
    a->size = count;
    a->origin = swarm_safe_point(g, swarm_scaled(g, 4 * layout.margin));
    a->turns = random_between(g, 0, 1);
}

static void begin_group(game *g, const swarm_group *chosen) {
    swarm *a = &g->campaign.swarm;
    float size = chosen->size * difficulty_sizes[g->setup.difficulty] *
                 (1 + pace.growth * (float)(a->wave - chosen->first_wave));
    swarm_send(g, chosen, (int)clamped(size + 0.5f, 1, (float)pace.largest_group));
    a->groups_sent++;
}

static const swarm_group *choose_group(game *g, int group_count) {
    const swarm *a = &g->campaign.swarm;
    if (a->groups_sent == group_count - 1 && a->finale_count > 0)
        return &a->finales[(a->wave - 1) % a->finale_count];
    int open = 0;
    for (; open < a->group_count && a->groups[open].first_wave <= a->wave; open++)
        if (a->groups_sent == 0 && a->groups[open].first_wave == a->wave)
            return &a->groups[open];
    return &a->groups[random_below(g, open)];
}

// The last gap is a third of the first.
static int due_tick(int index, int group_count) {
    float share = (float)index / (float)(group_count - 1);
    return (int)mixed((float)pace.opening_ticks, BUILD_TICKS, share * (1.5f - 0.5f * share));
}

static void begin_wave(game *g) {
    swarm *a = &g->campaign.swarm;
    a->wave++;
    swarm_restart_wave(g);
    bool gift = a->wave > 1 && (a->wave - 1) % pace.waves_a_bomb == 0;
    g->player.bombs += gift;
    name_set_numbered(g->place, "WAVE", a->wave);
    show_banner(g, g->place, gift ? "extra bomb" : "", pace.banner_ticks);
    sound_cue(g, gift ? CUE_EXTRA : CUE_WARNING, g->player.position, 1);
}

void swarm_restart_wave(game *g) {
    swarm *a = &g->campaign.swarm;
    a->wave_ticks = a->groups_sent = a->sent = a->size = 0;
}

void swarm_run(game *g, int waves) {
    swarm *a = &g->campaign.swarm;
    a->runs = true;
    a->last_wave = waves ? a->wave + waves : 0;
    a->wave_ticks = SWARM_WAVE_TICKS;
}

static void run_waves(game *g) {
    swarm *a = &g->campaign.swarm;
    int group_count = pace.first_groups + a->wave - 1;
    group_count = group_count < pace.most_groups ? group_count : pace.most_groups;
    if (a->sent == a->size && a->groups_sent < group_count &&
        a->wave_ticks >= due_tick(a->groups_sent, group_count))
        begin_group(g, choose_group(g, group_count));
}

float swarm_trickle_odds(const game *g) {
    return greater(trickle.first_odds -
                       trickle.odds_a_tick * (float)g->campaign.swarm.trickle_ticks,
                   trickle.last_odds);
}

void swarm_advance(game *g) {
    swarm *a = &g->campaign.swarm;
    for (int i = 0; i < a->trickle_count; i++)
        if (random_chance(g, 1 / swarm_trickle_odds(g)))
            recruit_spawn(g, &a->trickles[i], swarm_safe_point(g, trickle_margin), ROLE_STAGE);
    a->trickle_ticks += a->trickle_count > 0;
    wild_holes_advance(g);

    if (a->runs && a->wave_ticks == SWARM_WAVE_TICKS) {
        a->runs = a->last_wave == 0 || a->wave < a->last_wave;
        if (a->runs)
            begin_wave(g);
    }
    a->wave_ticks++;
    if (a->runs)
        run_waves(g);
    int spacing = spacing_ticks[a->formation];
    if (spacing > 0 && a->sent < a->size && a->wave_ticks % spacing == 0)
        send_next(g);
    while (spacing == 0 && a->sent < a->size)
        send_next(g);
}
