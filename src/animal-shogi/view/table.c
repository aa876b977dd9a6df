#include "animal-shogi/view/table.h"

#include <string.h>

#include "animal-shogi/view/cards.h"
#include "animal-shogi/view/warning.h"
#include "animal_shogi_art.h"
#include "screen.h"
#include "shell/core/current.h"
#include "shell/core/hosting.h"
#include "shell/core/record.h"
#include "small-game/markers.h"
#include "small-game/pace.h"
#include "small-game/page.h"
#include "small-game/small_game.h"
#include "sound.h"

#define BOARD_LEFT   1
#define BOARD_TOP    1
#define BOARD_END    (BOARD_TOP + RANK_COUNT * CARD_HEIGHT)
#define HAND_LEFT    20
#define RED_HAND_TOP (BOARD_END - 3 * ANIMAL_HEIGHT)

/* A card's left rim, clear of the dots. */
#define STAR_ACROSS 0
#define STAR_DOWN   24

/* A look is a piece, or the number in a hand, and one of these. */
#define MARK_TRAIL  0x20
#define MARK_TARGET 0x40
#define MARK_PICKED 0x80
#define PIECE_BITS  0x1F
#define NOT_DRAWN   0xFF

static const uint8_t hand_tops[2] = {RED_HAND_TOP, BOARD_TOP};

uint8_t picked;
const Move *sole_move;

static uint8_t shown_squares[SQUARE_LIMIT];
static uint8_t shown_hands[PIECE_LIMIT];
static uint8_t trail; /* where the last move began */
static uint8_t star_motion;

#ifdef HAS_POINTER
static bool was_opened_turned;

bool table_is_turned(void) {
    return was_opened_turned && current_is_on;
}
#endif

static void find_in_hand(uint8_t side, uint8_t kind) {
#ifdef HAS_POINTER
    side ^= table_is_turned();
#endif
    area.column = HAND_LEFT;
    area.row = (uint8_t)((ELEPHANT - kind) * ANIMAL_HEIGHT);
    area.row += hand_tops[side];
    area.width = ANIMAL_WIDTH;
    area.height = ANIMAL_HEIGHT;
}

void table_find(uint8_t place) {
    if (IS_HAND(place)) {
        find_in_hand(position.mover, HAND_KIND(place));
        return;
    }
#ifdef HAS_POINTER
    if (table_is_turned()) {
        place = (uint8_t)(SQUARE(FILE_COUNT - 1, FAR_RANK) - place);
    }
#endif
    area.column = (uint8_t)(BOARD_LEFT + FILE_OF(place) * CARD_WIDTH);
    area.row = (uint8_t)(BOARD_TOP + (FAR_RANK - RANK_OF(place)) * CARD_HEIGHT);
    area.width = CARD_WIDTH;
    area.height = CARD_HEIGHT;
}

static void draw_empty(const uint8_t *picture, uint8_t colour) {
    screen_colour = colour | SCREEN_MULTICOLOUR;
    screen_at(area.column, area.row);
    screen_picture(picture, area.width, area.height);
}

static void draw_square(uint8_t look) {
    uint8_t piece;

    piece = look & PIECE_BITS;
    if (look == MARK_TARGET) {
        draw_empty(picture_target, COLOUR_GREEN);
    } else if (!piece) {
        draw_empty(look ? picture_trail : picture_field, COLOUR_GREEN);
    } else if (look & MARK_TARGET) {
        draw_card(piece, COLOUR_GREEN);
    } else if (look & MARK_PICKED) {
        draw_card(piece, COLOUR_CYAN);
    } else {
        draw_card(piece, side_colours[SIDE_OF(piece)]);
    }
}

static bool is_offered(Move move) {
    return sole_move ? move == *sole_move : judge_move(move) == MOVE_LEGAL;
}

static void draw_squares(void) {
    uint8_t square, look;

    for (square = 0; square != SQUARE_LIMIT; ++square) {
        look = board[square];
        if (look == BORDER) {
            continue;
        }
        if (square == picked) {
            look |= MARK_PICKED;
        } else if (picked != NO_PLACE && is_offered(MOVE(picked, square))) {
            look |= MARK_TARGET;
        } else if (square == trail) {
            look |= MARK_TRAIL;
        }
        if (look != shown_squares[square]) {
            shown_squares[square] = look;
            table_find(square);
            draw_square(look);
        }
    }
}

static void draw_hand(uint8_t side) {
    uint8_t kind, piece, look, colour;

    for (kind = CHICK; kind != LION; ++kind) {
        piece = kind | side_flags[side];
        look = position.in_hand[piece];
        colour = side_colours[side];
        if (side == position.mover && picked == HAND(kind)) {
            look |= MARK_PICKED;
            colour = COLOUR_CYAN;
        }
        if (look == shown_hands[piece]) {
            continue;
        }
        shown_hands[piece] = look;
        find_in_hand(side, kind);
        if (!look) {
            draw_empty(picture_tray, colour);
            continue;
        }
        draw_animal(kind, colour);
        if (position.in_hand[piece] > 1) {
            screen_colour = COLOUR_VALUE;
            screen_at(HAND_LEFT + ANIMAL_WIDTH - 1, area.row);
            screen_fill('2', 1, 1);
        }
    }
}

void table_draw(void) {
    draw_squares();
    draw_hand(RED);
    draw_hand(BLUE);
}

void view_update(void) {
    Move last;

    marker_hide_star_and_crown();
    picked = trail = NO_PLACE;
    if (record_ply) {
        last = record.moves[record_ply - 1];
        trail = MOVE_FROM(last);
        table_find(MOVE_TO(last));
        marker_show_star(STAR_ACROSS, STAR_DOWN, star_motion);
    }
    if (star_motion != MOTION_NONE) {
        warn_of_attack();
    }
    star_motion = MOTION_NONE;
    table_draw();
    view_panel();
}

static void draw_labels(void) {
    uint8_t index;

    screen_colour = COLOUR_PLAIN;
    for (index = 0; index != RANK_COUNT; ++index) {
        table_find(SQUARE(0, index));
        screen_at(0, (uint8_t)(area.row + CARD_HEIGHT / 2));
        screen_put((uint8_t)('1' + index));
    }
    for (index = 0; index != FILE_COUNT; ++index) {
        table_find(index);
        screen_at((uint8_t)(area.column + CARD_WIDTH / 2), BOARD_TOP - 1);
        screen_put((uint8_t)('a' + index));
    }
    page_text(HAND_LEFT, BOARD_TOP - 1, "Hand\n");
    page_text(HAND_LEFT, RED_HAND_TOP - 1, "Hand\n");
}

void view_open(void) {
#ifdef HAS_POINTER
    was_opened_turned = hosting_is_away(RED);
#endif
    screen_clear();
    memset(shown_squares, NOT_DRAWN, sizeof shown_squares);
    memset(shown_hands, NOT_DRAWN, sizeof shown_hands);
    draw_labels();
    view_update();
}

void view_move(uint8_t move) {
    uint8_t sound;

    pace_keep();
    sound = SOUND_STEP;
    if (IS_HAND(MOVE_FROM(move))) {
        sound = SOUND_WALL;
    } else if (board[MOVE_TO(move)]) {
        sound = SOUND_JUMP;
    }
    sound_play(sound);
    table_find(MOVE_FROM(move));
    marker_show_star(STAR_ACROSS, STAR_DOWN, MOTION_NONE);
    star_motion = MOTION_HOP;
}

void view_finish(uint8_t outcome) {
    if (outcome != OUTCOME_DRAW) {
        sound_play(SOUND_WIN);
        table_find(position.lion[outcome]);
        marker_show_crown();
    }
}

const char *view_remark(void) {
    if (game_outcome() == OUTCOME_DRAW) {
        return "By repetition";
    }
    if (winner() != NOBODY) {
        return position.lion[position.mover] == CAPTURED ? "Lion captured" : "Lion got across";
    }
    return is_lion_attacked(position.mover) ? "Lion in danger!" : "";
}
