/* The guided first game: a step, a wall and a jump, and then a race to finish. */
#include <stddef.h>

#include "quoridor/engine/nearest_move.h"
#include "quoridor/rules/preview.h"
#include "quoridor/rules/rules.h"
#include "quoridor/view/art.h"
#include "quoridor/view/board_view.h"
#include "quoridor/view/cursor.h"
#include "quoridor/view/panel.h"
#include "quoridor/view/pieces.h"
#include "quoridor/view/spot.h"
#include "screen.h"
#include "shell/core/keys.h"
#include "shell/core/menu.h"
#include "shell/core/message.h"
#include "shell/core/pointing.h"
#include "shell/core/record.h"
#include "shell/core/turn.h"

#define BEGINNER     1
#define REPLY_FRAMES 35

#define FILE_E 4

/* It is marked, but any wall will do that slows only Blue. */
#define MARKED_WALL HORIZONTAL_AT(FILE_E, 2)

typedef struct {
    const char *advice; /* for the panel */
    const char *keys;
    const char *correction;
    Move wanted; /* NO_MOVE for any */
    Move reply;  /* NO_MOVE for a step toward home */
} Stage;

static const char step_keys[] = ON_RETURN("step") ON_MENU("menu");
static const char step_correction[] = "For now, step straight ahead";
static const char keep_going[] =
    "Step again\n\nBlue races the\nother way. The\nfirst one home\nwins.";

/* One for each of Red's moves, and the last for all the rest. */
static const Stage stages[] = {
    {"Take a step\n\nYou are Red.\nRace your pawn\nto the far end.\nStep onto the\ngreen lamp.",
     step_keys, step_correction, SQUARE_AT(FILE_E, 1), NO_MOVE},
    {keep_going, step_keys, step_correction, SQUARE_AT(FILE_E, 2), NO_MOVE},
    {keep_going, step_keys, step_correction, SQUARE_AT(FILE_E, 3), NO_MOVE},
    {"Place a wall\n\nIt takes your\nturn. On the\ngreen mark, it\nslows Blue and\nnot you.",
     ON_SPACE("") ON_RETURN("place") ON_MENU("menu"), "This time, put a wall on the green mark",
     MARKED_WALL, SQUARE_AT(FILE_E, 4)},
    {"Now jump\n\nFace to face,\nyou may jump\nover the other\npawn, and gain\na step.",
     ON_RETURN("jump") ON_MENU("menu"), "Jump straight over Blue", SQUARE_AT(FILE_E, 5),
     HORIZONTAL_AT(FILE_E, 5)},
    {"Race home\n\nBlue has walls\ntoo, but none\nmay shut you\nin. Go round!",
     ON_CURSOR_KEYS("aim") ON_RETURN("play") ON_MENU("menu"), "", NO_MOVE, NO_MOVE},
};

#define LAST_STAGE (stages + sizeof stages / sizeof *stages - 1)

static const Stage *stage;

static bool wants_wall(void) {
    return stage->wanted == MARKED_WALL;
}

static bool slows(Move wall, uint8_t side) {
    return preview_distance(wall, side) != shortest_distance(side);
}

/* NULL for a move that the stage accepts. */
static const char *objection_to(Move move) {
    if (wants_wall() && IS_WALL(move)) {
        if (!slows(move, BLUE)) {
            return "That misses Blue. Aim at the green mark";
        }
        return slows(move, RED) ? "That slows you too. Aim at the mark" : NULL;
    }
    return stage->wanted == NO_MOVE || stage->wanted == move ? NULL : stage->correction;
}

/* A turn, in which a wall that has just been taken up starts on the mark. */
static void take_turn(Move tried) {
    bool takes_wall;

    turn_begin(stage->keys, NO_MOVE);
    if (wants_wall()) {
        spot_find(MARKED_WALL);
        piece_motion = MOTION_NONE;
        piece_marker(SLOT_LAST_MOVE, SPRITE_LEGAL_SQUARE, COLOUR_LIGHT_GREEN);
        if (tried != NO_MOVE && IS_WALL(tried)) {
            view_cursor_point(tried);
        }
    }
    for (;;) {
        POINT_AT_BOARD();
        takes_wall = key_peek(0) == ' ' && !IS_WALL(cursor);
        if (turn_take_key()) {
            break;
        }
        if (takes_wall && wants_wall()) {
            view_cursor_point(MARKED_WALL);
            message_clear();
        }
    }
    turn_end();
}

/* Returns the move that the stage asks for, or NO_MOVE if the player leaves. */
static Move ask(void) {
    const char *objection;

    board_sole_step = stage->wanted == NO_MOVE ? 0 : stage->wanted;
    for (turn_choice = NO_MOVE;;) {
        panel_draw_text(stage->advice);
        POINT_AT_PROSE(PANEL_STATUS_ROW);
        POINT_WITH_TIP(
            wants_wall()
                ? BY_DEVICE("", "Click the groove at the mark", "Drag a wall to the green mark")
                : BY_DEVICE("", "Click a green lamp", "Drag your pawn to a green lamp"));
        menu_begin("First game");
        menu_add("pPlay on\nqLeave\n");
        take_turn(turn_choice);
        if (turn_command) {
            if (menu_command(turn_command) == 'q') {
                return NO_MOVE;
            }
        } else if ((objection = objection_to(turn_choice)) == NULL) {
            return turn_choice;
        } else {
            message_error(objection);
        }
    }
}

/* False if the player leaves. */
static bool play(void) {
    Move move;

    record_clear();
    view_open();
    message_show("Your first game takes two minutes");
    for (stage = stages; winner() == NOBODY && !record_is_full();) {
        move = ask();
        if (move == NO_MOVE) {
            return false;
        }
        turn_play(move);
        if (winner() == NOBODY) {
            key_peek(REPLY_FRAMES);
            move = stage->reply;
            if (move == NO_MOVE) {
                move = nearest_pawn_move();
            }
            turn_play(move);
        }
        if (stage != LAST_STAGE) {
            ++stage;
        }
    }
    return true;
}

/* `record` is the title's: a person as Red against the computer, from the usual start. */
Next guide_run(uint8_t command) {
    Next next;

    (void)command;
    next = NEXT_HOME;
    record.level = BEGINNER;
    while (play()) {
        if (winner() == RED) {
            view_finish(RED);
            message_show("You win! Now try a real game");
            message_keys(ON_RETURN("new game") ON_MENU("title") OR_CLICK);
            if (key_wait() == INPUT_RETURN) {
                next = NEXT(MODE_PLAY, 'n');
            }
            break;
        }
        message_show("Blue was quicker this time");
        message_keys(ON_RETURN("try again") ON_MENU("title") OR_CLICK);
        if (key_wait() != INPUT_RETURN) {
            break;
        }
    }
    board_sole_step = 0;
    message_clear();
    return next;
}
