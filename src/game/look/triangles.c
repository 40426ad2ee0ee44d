// Every simple polygon has an ear: a convex corner whose triangle holds no other corner. Cutting
// one off leaves a simple polygon again.
#include "look/triangles.h"

#include <stdbool.h>
#include <string.h>

static float turn(ergo_vec2 a, ergo_vec2 b, ergo_vec2 c) {
    return (b.x - a.x) * (c.y - a.y) - (b.y - a.y) * (c.x - a.x);
}

static bool is_ear(const ergo_vec2 *points, const uint8_t *left, int count, int at, float way) {
    ergo_vec2 a = points[left[(at + count - 1) % count]], b = points[left[at]],
              c = points[left[(at + 1) % count]];
    if (turn(a, b, c) * way < 0)
        return false;
    for (int i = 2; i < count - 1; i++) {
        ergo_vec2 p = points[left[(at + i) % count]];
        if (turn(a, b, p) * way > 0 && turn(b, c, p) * way > 0 && turn(c, a, p) * way >= 0)
            return false;
    }
    return true;
}

int triangles_cut(const ergo_vec2 *points, int count, uint8_t triangles[][3]) {
    uint8_t left[UINT8_MAX + 1];
    float area = 0;
    for (int i = 0; i < count; i++) {
        left[i] = (uint8_t)i;
        area += turn(points[0], points[i], points[(i + 1) % count]);
    }
    int made = 0;
    for (; count >= 3; count--) {
        int at = 0;
        while (at < count - 1 && !is_ear(points, left, count, at, area < 0 ? -1 : 1))
            at++;
        for (int corner = 0; corner < 3; corner++)
            triangles[made][corner] = left[(at + count - 1 + corner) % count];
        made++;
        memmove(left + at, left + at + 1, (size_t)(count - at - 1));
    }
    return made;
}
