/* The set-up mode: puts pieces down, and solves the problem that they make. */
#include <string.h>

#include "screen.h"
#include "shell/core/frame.h"
#include "shell/core/keys.h"
#include "shell/core/menu.h"
#include "shell/core/message.h"
#include "shell/core/pointing.h"
#include "shell/core/record.h"
#include "shell/core/thinking.h"
#include "shell/core/turn.h"
#include "shogi/game/start.h"
#include "shogi/notation/usi.h"
#include "shogi/rules/set_up.h"
#include "shogi/solver/mate.h"
#include "shogi/view/cursor.h"
#include "shogi/view/scene.h"
#include "shogi/view/table.h"

static const char items[] = "kKing\nrRook\nbBishop\ngGold\nsSilver\nnKnight\nlLance\npPawn\n"
                            "tTurn round\n+Promote\neErase\nvSolve\ncClear all\nqBack\n";

#define HELP                                                                                       \
    BY_POINTER("A letter puts\na piece down:\nK R B G\nS N L P\n\nAgain:Gote's\n+:promote\n"       \
               "Del:erase\n",                                                                      \
               "Pick a square\nto put a piece\nthere, turn it\nround for Gote\nor promote it.\n")  \
    "\nYour hand is\nright of the\nboard.\n"

static Position edited;

static void draw_panel(void) {
    const char *line;

    scene_draw_gote_hand();
    frame_open("Set up");
    for (line = FOR_DEVICE(HELP); *line; line = strchr(line, '\n') + 1) {
        frame_line(line);
    }
    frame_close(SCREEN_PANEL_ROWS);
}

static void play_through(const Move *line, uint8_t length) {
    scene_plies = length;
    start_here();
    record_ply = 0;
    record_close(OUTCOME_NONE);
    view_update();
    message_show("Mate in ");
    message_add_number(length);
    message_add(", from ");
    message_add_move(*line);
    message_keys(ON_RETURN("next move") ON_STOP("back") OR_CLICK);
    while (key_wait() != INPUT_ESCAPE && record_ply != length) {
        turn_play(line[record_ply]);
        if (record_ply == length) {
            message_add(": mate");
            view_finish(OUTCOME_FIRST_WINS);
        }
    }
    message_clear();
    record_ply = 0;
    game_rewind();
    view_update();
}

static void solve(void) {
    static Move line[MATE_MAX_PLIES];
    const char *fault;
    uint8_t length;

    fault = position_settle();
    if (!fault) {
        fault = problem_fault();
    }
    if (fault) {
        message_error("Not solved: ");
        message_add(fault);
        return;
    }
    view_cursor_hide();
    thinking_begin(NOTE("Solving.") ON_RETURN("stop"));
    length = mate_length(MATE_MAX_PLIES);
    if (length == MATE_NEVER) {
        message_show("There is no mate");
    } else if (length == MATE_NOT_WITHIN) {
        message_show("No mate within 15 moves");
    } else if (length == MATE_STOPPED || !mate_line(line, length)) {
        thinking_end();
        message_show("Stopped, with no answer yet");
    } else {
        play_through(line, length);
    }
}

/* It asks first, since its key is beside Solve's. */
static void clear_all(void) {
    if (menu_confirm("Clear the board and the hand?")) {
        position_clear();
    }
}

static void edit_hand(uint8_t key) {
    uint8_t kind, count;

    kind = kind_from_letter((char)key);
    if (!UNPROMOTED(kind)) {
        kind = table_origin(cursor_place);
    }
    count = position.in_hand[SENTE + kind] + 1;
    if (key == 'e' || count > set_counts[kind]) {
        count = 0;
    }
    position.in_hand[SENTE + kind] = count;
}

static void edit_square(uint8_t key) {
    uint8_t piece, kind;

    piece = position.cells[cursor_place];
    kind = kind_from_letter((char)key);
    if (kind && kind != KIND_OF(piece)) {
        piece = kind == KING ? GOTE | KING : SENTE | kind;
    } else if (key == 'e' || !piece) {
        piece = EMPTY;
    } else if (key != '+') {
        piece = OTHER(piece);
    } else if (UNPROMOTED(piece) && UNPROMOTED(piece) != GOLD) {
        piece ^= PROMOTED;
    }
    position.cells[cursor_place] = piece;
}

/* Steers the cursor until there is a command. Return opens the menu, or adds to the hand. */
static uint8_t next_command(void) {
    uint8_t key;

    menu_begin("Set up");
    menu_add(items);
    message_keys(ON_RETURN("menu") ON_KEY("v", "solve") ON_KEY("c", "clear") ON_KEY("q", "back")
                     FOR_STICK ON_RETURN("pieces, solve and more"));
    for (key = INPUT_NONE;;) {
        cursor_steer(key);
        POINT_AT_BOARD();
        key = key_wait();
        POINT_OFF_BOARD();
        message_clear();
#ifdef HAS_POINTER
        if (key == INPUT_UNDONE) {
            return INPUT_NONE;
        }
#endif
        if (key == INPUT_DELETE) {
            return 'e';
        }
        if (key == INPUT_RETURN) {
            return IS_HAND(cursor_place) ? 't' : menu_run();
        }
        if (menu_takes(key)) {
            return menu_command(key);
        }
    }
}

/* A page may be reloaded at any time, so there the position is not kept, and leaving asks. */
#ifdef HAS_POINTER
static uint8_t unless_staying(uint8_t key) {
    return key == 'q' && !edits_may_be_lost() ? INPUT_NONE : key;
}
#define UNLESS_STAYING(key) unless_staying(key)
#define KEEP_POSITION()
#else
#define UNLESS_STAYING(key) (key)
#define KEEP_POSITION()     memcpy(&edited, &position, sizeof edited)
#endif

Next set_up_run(uint8_t command) {
    uint8_t key;

    (void)command;
    position_clear();
    if (edited.mover) {
        memcpy(&position, &edited, sizeof position);
    }
    cursor_place = SQUARE(2, 2);
    table_shows_every_kind = true;
    POINT_AT_EDITS(position);
    table_open();
    for (key = 0; key != 'q'; key = UNLESS_STAYING(next_command())) {
        if (key == 'c') {
            clear_all();
        } else if (key == 'v') {
            solve();
            POINT_PAST_EDIT();
        } else if (key && IS_HAND(cursor_place)) {
            edit_hand(key);
        } else if (key) {
            edit_square(key);
        }
        give_defender_the_rest();
        table_draw();
        draw_panel();
    }
    table_shows_every_kind = false;
    KEEP_POSITION();
    return NEXT_HOME;
}
