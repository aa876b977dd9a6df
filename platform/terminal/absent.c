/* What a terminal has little use for: it has only a bell. */
#include <curses.h>

#include "platform.h"

uint8_t sound_muted;

void sound_play(uint8_t effect) {
    if (effect == SOUND_REFUSAL && !sound_muted) {
        beep();
    }
}

void sound_tune(const uint8_t *melody, const uint8_t *bass) {
    (void)melody;
    (void)bass;
}

void sound_stop(void) {
}
