/* What a game gives the PC, beyond shell/game.h. It goes in src/GAME/pc/. */
#ifndef PC_GAME_H
#define PC_GAME_H

#include "shell/game.h"

/* ---- For the reader of records and books. Only the first four members are needed. ---- */

typedef struct {
    /* The current position as game_set_start reads it, in a buffer that the next call reuses. */
    const char *(*position)(void);
    /* True for a word, in lower case and UTF-8, that is a move or a likely slip for one. Reading
     * stops after the first word that is not. */
    bool (*is_move_shaped)(const char *word);
    bool (*is_position)(const char *line); /* such a line above the moves sets the start */
    const char *const *notations;          /* as --from names them: ours first, and NULL last */

    /* For other people's notations. `parse` returns NULL, or why the word names no move. */
    const char *marks; /* punctuation that stays in a word, if that is then move-shaped */
    const char *(*parse)(int notation, const char *word, GameMove *move);
    const char *(*our_position)(const char *text);

    /* Where shell/game.h has only the rules of a puzzle, these are those of a whole game. */
    const char *(*set_start)(const char *text);
    const char *(*refusal)(GameMove move);
    uint8_t (*outcome)(void);
    GameMove *(*list_moves)(GameMove *moves); /* returns the end of the list */
} PcGame;

extern const PcGame pc_game;

/* ---- For the command line. Every game has check, moves, perft and play, and best unless it is
 * puzzles only. ---- */

extern const char game_summary[];

/* Its other commands, and then NULL. commands/commands.h has some to choose from. */
extern const struct Command *const game_commands[];

/* The lines of play of `depth` moves, up to game_deepest_count. The position is left as it was. */
uint64_t count_leaves(uint32_t depth);
extern const uint8_t game_deepest_count;

#endif
