#include "rules/danmaku/stages.h"

const danmaku_stage
    danmaku_stages[DANMAKU_STAGES] =
        {
            {
                .name = "Corona",
                .boss_name = "HELIA",
                .boss_title = "who flowers in the sun",
                .colour = ERGO_COLOUR_ORANGE,
                .bonus = 4000,
                .boss_tick = 2750,
                .waves =
                    {
                        {90, BODY_MOTH, FLIGHT_HOOK, FIRE_OWN, SIDE_LEFT, 8, 12, 90, 0},
                        {210, BODY_MOTH, FLIGHT_HOOK, FIRE_OWN, SIDE_RIGHT, 8, 12, 90, 0},
                        {360, BODY_GUNNER, FLIGHT_HOVER, FIRE_OWN, SIDE_BOTH, 2, 40, 70, 100},
                        {520, BODY_MOTH, FLIGHT_DIP, FIRE_DART, SIDE_LEFT, 6, 22, 60, 72},
                        {760, BODY_GUNNER, FLIGHT_HOVER, FIRE_FAN, SIDE_BOTH, 1, 0, 120, 0},
                        {860, BODY_MOTH, FLIGHT_CROSS, FIRE_OWN, SIDE_BOTH, 7, 16, 70, 0},
                        {1040, BODY_ROTOR, FLIGHT_POST, FIRE_PINWHEEL, SIDE_BOTH, 1, 0, 130, 0},
                        {1260, BODY_MOTH, FLIGHT_DIP, FIRE_DART, SIDE_BOTH, 4, 30, 40, 55},
                        {1500, BODY_CARRIER, FLIGHT_SIEGE, FIRE_LATTICE, SIDE_LEFT, 1, 0, 240, 0},
                        {1640, BODY_MOTH, FLIGHT_LOOP, FIRE_OWN, SIDE_LEFT, 8, 14, 110, 0},
                        {1840, BODY_MOTH, FLIGHT_LOOP, FIRE_OWN, SIDE_RIGHT, 8, 14, 110, 0},
                        {2020, BODY_GUNNER, FLIGHT_POST, FIRE_FAN, SIDE_BOTH, 2, 70, 60, 110},
                        {2200, BODY_MOTH, FLIGHT_HOOK, FIRE_DART, SIDE_BOTH, 5, 24, 50, 0},
                        {2380, BODY_MOTH, FLIGHT_DIVE, FIRE_OWN, SIDE_BOTH, 6, 14, 30, 36},
                    },
                .phases =
                    {
                        {"Marigold Mandala", FIRE_MARIGOLD, 620, 40, 0},
                        {"Sundial at Noon", FIRE_SUNDIAL, 660, 40, 0},
                        {"Arches of Fire", FIRE_PROMINENCE, 700, 40, 50},
                        {"Golden Sunflower", FIRE_SUNFLOWER, 820, 45, 0},
                    },
            },
            {
                .name = "The Rings",
                .boss_name = "RIME",
                .boss_title = "shepherd of the ice",
                .colour = ERGO_COLOUR_CYAN,
                .bonus = 6000,
                .boss_tick = 3000,
                .waves =
                    {
                        {90, BODY_MOTH, FLIGHT_CROSS, FIRE_DART, SIDE_LEFT, 8, 16, 60, 8},
                        {240, BODY_MOTH, FLIGHT_CROSS, FIRE_DART, SIDE_RIGHT, 8, 16, 60, 8},
                        {420, BODY_ROTOR, FLIGHT_POST, FIRE_HALO, SIDE_BOTH, 1, 0, 110, 0},
                        {560, BODY_GUNNER, FLIGHT_HOVER, FIRE_WHIP, SIDE_LEFT, 3, 50, 100, 140},
                        {820, BODY_MOTH, FLIGHT_LOOP, FIRE_OWN, SIDE_BOTH, 8, 14, 130, 0},
                        {900, BODY_ROTOR, FLIGHT_CROSS, FIRE_FOUNTAIN, SIDE_LEFT, 2, 90, 110, 0},
                        {1120, BODY_ROTOR, FLIGHT_CROSS, FIRE_FOUNTAIN, SIDE_RIGHT, 2, 90, 110, 0},
                        {1360, BODY_LANCER, FLIGHT_DIP, FIRE_LANCE, SIDE_LEFT, 5, 36, 60, 90},
                        {1620, BODY_CARRIER, FLIGHT_SIEGE, FIRE_HALO, SIDE_BOTH, 1, 0, 130, 0},
                        {1800, BODY_MOTH, FLIGHT_HOOK, FIRE_OWN, SIDE_BOTH, 8, 14, 40, 0},
                        {2100, BODY_GUNNER, FLIGHT_POST, FIRE_WHIP, SIDE_BOTH, 2, 60, 60, 100},
                        {2260, BODY_LANCER, FLIGHT_DIP, FIRE_LANCE, SIDE_RIGHT, 5, 30, 60, 90},
                        {2440, BODY_ROTOR, FLIGHT_DIVE, FIRE_HALO, SIDE_BOTH, 2, 70, 70, 90},
                        {2620, BODY_MOTH, FLIGHT_DIP, FIRE_DART, SIDE_BOTH, 5, 16, 30, 45},
                    },
                .phases =
                    {
                        {"Sixfold Frost", FIRE_SNOWFLAKE, 700, 45, 0},
                        {"Comet Feathers", FIRE_COMET, 520, 45, 40},
                        {"Aurora Curtain", FIRE_AURORA, 680, 45, 0},
                        {"Shepherd Moons", FIRE_SHEPHERDS, 700, 45, 0},
                        {"Prism Lattice", FIRE_PRISM, 840, 50, 0},
                    },
            },
            {
                .name = "Ergosphere",
                .boss_name = "KERR",
                .boss_title = "the turning dark",
                .colour = ERGO_COLOUR_VIOLET,
                .bonus = 8000,
                .boss_tick = 3300,
                .waves =
                    {
                        {90, BODY_MOTH, FLIGHT_HOOK, FIRE_DART, SIDE_BOTH, 8, 16, 60, 0},
                        {300, BODY_LANCER, FLIGHT_POST, FIRE_LANCE, SIDE_BOTH, 2, 50, 50, 110},
                        {480, BODY_ROTOR, FLIGHT_LOOP, FIRE_PINWHEEL, SIDE_LEFT, 2, 80, 120, 0},
                        {660, BODY_ROTOR, FLIGHT_LOOP, FIRE_PINWHEEL, SIDE_RIGHT, 2, 80, 120, 0},
                        {900, BODY_GUNNER, FLIGHT_HOVER, FIRE_FAN, SIDE_BOTH, 3, 50, 50, 70},
                        {1180, BODY_MOTH, FLIGHT_DIVE, FIRE_DART, SIDE_BOTH, 7, 18, 30, 30},
                        {1400, BODY_CARRIER, FLIGHT_SIEGE, FIRE_LATTICE, SIDE_BOTH, 1, 0, 120, 0},
                        {1560, BODY_MOTH, FLIGHT_CROSS, FIRE_OWN, SIDE_BOTH, 10, 14, 200, 0},
                        {1900, BODY_LANCER, FLIGHT_DIP, FIRE_LANCE, SIDE_BOTH, 4, 40, 40, 55},
                        {2080, BODY_GUNNER, FLIGHT_POST, FIRE_WHIP, SIDE_BOTH, 2, 40, 90, 90},
                        {2300, BODY_CARRIER, FLIGHT_SIEGE, FIRE_PINWHEEL, SIDE_LEFT, 1, 0, 240, 0},
                        {2360, BODY_ROTOR, FLIGHT_POST, FIRE_HALO, SIDE_BOTH, 1, 0, 80, 0},
                        {2560, BODY_MOTH, FLIGHT_LOOP, FIRE_DART, SIDE_BOTH, 6, 22, 100, 0},
                        {2760, BODY_GUNNER, FLIGHT_DIP, FIRE_FAN, SIDE_BOTH, 3, 40, 60, 70},
                        {2940, BODY_MOTH, FLIGHT_HOOK, FIRE_OWN, SIDE_BOTH, 10, 10, 70, 0},
                    },
                .phases =
                    {
                        {"Gravity Lens", FIRE_LENS, 720, 45, 0},
                        {"Pulsar Lighthouse", FIRE_PULSAR, 720, 45, 0},
                        {"Spiral Galaxy", FIRE_GALAXY, 760, 45, 0},
                        {"Supernova", FIRE_SUPERNOVA, 700, 45, 0},
                        {"Frame Dragging", FIRE_FRAME_DRAG, 800, 50, 30},
                        {"Event Horizon", FIRE_EVENT_HORIZON, 1100, 60, 0},
                    },
            },
};

static const danmaku_stage rush = {
    .name = "Boss rush",
    .boss_name = "THE ARCHIVE",
    .boss_title = "which remembers every pattern",
    .colour = ERGO_COLOUR_TEAL,
    .bonus = 4000,
    .phases = {{"", FIRST_FOREIGN_PATTERN, 560, 30, 0}},
};

int danmaku_phase_count(const danmaku_stage *stage) {
    int count = 0;
    while (count < DANMAKU_MOST_PHASES && stage->phases[count].name)
        count++;
    return count;
}

const danmaku_stage *danmaku_stage_of(const game *g) {
    return danmaku_is_rush(g) ? &rush : &danmaku_stages[danmaku_of(g)->stage];
}
