/* The command line of a small game. All of it works through shell/game.h, but for these. */
#ifndef SMALL_GAME_SMALL_PROGRAM_H
#define SMALL_GAME_SMALL_PROGRAM_H

#include <stdbool.h>
#include <stdint.h>

extern const char small_game_option[]; /* as --game spells it */
extern const char small_game_summary[];
extern const char small_game_levels[]; /* "1-3" */

/* As in record/dialect.h. */
bool is_small_game_move_shaped(const char *word);

#define MAX_PERFT_DEPTH 12

/* The lines of play of this many moves from the current position, which is left as it was. */
uint64_t count_leaves(uint32_t depth);

#endif
