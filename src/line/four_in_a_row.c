/* Plays a chain of threats that wins, if there is one. Otherwise it tries the squares in the order
 * of their promise, until its work is done. A move must leave the other side no chain and no way to
 * prepare one that cannot be stopped; it is the better the fewer replies stop a chain of its own.
 */
#include "line/four_in_a_row.h"

#include <stdbool.h>
#include <string.h>

#include "line/engine.h"
#include "line/rules.h"
#include "line/threats.h"
#include "small-game/random.h"

/* In chain_work. The square that is being tried is always finished. */
#define WORK_LIMIT 512

/* How far to look for a chain after a move; and after each reply to it. */
#define LONG_CHAIN  3
#define SHORT_CHAIN 2

/* A move that loses is worth the moves that the loss takes. Any other is worth SAFE, its promise,
 * and STOP_VALUE for each stop fewer than MOST_STOPS. */
#define TRAPPED     (LONG_CHAIN + 1)
#define SAFE        0x100U
#define UNSTOPPABLE 0x800U
#define MOST_STOPS  6
#define STOP_VALUE  6

/* What a square gains from a line through it, by the marks that one side alone has there. */
static const uint8_t own_values[FOUR - 1] = {2, 6, 4};
static const uint8_t other_values[FOUR - 1] = {0, 4, 8};

static uint8_t own;
static uint8_t promises[SQUARE_LIMIT]; /* 0 for a square that is taken or was tried */

static uint8_t promise_of(uint8_t square) {
    const uint8_t *line;
    uint8_t promise, own_marks, other_marks;

    promise = (uint8_t)(1 + random_up_to(1));
    for (line = lines_through(square); *line != NO_LINE; ++line) {
        own_marks = marks_in(*line, own);
        other_marks = marks_in(*line, own ^ 1);
        if (!other_marks) {
            promise += own_values[own_marks];
        } else if (!own_marks) {
            promise += other_values[other_marks];
        }
    }
    return promise;
}

static uint8_t most_promising(void) {
    uint8_t square, best, most;

    best = NO_SQUARE;
    most = 0;
    for (square = 0; square != SQUARE_LIMIT; ++square) {
        if (promises[square] > most) {
            most = promises[square];
            best = square;
        }
    }
    return best;
}

/* Of the reply just made. A threat of its own stops nothing unless it still does so once blocked.
 */
static bool stops_chain(void) {
    uint8_t block;
    bool stops;

    block = winning_square(own ^ 1);
    if (block == NO_SQUARE) {
        return !find_chain(own, SHORT_CHAIN);
    }
    make_move(block);
    stops = winning_square(own ^ 1) != NO_SQUARE ||
            (winning_square(own) == NO_SQUARE &&
             (!find_chain(own, SHORT_CHAIN) || find_chain(own ^ 1, SHORT_CHAIN)));
    unmake_move(block);
    return stops;
}

/* The replies after which no chain is left, counted up to MOST_STOPS. */
static uint8_t count_stops(void) {
    uint8_t reply, stops;

    stops = 0;
    for (reply = 0; reply != SQUARE_LIMIT && stops != MOST_STOPS; ++reply) {
        if (position.owners[reply] == NOBODY) {
            make_move(reply);
            if (stops_chain()) {
                ++stops;
            }
            unmake_move(reply);
        }
    }
    return stops;
}

/* The shortest, so that each move brings the win nearer. */
static bool find_shortest_chain(void) {
    uint8_t most;

    for (most = 1; most <= LONGEST_CHAIN; ++most) {
        if (find_chain(own, most)) {
            return true;
        }
    }
    return false;
}

/* A threat only puts the question off: judge what stands after the forced reply. */
static uint16_t value_of_threat(uint8_t reply, uint8_t promise) {
    uint8_t loss;

    make_move(reply);
    loss = winning_square(own ^ 1) != NO_SQUARE ? 1 : find_chain(own ^ 1, LONG_CHAIN);
    unmake_move(reply);
    return loss ? loss : SAFE + promise / 2;
}

/* Of the move just made. */
static uint16_t value_of(uint8_t promise) {
    uint8_t reply, loss, stops;

    reply = winning_square(own);
    if (reply != NO_SQUARE) {
        return value_of_threat(reply, promise);
    }
    loss = find_chain(own ^ 1, LONG_CHAIN);
    if (loss) {
        return loss;
    }
    stops = find_chain(own, SHORT_CHAIN) ? count_stops() : MOST_STOPS;
    if (!stops) {
        return UNSTOPPABLE;
    }
    stops = (uint8_t)((MOST_STOPS - stops) * STOP_VALUE);
    return (uint16_t)(SAFE + promise + stops);
}

static bool can_stop_double_threat(void) {
    uint8_t square;
    bool is_stopped;

    is_stopped = false;
    for (square = 0; square != SQUARE_LIMIT && !is_stopped; ++square) {
        if (position.owners[square] == NOBODY) {
            make_move(square);
            is_stopped = !find_chain(own ^ 1, 1);
            unmake_move(square);
        }
    }
    return is_stopped;
}

/* After a quiet move: whether a quiet reply prepares more double threats than one move can stop. */
static bool is_trapped(void) {
    uint8_t reply;
    bool is_lost;

    is_lost = false;
    for (reply = 0; reply != SQUARE_LIMIT && !is_lost; ++reply) {
        if (position.owners[reply] == NOBODY) {
            make_move(reply);
            is_lost = winning_square(own ^ 1) == NO_SQUARE && find_chain(own ^ 1, 1) &&
                      !find_chain(own, SHORT_CHAIN) && !can_stop_double_threat();
            unmake_move(reply);
        }
    }
    return is_lost;
}

static uint8_t search(void) {
    uint8_t square, best;
    uint16_t value, best_value;

    best = most_promising();
    best_value = 0;
    for (square = best; square != NO_SQUARE; square = most_promising()) {
        make_move(square);
        value = value_of(promises[square]);
        if (value > best_value && value >= SAFE && winning_square(own) == NO_SQUARE &&
            is_trapped()) {
            value = TRAPPED;
        }
        unmake_move(square);
        promises[square] = 0;
        if (value > best_value) {
            best_value = value;
            best = square;
        }
        if (value == UNSTOPPABLE || chain_work >= WORK_LIMIT ||
            engine_report((uint8_t)(chain_work / (WORK_LIMIT / 256)), best)) {
            break;
        }
    }
    return best;
}

uint8_t four_in_a_row_choose(void) {
    uint8_t square, promise;

    own = position.mover;
    chain_work = 0;
    square = winning_square(own);
    if (square == NO_SQUARE) {
        square = winning_square(own ^ 1);
    }
    if (square != NO_SQUARE) {
        return square;
    }
    if (find_shortest_chain()) {
        return chain_start;
    }
    memset(promises, 0, sizeof promises);
    for (square = 0; square != SQUARE_LIMIT; ++square) {
        if (position.owners[square] == NOBODY) {
            promise = promise_of(square);
            promises[square] = promise;
        }
    }
    return search();
}
