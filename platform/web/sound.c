/* sound.h, with the notes and envelopes of platform/c64/sid.s. */
#include "sound.h"

#include <stddef.h>

#include "web/page.h"

enum {
    VOICE_MELODY,
    VOICE_BASS,
    VOICE_EFFECT,
    VOICE_COUNT
};

static const struct {
    uint8_t wave;
    uint16_t decay;
    uint8_t part[15];
} effects[] = {
    [SOUND_TICK] = {WAVE_TRIANGLE, 48, {67, 3, SOUND_END}},
    [SOUND_STEP] = {WAVE_TRIANGLE, 168, {43, 3, 50, 5, SOUND_END}},
    [SOUND_JUMP] = {WAVE_TRIANGLE, 204, {43, 3, 50, 3, 55, 3, 62, 6, SOUND_END}},
    [SOUND_WALL] = {WAVE_NOISE, 204, {50, 4, 31, 8, SOUND_END}},
    [SOUND_REFUSAL] = {WAVE_SAWTOOTH, 750, {17, 6, 12, 11, SOUND_END}},
    [SOUND_WIN] = {WAVE_PULSE,
                   1500,
                   {43, 6, 48, 6, 52, 6, 55, 12, 52, 6, 55, 6, 60, 40, SOUND_END}},
    [SOUND_LOSS] = {WAVE_TRIANGLE, 2400, {43, 14, 42, 14, 39, 14, 36, 45, SOUND_END}},
};
_Static_assert(sizeof effects / sizeof *effects == SOUND_EFFECTS, "an effect has no notes here");

uint8_t sound_muted;

void sound_play(uint8_t effect) {
    if (!sound_muted) {
        page_play(VOICE_EFFECT, effects[effect].part, effects[effect].wave, effects[effect].decay,
                  0);
    }
}

void sound_tune(const uint8_t *melody, const uint8_t *bass) {
    if (!sound_muted) {
        page_play(VOICE_MELODY, melody, WAVE_PULSE, 750, 5);
        page_play(VOICE_BASS, bass, WAVE_TRIANGLE, 750, 10);
    }
}

void sound_stop(void) {
    for (uint8_t voice = 0; voice != VOICE_COUNT; ++voice) {
        page_play(voice, NULL, 0, 0, 0);
    }
}
