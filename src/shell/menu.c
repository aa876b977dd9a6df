#include "shell/menu.h"

#include <string.h>

#include "platform.h"
#include "shell/game.h"
#include "shell/keys.h"
#include "shell/message.h"

#define WIDTH        16
#define PANEL_LEFT   (SCREEN_COLUMNS - WIDTH)
#define PANEL_ROWS   23
#define PLACED_ROWS  10
#define VALUE_INDENT 4
#define OPEN_KEY     'm'

uint8_t menu_choice;
uint16_t menu_patience;

static const char *heading;
static uint8_t keys[MENU_MAX_ITEMS];
static const char *labels[MENU_MAX_ITEMS];
static const char *values[MENU_MAX_ITEMS];
static uint8_t rows[MENU_MAX_ITEMS];
static uint8_t count;
static uint8_t left, top, bottom;
static uint8_t pen_row;
static uint8_t item;

void menu_begin(const char *title) {
    heading = title;
    count = menu_choice = top = 0;
    menu_patience = 0;
    left = PANEL_LEFT;
    bottom = PANEL_ROWS;
}

void menu_value(const char *value) {
    values[item] = value;
}

void menu_add_item(uint8_t key, const char *label) {
    uint8_t own_key;

    if (count < MENU_MAX_ITEMS) {
        item = count;
        ++count;
        own_key = key;
        keys[item] = own_key;
        labels[item] = label;
        menu_value(NULL);
    }
}

void menu_add(const char *items) {
    for (; *items; items = strchr(items, '\n') + 1) {
        menu_add_item((uint8_t)*items, items + 1);
    }
}

void menu_place(uint8_t column, uint8_t row) {
    left = column;
    top = row;
    bottom = (uint8_t)(top + PLACED_ROWS);
}

/* Pads rather than puts spaces, because a terminal's letters are narrower than its tiles. */
static void begin_line(uint8_t indent) {
    screen_at(left, pen_row);
    ++pen_row;
    screen_pad((uint8_t)(left + indent));
}

static void end_line(const char *text) {
    text_draw_line(text, WIDTH - 1);
    screen_pad((uint8_t)(left + WIDTH));
    screen_colour = COLOUR_PLAIN;
}

static void draw_item(void) {
    uint8_t key;

    pen_row = rows[item];
    if (item == menu_choice) {
        screen_colour = COLOUR_SELECTED;
        begin_line(0);
        screen_put(TILE_POINTER);
    } else {
        screen_colour = COLOUR_PLAIN;
        begin_line(1);
    }
    key = keys[item];
    if (key != MENU_NO_KEY) {
        if (key >= 'a') {
            key -= 'a' - 'A';
        }
        screen_put(key);
        screen_put(' ');
    }
    end_line(labels[item]);
}

static void draw(void) {
    const char *value;

    pen_row = top;
    screen_colour = COLOUR_HEADING;
    begin_line(1);
    end_line(heading);
    begin_line(WIDTH);
    for (item = 0; item != count; ++item) {
        rows[item] = pen_row;
        draw_item();
        value = values[item];
        if (value) {
            begin_line(VALUE_INDENT);
            end_line(value);
        }
    }
    while (pen_row < bottom) {
        begin_line(WIDTH);
    }
}

/* By 1, or by 255 for -1. */
static void move_pointer(uint8_t step) {
    item = menu_choice;
    menu_choice += step;
    if (menu_choice == count) {
        menu_choice = 0;
    }
    if (menu_choice == UINT8_MAX) {
        menu_choice += count;
    }
    draw_item();
    item = menu_choice;
    draw_item();
    sound_play(SOUND_TICK);
}

static bool has_item(uint8_t key) {
    if (key != MENU_NO_KEY) {
        for (item = 0; item != count; ++item) {
            if (key == keys[item]) {
                menu_choice = item;
                return true;
            }
        }
    }
    return false;
}

uint8_t menu_run(void) {
    uint8_t key;

    message_keys(menu_patience ? "Up/down:choose  Return:OK\nUp/down:choose  Fire:OK"
                               : "Up/down:choose  Return:OK  Left:back\n"
                                 "Up/down:choose  Fire:OK  Left:back");
    draw();
    for (;;) {
        key = key_wait_for(menu_patience);
        if (!key || has_item(key)) {
            return key;
        }
        switch (key) {
        case INPUT_RETURN:
        case ' ':
            return keys[menu_choice];
        case INPUT_ESCAPE:
        case INPUT_LEFT:
        case OPEN_KEY:
            if (!menu_patience) {
                return 0;
            }
            break;
        case INPUT_UP:
            move_pointer(UINT8_MAX);
            break;
        case INPUT_DOWN:
            move_pointer(1);
            break;
        default:
            break;
        }
    }
}

bool menu_takes(uint8_t key) {
    return has_item(key) || key == INPUT_ESCAPE || key == OPEN_KEY;
}

uint8_t menu_over_panel(void) {
    uint8_t key;

    key = menu_run();
    view_panel();
    return key;
}

uint8_t menu_command(uint8_t key) {
    if (has_item(key)) {
        return key;
    }
    if (menu_takes(key)) {
        return menu_over_panel();
    }
    return 0;
}

bool menu_confirm(const char *question) {
    uint8_t key;

    message_show(question);
    menu_begin("Yes or no?");
    menu_add("nNo\nyYes\n");
    key = menu_over_panel();
    message_clear();
    return key == 'y';
}
