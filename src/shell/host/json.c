#include "shell/host/json.h"

#include <stddef.h>
#include <string.h>

/* The longest is a full menu, of under 100 bytes an item. */
static char buffer[4096];
static size_t length;

static void put(char character) {
    if (length < sizeof buffer - 1) {
        buffer[length++] = character;
    }
}

static void put_all(const char *text) {
    while (*text) {
        put(*text++);
    }
}

static void put_name(const char *name) {
    if (length && !strchr("{[", buffer[length - 1])) {
        put(',');
    }
    if (name) {
        put('"');
        put_all(name);
        put_all("\":");
    }
}

static void put_string(const char *name, const char *text, char end) {
    static const char digits[] = "0123456789abcdef";

    put_name(name);
    put('"');
    for (; text && *text && *text != end; ++text) {
        uint8_t byte = (uint8_t)*text;

        if (byte < ' ' || byte > '~' || byte == '"' || byte == '\\') {
            put_all("\\u00");
            put(digits[byte >> 4]);
            put(digits[byte & 15]);
        } else {
            put(*text);
        }
    }
    put('"');
}

void json_begin(void) {
    length = 0;
    put('{');
}

const char *json_end(void) {
    put('}');
    buffer[length] = '\0';
    return buffer;
}

void json_open(const char *name, char bracket) {
    put_name(name);
    put(bracket);
}

void json_close(char bracket) {
    put(bracket);
}

/* Not by number_text, whose buffer the waiting shell may be using. */
void json_number(const char *name, uint16_t number) {
    uint16_t unit = 1;

    put_name(name);
    while (number / unit >= 10) {
        unit *= 10;
    }
    for (; unit; unit /= 10) {
        put((char)('0' + number / unit % 10));
    }
}

void json_truth(const char *name, bool truth) {
    put_name(name);
    put_all(truth ? "true" : "false");
}

void json_text(const char *name, const char *text) {
    put_string(name, text, '\0');
}

void json_line(const char *name, const char *text) {
    put_string(name, text, '\n');
}
