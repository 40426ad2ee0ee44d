// Bullets run by libbulletml, behind a C interface.
#pragma once

#include <ergo/world.h>

#ifdef __cplusplus
extern "C" {
#endif

typedef struct {
    const char *path;
    double rank;
    const ergo_vec2 *emitters;
    int emitter_count;
    ergo_vec2 player;
    float hit_distance; // between the centres of the player and a bullet
    ergo_vec2 field_size;
    float margin;
    int capacity;
} bulletml_desc;

typedef struct {
    int bullets, scripts, hits;
} bulletml_counts;

typedef struct bulletml_field bulletml_field;

// These give NULL and false when libbulletml refuses the pattern, or memory runs out.
bulletml_field *bulletml_create(const bulletml_desc *desc);
bool bulletml_step(bulletml_field *field);

bulletml_counts bulletml_count(const bulletml_field *field);
void bulletml_destroy(bulletml_field *field);

#ifdef __cplusplus
}
#endif
