#include "line/rules.h"

#include <string.h>

/* A middle square in four in a row: three lines each across, down and on one slant, two on the
 * other. */
#define MOST_LINES 11

Position position;
uint8_t line_count;
uint8_t line_starts[MAX_LINES];
uint8_t line_steps[MAX_LINES];

static const uint8_t one_mark[2] = {0x01, 0x10};

static Variant listed;
static uint8_t square_lines[SQUARE_LIMIT][MOST_LINES + 1];
static uint8_t *lines_by_square[SQUARE_LIMIT]; /* saves the 6502 a multiplication */

static void add_line(uint8_t start, uint8_t step) {
    uint8_t square, left;
    uint8_t *end;

    line_starts[line_count] = start;
    line_steps[line_count] = step;
    square = start;
    for (left = listed.goal; left; --left) {
        end = memchr(lines_by_square[square], NO_LINE, MOST_LINES);
        *end = line_count;
        square += step;
    }
    ++line_count;
}

static void list_lines(void) {
    uint8_t square, row, column, slack;

    memset(square_lines, NO_LINE, sizeof square_lines);
    for (square = 0; square != SQUARE_LIMIT; ++square) {
        lines_by_square[square] = square_lines[square];
    }
    line_count = 0;
    slack = (uint8_t)(listed.size - listed.goal);
    for (row = 0; row != listed.size; ++row) {
        for (column = 0; column <= slack; ++column) {
            add_line(SQUARE(row, column), 1);
            add_line(SQUARE(column, row), ROW_STEP);
            if (row <= slack) {
                add_line(SQUARE(row, column), ROW_STEP + 1);
                add_line(SQUARE(row, listed.size - 1 - column), ROW_STEP - 1);
            }
        }
    }
}

void position_reset(uint8_t size, uint8_t goal) {
    uint8_t row;

    if (size != listed.size || goal != listed.goal) {
        listed.size = size;
        listed.goal = goal;
        list_lines();
    }
    memset(&position, 0, sizeof position);
    position.variant = listed;
    memset(position.owners, OFF_BOARD, sizeof position.owners);
    for (row = 0; row != size; ++row) {
        memset(position.owners + SQUARE(row, 0), NOBODY, size);
        position.empty_squares += size;
    }
}

const uint8_t *lines_through(uint8_t square) {
    return lines_by_square[square];
}

uint8_t tally_lacking(uint8_t side, uint8_t lacking) {
    uint8_t marks;

    marks = (uint8_t)(position.variant.goal - lacking);
    if (side == CROSS) {
        marks = (uint8_t)(marks << 4);
    }
    return marks;
}

uint8_t marks_in(uint8_t line, uint8_t side) {
    uint8_t tally;

    tally = position.tallies[line];
    if (side == CROSS) {
        tally >>= 4;
    }
    return tally & 15;
}

uint8_t find_line(uint8_t tally) {
    const uint8_t *found;

    found = memchr(position.tallies, tally, line_count);
    return found ? (uint8_t)(found - position.tallies) : NO_LINE;
}

uint8_t judge_move(uint8_t square) {
    if (!position.empty_squares || winner() != NOBODY) {
        return REFUSED_GAME_OVER;
    }
    if (square >= SQUARE_LIMIT || position.owners[square] == OFF_BOARD) {
        return REFUSED_OFF_BOARD;
    }
    return position.owners[square] == NOBODY ? MOVE_LEGAL : REFUSED_TAKEN;
}

static uint8_t change;

static void tally_change(uint8_t square) {
    const uint8_t *lines;
    uint8_t at, line, tally;

    lines = lines_by_square[square];
    for (at = 0; (line = lines[at]) != NO_LINE; ++at) {
        tally = position.tallies[line];
        tally += change;
        position.tallies[line] = tally;
    }
}

void make_move(uint8_t square) {
    position.owners[square] = position.mover;
    change = one_mark[position.mover];
    tally_change(square);
    --position.empty_squares;
    position.mover ^= 1;
}

void unmake_move(uint8_t square) {
    position.mover ^= 1;
    ++position.empty_squares;
    change = (uint8_t)-one_mark[position.mover];
    tally_change(square);
    position.owners[square] = NOBODY;
}

uint8_t winner(void) {
    uint8_t side;

    side = position.mover ^ 1;
    return find_line(tally_lacking(side, 0)) == NO_LINE ? NOBODY : side;
}
