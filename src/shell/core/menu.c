#include "shell/core/menu.h"

#include <string.h>

#include "platform.h"
#include "shell/core/frame.h"
#include "shell/core/keys.h"
#include "shell/core/message.h"
#include "shell/core/pointing.h"
#include "shell/game.h"

#define PLACED_ROWS 12
#define OPEN_KEY    'm'

uint8_t menu_choice;
uint16_t menu_patience;
uint8_t menu_step;
uint8_t menu_key;
uint8_t menu_rows[MENU_MAX_ITEMS];

static const char *heading;
static uint8_t keys[MENU_MAX_ITEMS];
static const char *labels[MENU_MAX_ITEMS];
static const char *values[MENU_MAX_ITEMS];
static uint8_t count, value_count;
static uint8_t left, top, bottom;
static uint8_t item;

#ifdef HAS_POINTER
const MenuParts menu_parts = {&heading, labels, values, keys, &count, &left, &top};
#endif

void menu_begin(const char *title) {
    heading = title;
    count = value_count = menu_choice = top = 0;
    menu_patience = 0;
    left = SCREEN_PANEL_LEFT;
    bottom = SCREEN_PANEL_ROWS;
}

void menu_value(const char *value) {
    values[item] = value;
    ++value_count;
}

void menu_add_item(uint8_t key, const char *label) {
    uint8_t own_key;

    if (count < MENU_MAX_ITEMS) {
        item = count;
        ++count;
        own_key = key;
        keys[item] = own_key;
        labels[item] = label;
        values[item] = NULL;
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

static void draw_value(bool is_chosen) {
    uint8_t arrows;

    arrows = is_chosen ? COLOUR_KEY : COLOUR_FRAME;
    frame_begin_line(false);
    screen_colour = arrows;
    screen_put('<');
    screen_colour = COLOUR_VALUE;
    screen_put(' ');
    text_draw_line(values[item], FRAME_TEXT_WIDTH - 3);
    screen_pad((uint8_t)(left + FRAME_TEXT_WIDTH));
    screen_colour = arrows;
    screen_put('>');
    frame_end_line();
}

static void draw_item(void) {
    uint8_t key;
    uint8_t room;
    uint8_t label_colour;

    frame_row = menu_rows[item];
    frame_begin_line(item == menu_choice);
    room = FRAME_TEXT_WIDTH;
    key = keys[item];
    if (key != MENU_NO_KEY) {
        label_colour = screen_colour;
        if (item != menu_choice) {
            screen_colour = COLOUR_KEY;
        }
        screen_put(text_capital(key));
        screen_colour = label_colour;
        screen_put(' ');
        room = FRAME_TEXT_WIDTH - 2;
    }
    text_draw_line(labels[item], room);
    frame_end_line();
    if (values[item]) {
        draw_value(item == menu_choice);
    }
}

/* Spare rows go between the items if there are enough, and then above and below them. */
void menu_draw(void) {
    uint8_t spare;
    bool has_gaps;

    spare = (uint8_t)(bottom - top - 2 - count - value_count);
    has_gaps = spare >= (uint8_t)(count - 1);
    if (has_gaps) {
        spare -= (uint8_t)(count - 1);
    }
    frame_left = left;
    frame_row = top;
    frame_open(heading);
    for (item = 0; item != count; ++item) {
        if (item ? has_gaps : spare != 0) {
            frame_line("");
        }
        menu_rows[item] = frame_row;
        draw_item();
    }
    if (spare > 1) {
        frame_line("");
    }
    frame_close(bottom);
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

static const char *key_line(void) {
    if (value_count) {
        return ON_LEFT_RIGHT("change") ON_RETURN("OK") ON_STOP("back");
    }
    if (menu_patience) {
        return ON_UP_DOWN("choose") ON_RETURN("OK");
    }
    return ON_UP_DOWN("choose") ON_RETURN("OK") ON_LEFT("back");
}

uint8_t menu_run(void) {
    message_keys(key_line());
    menu_step = 1;
    menu_draw();
    for (;;) {
        POINT_AT_MENU();
        menu_key = key_wait_for(menu_patience);
        if (!menu_key || has_item(menu_key)) {
            return menu_key;
        }
        switch (menu_key) {
        case INPUT_RETURN:
        case ' ':
            return keys[menu_choice];
        case INPUT_LEFT:
        case INPUT_RIGHT:
            if (values[menu_choice]) {
                if (menu_key == INPUT_LEFT) {
                    menu_step = MENU_STEP_BACK;
                }
                return keys[menu_choice];
            }
            if (value_count || menu_key == INPUT_RIGHT) {
                break;
            }
            /* fall through */
        case INPUT_ESCAPE:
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
    message_clear();
    return menu_confirm_more(question);
}

bool menu_confirm_more(const char *question) {
    uint8_t key;

    message_add(question);
    menu_begin("Yes or no?");
    menu_add("nNo\nyYes\n");
    key = menu_over_panel();
    message_clear();
    return key == 'y';
}
