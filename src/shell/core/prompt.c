#include "shell/core/prompt.h"

#include <string.h>

#include "screen.h"
#include "shell/core/text.h"

/* From PROMPT_RETURN to PROMPT_MENU. */
static const char *const key_names[] = {
    "Return",  "Space",     "Del",         "Stop",     "Left", "Left/right",
    "Up/down", "Any key",   "Cursor keys", "Stop/Esc", "M",

    "Fire",    "Fire+side", "Hold",        "Hold",     "Left", "Left/right",
    "Up/down", "Fire",      "Stick",       "Hold",     "Hold"};

const char *prompt_space_label = "";

static const char *next;
static uint8_t column;

static void put(uint8_t character) {
    screen_put(character);
    ++column;
}

static void put_text(const char *text) {
    const char *source;
    uint8_t at;
    uint8_t character;

    source = text;
    for (at = 0; (character = (uint8_t)source[at]) >= ' '; ++at) {
        put(character);
    }
}

static void draw_item(uint8_t kind, bool is_for_stick) {
    const char *label;
    uint8_t key;

    key = kind;
    label = next;
    if (*label == '\n') {
        label = prompt_space_label;
    }
    if (!*label || (is_for_stick && key > PROMPT_NOTE)) {
        return;
    }
    if (column) {
        put_text("  ");
    }
    if (key != PROMPT_NOTE) {
        screen_colour = COLOUR_KEY;
        if (key > PROMPT_NOTE) {
            put(text_capital(key));
        } else {
            if (is_for_stick) {
                key += PROMPT_MENU;
            }
            put_text(key_names[--key]);
        }
        screen_colour = COLOUR_PLAIN;
        put(':');
    }
    put_text(label);
}

void prompt_draw(const char *prompt, bool is_for_stick) {
    uint8_t kind;

    next = strchr(prompt, PROMPT_FOR_STICK);
    if (next && is_for_stick) {
        ++next;
    } else {
        next = prompt;
    }
    column = 0;
    screen_colour = COLOUR_PLAIN;
    screen_at(0, SCREEN_KEY_ROW);
    while ((kind = (uint8_t)*next) != '\0' && kind != PROMPT_FOR_STICK) {
        ++next;
#ifdef HAS_POINTER
        if (kind == PROMPT_CLICK) {
            continue;
        }
#endif
        draw_item(kind, is_for_stick);
        next = strchr(next, '\n') + 1;
    }
    screen_pad(SCREEN_COLUMNS);
}
