/* How a program and the page call each other. The page's side is page/program.js. */
#ifndef WEB_PAGE_H
#define WEB_PAGE_H

#include <stdbool.h>
#include <stdint.h>

#include "pointer.h"

/* For a function that the page calls. */
#ifdef __wasm__
#define FOR_PAGE(name) __attribute__((export_name(#name))) name
#else
#define FOR_PAGE(name) name
#endif

/* ---- The page gives these, and clock.h, files.h, program_start and pointer_device ---- */

/* True when a search has kept the browser waiting for most of a frame. */
bool page_is_overdue(void);

/* As file_create, for a file that takes the place of the old one when it is closed. */
uint8_t page_replace_file(const char *name);

/* The next event of input.h or pointer.h. It fills *where for a pointer's. */
uint8_t page_next_event(Pointer *where);

/* Plays a part (sound.h) on one of three voices, in place of any that is playing; NULL is silence.
 * The envelope's decay is in milliseconds, and its sustain in fifteenths. */
enum {
    WAVE_TRIANGLE,
    WAVE_SAWTOOTH,
    WAVE_PULSE,
    WAVE_NOISE
};
void page_play(uint8_t voice, const uint8_t *part, uint8_t wave, uint16_t decay, uint8_t sustain);

/* ---- The program gives these, and platform_start, shell_run and shell/host.h ---- */

/* Moves the sprites on by a frame. */
void FOR_PAGE(screen_advance)(void);

/* The picture as 320 x 200 pixels of RGBA, or NULL if it has not changed since the last call. */
const uint8_t *FOR_PAGE(screen_pixels)(void);

/* The tile codes, row by row; and the tiles, of which the page makes its font. */
const uint8_t *FOR_PAGE(screen_cells)(void);
const uint8_t *FOR_PAGE(screen_tiles)(void);

/* What pointer.h's calls have marked. The row is SCREEN_ROWS if there is no prose. */
int32_t FOR_PAGE(screen_link_at)(uint16_t x, uint16_t y);
uint8_t FOR_PAGE(screen_prose_row)(void);
bool FOR_PAGE(screen_is_page)(void);

/* Room in which the page keeps the call stack of a program that is waiting. */
void *FOR_PAGE(machine_stack_room)(void);

/* Room for a name: the one that file_next_name returns, or a player's. */
char *FOR_PAGE(machine_name_room)(void);

#endif
