#include "quoridor/engine/book.h"

#include <string.h>

#include "quoridor/engine/dice.h"
#include "quoridor/engine/work.h"

#define MAX_CHOICES 8

static Move choices[MAX_CHOICES];
static uint8_t choice_count;

static bool has_usual_start(const PlayedGame *game) {
    /* The pawns, the hands and the mover. Full hands leave no wall for the board. */
    static const uint8_t usual[] = {SQUARE_AT(4, 0), SQUARE_AT(4, 8), WALLS_EACH, WALLS_EACH, RED};

    return memcmp(game->start, usual, sizeof usual) == 0;
}

static void add_choices(const Move *played, uint8_t count, bool is_mirrored) {
    const Move *next = book_moves;
    const uint8_t *mark;
    uint8_t matched = 0;
    uint8_t before;
    Move move;

    for (mark = book_marks; *mark != 0; ++mark, ++next) {
        before = (uint8_t)((*mark - 1) & (BOOK_PLAYS - 1));
        if (before > matched) {
            continue;
        }
        work_poll_if_watched();
        matched = before;
        move = *next;
        if (is_mirrored) {
            move = mirrored_move(move);
        }
        if (before != count) {
            if (move == played[before]) {
                ++matched;
            }
        } else if (*mark >= BOOK_PLAYS && choice_count != MAX_CHOICES) {
            choices[choice_count] = move;
            ++choice_count;
        }
    }
}

Move book_move(const PlayedGame *game) {
    uint8_t count;

    if (game == NULL || game->count >= BOOK_PLIES || !has_usual_start(game)) {
        return NO_MOVE;
    }
    count = (uint8_t)game->count;
    choice_count = 0;
    add_choices(game->moves, count, false);
    add_choices(game->moves, count, true);
    if (choice_count == 0) {
        return NO_MOVE;
    }
    return choices[throw_die(0) % choice_count];
}
