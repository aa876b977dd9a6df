/* The command line of a small game. All of it works through shell/game.h, but for these. */
#ifndef SMALL_GAME_SMALL_PROGRAM_H
#define SMALL_GAME_SMALL_PROGRAM_H

#include <stdbool.h>
#include <stdint.h>

#include "cli/command.h"
#include "commands/count_leaves.h"

extern const char small_game_option[]; /* as --game spells it */
extern const char small_game_summary[];
extern const char small_game_levels[]; /* "1-3" */

/* As in record/dialect.h and record/reading.h. A game with one notation needs only the first. */
typedef struct {
    bool (*is_move_shaped)(const char *word);
    bool (*is_position)(const char *line);
    const char *marks;
    const char *const *names;
    const char *(*parse)(int notation, const char *word, uint16_t *move);
    const char *(*our_position)(const char *text); /* from another's position string */
    const Command *diagram;                        /* for a game that can draw one */
} SmallNotation;

extern const SmallNotation small_game_notation;

#define MAX_PERFT_DEPTH 12

#endif
