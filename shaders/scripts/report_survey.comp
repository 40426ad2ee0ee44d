// The report, with a survey of a few scripts in place of a pass of its own.
#define SURVEYS

#include "bullets/tick.glsl"
#include "gpu/scanners.glsl"
#include "scripts/surveying.glsl"
#include "shared/counters.h"

READS(uvec4, counters);

// If many have just been born, they are all woken in the next tick.
void finish_survey() {
    uint script = tick.thread_slots + gl_LocalInvocationID.x, end = fetch(counters, 0).w;
    if (end > tick.thread_slots + FEW_SCRIPTS)
        group_soonest = 0u;
    else if (script < end)
        do
            look_at(script);
        while ((script += SCANNERS) < end);
    barrier();
}

uvec4 with_survey(uint row, uvec4 counts) {
    return row != AGENDA_ROW ? counts
                             : uvec4(counts.xy, min(counts.z, group_soonest), group_has_ramps);
}

#include "bullets/slots/report.comp"
