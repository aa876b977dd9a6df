/* check, moves and perft, which every game has. */
#ifndef COMMANDS_RULES_H
#define COMMANDS_RULES_H

#include "cli/command.h"
#include "record/transcript.h"

extern const Command check_command, moves_command, perft_command;

/* No game has more legal moves. */
#define MOST_MOVES 1024

/* What they need of the game. All but `read` leave its position as it was. */
typedef struct {
    /* Leaves the game at the end of the record, or at the start if `path` is NULL. A bad record
     * is fatal. */
    const Transcript *(*read)(const Arguments *arguments, const char *path);
    const char *(*status)(const Transcript *written);
    const char *(*position)(void);
    const char *(*format)(uint16_t move);
    unsigned (*list_moves)(uint16_t *moves);
    uint64_t (*count_lines)(uint32_t depth); /* from 1 to max_depth */
    uint32_t max_depth;
} Referee;

/* Each game's program defines these. */
extern const Referee referee;
extern const Option from_option;

/* "blue to move", "O wins", "drawn, as recorded", in a buffer that the next call reuses. `outcome`
 * is the board's. */
const char *status_in_words(uint8_t mover, uint8_t outcome, const Transcript *written);

#endif
