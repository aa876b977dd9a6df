/* Plays a record by the game's rules, in whichever of its notations it is legal, into the shell's
 * `record`. */
#ifndef RECORD_READING_H
#define RECORD_READING_H

#include "pc_game.h"
#include "record/transcript.h"

#define ANY_NOTATION (-1)

/* They differ only for a game that is puzzles only. */
typedef enum {
    AS_GAME,
    AS_PUZZLE
} Rulebook;

/* Empties `record` and sets its start; "" is the usual one. Returns NULL, or the reason. */
const char *read_start(const char *text, Rulebook rules);

/* Leaves the game at the end of the record, with an entry in `written` for each move of `record`.
 * ANY_NOTATION is ours if that is legal, else the one that is. On failure `record` is spoilt, and
 * there is nothing to free. */
bool read_record(Transcript *written, const Text *text, int notation, Rulebook rules,
                 Problem *problem);

/* As game_outcome, by the rules of a whole game. */
uint8_t board_outcome(void);

/* How the game stands at that end: "blue to move", "O wins", "drawn, as recorded". The next call
 * reuses the buffer. */
const char *status_in_words(const Transcript *written);

#endif
