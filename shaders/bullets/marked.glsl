// Reads a marked bullet, and what the lasers' passes have found for it, for the passes that count
// and list hits.
#include "bullets/contacts.glsl"
#include "bullets/facing.glsl"
#include "shared/laser.h"

READS(motion);
READS(traits);
READS(lasers);

struct laser_news {
    uint laser;
    uint players; // that it hit, as bits
    uint enemies; // how many
    uint flags;
};

suspect marked_bullet(uint slot, uvec4 life) {
    uvec4 path = fetch(motion, slot);
    return suspect_at(slot, life, path, fetch(label, slot), axis_at(slot, path));
}

// Nothing, for a bullet that is no laser.
laser_news laser_news_of(uint slot, uint flags) {
    if (!has(flags, BULLET_LASER))
        return laser_news(0u, 0u, 0u, 0u);
    uint laser = traits_unpack(fetch(traits, slot)).extra;
    uvec4 timers = fetch(lasers, laser_row(laser, LASER_TIMERS));
    bool friendly = has(flags, BULLET_FRIENDLY);
    return laser_news(laser, friendly ? 0u : timers.z, friendly ? timers.z : 0u, timers.w);
}

void repeat_hits_on_players(suspect bullet, laser_news news) {
    for (uint due = news.players; due != 0u; due &= due - 1u) {
        uint player = uint(findLSB(due)) & 3u;
        ivec4 contact = ivec4(fetch(lasers, laser_row(news.laser, LASER_CONTACT + player)));
        on_hit(bullet, player, contact.z, contact.xy);
    }
}
