// One invocation for each bullet that the host's commands make. Writes it after the used slots.
#include "bullets/counters.glsl"
#include "bullets/launch.glsl"
#include "shared/command.h"
#include "shared/hash.h"

layout(local_size_x = GROUP_SIZE) in;

uniform uvec4 parameters; // x bullets; y commands; zw the pool of lasers

READS(commands);
READS(free_lasers);

uvec4 command_row(uint command, uint row) {
    return fetch(commands, command * COMMAND_ROWS + row);
}

// Every command makes at least one bullet, which bounds the search from both sides.
uint command_of(uint bullet) {
    uint low = bullet - min(bullet, parameters.x - parameters.y);
    uint high = min(bullet, parameters.y - 1u);
    while (low < high) {
        uint middle = (low + high + 1u) / 2u;
        bool reached = command_row(middle, COMMAND_PLACE).z <= bullet;
        low = reached ? middle : low;
        high = reached ? high : middle - 1u;
    }
    return low;
}

uint stepped(uvec2 gain, uint steps) {
    return wide_add(wide_scale(gain, steps), uvec2(0x80000000u, 0u)).y;
}

// Scripts count their draws up from zero, so these come from the other end.
ivec4 scattered(uvec2 id, ivec4 most) {
    ivec4 draws = ivec4(hash_draw(tick.seed, id, ~0u), hash_draw(tick.seed, id, ~1u),
                        hash_draw(tick.seed, id, ~2u), hash_draw(tick.seed, id, ~3u));
    return ivec4(mul_shift(draws.x, most.x, 31), mul_shift(draws.y, most.y, 31),
                 mul_shift(draws.z, most.z, 31), mul_shift(draws.w, most.w, 31));
}

void main() {
    uint item = gl_GlobalInvocationID.x;
    if (item >= parameters.x)
        return;
    uint command = command_of(item);
    uvec4 place = command_row(command, COMMAND_PLACE);
    uvec4 life = command_row(command, COMMAND_STATE);
    uvec4 marking = command_row(command, COMMAND_LABEL);
    uvec4 steps = command_row(command, COMMAND_STEPS);
    uint ordinal = item - place.z;
    ivec4 scatter = scattered(id_after(item), ivec4(command_row(command, COMMAND_SCATTER)));

    newborn bullet;
    bullet.position = position_clamp(ivec2(place.xy) + scatter.xy);
    bullet.state = state_at_birth(life.x, life.y + wide_scale(marking.zw, ordinal).y, life.z);
    bullet.label = uvec4(id_after(item), NO_INDEX, marking.x);
    bullet.course = command_row(command, COMMAND_COURSE);
    bullet.course.xy += uvec2(stepped(steps.xy, ordinal), stepped(steps.zw, ordinal));
    bullet.course.xy += uvec2(scatter.zw);
    bullet.course.y = uint(speed_clamp(int(bullet.course.y)));
    bullet.rates = command_row(command, COMMAND_RATES);
    bullet.traits = command_row(command, COMMAND_TRAITS);
    if (life.w != 0u)
        bullet.state.w = AWAITS_AIM | marking.y;
    else
        bullet.position = moved_out(bullet, int(marking.y));
    if (has(life.x, BULLET_LASER))
        start_laser(
            bullet,
            pool_record(pool(parameters.z, parameters.w), reads_free_lasers, place.w + ordinal),
            command_row(command, COMMAND_LASER));
    describe(tick.used + item, bullet);
    launch(tick.used + item, bullet);
}
