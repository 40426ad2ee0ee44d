// What select.comp tells bullet.vert about a bullet, in its row of `scratch`.
#include "shared/bullet_layer.h"

struct pose {
    vec2 centre;
    vec2 axis;
    ivec4 shown; // the pixels that can show, from floor(centre); empty when that is not known
};

packed_pose pose_pack(pose p) {
    uvec4 bytes = uvec4(p.shown + 128) << uvec4(0, 8, 16, 24);
    return packed_pose(p.centre, packSnorm2x16(p.axis), bytes.x | bytes.y | bytes.z | bytes.w);
}

pose pose_unpack(packed_pose row) {
    ivec4 shown = ivec4((uvec4(row.shown) >> uvec4(0, 8, 16, 24)) & 0xFFu) - 128;
    return pose(row.centre, unpackSnorm2x16(row.axis), shown);
}
