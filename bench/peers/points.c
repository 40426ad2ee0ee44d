// The peers' scenes with the least that OpenGL needs: a loop over an array, and one draw of
// textured points straight into the window. A point cannot turn or stretch, and there is no bloom.
#include "scene.h"

#include <math.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>

enum {
    BULLET_PIXELS = 16,
    PARTICLE_PIXELS = 3,
    HIT_DISTANCE = 9,
};

typedef struct {
    float x, y, velocity_x, velocity_y;
} item;

// From 0 to 1, with Knuth's constants.
static float next_random(uint64_t *state) {
    *state = *state * 6364136223846793005u + 1442695040888963407u;
    return (float)(*state >> 40) / (float)(1 << 24);
}

static void scatter(item *items, const peer_scene *s) {
    uint64_t random = 1;
    for (item *one = items; one < items + s->count; one++) {
        float angle = next_random(&random) * 6.2831853f;
        float speed = s->are_bullets ? 2 : 1 + 2 * next_random(&random);
        *one = (item){.velocity_x = speed * cosf(angle), .velocity_y = speed * sinf(angle)};
        one->x = next_random(&random) * PEER_WIDTH;
        one->y = next_random(&random) * PEER_HEIGHT;
    }
}

// Returns the hits.
static int move(item *items, const peer_scene *s) {
    int hits = 0;
    for (item *one = items; one < items + s->count; one++) {
        one->x += one->velocity_x;
        one->y += one->velocity_y;
        if (!s->are_bullets)
            continue;
        one->velocity_x *= one->x < 0 || one->x > PEER_WIDTH ? -1.0f : 1.0f;
        one->velocity_y *= one->y < 0 || one->y > PEER_HEIGHT ? -1.0f : 1.0f;
        float x = one->x - PEER_WIDTH / 2.0f, y = one->y - PEER_HEIGHT / 2.0f;
        hits += x * x + y * y < HIT_DISTANCE * HIT_DISTANCE;
    }
    return hits;
}

static void use_disc(bool are_bullets) {
    int size = are_bullets ? BULLET_PIXELS : PARTICLE_PIXELS;
    float radius = (float)size / 2, texels[BULLET_PIXELS * BULLET_PIXELS][4];
    for (int y = 0; y < size; y++)
        for (int x = 0; x < size; x++) {
            float depth = radius - hypotf((float)x + 0.5f - radius, (float)y + 0.5f - radius);
            float *texel = texels[y * size + x]; // GL clamps them
            texel[0] = are_bullets ? 1 : 0.1f;
            texel[1] = are_bullets ? depth / radius : 0.3f;
            texel[2] = are_bullets ? depth / radius : 0.8f;
            texel[3] = depth;
        }
    glTexImage2D(GL_TEXTURE_2D, 0, GL_RGBA8, size, size, 0, GL_RGBA, GL_FLOAT, texels);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GL_NEAREST);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MAG_FILTER, GL_NEAREST);
    glTexEnvi(GL_TEXTURE_ENV, GL_TEXTURE_ENV_MODE, GL_REPLACE);
    glTexEnvi(GL_POINT_SPRITE, GL_COORD_REPLACE, GL_TRUE);
    glEnable(GL_TEXTURE_2D);
    glEnable(GL_POINT_SPRITE);
    glPointSize((float)size);
    glEnable(GL_BLEND);
    glBlendFunc(GL_SRC_ALPHA, are_bullets ? GL_ONE_MINUS_SRC_ALPHA : GL_ONE);
}

int main(void) {
    peer_scene s = peer_open(false);
    item *items = calloc((size_t)s.count, sizeof *items);
    if (!items) {
        fprintf(stderr, "there is no memory for %d points\n", s.count);
        return EXIT_FAILURE;
    }
    scatter(items, &s);
    use_disc(s.are_bullets);
    glOrtho(0, PEER_WIDTH, PEER_HEIGHT, 0, -1, 1);
    glEnableClientState(GL_VERTEX_ARRAY);
    glVertexPointer(2, GL_FLOAT, sizeof *items, items);
    long hits = 0;
    do {
        hits += move(items, &s);
        glClear(GL_COLOR_BUFFER_BIT);
        glDrawArrays(GL_POINTS, 0, s.count);
    } while (peer_swap(&s));
    printf("%ld hits\n", hits);
    free(items);
    glfwTerminate();
    return EXIT_SUCCESS;
}
