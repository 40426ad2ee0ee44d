// What bullet_select.comp tells bullet.vert about a bullet, in its row of `scratch`.

struct pose {
    vec2 centre;
    vec2 axis;
    ivec4 shown; // the pixels that can show, from floor(centre); empty when that is not known
};

uvec4 pose_pack(pose p) {
    uvec4 bytes = uvec4(p.shown + 128) << uvec4(0, 8, 16, 24);
    return uvec4(floatBitsToUint(p.centre), packSnorm2x16(p.axis),
                 bytes.x | bytes.y | bytes.z | bytes.w);
}

pose pose_unpack(uvec4 row) {
    ivec4 shown = ivec4((row.wwww >> uvec4(0, 8, 16, 24)) & 0xFFu) - 128;
    return pose(uintBitsToFloat(row.xy), unpackSnorm2x16(row.z), shown);
}
