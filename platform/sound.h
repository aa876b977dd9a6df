/* Effects and tunes. They play by themselves: no call waits. */
#ifndef SOUND_H
#define SOUND_H

#include <stdint.h>

#define SOUND_TICK    0 /* a menu's pointer moves */
#define SOUND_STEP    1 /* a piece moves */
#define SOUND_JUMP    2 /* a piece jumps or captures */
#define SOUND_WALL    3 /* something is set down */
#define SOUND_REFUSAL 4
#define SOUND_WIN     5
#define SOUND_LOSS    6 /* the computer has beaten a person */
#define SOUND_EFFECTS 7

/* While this is not 0 nothing is heard. It starts at 0. */
extern uint8_t sound_muted;

void sound_play(uint8_t effect);

/* A part is pairs of bytes, a pitch and a length in fiftieths of a second, and then SOUND_END. A
 * pitch is SOUND_REST, or counts semitones: 12 is the C two octaves below middle C, 82 the top. */
#define SOUND_REST 0
#define SOUND_END  0xFF

/* Plays two parts together, once. They must stay in memory until they end or sound_stop(). */
void sound_tune(const uint8_t *melody, const uint8_t *bass);

void sound_stop(void);

#endif
