// Included first, this makes a pass look up its eases' shares (shared/ease.h).
#define SHARE_LEFT listed_share_left

#include "shared/ease.h"

READS(ease_shares);

int listed_share_left(uint curve, uint ticks_left) {
    uint entry = fetch(ease_shares, curve % LISTED_CURVES) + min(ticks_left, curve >> CURVE_BITS);
    return int(fetch(ease_shares, LISTED_CURVES + entry % LISTED_SHARES));
}
