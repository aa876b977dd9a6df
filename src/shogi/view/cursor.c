#include "shogi/view/cursor.h"

#include "screen.h"
#include "shell/core/keys.h"
#include "shell/core/message.h"
#include "shell/game.h"
#include "shell/puzzles/puzzle_game.h"
#include "shogi/notation/names.h"
#include "shogi/rules/legality.h"
#include "shogi/view/table.h"
#include "shogi_art.h"

static const char lifted_keys[] = ON_SPACE("next check") ON_RETURN("put") ON_DELETE("cancel")
    FOR_STICK ON_RETURN("put") ON_SPACE("next check");

const char game_puzzle_keys[] = ON_SPACE("next") ON_RETURN("pick") ON_KEY("t", "hint")
    ON_MENU("menu") FOR_STICK ON_RETURN("pick") ON_SPACE("next") ON_MENU("menu");

uint8_t cursor_place;

void cursor_steer(uint8_t key) {
    uint8_t place;

    /* The keys are in the order of the directions. */
    key -= INPUT_UP;
    if (key <= INPUT_RIGHT - INPUT_UP) {
        place = cursor_place + direction_offsets[key];
        if (place >= HAND_PLACE && place < HAND_PLACE + BOARD_SIZE) {
            cursor_place = place < HAND_PLACE + GOLD ? place : HAND_PLACE + GOLD - 1;
        } else if (position.cells[place] != BORDER) {
            cursor_place = place;
        }
    }
    screen_sprite(SLOT_CURSOR, SPRITE_CURSOR, COLOUR_LIGHT_GREEN);
    table_move_sprite(SLOT_CURSOR, cursor_place, MOTION_NONE);
}

static uint8_t piece_at_cursor(void) {
    uint8_t origin;

    origin = table_origin(cursor_place);
    if (!IS_HAND(origin)) {
        return position.cells[origin];
    }
    return origin ? SENTE | origin : EMPTY;
}

static bool is_on_own_piece(void) {
    return (piece_at_cursor() & BORDER) == SENTE;
}

/* To the next check that the lifted piece has, or else the next piece. */
static void jump(void) {
    uint8_t start;

    start = cursor_place;
    do {
        ++cursor_place;
        if (cursor_place > LAST_SQUARE) {
            cursor_place = HAND_PLACE;
        } else if (cursor_place == HAND_PLACE + GOLD) {
            cursor_place = FIRST_SQUARE;
        }
    } while (cursor_place != start &&
             !(table_lifted ? table_is_lit(cursor_place) : is_on_own_piece()));
}

static void lift(uint8_t origin) {
    table_lifted = origin;
    table_draw();
    message_keys(origin ? lifted_keys : game_puzzle_keys);
}

void view_cursor_show(void) {
    cursor_place = LAST_SQUARE;
    jump();
    cursor_steer(INPUT_NONE);
}

void view_cursor_hide(void) {
    screen_sprite(SLOT_CURSOR, SPRITE_NONE, 0);
    if (table_lifted) {
        lift(0);
    }
}

void view_cursor_point(GameMove move) {
    lift(MOVE_FROM(move));
    cursor_place = MOVE_TO(move);
    cursor_steer(INPUT_NONE);
}

static Move ask_promotion(Move move) {
    uint8_t key;

    message_show("Promote?");
    message_keys(ON_RETURN("yes") ON_SPACE("no") ON_DELETE("go back"));
    key = key_wait();
    message_clear();
    message_keys(lifted_keys);
    if (key == INPUT_RETURN || key == 'y') {
        return move | PROMOTES;
    }
    return key == ' ' || key == 'n' ? move : NO_MOVE;
}

/* The lifted piece's move to the cursor. If it is illegal, it is the form that says best why. */
static Move choose_move(void) {
    Move move;
    uint8_t plain;

    move = MOVE(table_lifted, cursor_place);
    plain = judge_problem_move(move);
    if (judge_problem_move(move | PROMOTES) == MOVE_LEGAL) {
        if (plain == MOVE_LEGAL) {
            return ask_promotion(move);
        }
    } else if (plain != REFUSED_DEAD_END || IS_HAND(table_lifted)) {
        return move;
    }
    return move | PROMOTES;
}

static void describe(void) {
    uint8_t piece;

    piece = piece_at_cursor();
    if (piece) {
        message_show(piece & SENTE ? "Your " : "Gote's ");
        message_add(kind_names[KIND_OF(piece)]);
    } else if (!IS_HAND(cursor_place)) {
        message_show("Square ");
        message_add_number(FILE_OF(cursor_place));
        message_add_character((uint8_t)('a' - 1 + RANK_OF(cursor_place)));
    }
    if (table_is_lit(cursor_place)) {
        message_add(": check from here");
    } else if (table_lifted && table_origin(cursor_place) == table_lifted) {
        message_add(table_has_lamps() ? ": lamps give check" : " has no check");
    }
}

GameMove view_cursor_key(uint8_t key) {
    uint8_t origin;

    origin = table_origin(cursor_place);
    if (key == ' ') {
        jump();
    } else if (key == INPUT_RETURN && !table_lifted && !is_on_own_piece()) {
        message_error("First pick up a piece of yours");
        return NO_MOVE;
    } else if (key == INPUT_DELETE || (key == INPUT_RETURN && origin == table_lifted)) {
        lift(0);
    } else if (key == INPUT_RETURN) {
        if (is_on_own_piece()) {
            lift(origin);
        } else if (origin) {
            return choose_move();
        }
    }
    cursor_steer(key);
    describe();
    return NO_MOVE;
}
