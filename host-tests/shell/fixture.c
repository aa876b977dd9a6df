#include "shell/fixture.h"

#include <stdio.h>
#include <string.h>

#include "shell/core/frame.h"
#include "shell/core/menu.h"

int switch_on(void **state) {
    (void)state;
    disk_format();
    scripted_seed = 1;
    machine_start();
    disk.steps = 0;
    return 0;
}

int switch_off(void **state) {
    (void)state;
    machine_stop();
    return 0;
}

const char *moves_made(void) {
    static char text[RECORD_MAX_PLIES * GAME_MOVE_TEXT_SIZE];
    char *end = text;

    assert_int_equal(view.shown_ply, record_ply);
    *end = '\0';
    for (unsigned ply = 0; ply < record_ply; ++ply) {
        end += sprintf(end, "%s%s", ply ? " " : "", game_format_move(record.moves[ply]));
    }
    return text;
}

void start_two_people(void) {
    press("n2s");
}

void start_against_beginner(void) {
    press("ns");
    assert_int_equal(record.level, 1);
}

void type_moves(const char *moves) {
    for (; *moves; ++moves) {
        press(*moves == ' ' ? RETURN : (char[]){*moves, '\0'});
    }
    press(RETURN);
}

static bool is_chosen(const char *name) {
    for (unsigned row = 0; row < SCREEN_PANEL_ROWS; ++row) {
        const char *pointer = strchr(screen_row(row), '>');

        if (pointer && strncmp(pointer + 1, name, FRAME_TEXT_WIDTH) == 0) {
            return true;
        }
    }
    return false;
}

void load(const char *name) {
    press("l");
    if (screen_shows("Discard")) {
        press("y");
    }
    for (unsigned item = 0; !is_chosen(name); ++item) {
        assert_true(item < MENU_MAX_ITEMS);
        press(DOWN);
    }
    press(RETURN);
}

void load_text(const char *text) {
    disk_put_text("text", text);
    load("text");
}

void disk_put_file(const char *name, const char *path) {
    static char bytes[32768];
    FILE *file = fopen(path, "rb");

    assert_non_null(file);
    disk_put(name, bytes, fread(bytes, 1, sizeof bytes, file));
    fclose(file);
}

const char *shuffling_moves(unsigned plies) {
    static char text[2 * RECORD_MAX_PLIES * 3];
    char *end = text;

    for (; plies; plies -= 4) {
        end = stpcpy(end, "e2 e8 e1 e9 ");
    }
    return text;
}
