#include "hands.h"

#include <stdlib.h>
#include <string.h>

#include "quoridor/notation/move_text.h"
#include "quoridor/view/spot.h"
#include "screen.h"

enum {
    MENU_ITEMS_MAX = 24,
    NUDGE_FRAMES = 3
};

unsigned stick_port = 2;

void press(const char *keys) {
    c64_type(keys);
    c64_settle();
}

void push(uint8_t lines) {
    if (stick_port == 1) {
        c64_joystick_1(lines);
        c64_run_frames(NUDGE_FRAMES);
        c64_joystick_1(0);
        c64_run_frames(NUDGE_FRAMES);
    } else {
        c64_nudge(lines);
    }
    c64_settle();
}

static bool is_pointed_at(const char *label) {
    static C64Video video;
    c64_read_video(&video);
    for (size_t row = 0; row < MESSAGE_ROW; ++row) {
        const uint8_t *cells = video.cells + row * C64_COLUMNS;
        const uint8_t *pointer = memchr(cells, TILE_POINTER, C64_COLUMNS);
        for (const uint8_t *text = pointer; pointer && text < cells + C64_COLUMNS; ++text) {
            if (memcmp(text, label, strlen(label)) == 0) {
                return true;
            }
        }
    }
    return false;
}

void pick_by_joystick(const char *label) {
    for (int pushes = 0; !is_pointed_at(label); ++pushes) {
        if (pushes == MENU_ITEMS_MAX) {
            vice_fail("the menu has no \"%s\":\n%s", label, c64_screen());
        }
        push(STICK_DOWN);
    }
    push(STICK_FIRE);
}

static void steer(Hands hands, const char *key, uint8_t lines) {
    if (hands == BY_JOYSTICK) {
        push(lines);
    } else {
        press(key);
    }
}

static int kind_of(Move move) {
    return IS_WALL(move) + IS_HORIZONTAL(move);
}

/* The shorter way round, so that the cursor often wraps. */
static int steps_between(int from, int to, Move move) {
    int places = BOARD_SIZE - IS_WALL(move);
    int steps = (to - from + places) % places;
    return steps > places / 2 ? steps - places : steps;
}

void aim_at(Move move, Hands hands) {
    steer(hands, C64_LEFT, STICK_LEFT); /* the message line now names the cursor's move */
    for (int modes = 0; modes < 2 && kind_of(named_move()) != kind_of(move); ++modes) {
        steer(hands, " ", STICK_FIRE | STICK_RIGHT);
    }
    Move from = named_move();
    int facing = c64_peek(c64_label("_orientation")) == RED_AT_TOP ? -1 : 1;
    int across = facing * steps_between(move_file[from], move_file[move], move);
    int up = facing * steps_between(move_rank[from], move_rank[move], move);
    for (int i = 0; i < abs(across); ++i) {
        steer(hands, across > 0 ? C64_RIGHT : C64_LEFT, across > 0 ? STICK_RIGHT : STICK_LEFT);
    }
    for (int i = 0; i < abs(up); ++i) {
        steer(hands, up > 0 ? C64_UP : C64_DOWN, up > 0 ? STICK_UP : STICK_DOWN);
    }
    if (named_move() != move) {
        vice_fail("the cursor did not reach %s:\n%s", move_to_text(move), c64_screen());
    }
}

void make_move_by(Move move, Hands hands) {
    if (hands == BY_TYPING) {
        c64_type(move_to_text(move));
    } else {
        aim_at(move, hands);
    }
    steer(hands, "\n", STICK_FIRE);
}

void run_to(const char *label) {
    if (!c64_run_to(c64_label(label), THINKING_FRAMES)) {
        vice_fail("the program never reaches %s:\n%s", label, c64_screen());
    }
}

uint64_t await_computer(void) {
    run_to("_game_choose_move");
    uint64_t began = c64_cycles();
    run_to("_turn_play");
    return c64_cycles() - began;
}
