// Any bytes must give located errors, or tables of finite numbers whose links stay within them.
#include "language/effects/effect_file.h"

#include <math.h>
#include <stdlib.h>

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size);

enum {
    MESSAGES = 8
};

static bool is_sound(const effect_file *file, const compiled_emit *emit) {
    const particle_kind *kind = &emit->kind;
    const uint links[] = {kind->on_birth, kind->on_death, kind->on_collide, kind->trail};
    bool sound = emit->source.kind < (uint)file->emit_count && emit->source.life.low >= 1 &&
                 isfinite(emit->source.rate) && isfinite(emit->source.speed.high) &&
                 emit->look_picture <= file->picture_count;
    for (size_t i = 0; i < sizeof links / sizeof *links; i++)
        sound = sound && effect_end(links[i]) <= (uint)file->emit_count;
    for (uint i = 0; i < STAGES; i++)
        sound = sound && isfinite(emit->paces[i].speed) && isfinite(emit->paces[i].spun);
    return sound;
}

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size) {
    ergo_error errors[MESSAGES];
    effect_file file;
    int faults =
        effect_file_compile(&file, &(spell_input){"fuzz.spell", bytes, size, .on_disk = false},
                            (parameter_list){0}, errors, MESSAGES);
    for (int i = 0; i < faults; i++)
        if (errors[i].line < 1 || ergo_error_column(&errors[i]) < 1)
            abort();
    for (int i = 0; i < file.emit_count; i++)
        if (!is_sound(&file, &file.emits[i]))
            abort();
    effect_file_free(&file);
    return 0;
}
