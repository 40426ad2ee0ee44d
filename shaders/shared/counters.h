// Words of `counters`: the tick's bookkeeping, which drives its indirect dispatches and is then
// reported to the CPU.
#ifndef SHARED_COUNTERS_H
#define SHARED_COUNTERS_H

// Rows that are dispatches, with their counts of items.
#define COUNTER_ROW_SCRIPTS 0u  // script records that may be in use
#define COUNTER_ROW_LASERS 1u   // laser records that may be in use
#define COUNTER_ROW_CHILDREN 2u // bullets that scripts place in this tick
#define COUNTER_ROW_VOLLEYS 3u  // the same, or none if there is no volley
#define COUNTER_ROW_BULLETS 4u  // slots in use after those of the emitters' threads

#define COUNTER_FREE_SCRIPTS 20u // entries in the stack of free records
#define COUNTER_FREE_LASERS 21u
#define COUNTER_TAKEN_SCRIPTS 22u
#define COUNTER_TAKEN_LASERS 23u
#define COUNTER_CHILDREN 24u // that scripts fired, placed or not
#define COUNTER_VOLLEYS 25u
#define COUNTER_STILLBORN 26u // placed, but without room for a script or a laser
#define COUNTER_DIED 27u
#define COUNTER_OVERRUNS 28u
#define COUNTER_DIVISIONS 29u   // by zero
#define COUNTER_FLAGS_SEEN 30u  // by a census
#define COUNTER_DIED_UNSEEN 31u // cancelled before their first step
#define COUNTER_FIRED 32u       // for each style
#define COUNTER_WORDS 160u
#define COUNTER_ROWS (COUNTER_WORDS / 4u)

// The mapped `report` holds the counters, a row for each emitter, a row of totals for each target,
// and then the hits.
//
//   emitter  xy its position; z whether its pattern has ended
//   totals   x hits, or bullets swallowed, affected or sensed; yz damage; w grazes
//   hit      id, target and time; position and move; flags and the last word of the label
#define REPORT_EMITTERS COUNTER_ROWS
#define HIT_ROWS 3u

#endif
