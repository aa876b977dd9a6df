#include "line/threats.h"

#include <stdbool.h>
#include <string.h>

#include "line/rules.h"

/* The threats that each step of a chain may choose from. More are dropped. */
#define THREATS_A_STEP 16

uint8_t chain_start;
uint16_t chain_work;

/* A stack of threats, and the reply that each forces. */
static uint8_t threats[LONGEST_CHAIN * THREATS_A_STEP];
static uint8_t replies[LONGEST_CHAIN * THREATS_A_STEP];
static uint8_t first, end;

static uint8_t square, step;

static void go_to_empty(void) {
    while (position.owners[square] != NOBODY) {
        square += step;
    }
}

static void go_to_first_empty(uint8_t line) {
    square = line_starts[line];
    step = line_steps[line];
    go_to_empty();
}

uint8_t winning_square(uint8_t side) {
    uint8_t line;

    line = find_line(tally_lacking(side, 1));
    if (line == NO_LINE) {
        return NO_SQUARE;
    }
    go_to_first_empty(line);
    return square;
}

static uint8_t threat, reply;

/* True if the threat is listed already with another reply, which makes it a double threat. */
static bool add_threat(void) {
    uint8_t at;

    for (at = first; at != end; ++at) {
        if (threats[at] == threat) {
            return replies[at] != reply;
        }
    }
    if ((uint8_t)(end - first) != THREATS_A_STEP) {
        threats[end] = threat;
        replies[end] = reply;
        ++end;
    }
    return false;
}

/* Lists the mover's threats from `first` on. True, with it in `threat`, if one is double. */
static bool list_threats(void) {
    uint8_t line, tally;

    ++chain_work;
    end = first;
    tally = tally_lacking(position.mover, 2);
    for (line = 0; line != MAX_LINES; ++line) {
        if (position.tallies[line] == tally) {
            go_to_first_empty(line);
            threat = square;
            square += step;
            go_to_empty();
            reply = square;
            if (add_threat()) {
                return true;
            }
            reply = threat;
            threat = square;
            if (add_threat()) {
                return true;
            }
        }
    }
    return false;
}

/* By step: where its threats end, and the one being tried. */
static uint8_t ends[LONGEST_CHAIN];
static uint8_t tried[LONGEST_CHAIN];
static uint8_t depth;

static void step_back(void) {
    uint8_t at;

    --depth;
    at = tried[depth];
    unmake_move(replies[at]);
    unmake_move(threats[at]);
    ++at;
    tried[depth] = at;
}

/* A reply that makes a threat of its own ends the chain. */
static uint8_t search(uint8_t most) {
    uint8_t at, length;

    depth = first = 0;
    for (;;) {
        if (depth && winning_square(position.mover ^ 1) != NO_SQUARE) {
            end = first;
        } else if (list_threats()) {
            break;
        }
        if (depth + 1 == most) {
            end = first;
        }
        tried[depth] = first;
        ends[depth] = end;
        while (tried[depth] == ends[depth]) {
            if (!depth) {
                return 0;
            }
            step_back();
        }
        at = tried[depth];
        first = ends[depth];
        ++depth;
        make_move(threats[at]);
        make_move(replies[at]);
    }
    chain_start = depth ? threats[tried[0]] : threat;
    length = (uint8_t)(depth + 1);
    while (depth) {
        step_back();
    }
    return length;
}

uint8_t find_chain(uint8_t side, uint8_t most) {
    uint8_t mover, length;

    mover = position.mover;
    position.mover = side;
    length = search(most);
    position.mover = mover;
    return length;
}
