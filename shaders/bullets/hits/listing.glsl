// For each marked bullet, after the tally of hits. Writes its hits to the report, in birth order,
// or tells a friendly laser where its own go.
#include "bullets/hits/hit_list.glsl"
#include "bullets/hits/marked.glsl"
#include "gpu/selected.glsl"
#include "gpu/tallied.glsl"

layout(local_size_x = GROUP_SIZE) in;

READS(state);
WRITES(lasers);

uint place;

bool on_hit(suspect bullet, uint target, int time, ivec2 position) {
    list_hit(place++, bullet.life.flags, bullet.label, bullet.path.move, target, time, position);
    return place < tick.hit_capacity;
}

bool on_group_hit(suspect bullet, uint record, uint count, ivec2 position) {
    return false;
}

void main() {
    uint item = gl_GlobalInvocationID.x;
    if (!is_selected(item) || weights_of(item).x == 0u)
        return;
    place = weights_before(item).x;
    if (place >= tick.hit_capacity)
        return;
    uint slot = selected_slot(item);
    suspect bullet = marked_bullet(slot, fetch(state, slot));
    laser_news news = laser_news_of(slot, bullet.life.flags);
    // The contact pass has taken these hits off its count.
    bullet.rules.hits_left = bullet.rules.hits_left != 0u ? weights_of(item).x : 0u;
    find_contacts(bullet);
    repeat_hits_on_players(bullet, news);
    if (news.enemies != 0u) {
        lasers[news.laser].contacts[0].place = place;
        lasers[news.laser].timers.flags = LASER_LISTS;
    }
}
