#include "sound/bank.h"

#include <stdlib.h>

void sound_bank_destroy(sound_bank *bank) {
    for (int i = 0; bank && i < bank->file_count; i++)
        free(bank->files[i].bytes);
    free(bank);
}

int sound_bank_find(const sound_bank *bank, named what) {
    for (int i = 0; bank && what.kind == ERGO_PATH && i < bank->file_count; i++)
        if (bank->files[i].path == what.index)
            return i;
    return -1;
}
