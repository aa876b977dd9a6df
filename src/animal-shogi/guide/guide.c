/* The guided first game: a capture, a drop, a promotion and the lion, all told in plain words. */
#include <stddef.h>

#include "animal-shogi/engine.h"
#include "animal-shogi/view/cursor.h"
#include "animal-shogi/view/table.h"
#include "screen.h"
#include "shell/core/keys.h"
#include "shell/core/message.h"
#include "shell/core/pointing.h"
#include "shell/core/record.h"
#include "small-game/page.h"

/* Below the players' cards, over the list of moves. */
#define ADVICE_ROW 8

#define A(rank) SQUARE(0, (rank)-1)
#define B(rank) SQUARE(1, (rank)-1)
#define C(rank) SQUARE(2, (rank)-1)

typedef struct {
    const char *advice;
    const char *order; /* for the message line */
    Move wanted, reply;
} Stage;

static const Stage stages[] = {
    {"You are Red.\n\nA piece moves\none step, the\nway of a dot\non its card.\n",
     "Take Blue's chick with your chick", MOVE(B(2), B(3)), MOVE(C(4), B(3))},
    {"Blue's elephant\ntook it back.\n\nWhat you take\nis yours, to\nput back in\nplay later.\n",
     "Put your chick in front of your lion", MOVE(HAND(CHICK), B(2)), MOVE(A(4), A(3))},
    {"Blue moved the\ngiraffe, and\nforgot the\nelephant.\n", "Take the elephant with your chick",
     MOVE(B(2), B(3)), MOVE(B(4), A(4))},
    {"The lion ran!\n\nA chick that\nreaches the far\nrow grows into\na hen.\n",
     "Move your chick to the far row", MOVE(B(3), B(4)), MOVE(A(3), A(2))},
    {"A hen can step\nsideways too.\n\nCatch the other\nlion to win.\n",
     "Take Blue's lion with your hen", MOVE(B(4), A(4)), NO_MOVE}};

static const Stage *stage;

static void advise(const char *advice) {
    screen_colour = COLOUR_PLAIN;
    screen_at(SCREEN_PANEL_LEFT, ADVICE_ROW);
    screen_fill(' ', SCREEN_COLUMNS - SCREEN_PANEL_LEFT, SCREEN_PANEL_ROWS - ADVICE_ROW);
    page_text(SCREEN_PANEL_LEFT + 1, ADVICE_ROW + 1, advice);
    POINT_AT_PROSE(ADVICE_ROW);
}

static void put_cursor_on(uint8_t place) {
    cursor = place;
    view_cursor_key(INPUT_NONE);
}

/* The cursor leads the way: to the piece, and once that is picked up, to its square. False if the
 * player leaves. */
static bool ask(void) {
    uint8_t key;
    Move move;

    sole_move = &stage->wanted;
    advise(stage->advice);
    put_cursor_on(MOVE_FROM(stage->wanted));
    message_show(stage->order);
    message_keys(ON_RETURN("pick up, put") ON_MENU("leave"));
    for (;;) {
        POINT_AT_BOARD();
        key = key_wait();
        POINT_OFF_BOARD();
        if (key == INPUT_ESCAPE || key == 'm') {
            return false;
        }
        move = view_cursor_key(key);
        if (move == stage->wanted) {
            return true;
        }
        if (key != INPUT_RETURN) {
            message_show(stage->order);
        } else if (move == NO_MOVE && picked == MOVE_FROM(stage->wanted)) {
            put_cursor_on(MOVE_TO(stage->wanted));
            message_show(stage->order);
        } else {
            view_cursor_hide();
            put_cursor_on(MOVE_FROM(stage->wanted));
            message_error(stage->order);
        }
    }
}

static void play(Move move) {
    view_move(move);
    record_add(move);
    view_update();
    message_clear();
    advise("");
}

/* `record` is the title's: a person as Red against the computer, from the usual start. */
Next guide_run(uint8_t command) {
    Next next;

    (void)command;
    next = NEXT_HOME;
    record.level = LEVEL_GENTLE;
    view_open();
    for (stage = stages; ask(); ++stage) {
        view_cursor_hide();
        play(stage->wanted);
        if (stage->reply == NO_MOVE) {
            view_finish(RED);
            advise("You also win if\nyour lion gets\nto the far row\nand is safe\nthere.\n");
            message_show("You win! Now try a real game");
            message_keys(ON_RETURN("new game") ON_MENU("title") OR_CLICK);
            if (key_wait() == INPUT_RETURN) {
                next = NEXT(MODE_PLAY, 'n');
            }
            break;
        }
        play(stage->reply);
    }
    view_cursor_hide();
    sole_move = NULL;
    message_clear();
    return next;
}
