#include "line/engine.h"

#include <stdbool.h>

#include "line/four_in_a_row.h"
#include "line/rules.h"
#include "small-game/random.h"

/* Each outweighs all that follow it together. The open lines through a square come to less than
 * 256. */
#define WINS        0x800U
#define BLOCKS      0x400U
#define FORKS       0x200U
#define ALLOWS_NONE 0x100U
#define OPEN_LINE   2

/* The lines through an empty square where `side` lacks just so many marks and the other has none.
 */
static uint8_t count_lines(uint8_t square, uint8_t side, uint8_t lacking) {
    const uint8_t *line;
    uint8_t tally, count;

    tally = tally_lacking(side, lacking);
    count = 0;
    for (line = lines_through(square); *line != NO_LINE; ++line) {
        if (position.tallies[*line] == tally) {
            ++count;
        }
    }
    return count;
}

static bool completes_line(uint8_t square, uint8_t side) {
    return count_lines(square, side, 1) != 0;
}

/* Full lines share only this square, so one reply cannot block both. In four in a row it sometimes
 * can, which is one way in which level 1 goes wrong there. */
static bool makes_fork(uint8_t square, uint8_t side) {
    return count_lines(square, side, 2) >= 2;
}

/* The squares where the other side could fork now. A move can only take some of them away. */
static uint8_t forks[SQUARE_LIMIT];
static uint8_t fork_count;

static void list_forks(void) {
    uint8_t square;

    fork_count = 0;
    for (square = 0; square != SQUARE_LIMIT; ++square) {
        if (position.owners[square] == NOBODY && makes_fork(square, position.mover ^ 1)) {
            forks[fork_count] = square;
            ++fork_count;
        }
    }
}

/* A threat leaves the other side one reply, so only a fork on that square counts against it. */
static bool allows_fork(uint8_t square) {
    uint8_t own, at, reply;
    bool is_threat, is_allowed;

    own = position.mover;
    is_threat = count_lines(square, own, 2) != 0;
    is_allowed = false;
    make_move(square);
    for (at = 0; at != fork_count && !is_allowed; ++at) {
        reply = forks[at];
        is_allowed = reply != square && makes_fork(reply, position.mover) &&
                     (!is_threat || completes_line(reply, own));
    }
    unmake_move(square);
    return is_allowed;
}

/* Lines that `side` could still fill. The fuller, the better. */
static uint8_t open_lines(uint8_t square, uint8_t side) {
    const uint8_t *line;
    uint8_t value;

    value = 0;
    for (line = lines_through(square); *line != NO_LINE; ++line) {
        if (!marks_in(*line, side ^ 1)) {
            value += (uint8_t)(OPEN_LINE + marks_in(*line, side));
        }
    }
    return value;
}

static uint16_t value_of(uint8_t square, uint8_t level) {
    uint8_t own;
    uint16_t value;

    own = position.mover;
    value = open_lines(square, own);
    if (completes_line(square, own)) {
        value += WINS;
    }
    if (completes_line(square, own ^ 1)) {
        value += BLOCKS;
    }
    if (makes_fork(square, own)) {
        value += FORKS;
    }
    if (!fork_count || !allows_fork(square)) {
        value += ALLOWS_NONE;
    }
    if (level == LEVEL_COUNT) {
        value += open_lines(square, own ^ 1);
    } else if (ROW_OF(square) == COLUMN_OF(square) &&
               2 * ROW_OF(square) + 1 == position.variant.size) {
        ++value; /* an odd board's centre wins a tie */
    }
    return value;
}

uint8_t engine_choose(uint8_t level, uint16_t seed) {
    uint8_t ply, square, best, ties;
    uint16_t value, best_value;

    ply = (uint8_t)(position.variant.size * position.variant.size);
    ply -= position.empty_squares;
    random_start(seed, ply);
    if (level == LEVEL_COUNT && IS_FOUR_IN_A_ROW(position.variant)) {
        return four_in_a_row_choose();
    }
    list_forks();
    best = NO_SQUARE;
    best_value = 0;
    ties = 0;
    for (square = 0; square != SQUARE_LIMIT; ++square) {
        if (position.owners[square] != NOBODY) {
            continue;
        }
        value = value_of(square, level);
        if (value > best_value) {
            best_value = value;
            ties = 0;
        }
        if (value == best_value) {
            if (!random_up_to(ties)) {
                best = square;
            }
            ++ties;
        }
    }
    return best;
}
