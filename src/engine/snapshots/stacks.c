// Checks the addresses that a saved script will go to (shaders/shared/machine). Its other cells
// hold numbers, and any number is one that it could have worked out.
#include "snapshots/snapshot.h"

#include "shared/machine/state.h"

typedef struct {
    const loaded_pattern *pattern;
    uint base; // its address in the snapshot
    const uvec2 *cells;
    uint cell_count;
    uint64_t branches; // a bit for each cell that must hold a branch's place
} inspection;

static bool is_code(const inspection *in, uint address) {
    uint row = address - in->base;
    return row >= in->pattern->thread_count && row < in->pattern->first_shot;
}

// Outside the code, one that does nothing.
static instruction at(const inspection *in, uint address) {
    return instruction_unpack(is_code(in, address) ? in->pattern->rows[address - in->base].word
                                                   : 0);
}

static uint jump_from(const inspection *in, uint address) {
    return address + in->pattern->rows[address - in->base].argument;
}

// A script in a `together` is among its forks or in the loop that joins them, which resumes every
// branch (language/compiler/together.c). The cells of those that are still to start hold anything.
static bool note_branches(inspection *in, uint address, uint frame) {
    uint unstarted = THREAD_CELLS;
    for (; at(in, address).action == DO_FORK; address = jump_from(in, address))
        unstarted = uint_min(unstarted, at(in, address).cell);
    address += at(in, address).action == DO_JUMP && at(in, address + 2).action == DO_RESUME;
    address += at(in, address).action == DO_WAIT && at(in, address + 1).action == DO_RESUME;
    while (at(in, address).action == DO_RESUME)
        address++;
    if (at(in, address).action != DO_JUMP_IF_RUNNING)
        return true;
    for (uint row = jump_from(in, address) + 1; at(in, row).action == DO_RESUME; row++) {
        uint cell = frame + at(in, row).cell;
        if (cell >= in->cell_count)
            return false;
        in->branches |= (uint64_t)(at(in, row).cell < unstarted) << cell;
    }
    return true;
}

// Each link must lead to just after a call, which knows the size of its caller's frame.
static bool returns_to_calls(inspection *in, uint address, uint frame) {
    while (is_code(in, address) && frame < in->cell_count && note_branches(in, address, frame)) {
        if (frame == 0)
            return true;
        uint size = in->cells[frame].x >> LINK_FRAME_SHIFT;
        address = in->cells[frame].x & ((1u << LINK_FRAME_SHIFT) - 1);
        instruction call = at(in, address - 1);
        if (call.action != DO_CALL || call.live != size || size == 0 || size > frame)
            return false;
        frame -= size;
    }
    return false;
}

// A branch's own branches have later cells.
static bool branches_are_sound(inspection *in) {
    for (uint cell = 0; cell < in->cell_count && in->branches >> cell; cell++) {
        uvec2 place = in->cells[cell];
        if (!(in->branches >> cell & 1) || place.y == NEVER)
            continue;
        uint frame = (place.x >> PLACE_FRAME_SHIFT) % THREAD_CELLS;
        if (place.x >> PLACE_BRANCH_SHIFT != cell ||
            !returns_to_calls(in, place_address(place), frame))
            return false;
    }
    return true;
}

bool stacks_are_sound(const loaded_pattern *pattern, uint base, const saved_script *script) {
    inspection in = {pattern, base, script->cells, script->cell_count, 0};
    script_head head = script->head;
    if (script->path != NO_INDEX && at(&in, script->path).action != DO_FOLLOW)
        return false;
    if (head.clock == NEVER)
        return true;
    return (!has(head.flags, SCRIPT_HANDLES) ||
            at(&in, script->cells[HANDLERS_CELL].x).action == DO_HANDLE) &&
           returns_to_calls(&in, head.address, head.flags >> SCRIPT_FRAME_SHIFT) &&
           branches_are_sound(&in);
}
