/* The set-up mode: places pawns and walls, and starts a game from there. It has the options too. */
#include <stddef.h>

#include "quoridor/game/borrow.h"
#include "quoridor/notation/position_text.h"
#include "quoridor/notation/refusal_text.h"
#include "quoridor/rules/edit.h"
#include "quoridor/rules/preview.h"
#include "quoridor/rules/rules.h"
#include "quoridor/set-up/options.h"
#include "quoridor/set-up/start_menu.h"
#include "quoridor/view/board_view.h"
#include "quoridor/view/cursor.h"
#include "quoridor/view/panel.h"
#include "quoridor/view/pieces.h"
#include "shell/core/current.h"
#include "shell/core/entry.h"
#include "shell/core/keys.h"
#include "shell/core/menu.h"
#include "shell/core/message.h"
#include "shell/core/pointing.h"
#include "shell/game.h"
#include "sound.h"

static uint8_t pawn_in_hand; /* whose pawn the cursor places, when it is on a square */
static Verdict verdict;

static const char *judge_pawn(void) {
    if (move_rank[cursor] == goal_rank[pawn_in_hand]) {
        return "it would have won already";
    }
    if (preview_step(pawn_in_hand, cursor) == NO_ROUTE) {
        return "no way to the goal from here";
    }
    if (cursor == position.pawn[OPPONENT(pawn_in_hand)]) {
        return refusal_text(REFUSED_OCCUPIED);
    }
    return NULL;
}

/* Why Return would be refused, or NULL. */
static const char *judge(void) {
    verdict = MOVE_LEGAL;
    if (!IS_WALL(cursor)) {
        return judge_pawn();
    }
    if (has_wall(cursor)) {
        return NULL;
    }
    if (walls_on_board() == MAX_WALLS) {
        return "all 20 walls are on the board";
    }
    verdict = wall_fit(cursor);
    if (!verdict) {
        verdict = wall_seal(cursor);
    }
    return verdict ? refusal_text(verdict) : NULL;
}

static void place(void) {
    if (IS_WALL(cursor)) {
        edit_wall(cursor);
        sound_play(SOUND_WALL);
    } else {
        edit_pawn(pawn_in_hand, cursor);
        sound_play(SOUND_STEP);
    }
}

static void build_menu(void) {
    menu_begin("Set up");
    menu_add("pPlay this\n");
    start_menu_add();
    menu_add("cClear board\nqCancel\n");
}

static void draw_position(void) {
    piece_pawn(RED);
    piece_pawn(BLUE);
    board_read_walls(NO_MOVE);
    panel_draw_sides(position.mover);
    panel_draw_text("Set up\n\nMove the pawns,\nplace walls or\ntake them away.\nThe menu "
                    "sets\nhands and turn.");
}

static void draw_cursor(void) {
    const char *reason;

    reason = judge();
    cursor_draw(reason ? NOBODY : pawn_in_hand);
    if (reason) {
        message_refusal(game_format_move(cursor), reason);
    } else {
        message_show(game_format_move(cursor));
        if (!IS_WALL(cursor)) {
            message_add(": put ");
            message_add(game_side_names[pawn_in_hand]);
            message_add("'s pawn here");
        } else {
            message_add(has_wall(cursor) ? ": take this wall away" : ": put a wall here");
        }
    }
    message_keys(ON_SPACE("next") ON_RETURN("put") ON_KEY("p", "play") ON_MENU("menu")
                     FOR_STICK ON_RETURN("put") ON_SPACE("next") ON_MENU("menu"));
    POINT_AT_BOARD();
    board_is_tinted = verdict == REFUSED_SEALS_RED || verdict == REFUSED_SEALS_BLUE;
    board_draw();
}

/* Space goes from red's pawn to blue's, and then on through the walls. */
static void next_piece(void) {
    if (!IS_WALL(cursor) && pawn_in_hand == RED) {
        pawn_in_hand = BLUE;
    } else {
        cursor_steer(' ');
        if (IS_WALL(cursor)) {
            return;
        }
        pawn_in_hand = RED;
    }
    cursor = position.pawn[pawn_in_hand];
}

static void try_to_place(void) {
    if (judge()) {
        sound_play(SOUND_REFUSAL);
    } else {
        piece_motion = MOTION_SLIDE;
        place();
        draw_position();
    }
}

/* Leaves a mistake on the message line until the next key. */
static void show_mistake(void) {
    sound_play(SOUND_REFUSAL);
    key_peek(0);
}

static void type_piece(uint8_t first_key) {
    Move move;

    entry_text[0] = '\0';
    if (entry_run("Place: ", first_key)) {
        move = game_parse_move(entry_text);
        if (move < MOVE_COUNT) {
            cursor = move;
            try_to_place();
        } else {
            message_refusal(entry_text, game_refusal(move));
            show_mistake();
        }
    }
}

/* Returns the key of the item that closed the menu, or 0. */
static uint8_t run_menu(void) {
    uint8_t choice;
    uint8_t key;

    message_clear();
    choice = 0;
    do {
        build_menu();
        menu_choice = choice;
        key = menu_run();
        choice = menu_choice;
    } while (start_menu_take(key, MAX_WALLS));
    if (key == 'c') {
        position_reset();
    }
    piece_motion = MOTION_SLIDE;
    draw_position();
    return key;
}

static bool may_start(void) {
    if (winner() != NOBODY) {
        message_refusal("Not yet", "a pawn is on its goal");
        show_mistake();
        return false;
    }
    if (current_may_discard()) {
        return true;
    }
    draw_position();
    return false;
}

/* True if the player wants to play from `position`. */
static bool edit(void) {
    uint8_t key;

    for (;;) {
#ifdef HAS_POINTER
        build_menu(); /* some of its items are the page's tools */
#endif
        draw_cursor();
        key = key_wait();
        if (key == 'm' || key == INPUT_ESCAPE) {
            key = run_menu();
        } else if (key == INPUT_RETURN) {
            try_to_place();
        } else if (key == ' ') {
            next_piece();
        } else if (key < ' ') {
            cursor_steer(key);
        } else if (key != 'p') {
            type_piece(key);
            continue;
        }
#ifdef HAS_POINTER
        if (key == INPUT_UNDONE || (key == 'q' && !edits_may_be_lost())) {
            draw_position();
            continue;
        }
#endif
        if (key == 'q' || (key == 'p' && may_start())) {
            return key == 'p';
        }
    }
}

Next set_up_run(uint8_t command) {
    static char text[POSITION_TEXT_SIZE];
    bool is_wanted;

    if (command == 'o') {
        options_choose();
        return NEXT_HOME;
    }
    position_borrow();
    POINT_AT_EDITS(position);
    board_open();
    board_clear_looks();
    pawn_in_hand = RED;
    cursor = position.pawn[RED];
    piece_motion = MOTION_NONE;
    draw_position();
    is_wanted = edit();
    message_clear();
    position_to_text(text);
    position_give_back();
    if (is_wanted) {
        current_begin(text);
        return NEXT(MODE_PLAY, 'p');
    }
    if (current_is_on) {
        view_open();
    }
    return NEXT_HOME;
}
