// Reads a marked bullet, and what the lasers' passes have found for it, for the passes that count
// and list hits.
#include "bullets/facing.glsl"
#include "bullets/hits/contacts.glsl"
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

suspect marked_bullet(uint slot, bullet_state life) {
    bullet_motion path = fetch(motion, slot);
    bullet_guise own = fetch(guise, slot);
    return suspect_at(slot, life, path, fetch(label, slot), own, axis_at(slot, path, own));
}

// Nothing, for a bullet that is no laser.
laser_news laser_news_of(uint slot, uint flags) {
    if (!has(flags, BULLET_LASER))
        return laser_news(0u, 0u, 0u, 0u);
    uint laser = traits_unpack(fetch(traits, slot)).extra;
    laser_timers timers = fetch(lasers, laser).timers;
    bool friendly = has(flags, BULLET_FRIENDLY);
    return laser_news(laser, friendly ? 0u : timers.hits, friendly ? timers.hits : 0u,
                      timers.flags);
}

void repeat_hits_on_players(suspect bullet, laser_news news) {
    for (uint due = news.players; due != 0u; due &= due - 1u) {
        uint player = uint(findLSB(due)) & 3u;
        laser_contact contact = fetch_item(lasers, news.laser, contacts, player);
        on_hit(bullet, player, contact.time, contact.position);
    }
}
