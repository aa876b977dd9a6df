#include "shell/puzzles/puzzle.h"

#include <string.h>

#include "shell/core/message.h"
#include "shell/core/scanner.h"

Puzzle puzzle;

static void add_move(uint8_t start) {
    GameMove move;

    if (puzzle.plies == PUZZLE_MAX_PLIES) {
        puzzle.is_malformed = true;
    } else {
        move = game_parse_move(scan_text + start);
        puzzle.solution[puzzle.plies] = move;
        ++puzzle.plies;
    }
}

void puzzle_read_solution(void) {
    uint8_t start;
    uint8_t at;
    char character;
    bool is_move; /* the word has more than digits */

    puzzle.plies = start = at = 0;
    is_move = false;
    do {
        character = scan_text[at];
        if (!character || strchr(" ,;.!?", character)) {
            scan_text[at] = '\0';
            if (is_move) {
                add_move(start);
            }
            is_move = false;
            start = (uint8_t)(at + 1);
        } else if ((uint8_t)(character - '0') > 9) {
            is_move = true;
        }
        ++at;
    } while (character);
}

const char *puzzle_check(void) {
    const char *reason;
    uint8_t ply;
    GameMove move;

    if (puzzle.is_malformed) {
        return "a broken or overlong tag";
    }
    if (!puzzle.position[0]) {
        return "no position";
    }
    if (!puzzle.plies) {
        return "no solution";
    }
    reason = game_set_start(puzzle.position);
    for (ply = 0; !reason && ply != puzzle.plies; ++ply) {
        move = puzzle.solution[ply];
        reason = game_refusal(move);
        if (!reason) {
            game_make(move);
        }
    }
    return reason;
}

void puzzle_report(const char *number, const char *reason) {
    message_error("Puzzle ");
    message_add(number);
    message_add(": ");
    message_add(reason);
}
