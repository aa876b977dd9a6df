#include "quoridor/notation/position_text.h"

#include <string.h>

#include "quoridor/notation/move_text.h"
#include "quoridor/notation/refusal_text.h"
#include "quoridor/rules/moves.h"
#include "quoridor/rules/position.h"

static const char malformed[] = "not a position string";

/* In the order of PositionFault. */
static const char *const faults[] = {NULL,
                                     malformed,
                                     "the pawns share a square",
                                     "more than 20 walls",
                                     "red has no route",
#if PAWN_COUNT == 2
                                     "blue has no route",
                                     "both pawns have won"
#else
                                     "green has no route",
                                     "blue has no route",
                                     "purple has no route",
                                     "two pawns have won"
#endif
};

static const char *cursor;
static const char *first_reason;

/* Reading goes on after a fault, harmlessly, which saves a test after every step. */
static void reject(const char *reason) {
    if (!first_reason) {
        first_reason = reason;
    }
}

static char peek(void) {
    while (*cursor == ' ') {
        ++cursor;
    }
    return *cursor;
}

/* Never steps past the terminator. */
static char take(void) {
    char character = peek();

    if (character) {
        ++cursor;
    }
    return character;
}

static void expect(char character) {
    if (take() != character) {
        reject(malformed);
    }
}

/* The caller of take_move sets the third letter: 'h', 'v', or '\0' for a pawn's square. */
static char name[MOVE_TEXT_SIZE];

/* The last move or count that was read. */
static uint8_t taken;

static void take_move(void) {
    name[0] = take();
    name[1] = take();
    taken = move_from_text(name);
    if (taken == TEXT_NOT_A_MOVE) {
        reject(malformed);
    }
    if (IS_TEXT_ERROR(taken)) {
        reject(text_error_reason(taken));
    }
}

static void take_walls(char way) {
    Verdict verdict;

    name[2] = way;
    while (peek() != '/') {
        take_move();
        if (first_reason) {
            return;
        }
        verdict = wall_fit(taken);
        if (verdict != MOVE_LEGAL) {
            reject(refusal_text(verdict));
            return;
        }
        toggle_wall(taken);
    }
    ++cursor;
}

/* One or two digits. */
static void take_count(void) {
    uint8_t units;

    taken = (uint8_t)(take() - '0');
    units = (uint8_t)(*cursor - '0');
    if (taken > 9) {
        reject(malformed);
    }
    if (units <= 9) {
        ++cursor;
        taken = (uint8_t)(taken * 10);
        taken += units;
    }
}

const char *position_from_text(const char *text) {
    static Position before;
    uint8_t player;

    memcpy(&before, &position, sizeof position);
    position_reset();
    cursor = text;
    first_reason = NULL;
    take_walls('h');
    take_walls('v');
    name[2] = '\0';
    for (player = 0; player != PAWN_COUNT; ++player) {
        take_move();
        position.pawn[player] = taken;
    }
    expect('/');
    for (player = 0; player != PAWN_COUNT; ++player) {
        take_count();
        position.walls_left[player] = taken;
    }
    expect('/');
    position.mover = (uint8_t)(take() - '1');
    expect('\0');
    if (!first_reason) {
        first_reason = faults[position_settle()];
    }
    if (first_reason) {
        memcpy(&position, &before, sizeof position);
    }
    return first_reason;
}
