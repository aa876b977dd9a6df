/* One entry of the puzzle book. */
#ifndef SHELL_PUZZLES_PUZZLE_H
#define SHELL_PUZZLES_PUZZLE_H

#include <stdbool.h>
#include <stdint.h>

#include "shell/game.h"

/* These count the terminator. */
#define PUZZLE_NUMBER_SIZE 5
#define PUZZLE_AUTHOR_SIZE 18
#define PUZZLE_HINT_SIZE   41

#ifndef PUZZLE_MAX_PLIES /* a game may state it among its traits */
#define PUZZLE_MAX_PLIES 21
#endif

/* As the book gives it, unchecked. */
typedef struct {
    char number[PUZZLE_NUMBER_SIZE];
    char author[PUZZLE_AUTHOR_SIZE];
    char hint[PUZZLE_HINT_SIZE];
    char position[GAME_POSITION_TEXT_SIZE];
    GameMove solution[PUZZLE_MAX_PLIES];
    uint8_t plies;  /* of the solution */
    bool is_judged; /* the first move is the best by a search, and is not proved to win */
    bool is_malformed;
} Puzzle;

extern Puzzle puzzle;

/* Sets the solution from scan_text, which it spoils. Moves may be numbered and marked. */
void puzzle_read_solution(void);

/* Returns NULL if the position and the solution are legal, or else the reason. It uses the game's
 * start and position. */
const char *puzzle_check(void);

/* "Puzzle 7: no solution", on the message line. */
void puzzle_report(const char *number, const char *reason);

#endif
