#include "animal-shogi/rules.h"

#define PRIZES(flag)                                                                               \
    EMPTY, (flag) | CHICK, (flag) | GIRAFFE, (flag) | ELEPHANT, EMPTY, (flag) | CHICK

const uint8_t piece_in_hand[PIECE_LIMIT] = {
    0, 0, 0, 0, 0, 0, 0, 0, PRIZES(BLUE_FLAG), 0, 0, PRIZES(RED_FLAG)};

/* The middle square of each side's far rank. */
static const uint8_t far_middles[2] = {SQUARE(1, FAR_RANK), SQUARE(1, 0)};

Move move_list[256];
uint8_t move_list_end;
uint8_t moved_piece, placed_piece, captured_piece;

/* A ring of the latest moves. */
static uint8_t made_from[UNMAKE_DEPTH], made_to[UNMAKE_DEPTH];
static uint8_t made_piece[UNMAKE_DEPTH], made_capture[UNMAKE_DEPTH];
static uint8_t latest;

static uint8_t lion_progress(uint8_t side) {
    uint8_t index;

    index = position.lion[side];
    index |= side_rows[side];
    return ranks_ahead[index];
}

uint8_t winner(void) {
    uint8_t mover, other;

    mover = position.mover;
    other = mover ^ 1;
    if (position.lion[mover] == CAPTURED) {
        return other;
    }
    if (lion_progress(mover) == FAR_RANK) {
        return mover; /* it could have been captured, and was not */
    }
    if (lion_progress(other) == FAR_RANK &&
        !(attackers(position.lion[other]) & side_flags[mover])) {
        return other;
    }
    return NOBODY;
}

bool could_win_at_once(uint8_t side) {
    uint8_t own, other, lion, to, last;

    own = side_flags[side];
    other = side ^ 1;
    if ((uint8_t)(attackers(position.lion[other]) & own)) {
        return true;
    }
    if (lion_progress(side) != FAR_RANK - 1) {
        return false;
    }
    other = own ^ BORDER;
    lion = position.lion[side];
    to = (uint8_t)(far_middles[side] + FILE_OF(lion) - 2);
    last = (uint8_t)(to + 3);
    for (; to != last; ++to) {
        lion = (uint8_t)(to + MARGIN);
        if (!(uint8_t)(position.cells[lion] & own) && !(uint8_t)(attackers(to) & other)) {
            return true;
        }
    }
    return false;
}

bool is_lion_attacked(uint8_t side) {
    uint8_t flags;

    flags = attackers(position.lion[side]);
    flags &= side_flags[side ^ 1];
    return flags != 0;
}

bool leaves_lion_attacked(Move move) {
    bool is_attacked;

    make_move(move);
    is_attacked = winner() == NOBODY && is_lion_attacked(position.mover ^ 1);
    unmake_move();
    return is_attacked;
}

uint8_t judge_move(Move move) {
    uint8_t from, to, own, piece;

    from = MOVE_FROM(move);
    to = MOVE_TO(move);
    own = side_flags[position.mover];
    if (winner() != NOBODY) {
        return REFUSED_GAME_OVER;
    }
    if (from == SQUARE_LIMIT || board[to] == BORDER) {
        return REFUSED_OFF_BOARD;
    }
    if (IS_HAND(from)) {
        piece = own | HAND_KIND(from);
        if (!position.in_hand[piece]) {
            return REFUSED_NOT_IN_HAND;
        }
        return board[to] ? REFUSED_OCCUPIED : MOVE_LEGAL;
    }
    piece = board[from];
    if (!piece) {
        return REFUSED_NO_PIECE;
    }
    if (!(piece & own)) {
        return REFUSED_NOT_YOURS;
    }
    if (!can_step(piece, (uint8_t)(to - from))) {
        return (uint8_t)(REFUSED_STEP - CHICK + KIND_OF(piece));
    }
    return board[to] & own ? REFUSED_OWN_PIECE : MOVE_LEGAL;
}

static void list_drops(void) {
    uint8_t piece, to;
    Move move;

    piece = side_flags[position.mover];
    for (move = MOVE(HAND(CHICK), 0); move != MOVE(HAND(LION), 0); move += MOVE(RANK_STEP, 0)) {
        ++piece;
        if (!position.in_hand[piece]) {
            continue;
        }
        for (to = 0; to != SQUARE_LIMIT; ++to) {
            if (!board[to]) {
                move += to;
                move_list[move_list_end] = move;
                move -= to;
                ++move_list_end;
            }
        }
    }
}

void list_moves(uint8_t which) {
    uint8_t own, from, piece, step, cell, captures_end;
    bool wants_quiet;
    Move base, move, displaced;

    own = side_flags[position.mover];
    captures_end = move_list_end;
    for (from = 0; from != SQUARE_LIMIT; ++from) {
        piece = board[from];
        if (!(uint8_t)(piece & own) || piece == BORDER) {
            continue;
        }
        wants_quiet = which == LIST_ALL || (which == LIST_ESCAPES && KIND_OF(piece) == LION);
        base = MOVE(from, from);
        for (step = first_step[piece]; steps[step]; ++step) {
            cell = steps[step];
            move = cell;
            move += base;
            cell += from;
            cell += MARGIN;
            cell = position.cells[cell];
            if (cell) {
                if ((uint8_t)(cell & own)) {
                    continue;
                }
                move_list[move_list_end] = move;
                displaced = move_list[captures_end];
                move_list[captures_end] = move;
                ++captures_end;
                move = displaced;
            } else if (!wants_quiet) {
                continue;
            }
            move_list[move_list_end] = move;
            ++move_list_end;
        }
    }
    if (which == LIST_ALL) {
        list_drops();
    }
}

void make_move(Move move) {
    uint8_t from, to, side, index, count;

    from = MOVE_FROM(move);
    to = MOVE_TO(move);
    side = position.mover;
    position.mover ^= 1;
    captured_piece = board[to];
    placed_piece = moved_piece = board[from];
    if (moved_piece == BORDER) {
        moved_piece = HAND_KIND(from);
        moved_piece |= side_flags[side];
        placed_piece = moved_piece;
        count = position.in_hand[moved_piece];
        --count;
        position.in_hand[moved_piece] = count;
    } else {
        board[from] = EMPTY;
        index = KIND_OF(moved_piece);
        if (index == LION) {
            position.lion[side] = to;
        } else if (index == CHICK) {
            index = side_rows[side];
            index |= to;
            if (ranks_ahead[index] == FAR_RANK) {
                placed_piece += HEN - CHICK;
            }
        }
    }
    if (captured_piece) {
        index = piece_in_hand[captured_piece];
        if (index) {
            count = position.in_hand[index];
            ++count;
            position.in_hand[index] = count;
        } else {
            position.lion[position.mover] = CAPTURED;
        }
    }
    board[to] = placed_piece;

    ++latest;
    latest &= UNMAKE_DEPTH - 1;
    made_from[latest] = from;
    made_to[latest] = to;
    made_piece[latest] = moved_piece;
    made_capture[latest] = captured_piece;
}

void unmake_move(void) {
    uint8_t from, to, piece, count;

    from = made_from[latest];
    to = made_to[latest];
    piece = made_capture[latest];
    board[to] = piece;
    if (piece) {
        piece = piece_in_hand[piece];
        if (piece) {
            count = position.in_hand[piece];
            --count;
            position.in_hand[piece] = count;
        } else {
            position.lion[position.mover] = to;
        }
    }
    position.mover ^= 1;
    piece = made_piece[latest];
    if (board[from] == BORDER) {
        count = position.in_hand[piece];
        ++count;
        position.in_hand[piece] = count;
    } else {
        board[from] = piece;
        if (KIND_OF(piece) == LION) {
            position.lion[position.mover] = from;
        }
    }
    --latest;
    latest &= UNMAKE_DEPTH - 1;
}
