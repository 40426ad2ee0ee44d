// Reads particle_list and the pool. Makes the quads of one batch.
#include "particles/paces.glsl"
#include "render/particles/form.glsl"
#include "render/particles/ribbon.glsl"

PARAMETERS(quad_batch);
RECASTS(art_source, uvec4);

// Frames run right from the first, and on in the next row.
art_source frame_of(particle p, particle_kind kind) {
    float age = max(float(p.age) - p.lateness - frame.lag - 1.0, 0.0);
    float played =
        kind.frame_ticks > 0.0 ? age / kind.frame_ticks : age / float(p.life) * float(kind.frames);
    uint shown = uint(played + 1e-3) % max(kind.frames, 1u), columns = max(kind.columns, 1u);
    art_source source = kind.art;
    source.corner +=
        shown % columns * (source.size & 0xFFFFu) + shown / columns * (source.size & 0xFFFF0000u);
    return source;
}

void main() {
    uint slot = own_slot();
    particle p = particle_at(slot);
    particle_kind kind = fetch(particle_kinds, p.kind);
    vec2 corner = own_corner();
    streak s = streak_of(p);
    quad.form = kind.drawing & DRAWING_FORM_MASK;
    if (quad.form == FORM_RIBBON) {
        bool joins;
        s = ribbon_end(slot, corner.x > 0.0, joins);
        corner = vec2(0.0, joins ? corner.y : 0.0);
    } else if (drawing_batch(kind.drawing) != BATCH_PLAIN) {
        bool aligned = (kind.drawing & DRAWING_ALIGNED) != 0u;
        float turns = own_turns(p, kind, frame.lag) +
                      (aligned ? 0.0 : uintBitsToFloat(fetch(particle_extras, slot).bond));
        s.axis = times(aligned ? s.axis : frame.axis, heading(turns));
        s.extent.x = max(s.extent.x + s.extent.y * (kind.aspect - 1.0), THINNEST_PIXELS);
    }
    quad.offset = corner * (s.extent + 1.0);
    quad.extent = s.extent;
    quad.colour = s.colour;
    quad.opacity = s.opacity;
    quad.axis = s.axis;
    quad.art = as_uvec4(frame_of(p, kind));
    quad.art_flags = kind.art_flags;
    quad.thickness = kind.thickness;
    quad.variety = share_in(p.seed << 8);
    quad.progress = quad.form == FORM_SHOCK ? kind.bend * unpack_scale(p.scale_steps) * frame.scale
                                            : lived(p, frame.lag);
    place_corner(s, 1u << given().batch | given().with_plain << BATCH_PLAIN,
                 s.centre + times(quad.offset, s.axis));
}
