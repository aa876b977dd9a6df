/* The keys, the joystick and the screen's text. */
#include <ctype.h>
#include <string.h>
#include <strings.h>

#include "internal.h"

enum {
    COMMAND_JOYSTICK = 0xA2,
    KEY_COUNT = 0xC6,
    KEY_BUFFER = 0x0277,
    KEY_BUFFER_SIZE = 10,
    NUDGE_FRAMES = 3,
    TYPING_FRAMES = 6000
};

void c64_queue_key(char key) {
    uint8_t count = c64_peek(KEY_COUNT);
    uint8_t petscii = key == '\n' ? '\r' : (uint8_t)key;
    if (petscii >= 'a' && petscii <= 'z') {
        petscii = (uint8_t)toupper(petscii);
    } else if (petscii >= 'A' && petscii <= 'Z') {
        petscii |= 0x80;
    }
    c64_write((uint16_t)(KEY_BUFFER + count++), &petscii, 1);
    c64_write(KEY_COUNT, &count, 1);
}

static void wait_for_keys_below(uint8_t limit) {
    for (unsigned frames = 0; c64_peek(KEY_COUNT) >= limit; frames += 2) {
        if (frames > TYPING_FRAMES) {
            vice_fail("the program takes no keys:\n%s", c64_screen());
        }
        c64_run_frames(2);
    }
}

void c64_type(const char *keys) {
    for (; *keys; ++keys) {
        wait_for_keys_below(KEY_BUFFER_SIZE);
        c64_queue_key(*keys);
    }
    wait_for_keys_below(1);
}

static void set_port(uint8_t index, uint8_t lines) {
    uint8_t body[] = {index, 0, (uint8_t)~lines, 0};
    monitor_request(COMMAND_JOYSTICK, body, sizeof body);
}

void c64_joystick(uint8_t lines) {
    set_port(1, lines);
}

void c64_joystick_1(uint8_t lines) {
    set_port(0, lines);
}

void c64_nudge(uint8_t lines) {
    c64_joystick(lines);
    c64_run_frames(NUDGE_FRAMES);
    c64_joystick(0);
    c64_run_frames(NUDGE_FRAMES);
}

const char *c64_screen(void) {
    static char text[C64_ROWS * (C64_COLUMNS + 1) + 1];
    uint8_t cells[C64_ROWS * C64_COLUMNS];
    char *next = text;
    c64_read(SCREEN_RAM, cells, sizeof cells);
    for (size_t i = 0; i < sizeof cells; ++i) {
        *next++ = (char)(cells[i] >= ' ' && cells[i] < '~' ? cells[i] : '~');
        if (i % C64_COLUMNS == C64_COLUMNS - 1) {
            *next++ = '\n';
        }
    }
    return text;
}

bool c64_shows(const char *text) {
    for (const char *place = c64_screen(); *place; ++place) {
        if (strncasecmp(place, text, strlen(text)) == 0) {
            return true;
        }
    }
    return false;
}

void c64_wait_for(const char *text, unsigned frames) {
    for (unsigned waited = 0; !c64_shows(text);) {
        if (waited >= frames) {
            vice_fail("\"%s\" did not appear in %u frames:\n%s", text, frames, c64_screen());
        }
        unsigned step = waited < 200 ? 4 : 20;
        c64_run_frames(step);
        waited += step;
    }
}
