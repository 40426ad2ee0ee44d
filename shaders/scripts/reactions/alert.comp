// For each script record, before any wakes. Alerts it if it wants a signal that its family sees, or
// an event of its bullet's latest move (shared/reaction.h). Updates its head and its first cells.
#include "bullets/counters.glsl"
#include "bullets/tick.glsl"
#include "shared/laser.h"
#include "shared/reaction.h"
#include "shared/uses.h"

layout(local_size_x = GROUP_SIZE) in;

PARAMETERS(alert_run);
READS(programs);
READS(signals_seen);
READS(script_registers);
READS(motion);
READS(state);
READS(traits);
READS(walling);
READS(lasers);
UPDATES(script_heads);
UPDATES(script_cells);

// A laser grazes again and again, and its bullet keeps no note of that.
bool laser_grazed(uint slot, uint flags) {
    if (!has(flags, BULLET_LASER))
        return false;
    uint laser = traits_unpack(fetch(traits, slot)).extra;
    return fetch(lasers, laser).timers.flags >> LASER_GRAZED_SHIFT != 0u;
}

uint watch(uint script, script_head head, uint earlier) {
    bullet_motion path = fetch(motion, head.slot);
    uint flags = fetch(state, head.slot).flags, at_wall = fetch(walling, head.slot).flags;
    uint sighting = sighting_of(path.position, tick.field_box, flags);
    if (sighting != earlier)
        script_cells[script * SHALLOW_CELLS + HANDLERS_CELL].y = sighting;
    return events_of(head, earlier, sighting, path, tick.field_box) |
           when(has(at_wall, WALLING_MET), EVENT_SOLID) |
           when(has(at_wall, WALLING_BOUNCED), EVENT_BOUNCE) |
           when(laser_grazed(head.slot, flags), EVENT_GRAZE);
}

// A forged snapshot may hold any address.
program_row program_at(uint address) {
    return fetch(programs, min(address, uint(PROGRAM_CAPACITY)));
}

void main() {
    uint script = gl_GlobalInvocationID.x;
    if (script >= read(counters).scripts.items)
        return;
    script_head head = load(script_heads, script);
    if (head.slot == NO_INDEX || head.clock == NEVER)
        return;

    uvec2 news = uvec2(0u), handled = uvec2(0u);
    uint awaited = 0u;
    if (given().has_signals != 0u) {
        uint family = fetch(script_registers, script).origin.family;
        news.x = family == 0u ? 0u : fetch(signals_seen, family & tick.family_mask);
        awaited = awaited_signals(head, program_at(head.address), tick.now);
    }
    if (has(head.flags, SCRIPT_HANDLES)) {
        uvec2 handlers = load(script_cells, script * SHALLOW_CELLS + HANDLERS_CELL);
        handled = program_at(handlers.x).constant;
        news.y = handled.y != 0u ? watch(script, head, handlers.y) : 0u;
    }
    if (news == uvec2(0u))
        return;

    uint cell = script * SHALLOW_CELLS + NEWS_CELL;
    script_alert alert =
        alert_for(head, news, awaited, handled, load(script_cells, cell), tick.now);
    script_heads[script] = alert.head;
    if (has(alert.head.flags, SCRIPT_ALERTED))
        script_cells[cell] = alert.news;
}
