#include "shell/progress.h"

#include "sound.h"

Progress progress;

void progress_store(void) {
    progress.is_muted = sound_muted;
}
