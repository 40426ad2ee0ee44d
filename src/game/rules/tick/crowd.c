// Pushes overlapping enemies apart. They are sorted into the cells of a grid, row by row, so that
// an enemy's neighbours are two runs of the sorted list: the rest of its own row's, and the next's.
#include "rules/tick/tick.h"

enum {
    CELL = 40, // enemies wider than this push only those whose centres are within it
    COLUMNS = 50,
    ROWS = 29,
    CELLS = COLUMNS * ROWS,
    LANES = 4, // pairs are summed in this many fixed lanes, which vectorises and is reproducible
};

static const float push_strength = 10;

typedef struct {
    float x[MAX_ENEMIES + LANES], y[MAX_ENEMIES + LANES], radius[MAX_ENEMIES + LANES];
    float push_x[MAX_ENEMIES + LANES], push_y[MAX_ENEMIES + LANES];
    int16_t enemy[MAX_ENEMIES];
    int16_t start[CELLS + 1];
} crowd;

// The outer columns and the last row stay empty, so every cell in use has all of its neighbours.
static int cell_of(const enemy *e) {
    if (!(e->traits & TRAIT_JOSTLES) || e->fate != FATE_ALIVE || e->fade_ticks > 0)
        return -1;
    return (int)clamped(e->position.y / CELL, 0, ROWS - 2) * COLUMNS +
           (int)clamped(e->position.x / CELL + 1, 1, COLUMNS - 2);
}

static void place(crowd *c, int at, vec position, float radius) {
    c->x[at] = position.x;
    c->y[at] = position.y;
    c->radius[at] = radius;
    c->push_x[at] = c->push_y[at] = 0;
}

static int sort(crowd *c, const game *g) {
    int16_t cells[MAX_ENEMIES];
    for (int cell = 0; cell <= CELLS; cell++)
        c->start[cell] = 0;
    for (int i = 0; i < g->enemy_count; i++) {
        cells[i] = (int16_t)cell_of(&g->enemies[i]);
        if (cells[i] >= 0)
            c->start[cells[i]]++;
    }
    for (int cell = 1; cell <= CELLS; cell++)
        c->start[cell] = (int16_t)(c->start[cell] + c->start[cell - 1]);
    for (int i = g->enemy_count - 1; i >= 0; i--) {
        if (cells[i] < 0)
            continue;
        const enemy *e = &g->enemies[i];
        int at = --c->start[cells[i]];
        c->enemy[at] = (int16_t)i;
        place(c, at, e->position, lesser(e->radius + e->half_size.x, CELL / 2.0f));
    }
    for (int lane = 0; lane < LANES; lane++)
        place(c, c->start[CELLS] + lane, (vec){0, 0}, 0);
    return c->start[CELLS];
}

static void push_run(crowd *c, int one, int from, int to) {
    float x = c->x[one], y = c->y[one], radius = c->radius[one];
    float sum_x[LANES] = {0}, sum_y[LANES] = {0};
    for (int first = from; first < to; first += LANES)
#pragma GCC unroll 1
        for (int lane = 0; lane < LANES; lane++) {
            int other = first + lane;
            float dx = x - c->x[other], dy = y - c->y[other];
            float square = dx * dx + dy * dy, reach = radius + c->radius[other];
            float factor =
                push_strength * (float)((square < reach * reach) & (other < to)) / (square + 1);
            sum_x[lane] += dx * factor;
            sum_y[lane] += dy * factor;
            c->push_x[other] -= dx * factor;
            c->push_y[other] -= dy * factor;
        }
    c->push_x[one] += (sum_x[0] + sum_x[1]) + (sum_x[2] + sum_x[3]);
    c->push_y[one] += (sum_y[0] + sum_y[1]) + (sum_y[2] + sum_y[3]);
}

void enemies_push_apart(game *g) {
    crowd c;
    int count = g->enemy_count > 1 ? sort(&c, g) : 0;
    for (int cell = 0, one = 0; one < count; cell++)
        for (; one < c.start[cell + 1]; one++) {
            push_run(&c, one, one + 1, c.start[cell + 2]);
            push_run(&c, one, c.start[cell + COLUMNS - 1], c.start[cell + COLUMNS + 2]);
            enemy *e = &g->enemies[c.enemy[one]];
            e->velocity = vec_add(e->velocity, (vec){c.push_x[one], c.push_y[one]});
        }
}
