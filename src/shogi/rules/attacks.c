/* The C twin of attacks.s. */
#include "shogi/rules/attacks.h"

uint8_t attacker_squares[MAX_ATTACKERS];
uint8_t attacker_offsets[MAX_ATTACKERS];

/* The square of the side's piece that comes in this direction, or NO_SQUARE. */
static uint8_t attacker_along(uint8_t square, uint8_t side, uint8_t direction) {
    const uint8_t *directions = near_directions;
    uint8_t piece;

    for (;;) {
        square -= direction_offsets[direction];
        piece = position.cells[square];
        if (piece) {
            break;
        }
        directions = far_directions;
    }
    if (piece & side && directions[piece] & direction_bits[direction]) {
        return square;
    }
    return NO_SQUARE;
}

bool is_attacked(uint8_t square) {
    uint8_t side, direction, jump;

    side = OTHER(position.mover);
    for (direction = 0; direction != DIRECTION_COUNT; ++direction) {
        if (attacker_along(square, side, direction)) {
            return true;
        }
    }
    side |= KNIGHT;
    for (jump = first_step[side]; offsets[jump]; ++jump) {
        if (position.cells[(uint8_t)(square - offsets[jump])] == side) {
            return true;
        }
    }
    return false;
}

uint8_t find_attackers(uint8_t square, uint8_t side) {
    uint8_t count, direction, jump, from;

    count = 0;
    for (direction = DIRECTION_COUNT; direction--;) {
        from = attacker_along(square, side, direction);
        if (from) {
            attacker_squares[count] = from;
            attacker_offsets[count] = direction_offsets[direction];
            ++count;
        }
    }
    side |= KNIGHT;
    for (jump = first_step[side]; offsets[jump]; ++jump) {
        from = square - offsets[jump];
        if (position.cells[from] == side) {
            attacker_squares[count] = from;
            attacker_offsets[count] = offsets[jump];
            ++count;
        }
    }
    return count;
}

bool king_can_flee(void) {
    uint8_t direction, to;
    bool can_flee;

    /* Lifted, so that it does not shade the squares behind it. */
    position.cells[position.own_king] = EMPTY;
    can_flee = false;
    for (direction = 0; direction != DIRECTION_COUNT && !can_flee; ++direction) {
        to = position.own_king + direction_offsets[direction];
        can_flee = !(position.cells[to] & position.mover) && !is_attacked(to);
    }
    position.cells[position.own_king] = position.mover | KING;
    return can_flee;
}
