/* The guided first game: a step, a wall and a jump, and then a race to finish. */
#include "quoridor/engine/nearest_move.h"
#include "quoridor/rules/rules.h"
#include "quoridor/view/panel.h"
#include "shell/core/keys.h"
#include "shell/core/menu.h"
#include "shell/core/message.h"
#include "shell/core/record.h"
#include "shell/core/turn.h"

#define BEGINNER     1
#define REPLY_FRAMES 35

#define FILE_E 4

/* Stands for any wall behind Red's pawn that is in Blue's way. */
#define WALL_BEHIND (NO_MOVE - 1)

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
    {"Take a step\n\nYou are Red.\nRace your pawn\nto the far row.\nGreen lamps\nshow its moves.",
     step_keys, step_correction, SQUARE_AT(FILE_E, 1), NO_MOVE},
    {keep_going, step_keys, step_correction, SQUARE_AT(FILE_E, 2), NO_MOVE},
    {keep_going, step_keys, step_correction, SQUARE_AT(FILE_E, 3), NO_MOVE},
    {"Place a wall\n\nIt takes your\nturn. Aim it\nbehind your\npawn, to slow\nonly Blue.",
     ON_SPACE("") ON_UP_DOWN("aim") ON_RETURN("place") FOR_STICK ON_SPACE("") ON_CURSOR_KEYS("aim")
         ON_RETURN("place"),
     "Take a wall, and aim it behind your pawn", WALL_BEHIND, SQUARE_AT(FILE_E, 4)},
    {"Now jump\n\nFace to face,\nyou may jump\nover the other\npawn, and gain\na step.",
     ON_RETURN("jump") ON_MENU("menu"), "Jump straight over Blue", SQUARE_AT(FILE_E, 5),
     HORIZONTAL_AT(FILE_E, 5)},
    {"Race home\n\nBlue has walls\ntoo, but none\nmay shut you\nin. Go round!",
     ON_CURSOR_KEYS("aim") ON_RETURN("play") ON_MENU("menu"), "", NO_MOVE, NO_MOVE},
};

#define LAST_STAGE (stages + sizeof stages / sizeof *stages - 1)

static const Stage *stage;

static bool is_wanted(Move move) {
    if (stage->wanted == WALL_BEHIND) {
        return IS_HORIZONTAL(move) && move_rank[move] < move_rank[position.pawn[RED]] &&
               (uint8_t)(FILE_E - move_file[move]) <= 1;
    }
    return stage->wanted == NO_MOVE || stage->wanted == move;
}

/* Returns the move that the stage asks for, or NO_MOVE if the player leaves. */
static Move ask(void) {
    Move move;
    uint8_t key;

    for (;;) {
        panel_draw_text(stage->advice);
        menu_begin("First game");
        menu_add("pPlay on\nqLeave\n");
        move = NO_MOVE;
        key = turn_ask(stage->keys, &move);
        if (key) {
            if (menu_command(key) == 'q') {
                return NO_MOVE;
            }
        } else if (is_wanted(move)) {
            return move;
        } else {
            message_error(stage->correction);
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
    message_clear();
    return next;
}
