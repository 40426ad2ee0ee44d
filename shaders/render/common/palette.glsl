// The view's colour-blind palette, for tone-mapped light. Needs render/common/frame.glsl.

vec3 in_palette(vec3 light) {
    vec3 mixed = vec3(dot(frame.palette_red.rgb, light), dot(frame.palette_green.rgb, light),
                      dot(frame.palette_blue.rgb, light));
    return max(mixed, 0.0);
}
