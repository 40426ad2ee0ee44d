#include "catalogue.h"

#include "scenes/effects.h"
#include "scenes/makers.h"
#include "scenes/swarm.h"

#include <string.h>

enum {
    K = 1000,
    M = 1000000
};

static const int sweep[] = {K, 10 * K, 50 * K, 100 * K,          200 * K,
                            M, 4 * M,  10 * M, ERGO_MAX_BULLETS, 0};
static const int shows[] = {10 * K, 100 * K, M, 10 * M, 0};
static const int ticks[] = {10 * K, M, 10 * M, 0};
static const int pair[] = {10 * K, M, 0};
static const int some[] = {100 * K, 0};
static const int million[] = {M, 0};

#define FRAMES .size = {1920, 1080}, .has_particles = true, .round_ticks = 8
#define SWARM(...)                                                                                 \
    .create = swarm_create, .release = swarm_release, .recipe = &(const swarm_recipe) {            \
        __VA_ARGS__                                                                                \
    }
#define SWARM_TICKS(...) SWARM(__VA_ARGS__), .populations = pair, .round_ticks = 10, .rewinds = true
#define VERSUS(scene, cost)                                                                        \
    .baselines = AGAINST(REFERENCE), .reference = (scene), .max_cost = (cost)
#define FEATURE(...) SWARM_TICKS(__VA_ARGS__), VERSUS("plain", 5)
#define UNUSED(...) SWARM_TICKS(__VA_ARGS__), VERSUS("plain", 1.05)
#define SPAWNING(call)                                                                             \
    SWARM(.spawning = (call)), .populations = pair, .round_ticks = 1, .rewinds = true
#define SCRIPTS(file)                                                                              \
    .create = scripted_create, .recipe = (file), .round_ticks = 30, .rewinds = true
#define GAME(mode, ...)                                                                            \
    .recipe = (mode), .size = {__VA_ARGS__}, .round_ticks = 10, .source = FROM_BOT
#define VISIBLE(pixels, count)                                                                     \
    make_dense, &(const float){pixels}, FRAMES,                                                    \
        .populations = (const int[]){count, 0},                                                    \
        .baselines = AGAINST(PLAIN_GPU) | AGAINST(CPU_BATCH)
#define BOUNCING .bullet.on_wall = ERGO_WALL_BOUNCE
#define EFFECTS(...)                                                                               \
    effects_scene_create, &(const effects_recipe){__VA_ARGS__}, FRAMES, .populations = pair
#define SHOT .side = ERGO_FRIENDLY

// clang-format off
const scene_entry catalogue[] = {
    {"dense", "evenly spread 16 px discs and 3 px particles, 1% replaced each tick",
     make_dense, FRAMES, .populations = sweep,
     .baselines = AGAINST(PLAIN_GPU) | AGAINST(CPU_BATCH)},
    {"stress", "the showpiece: scripted patterns and black holes; bullets shrink as they multiply",
     make_stress, FRAMES, .populations = shows,
     .baselines = AGAINST(PLAIN_GPU) | AGAINST(CPU_BATCH)},
    {"visible-8px", "8 px discs, few enough that most can be seen, and 3 px particles",
     VISIBLE(8, 20 * K)},
    {"visible-4px", "the same with five times as many 4 px discs", VISIBLE(4, 100 * K)},
    {"dense-4k", "the dense scene at 3840x2160",
     make_dense, .size = {3840, 2160}, .has_particles = true, .round_ticks = 8,
     .populations = million},
    {"crowd", "the stress scene filled from one ordinary pattern",
     make_crowd, FRAMES, .populations = some, .baselines = AGAINST(PLAIN_GPU),
     .plays_pattern = true},
    {"clustered", "bullets and particles packed into a hundredth of the field",
     SWARM(.share_of_field = 0.01f, .speed = 0.3f), FRAMES, .rewinds = true, .populations = pair,
     .baselines = AGAINST(PLAIN_GPU)},
    {"large", "56 px bullets",
     SWARM(.bullet.style = ERGO_STYLE_BUBBLE), FRAMES, .rewinds = true, .populations = some,
     .baselines = AGAINST(PLAIN_GPU)},
    {"small", "5 px bullets",
     SWARM(.bullet.style = ERGO_STYLE_BOX(14)), FRAMES, .rewinds = true, .populations = pair,
     .baselines = AGAINST(PLAIN_GPU)},
    {"cancel", "the frame in which every bullet is cancelled, and the next",
     SWARM(.cancels = true), .size = {1920, 1080}, .has_particles = true, .round_ticks = 2,
     .rewinds = true, .populations = pair},
    {"default-world", "a full world with the default settings and no scripts, for its memory",
     SWARM(.default_world = true, .bullet.style = ERGO_STYLE_DISC), .size = {1920, 1080},
     .round_ticks = 1, .populations = (const int[]){100 * K, M, 0}},
    {"start", "a new world, its first tick and its first frame",
     make_dense, .size = {1920, 1080}, .has_particles = true, .round_ticks = 1, .starts = true,
     .populations = (const int[]){10 * K, 0}},

    {"effect-burst", "3 px particles alone, from ergo_burst, 1% replaced each tick", EFFECTS(0, false)},
    {"effect-plain", "the same from one effect", EFFECTS(1, false), VERSUS("effect-burst", 1)},
    {"effect-rich", "the same with curves and turbulence, bouncing off 10,000 tiles",
     EFFECTS(1, true), VERSUS("effect-burst", 2.5)},
    {"effect-many", "as many plain particles from 1,000 effects",
     EFFECTS(1000, false), VERSUS("effect-plain", 1.5)},

    {"arena", "the bot's play in Arena, from 15 seconds in", GAME("classic-arena", 1920, 1080)},
    {"danmaku", "the same in Danmaku", GAME("classic-danmaku", 1920, 1080)},
    {"horizon", "the same in Horizon", GAME("classic-horizon", 1920, 1080)},
    {"arena-360", "Arena at 640x360, a size for software renderers", GAME("classic-arena", 640, 360)},
    {"danmaku-360", "the same in Danmaku", GAME("classic-danmaku", 640, 360)},
    {"danmaku-full", "Danmaku with a GPU's grid and particles, on any renderer",
     GAME("classic-danmaku", 1920, 1080), .as_on_a_gpu = true},
    {"rules", "the game's rules alone, with 2,000 enemies packed round the ship",
     .recipe = "enemy a { radius: 20, habit: seek, rate: 0.9 }\n"
               "enemy b { radius: 20, habit: wander, rate: 0.4 }\n"
               "enemy c { radius: 20, habit: dodge, rate: 0.8 }\n"
               "enemy d { radius: 20, habit: charge, rate: 2.8 }\n",
     .round_ticks = 60, .source = FROM_RULES},
    {"rules-scripted", "the same, but each enemy steers by a script that runs in every tick",
     .recipe = "task chase(rate) { velocity = 0.8 * velocity + polar(rate, aim) }\n"
               "enemy a { radius: 20, jostles: true, walled: true; every tick { chase(0.9) } }\n"
               "enemy b { radius: 20, jostles: true, walled: true; every tick { chase(0.4) } }\n"
               "enemy c { radius: 20, jostles: true, walled: true; every tick { chase(0.8) } }\n"
               "enemy d { radius: 20, jostles: true, walled: true; every tick { chase(1.2) } }\n",
     .round_ticks = 60, .source = FROM_RULES},

    {"plain", "round bullets in straight flight past one player",
     SWARM(.speed = 0), .populations = ticks, .round_ticks = 10, .rewinds = true,
     .baselines = AGAINST(FLOOR)},
    {"scripted", "ten emitters' bullets, each with a script that turns it every 30 ticks",
     SCRIPTS("turning.xml"), .populations = pair, .plays_pattern = true,
     .baselines = AGAINST(LIBBULLETML) | AGAINST(REFERENCE), .reference = "plain", .max_cost = 5},
    {"restless", "the same with scripts that wake in every tick",
     SCRIPTS("restless.xml"), .populations = pair,
     .baselines = AGAINST(LIBBULLETML) | AGAINST(REFERENCE), .reference = "plain", .max_cost = 10},
    {"converted", "`scripted`, with its pattern converted to .spell", SCRIPTS("turning.spell"),
     .populations = pair, VERSUS("scripted", 1)},
    {"waiting", "scripts that sleep", SCRIPTS("waiting.spell"), .populations = pair,
     VERSUS("plain", 0)},
    {"listening", "scripts that wait for a signal", SCRIPTS("listening.spell"), .populations = pair,
     VERSUS("waiting", 1.1)},
    {"polling", "scripts that wait on a condition", SCRIPTS("polling.spell"), .populations = pair,
     VERSUS("restless", 1)},
    {"ticking", "scripts with `every tick`", SCRIPTS("ticking.spell"), .populations = pair,
     VERSUS("restless", 1)},
    {"attached", "bullets that hang on their emitter", SCRIPTS("attached.spell"), .populations = pair, VERSUS("plain", 4)},
    {"eased", "bullets that ease their angles", SCRIPTS("eased.spell"), .populations = pair, VERSUS("plain", 4)},
    {"eased-freely", "the same with their speeds too, over calculated terms", SCRIPTS("eased_freely.spell"), .populations = pair, VERSUS("plain", 0)},
    {"gliding", "bullets that ease their positions", SCRIPTS("gliding.spell"), .populations = pair, VERSUS("plain", 4)},
    {"fading", "bullets that ease their opacities", SCRIPTS("fading.spell"), .populations = pair, VERSUS("plain", 4)},
    {"following", "bullets that follow paths", SCRIPTS("following.spell"), .populations = pair, VERSUS("plain", 0)},
    {"churn", "a tenth of the bullets replaced in each tick",
     SWARM_TICKS(.bullet.lifetime_ticks = 10), VERSUS("plain", 4)},

    {"motion-polar", "angle and speed rates",
     FEATURE(.bullet = {.angle_rate_turns = 0.003f, .speed_rate = 0.01f})},
    {"motion-acceleration", "Cartesian acceleration", FEATURE(.bullet.acceleration = {0, 0.02f})},
    {"motion-delay", "delays that end at different ticks", FEATURE(.staggered = true)},
    {"motion-spin", "spinning sprites", FEATURE(.bullet.spin_turns = 0.01f)},
    {"motion-limits", "acceleration within speed limits",
     FEATURE(.bullet = {.acceleration = {0, 0.02f}, .min_speed = 1.5f, .max_speed = 2.5f})},
    {"motion-drag", "drag", FEATURE(.bullet.drag = 0.01f)},
    {"motion-homing", "homing on the player", FEATURE(.bullet.homing_turns = 0.005f)},
    {"motion-bounce", "bouncing off the walls", FEATURE(.bullet.bounces = ERGO_MAX_BOUNCES)},
    {"motion-lifetime", "lives of 100 ticks", FEATURE(.bullet.lifetime_ticks = 100)},
    {"hitbox-capsule", "capsule hitboxes", FEATURE(.bullet.style = ERGO_STYLE_NEEDLE)},
    {"hitbox-box", "box hitboxes", FEATURE(.bullet.style = ERGO_STYLE_BOX(1))},
    {"players", "4 players with grazes", FEATURE(.grazers = ERGO_MAX_PLAYERS)},
    {"shots", "shots among 400 enemies", FEATURE(.bullet = {SHOT}, .enemies = 400)},
    {"shots-piercing", "piercing shots among 400 enemies",
     FEATURE(.bullet = {SHOT, .piercing = true}, .enemies = 400)},
    {"shots-homing", "homing shots among 400 enemies",
     FEATURE(.bullet = {SHOT, .homing_turns = 0.005f}, .enemies = 400)},
    {"sensors", "16 sensors that look 10 ticks ahead", FEATURE(.sensors = 16)},
    {"regions", "32 regions that destroy, slow, reflect and score",
     FEATURE(.regions = ERGO_MAX_REGIONS)},
    {"holes", "8 black holes that bend and swallow every bullet",
     SWARM_TICKS(.bullet.gravity = 1, .holes = 8), VERSUS("plain", 4)},
    {"holes-shots", "8 black holes that repel shots", FEATURE(.bullet = {SHOT}, .holes = 8)},
    {"lasers-straight", "a straight laser for each 100 bullets",
     FEATURE(.laser = {ERGO_LASER_STRAIGHT, .length = 200})},
    {"lasers-curved", "a curved laser for each 100 bullets", FEATURE(.laser = {ERGO_LASER_CURVED})},
    {"combat-pierce", "shots that survive two hits, among 400 enemies",
     FEATURE(.bullet = {SHOT, .combat.pierce = 2}, .enemies = 400)},
    {"combat-teams", "hostile bullets that also hit 400 enemies",
     FEATURE(.bullet.combat.hits = ERGO_TEAM_PLAYERS | ERGO_TEAM_ENEMIES, .enemies = 400)},
    {"pickups", "falling pickups", FEATURE(.bullet.pickup = true)},
    {"select-change", "the bullets in a twentieth of the field turned before each tick",
     SWARM_TICKS(.change = &(const ergo_change_desc){.turn_turns = 0.01f}), VERSUS("plain", 2)},
    {"select-query", "the same bullets counted, and 100 listed, in each tick",
     SWARM_TICKS(.queries = true), VERSUS("plain", 2)},
    {"select-slow", "every bullet in slow motion", FEATURE(.time_scale = 0.25f)},
    {"walls", "bouncing among 10,000 tiles of 8 px, in a hundred blocks",
     SWARM_TICKS(BOUNCING, .walls = MASONRY_BLOCKS), VERSUS("plain", 3)},
    {"walls-stop", "the same with bullets that end there, and are replaced",
     SWARM_TICKS(.walls = MASONRY_BLOCKS), VERSUS("plain", 3)},
    {"walls-gravel", "bouncing among 10,000 lone tiles of 4 px, so that most are always beside one",
     SWARM_TICKS(BOUNCING, .walls = MASONRY_GRAVEL), VERSUS("plain", 0)},
    {"walls-shapes", "bouncing among a hundred circles, boxes and segments",
     SWARM_TICKS(BOUNCING, .walls = MASONRY_SHAPES), VERSUS("plain", 0)},
    {"rollback", "a snapshot restored before each tick, which may cost two ticks more",
     SWARM(.restores = true), .populations = (const int[]){50 * K, 0}, .round_ticks = 10,
     .rewinds = true, VERSUS("plain", 3)},
    {"snapshot", "a snapshot taken before each tick", FEATURE(.takes_snapshots = true)},
    {"restore", "a snapshot restored before each tick", FEATURE(.restores = true)},

    {"unused-pools", "plain bullets in a world with the default room for emitters and scripts",
     UNUSED(.usual_pools = true)},
    {"unused-targets", "plain bullets beside 400 enemies and 8 black holes",
     UNUSED(.enemies = 400, .holes = 8)},
    {"unused-walls", "plain bullets, after 10,000 tiles came and went",
     UNUSED(.walls = MASONRY_BLOCKS, .walls_go = true)},
    {"unused-spent", "the same, 16 ticks after one bullet with each feature came and went",
     UNUSED(.enemies = 400, .holes = 8, .spent_features = true)},

    {"targets-400", "piercing shots and 400 enemies in a tenth of the field",
     SWARM_TICKS(.bullet = {SHOT, .piercing = true}, .enemies = 400, .share_of_field = 0.1f)},
    {"targets-4000", "as many shots and 4,000 enemies, as dense, in the whole field",
     SWARM_TICKS(.bullet = {SHOT, .piercing = true}, .enemies = 4000), VERSUS("targets-400", 1.25)},

    {"targets-piled", "shots and 4,000 enemies on top of each other in a thousandth of the field",
     SWARM_TICKS(.bullet = {SHOT}, .enemies = 4000, .share_of_field = 0.001f)},

    {"spawn-each", "filling an empty world with ergo_spawn", SPAWNING(SPAWN_EACH)},
    {"spawn-array", "filling it with ergo_spawn_array", SPAWNING(SPAWN_ARRAY)},
    {"spawn-volleys", "filling it with ergo_fire, in rings of 100", SPAWNING(SPAWN_VOLLEYS)},
    {"spawn-emitters", "filling it with scripted bullets from ergo_emitter_start",
     .create = scripted_create_unfired, .recipe = "turning.xml", .populations = pair,
     .round_ticks = 1, .rewinds = true},
    {0},
};
// clang-format on

const scene_entry *catalogue_find(const char *name) {
    for (const scene_entry *entry = catalogue; entry->name; entry++)
        if (strcmp(entry->name, name) == 0)
            return entry;
    return NULL;
}
