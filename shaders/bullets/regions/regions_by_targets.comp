// For each bullet near a region that may hit something first: channel 1 of the selection.
#define FIGHTS true

#include "bullets/hits/contacts.glsl"
#include "bullets/regions/meeting_regions.glsl"
#include "gpu/selected.glsl"

layout(local_size_x = GROUP_SIZE) in;

bool has_hit;

bool on_hit(suspect bullet, uint target, int time, ivec2 position) {
    has_hit = true;
    return false;
}

bool on_group_hit(suspect bullet, uint record, uint count, ivec2 position) {
    return false;
}

bool hits_before(uint slot, bullet_label name, int time) {
    bullet_motion moved = bullet_motion(position_clamp(path.position + path.move), path.move);
    bullet_guise own = fetch(guise, slot);
    suspect bullet = suspect_at(slot, life, moved, name, own,
                                bullet_axis(path, heading, name, guise_is_attached(own)));
    bullet.cutoff = uint(time);
    bullet.rules.hits_left = 0u;
    has_hit = false;
    find_contacts(bullet);
    return has_hit;
}

void main() {
    uint item = gl_GlobalInvocationID.x;
    if (item < selected_count(1))
        meet_regions(selected_slot(read(selection).starts.y + item));
}
