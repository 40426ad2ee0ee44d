// Where a swarm's enemies and holes may appear.
#include "rules/campaign/campaign.h"

enum {
    MOST_TRIES = 64 // a small field may have no safe place
};

static const float usual_side = 1080, safe_distance = 250;

float swarm_scaled(const game *g, float length) {
    return length * (lesser(g->field_size.x, g->field_size.y) / usual_side);
}

bool swarm_is_safe(const game *g, vec point) {
    return vec_distance(point, g->player.position) >= swarm_scaled(g, safe_distance);
}

vec swarm_safe_point(game *g, float margin) {
    vec point;
    int tries = 0;
    do
        point = random_point(g, margin);
    while (!swarm_is_safe(g, point) && ++tries < MOST_TRIES);
    return point;
}
