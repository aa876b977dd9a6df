#include "shogi-composer/breed.h"

#include <stddef.h>

#include "cli/random.h"
#include "shogi-composer/soundness.h"
#include "shogi/rules/attacks.h"
#include "shogi/rules/legality.h"
#include "shogi/rules/lists.h"
#include "shogi/rules/set_up.h"
#include "shogi/solver/mate.h"

#define ONE_IN_FRESH          10
#define MOST_BLOCKS           3
#define CONTESTANTS           4
#define OFFSPRING_FOR_A_POINT 25
#define LENGTHEN_ATTEMPTS     50

Shelf shelves[WORK_CHECKS];

static uint64_t *state;

static uint8_t below(unsigned bound) {
    return (uint8_t)random_below(state, bound);
}

static uint8_t any_held_kind(void) {
    return below(GOLD) + 1;
}

static uint8_t any_board_kind(void) {
    static const uint8_t kinds[] = {PAWN,   PAWN, PAWN, LANCE, KNIGHT, SILVER, SILVER,
                                    BISHOP, ROOK, GOLD, GOLD,  TOKIN,  HORSE,  DRAGON};

    return kinds[below(sizeof kinds)];
}

static uint8_t square_near(uint8_t square, int reach) {
    for (;;) {
        int file = FILE_OF(square) + below((unsigned)(2 * reach + 1)) - reach;
        int rank = RANK_OF(square) + below((unsigned)(2 * reach + 1)) - reach;

        if (file >= 1 && file <= BOARD_SIZE && rank >= 1 && rank <= BOARD_SIZE) {
            return SQUARE(file, rank);
        }
    }
}

static uint8_t any_square_of(uint8_t sides) {
    for (;;) {
        uint8_t square = FIRST_SQUARE + below(LAST_SQUARE - FIRST_SQUARE + 1);

        if (position.cells[square] & sides && position.cells[square] != BORDER) {
            return square;
        }
    }
}

static void place(uint8_t square, uint8_t piece) {
    if (KIND_OF(position.cells[square]) != KING) {
        position.cells[square] = piece;
    }
}

static void add_piece(uint8_t side) {
    uint8_t square = square_near(position.enemy_king, (side == SENTE) + 1 + !below(3));

    place(square, side | any_board_kind());
}

static void nudge(uint8_t sides) {
    uint8_t from = any_square_of(sides);
    uint8_t to = square_near(from, 1 + !below(4));

    if (!position.cells[to]) {
        position.cells[to] = position.cells[from];
        position.cells[from] = EMPTY;
    }
}

static void add_force(void) {
    if (below(2)) {
        ++position.in_hand[SENTE | any_held_kind()];
    } else {
        add_piece(SENTE);
    }
}

static void mutate(void) {
    uint8_t square = any_square_of(BORDER);
    uint8_t kind = any_held_kind();

    switch (below(7)) {
    case 0:
        place(square, EMPTY);
        break;
    case 1:
        place(square, (position.cells[square] & BORDER) | any_board_kind());
        break;
    case 2:
        nudge(BORDER);
        break;
    case 3:
        add_piece(GOTE);
        break;
    case 4:
        add_force();
        break;
    case 5:
        position.in_hand[SENTE | kind] = !position.in_hand[SENTE | kind];
        break;
    default:
        add_piece(GOTE);
    }
}

static Move check_on(uint8_t square) {
    Move checks[MAX_MOVES];

    if (position_settle()) {
        return NO_MOVE;
    }
    for (const Move *check = list_checks(checks); check-- > checks;) {
        if (MOVE_TO(*check) == square) {
            return *check;
        }
    }
    return NO_MOVE;
}

/* Goes back two plies: a defender steps back, so that a sacrifice can lure it to where it stood.
 * Returns the sacrifice, or NO_MOVE. */
static Move lengthen(void) {
    const Position end = position;

    for (unsigned attempt = 0; attempt < LENGTHEN_ATTEMPTS; ++attempt) {
        uint8_t to = any_square_of(GOTE), from = square_near(to, 1 + !below(4));

        if (!position.cells[from]) {
            position.cells[from] = position.cells[to];
            position.cells[to] = EMPTY;
            if (below(4)) {
                add_piece(SENTE);
            } else {
                ++position.in_hand[SENTE | any_held_kind()];
            }
            give_defender_the_rest();
            Move sacrifice = check_on(to);

            if (sacrifice != NO_MOVE && find_attackers(to, GOTE)) {
                return sacrifice;
            }
        }
        position = end;
    }
    return NO_MOVE;
}

/* While the king can flee from the check, fills the square that it flees to with one of its own. */
static void block_escapes(Move check, unsigned plies) {
    for (unsigned blocks = 0; blocks < MOST_BLOCKS; ++blocks) {
        if (position_settle() || judge_problem_move(check) != MOVE_LEGAL ||
            length_after(check, plies - 1) < plies || MOVE_FROM(mate_move) != position.enemy_king ||
            position.cells[MOVE_TO(mate_move)] || MOVE_TO(mate_move) == MOVE_TO(check)) {
            return;
        }
        position.cells[MOVE_TO(mate_move)] = GOTE | any_board_kind();
        give_defender_the_rest();
    }
}

/* The king is near its own corner, as it mostly is in a game. */
static void start_afresh(void) {
    position_clear();
    position.enemy_king = square_near(SQUARE(2, 2), 1 + !below(4));
    position.cells[position.enemy_king] = GOTE | KING;
    add_piece(SENTE);
    for (unsigned count = below(2); count < 3; ++count) {
        add_force();
        add_piece(GOTE);
        add_piece(GOTE);
    }
}

/* A work that has had its turn gives way to others. */
static int promise(const Work *work) {
    return work->merit - (int)(work->offspring / OFFSPRING_FOR_A_POINT);
}

static const Work *choose_parent(Shelf *shelf) {
    Work *best = &shelf->works[random_below(state, shelf->count)];

    for (unsigned contestant = 1; contestant < CONTESTANTS; ++contestant) {
        Work *work = &shelf->works[random_below(state, shelf->count)];

        best = promise(work) > promise(best) ? work : best;
    }
    ++best->offspring;
    return best;
}

/* The place of the work with this signature, or an empty one. The last is shared when it is full.
 */
static Work *place_for(const Work *work) {
    Shelf *shelf = &shelves[work->length / 2];
    Work *place = shelf->works;

    while (place->length && place->signature != work->signature &&
           place < shelf->works + STOCK_SIZE - 1) {
        ++place;
    }
    return place;
}

/* A sound work never gives way to a draft. */
static void shelve(Work *work) {
    Work *place = place_for(work);
    int least = place->length ? place->merit + place->is_sound : INT16_MIN;

    if ((work->merit < least && (place->is_sound || work->flaws)) ||
        (place->is_sound && work->flaws) ||
        !work_finish(work, place->is_sound || work->merit < least ? work->merit : least)) {
        return;
    }
    place = place_for(work);
    if (!place->length || work->is_sound > place->is_sound ||
        (work->is_sound == place->is_sound && work->merit >= place->merit)) {
        shelves[work->length / 2].count += !place->length;
        work->offspring = work->merit == place->merit ? place->offspring : 0;
        *place = *work;
    }
}

void breed(uint64_t *random_state) {
    static const uint8_t shelf_turns[] = {0, 0, 0, 1, 1, 1, 1, 2, 2, 2, 3};
    unsigned limit = 3;
    Move key = NO_MOVE;
    Work work;

    state = random_state;
    Shelf *shelf = &shelves[shelf_turns[below(sizeof shelf_turns)]];

    if (!shelf->count || !below(ONE_IN_FRESH)) {
        start_afresh();
    } else {
        const Work *parent = choose_parent(shelf);

        position = parent->start;
        limit = parent->length;
        if (limit < LONGEST_WORK && parent->flaws <= 1 && below(4)) {
            limit += 2;
            key = lengthen();
            if (key == NO_MOVE) {
                return;
            }
            block_escapes(key, limit);
        } else {
            key = parent->sacrifices ? parent->line[0] : NO_MOVE;
            mutate();
        }
        while (!below(4)) {
            mutate();
        }
    }
    if (work_sketch(&work, limit, key) && (work.length <= 3 || work.sacrifices)) {
        shelve(&work);
    }
}
