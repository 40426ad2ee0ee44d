// A ribbon is a quad from each particle back to the one before it. Two quads share the edge at a
// particle, which lies across the way that leads to it.
#include "render/particles/corner.glsl"

READS(particle_extras);

struct knot {
    particle p;
    uint slot;
    bool exists;
};

// The slot may have gone to another particle since, but that one was born later.
knot knot_before(knot own) {
    particle_extra extra = fetch(particle_extras, own.slot);
    knot other;
    other.slot = min(extra.bond & BOND_SLOT_MASK, particle_tick.capacity - 1u);
    other.p = particle_at(other.slot);
    bool in_time = (extra.bond & BOND_SAME_TICK) != 0u
                       ? other.p.age == own.p.age
                       : (extra.bond & BOND_EARLIER_TICK) != 0u && other.p.age > own.p.age;
    other.exists = in_time && other.p.alive && other.p.kind == own.p.kind &&
                   other.p.crowd == own.p.crowd &&
                   fetch(particle_extras, other.slot).origin == extra.origin;
    return other;
}

// One end of the quad that leads to `slot`. Its axis is the way that leads to that end.
streak ribbon_end(uint slot, bool at_own_end, out bool joins) {
    knot own = knot(particle_at(slot), slot, true);
    knot before = knot_before(own);
    if (own.p.crowd >= CROWD_OFFSPRING) {
        vec2 back = unpackHalf2x16(fetch(particle_extras, slot).bond);
        before = own;
        before.p.position += back;
        before.exists = back != vec2(0.0);
    }
    knot earlier = knot_before(before);
    bool bends = !at_own_end && earlier.exists && own.p.crowd < CROWD_OFFSPRING;
    joins = before.exists;
    particle end = own.p;
    if (!at_own_end)
        end = before.p;
    end.level = 0u; // thinning makes a ribbon coarser, and no dimmer
    streak s = streak_of(end);
    vec2 way = own.p.position - before.p.position;
    vec2 way_before = before.p.position - earlier.p.position;
    way = bends && dot(way, way_before) > 0.0 ? way_before : way;
    s.axis = frame_turn(frame, with_length(way, 1.0));
    return s;
}
