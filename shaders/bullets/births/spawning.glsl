// One invocation for each bullet that the host's commands make. Writes it after the used slots.
// The including pass defines WITH_FIELDS.
#include "bullets/births/launch.glsl"
#include "bullets/counters.glsl"
#include "shared/command.h"
#include "shared/hash.h"

layout(local_size_x = GROUP_SIZE) in;

PARAMETERS(spawn_batch);
READS(commands);
READS(free_lasers);
WRITES(label);
WRITES_FIELDS(bullet_fields);

// Every command makes at least one bullet, which bounds the search from both sides.
uint command_of(uint bullet) {
    uint low = bullet - min(bullet, given().bullets - given().commands);
    uint high = min(bullet, given().commands - 1u);
    while (low < high) {
        uint middle = (low + high + 1u) / 2u;
        bool reached = fetch(commands, middle).first <= bullet;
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
    if (item >= given().bullets)
        return;
    spawn_command command = fetch(commands, command_of(item));
    uint ordinal = item - command.first;
    ivec4 scatter = scattered(id_after(item), command.scatter);
    uint start = command.start + wide_scale(command.delay_step, ordinal).y;

    newborn bullet = {position_clamp(command.position + scatter.xy),
                      state_at_birth(command.flags, start, command.lifetime),
                      bullet_label(id_after(item), 0u, command.tag_and_damage), command.course,
                      command.fields};
    bullet.course.angle += stepped(command.angle_step, ordinal) + uint(scatter.z);
    bullet.course.speed =
        speed_clamp(bullet.course.speed + int(stepped(command.speed_step, ordinal)) + scatter.w);
    if (command.aimed != 0u)
        bullet.state.regions = AWAITS_AIM | uint(command.radius);
    else
        bullet.position = moved_out(bullet.position, bullet.course.angle, command.radius);
    if (WITH_FIELDS && has(command.flags, BULLET_LASER))
        start_laser(bullet,
                    pool_record(given().lasers, reads_free_lasers, command.first_laser + ordinal),
                    command.laser);
    uint slot = tick.used + item;
    label[slot] = bullet.label;
    if (WITH_FIELDS) {
        store_fields(slot, bullet.fields);
        pose_laser(slot, bullet);
    }
    launch(slot, bullet);
}
