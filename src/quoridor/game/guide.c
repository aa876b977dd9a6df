#include "quoridor/game/guide.h"

#include "quoridor/rules/rules.h"
#include "quoridor/view/panel.h"
#include "shell/keys.h"
#include "shell/menu.h"
#include "shell/message.h"
#include "shell/record.h"
#include "shell/turn.h"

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

static const char step_keys[] = "Return:step  M:menu\nFire:step  Hold:menu";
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
     "Space:wall  Up/down:aim  Return:place\nFire+side:wall  Stick:aim  Fire:place",
     "Take a wall, and aim it behind your pawn", WALL_BEHIND, SQUARE_AT(FILE_E, 4)},
    {"Now jump\n\nFace to face,\nyou may jump\nover the other\npawn, and gain\na step.",
     "Return:jump  M:menu\nFire:jump  Hold:menu", "Jump straight over Blue", SQUARE_AT(FILE_E, 5),
     HORIZONTAL_AT(FILE_E, 5)},
    {"Race home\n\nBlue has walls\ntoo, but none\nmay shut you\nin. Go round!",
     "Cursor keys:aim  Return:play  M:menu\nStick:aim  Fire:play  Hold:menu", "", NO_MOVE, NO_MOVE},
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

    for (;;) {
        panel_draw_text(stage->advice);
        menu_begin("First game");
        menu_add("pPlay on\nqLeave\n");
        turn_keys = stage->keys;
        move = turn_ask(GAME_NO_MOVE);
        turn_keys = view_cursor_keys;
        if (move == GAME_NO_MOVE) {
            if (menu_command(key_wait()) == 'q') {
                return NO_MOVE;
            }
        } else if (is_wanted(move)) {
            return move;
        } else {
            message_error(stage->correction);
        }
    }
}

static Move step_toward_home(void) {
    uint8_t count;
    uint8_t from;
    uint8_t distance, least;
    Move move, best;

    least = NO_ROUTE;
    best = NO_MOVE;
    for (count = find_pawn_moves(); count;) {
        --count;
        move = pawn_moves[count];
        from = make_move(move);
        distance = shortest_distance(BLUE);
        unmake_move(move, from);
        if (distance < least) {
            least = distance;
            best = move;
        }
    }
    return best;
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
            key_pending = key_wait_for(REPLY_FRAMES);
            move = stage->reply;
            if (move == NO_MOVE) {
                move = step_toward_home();
            }
            turn_play(move);
        }
        if (stage != LAST_STAGE) {
            ++stage;
        }
    }
    return true;
}

void guide_run(void) {
    record.level = BEGINNER;
    while (play()) {
        if (winner() == RED) {
            view_finish(RED);
            message_show("You win! Now try a real game");
            message_keys("Return:new game  M:title\nFire:new game  Hold:title");
            if (key_wait() == INPUT_RETURN) {
                key_pending = 'n';
            }
            break;
        }
        message_show("Blue was quicker this time");
        message_keys("Return:try again  M:title\nFire:try again  Hold:title");
        if (key_wait() != INPUT_RETURN) {
            break;
        }
    }
    message_clear();
}
