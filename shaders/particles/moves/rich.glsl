// The main function of a pass that moves the listed particles by one tick under every force, and
// raises their events.
//
// A particle's stored velocity is its whole move, so that drawing needs to know nothing of speed
// curves or of being carried. Its own velocity is worked back from that.
#include "particles/moves/plain.glsl"
#include "particles/moves/turbulence.glsl"
#include "particles/paces.glsl"
#include "particles/raising.glsl"

READS(particle_extras);
READS(particle_anchors);

const float LEAST_PACE = 1e-3;
const uint PHASE_TICKS = 1u << 20; // after which a float is too coarse for the turbulence

// Returns whether the move meets a wall. If so `start` is there, and the rest is the move after a
// bounce.
bool meets_walls(particle_kind kind, inout vec2 start, inout vec2 move, inout float ticks);

vec2 carried_by(anchor_step step, vec2 position) {
    return step.move + times(position - step.start, step.swing);
}

vec2 rich_forces(particle p, particle_kind kind, particle_pace pace, vec2 origin, float turns,
                 inout bool arrived) {
    float scale = unpack_scale(p.scale_steps);
    vec2 inward = with_length(origin - p.position, 1.0);
    vec2 force = kind.gravity + inward * own_draw(p, DRAW_PULL, kind.pull) -
                 across(inward) * own_draw(p, DRAW_SWIRL, kind.swirl);

    bool seeks = (kind.flags & KIND_SEEKS_PLAYER) != 0u;
    vec2 attractor =
        seeks ? particle_tick.player : origin + times(kind.attractor, heading(turns)) * scale;
    float away = distance(attractor, p.position) / scale;
    if (!seeks || particle_tick.has_player != 0u) {
        float nearness = kind.reach > 0.0 ? max(1.0 - away / kind.reach, 0.0) : 1.0;
        force += with_length(attractor - p.position, kind.attraction * pace.attraction * nearness);
        arrived = arrived || away < kind.capture;
    }

    float phase = kind.churn * float(int(particle_tick.time % PHASE_TICKS));
    force += turbulence_at(p.position / (kind.eddy * scale), phase) *
             (kind.turbulence * pace.turbulence);
    return force * scale;
}

bool meets_edges(particle_kind kind, vec2 start, inout vec2 move) {
    vec2 turned = off_edges(start, move);
    bool meets =
        turned != move && (kind.flags & (KIND_BOUNCES_AT_EDGES | KIND_DIES_AT_EDGES)) != 0u;
    if ((kind.flags & KIND_BOUNCES_AT_EDGES) != 0u)
        move = mix(move, turned * kind.bounciness, notEqual(turned, move));
    return meets;
}

// Its trail is for the move to come, since that is the tick in which it will be born.
void raise_events(particle p, particle_kind kind, particle_path path, vec2 start, bool collides,
                  bool ends) {
    uvec4 effects = uvec4(kind.on_birth, kind.on_collide, kind.on_death, kind.trail) *
                    uvec4(p.age == 1, collides, ends, !ends) * uint(p.alive);
    while (effects != uvec4(0u)) {
        bvec4 is_next = notEqual(effects, uvec4(0u));
        uint which = is_next[0] ? 0u : is_next[1] ? 1u : is_next[2] ? 2u : 3u;
        uvec4 next = effects * uvec4(equal(uvec4(which), uvec4(0u, 1u, 2u, 3u)));
        vec2 place = which < 2u    ? start
                     : which == 2u ? path.position
                                   : path.position + path.velocity;
        raise(particle_event(place, path.velocity, pack_colour(p.colour),
                             next[0] | next[1] | next[2] | next[3], 0u, p.seed + which),
              uint(p.age), p.level, p.scale_steps);
        effects -= next;
    }
}

void main() {
    uint slot = listed_slot(gl_GlobalInvocationID.x);
    particle p = particle_in(slot, load(particle_motion, slot));
    particle_kind kind = fetch(particle_kinds, p.kind);
    kind.kept = own_draw(p, DRAW_DRAG, float_range(kind.kept, kind.most_kept));
    particle_extra extra = fetch(particle_extras, slot);
    bool anchored = (extra.origin & 0xFFFFu) == ORIGIN_ANCHORED && p.alive;
    particle_anchor anchor = fetch(particle_anchors, anchored ? extra.origin >> 16 : 0u);
    vec2 origin = anchored
                      ? anchor.now.start
                      : vec2(int(extra.origin << 16) >> 16, int(extra.origin) >> 16) / ORIGIN_STEPS;
    float turns =
        (kind.drawing & DRAWING_FORM_MASK) == FORM_RIBBON ? 0.0 : uintBitsToFloat(extra.bond);
    bool carried = anchored && (kind.flags & KIND_CARRIED) != 0u;

    vec2 velocity = p.velocity;
    if (p.age > 1) {
        velocity -= carried ? carried_by(anchor.before, p.position - p.velocity) : vec2(0.0);
        velocity /= max(pace_of(p, 1.0).speed, LEAST_PACE);
    }
    velocity += carried ? times(velocity, anchor.now.swing) : vec2(0.0);
    particle_pace pace = pace_of(p, 0.0);
    bool ends;
    vec2 force = plain_forces(p, kind, ends);
    force += rich_forces(p, kind, pace, origin, turns, ends);
    vec2 move = pushed(p, kind, velocity, force) * max(pace.speed, LEAST_PACE);

    float ticks;
    vec2 start = start_of_move(p, ticks);
    vec2 ride = carried ? carried_by(anchor.now, start) : vec2(0.0);
    start += ride;
    bool at_edge = meets_edges(kind, start, move);
    bool at_wall = p.alive && meets_walls(kind, start, move, ticks);
    bool crashes = (at_edge && (kind.flags & KIND_DIES_AT_EDGES) != 0u) ||
                   (at_wall && (kind.flags & KIND_DIES_ON_WALLS) != 0u);
    if (at_edge && crashes)
        start = clamp(start + move, particle_tick.field_low, particle_tick.field_high);
    ends = ends || crashes;
    particle_path path = particle_path(crashes ? start : start + move * ticks, move + ride);
    raise_events(p, kind, path, start, at_edge || at_wall, ends || p.age == p.life);
    finish_move(slot, p, path, ends);
}
