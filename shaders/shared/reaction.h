// What scripts react to: signals, and events that befall a bullet.
//
// A script that waits for either is asleep, and costs what any sleeping one does. Only a tick with
// some news has a pass that *alerts* those it concerns. An alert stays in the script's stack until
// the script runs, so one that is paused or frozen misses nothing.
//
// A pattern numbers its own signals, and each family has a set of them. Those for the whole world
// go by way of the CPU, which knows their names in every pattern.
#ifndef SHARED_REACTION_H
#define SHARED_REACTION_H

#include "shared/script.h"

#define SIGNAL_PATTERNS 1024u

#define EVENT_LEFT 1u
#define EVENT_RIGHT 2u
#define EVENT_TOP 4u
#define EVENT_BOTTOM 8u
#define EVENT_EDGES 15u
#define EVENT_SOLID 16u // a wall of the host's
#define EVENT_BOUNCE 32u
#define EVENT_GRAZE 64u

// Cells of the outermost frame. News has signals in x and events in y, here and in the constants of
// instructions. The link's cell can hold it, since that frame returns nowhere.
#define NEWS_CELL 0u
#define HANDLERS_CELL 1u // x: the address of the DO_HANDLE; y: the latest sighting

// A sighting has the edges that a bullet is on or beyond, as events do, and these.
#define SIGHTED_OUTSIDE 16u
#define SIGHTED_AT_ALL 32u
#define SIGHTED_GRAZES_SHIFT 6 // the players whom it has grazed

// Signals, as bits, that have been raised for the coming tick.
RECORD(signal_box) {
    uint by_scripts, by_host;
    uint for_all; // by scripts, and not yet reported
    uint pattern;
};

RECORD(broadcast) {
    uint pattern, signals;
};

BUFFER(signal_boxes, signal_box, 1, family, STATE | OPTIONAL)
BUFFER(signals_seen, uint, 1, family, STATE | OPTIONAL)
BUFFER(signals_for_all, uint, SIGNAL_PATTERNS, simulation, OPTIONAL) // by pattern
BUFFER(reported_broadcasts, broadcast, 1, family, MAPPED | OPTIONAL) // in the order of atomics

RECORD(signal_run) {
    uint families;
};

RECORD(alert_run) {
    uint has_signals;
};

// `field` is a box.
SHARED uint sighting_of(ivec2 at, ivec4 field, uint flags) {
    bool is_outside = at.x < field.x || at.x > field.z || at.y < field.y || at.y > field.w;
    return (at.x <= field.x ? EVENT_LEFT : 0u) | (at.x >= field.z ? EVENT_RIGHT : 0u) |
           (at.y <= field.y ? EVENT_TOP : 0u) | (at.y >= field.w ? EVENT_BOTTOM : 0u) |
           (is_outside ? SIGHTED_OUTSIDE : 0u) | SIGHTED_AT_ALL |
           (flags >> BULLET_GRAZED_SHIFT & 15u) << SIGHTED_GRAZES_SHIFT;
}

// Of a bullet with handlers, in its latest move. A bullet reaches an edge only from the field.
SHARED uint events_of(script_head head, uint earlier, uint sighting, bullet_motion path,
                      ivec4 field) {
    ivec2 start = ivec2(path.position.x - path.move.x, path.position.y - path.move.y);
    earlier = has(earlier, SIGHTED_AT_ALL) ? earlier : sighting_of(start, field, 0u);
    uint fresh = sighting & ~earlier;
    return (has(earlier, SIGHTED_OUTSIDE) ? 0u : fresh & EVENT_EDGES) |
           (fresh >> SIGHTED_GRAZES_SHIFT != 0u ? EVENT_GRAZE : 0u) |
           (has(head.flags, SCRIPT_BOUNCED) ? EVENT_BOUNCE : 0u);
}

// `next` is the row at its address.
SHARED uint awaited_signals(script_head head, program_row next, uint now) {
    instruction i = instruction_unpack(next.word);
    return i.action == DO_JUMP && i.type == JUMP_LISTENS && head.clock > now ? next.constant.x : 0u;
}

RECORD(script_alert) {
    script_head head;
    uvec2 news; // for its NEWS_CELL
};

// `handled` is the news that its handlers want, and `held` its NEWS_CELL.
SHARED script_alert alert_for(script_head head, uvec2 news, uint awaited, uvec2 handled, uvec2 held,
                              uint now) {
    news = uvec2(news.x & (awaited | handled.x), news.y & handled.y);
    held = has(head.flags, SCRIPT_ALERTED) ? held : uvec2(0u, 0u);
    head.flags = (head.flags & ~SCRIPT_BOUNCED) | ((news.x | news.y) != 0u ? SCRIPT_ALERTED : 0u);
    head.clock = has(news.x, awaited) ? now : head.clock;
    script_alert alert = {head, uvec2(news.x | held.x, news.y | held.y)};
    return alert;
}

#endif
