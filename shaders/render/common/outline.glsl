// The hitbox view's line, premultiplied for the host's framebuffer. It is edged with black, so that
// it shows on a white bullet too.

const float OUTLINE_REACH_PIXELS = 2.0;

// `away` is the distance from the shape's edge, in pixels.
vec4 outline_in(vec3 colour, float away) {
    return vec4(colour * clamp(1.2 - abs(away), 0.0, 1.0),
                clamp(OUTLINE_REACH_PIXELS - abs(away), 0.0, 1.0));
}

vec4 hitbox_outline(float away) {
    return outline_in(vec3(0.2, 1.0, 0.3), away);
}
