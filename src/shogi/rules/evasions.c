/* The answers to a check. */
#include "shogi/rules/lists.h"

#include "shogi/rules/attacks.h"
#include "shogi/rules/legality.h"

static Move *end;
static uint8_t checker, check_offset;

/* False in a double check, which only the king can answer. */
static bool find_lone_checker(void) {
    uint8_t count;

    count = find_attackers(position.own_king, OTHER(position.mover));
    checker = attacker_squares[0];
    check_offset = attacker_offsets[0];
    return count == 1;
}

/* The next kind after `kind` that can be dropped between the checker and the king, or EMPTY. */
static uint8_t next_drop(uint8_t kind, uint8_t square) {
    uint8_t piece;

    while (kind != GOLD) {
        ++kind;
        piece = position.mover | kind;
        if (position.in_hand[piece] && (kind > KNIGHT || judge_drop(kind, square) == MOVE_LEGAL)) {
            return kind;
        }
    }
    return EMPTY;
}

bool has_board_evasion(void) {
    uint8_t square;

    if (king_can_flee()) {
        return true;
    }
    if (!find_lone_checker()) {
        return false;
    }
    square = position.own_king;
    do {
        square -= check_offset;
        if (can_arrive(square)) {
            return true;
        }
    } while (square != checker);
    return false;
}

bool has_evasion(void) {
    Move drops[BOARD_SIZE];

    return has_board_evasion() || list_blocked_squares(drops) != drops;
}

static void add(uint8_t from, uint8_t to) {
    *end = MOVE(from, to);
    ++end;
}

static void add_arrivals(uint8_t square) {
    uint8_t count, from, to, piece;

    to = square;
    count = find_attackers(to, position.mover);
    while (count) {
        --count;
        from = attacker_squares[count];
        if (from == position.own_king || !is_safe(from, to)) {
            continue;
        }
        piece = position.cells[from];
        if ((rank_bits[from] | rank_bits[to]) & promotion_bits[piece]) {
            add(from, to | PROMOTES);
        }
        if (!(rank_bits[to] & dead_end_bits[piece])) {
            add(from, to);
        }
    }
}

/* Those onto a cell whose flags are `flags`: an enemy piece, or nothing. */
static void add_king_steps(uint8_t flags) {
    uint8_t direction, king, to, wanted;

    wanted = flags;
    king = position.own_king;
    position.cells[king] = EMPTY;
    for (direction = 0; direction != DIRECTION_COUNT; ++direction) {
        to = king + direction_offsets[direction];
        if ((uint8_t)(position.cells[to] & BORDER) == wanted && !is_attacked(to)) {
            add(king, to);
        }
    }
    position.cells[king] = position.mover | KING;
}

Move *list_evasions(Move *list) {
    uint8_t square, kind;
    bool is_single;

    end = list;
    add_king_steps(OTHER(position.mover));
    is_single = find_lone_checker();
    if (is_single) {
        add_arrivals(checker);
    }
    add_king_steps(EMPTY);
    if (!is_single) {
        return end;
    }
    for (square = position.own_king - check_offset; square != checker; square -= check_offset) {
        add_arrivals(square);
    }
    for (square = position.own_king - check_offset; square != checker; square -= check_offset) {
        for (kind = next_drop(EMPTY, square); kind; kind = next_drop(kind, square)) {
            add(kind, square);
        }
    }
    return end;
}

Move *list_blocked_squares(Move *list) {
    uint8_t square, kind;
    Move *next;

    next = list;
    if (find_lone_checker()) {
        for (square = position.own_king - check_offset; square != checker; square -= check_offset) {
            kind = next_drop(EMPTY, square);
            if (kind) {
                *next = MOVE(kind, square);
                ++next;
            }
        }
    }
    return next;
}
