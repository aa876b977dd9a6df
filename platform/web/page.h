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

/* ---- The page gives these, and clock.h, files.h and program_start ---- */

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

/* ---- The program gives ---- */

/* Moves the sprites on by a frame. */
void FOR_PAGE(screen_advance)(void);

/* The picture as 320 x 200 pixels of RGBA, or NULL if it has not changed since the last call. */
const uint8_t *FOR_PAGE(screen_pixels)(void);

/* The border's colour, as 0xRRGGBB. */
uint32_t FOR_PAGE(screen_border)(void);

/* The tile codes, row by row; and the row that holds the message. */
const uint8_t *FOR_PAGE(screen_cells)(void);
uint8_t FOR_PAGE(screen_message_row)(void);

const Target *FOR_PAGE(screen_targets)(void);
uint8_t FOR_PAGE(screen_target_count)(void);

/* True from when a game's cursor is first shown until the screen is cleared. */
bool FOR_PAGE(screen_has_board)(void);

/* Room in which the page keeps the call stack of a program that is waiting. */
void *FOR_PAGE(machine_stack_room)(void);

/* Room for the name that file_next_name returns. */
char *FOR_PAGE(machine_name_room)(void);

/* ---- And of the game in progress. Its text goes through the file PAGE_FILE. ---- */

#define PAGE_FILE "page.tmp"

const char *FOR_PAGE(session_game_name)(void);

/* Before session_run: reads the game to begin with. False if it is refused, with the reason on the
 * message line. `state` is what session_state gave, or negative for a game from outside. */
bool FOR_PAGE(session_open)(int32_t state);

void FOR_PAGE(session_run)(void);

/* A number that changes whenever the game does; 0 if none is in progress. */
uint32_t FOR_PAGE(session_stamp)(void);

/* What a save does not hold: the move on show, whether the game is saved, and whether it counts
 * on the ladder. */
int32_t FOR_PAGE(session_state)(void);

bool FOR_PAGE(session_is_unsaved)(void);

/* Writes the game as a save, with or without the moves that were taken back. This disturbs the
 * shell, so the page calls it on a copy of the program. */
void FOR_PAGE(session_write)(bool is_whole);

/* ---- And, if it has a puzzle book, of the puzzle on show ---- */

/* Its position, or "" if there is none. */
const char *FOR_PAGE(bookmark_position)(void);

/* Before session_run: begins at the puzzle whose position is in PAGE_FILE, if the book has it. */
bool FOR_PAGE(bookmark_open)(void);

/* For bookmark.c. If set, the one runs before the title, and the other stands in for the player. */
extern void (*session_opening)(void);
extern uint8_t (*machine_next_key)(void);

#endif
