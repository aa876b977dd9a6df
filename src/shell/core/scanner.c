#include "shell/core/scanner.h"

#include <string.h>

#include "files.h"
#include "shell/core/save_check.h"
#include "shell/core/text.h"

#define END_OF_FILE         0
#define PETSCII_CAPITAL_A   0xC1
#define PETSCII_CAPITAL_Z   0xDA
#define NO_BREAK_SPACE      0xA0
#define UTF8_LATIN          0xC2
#define NO_QUOTE            UINT8_MAX
#define CHECK_PREFIX_LENGTH (sizeof "check " - 1)

char scan_name[SCAN_NAME_SIZE];
char scan_text[SCAN_TEXT_SIZE];
uint16_t scan_check;
bool scan_line_has_ended;
uint8_t scan_cell_ends;
uint8_t scan_ahead; /* printable ASCII, SCAN_FOREIGN, '\n' or END_OF_FILE */
int16_t (*scan_source)(void);

uint8_t scan_after_next;
static uint8_t length;
static uint8_t last_taken;

/* PETSCII's capitals are also the first bytes of UTF-8's no-break space and accented letters. */
static bool is_utf8_tail(void) {
    return (scan_after_next & 0xC0) == 0x80;
}

/* Zeros are passed over, which reads UTF-16 as its ASCII. */
static uint8_t read_byte(void) {
    int16_t byte;

    do {
        byte = scan_source();
    } while (!byte);
    if (byte == FILE_END) {
        return END_OF_FILE;
    }
    return (uint8_t)byte;
}

static void advance(void) {
    save_check_add(scan_ahead);
    if (scan_ahead == '\n') {
        scan_line_has_ended = true;
    }
    scan_ahead = scan_after_next;
    if (scan_ahead == END_OF_FILE) {
        return;
    }
    scan_after_next = read_byte();
    if (scan_ahead == ',' || scan_ahead == ';' || scan_ahead == '|' || scan_ahead == '\t') {
        scan_cell_ends |= (uint8_t)(1 << (scan_ahead >> 4));
    }
    if (scan_ahead == '\r' || scan_ahead == '\n') {
        scan_ahead = '\n';
    } else if (scan_ahead >= PETSCII_CAPITAL_A && scan_ahead <= PETSCII_CAPITAL_Z &&
               !is_utf8_tail()) {
        scan_ahead -= PETSCII_CAPITAL_A - 'A';
    } else if (scan_ahead < ' ' || scan_ahead == NO_BREAK_SPACE ||
               (scan_ahead == UTF8_LATIN && scan_after_next == NO_BREAK_SPACE)) {
        scan_ahead = ' ';
    } else if (scan_ahead > '~') {
        scan_ahead = SCAN_FOREIGN;
    }
}

static bool is_in_line(void) {
    return scan_ahead >= ' ';
}

/* Anything but the separators, annotation marks and quotes that people put between moves. */
static bool is_in_word(void) {
    return scan_ahead > ' ' && !strchr(",;/.:)|=!?+\"#[]{", scan_ahead);
}

static void begin_text(void) {
    length = 0;
    scan_text[0] = '\0';
    last_taken = ' ';
}

static void take(void) {
    if (scan_ahead != ' ' || last_taken != ' ') {
        last_taken = scan_ahead;
        if (length != sizeof scan_text - 1) {
            scan_text[length] = (char)scan_ahead;
            ++length;
            scan_text[length] = '\0';
        }
    }
    advance();
}

static void take_word(void) {
    begin_text();
    while (is_in_word() || (scan_ahead == '/' && scan_text[0] == '1')) { /* as in 1/2-1/2 */
        take();
    }
}

/* Takes the text up to `end` and passes that. False if the line ends first. */
static bool take_until(uint8_t end) {
    begin_text();
    while (is_in_line()) {
        if (scan_ahead == end) {
            advance();
            return true;
        }
        take();
    }
    return false;
}

void scan_open(const char *name) {
    file_open(name);
    scan_source = file_read;
    save_check = SAVE_CHECK_START;
    scan_ahead = ' ';
    do { /* past a byte-order mark */
        scan_after_next = read_byte();
    } while (scan_after_next >= 0xFE || scan_after_next == 0xEF || (scan_after_next | 4) == 0xBF);
}

/* The value may hold quotes of its own: it ends at the one that a bracket follows. */
static uint8_t scan_tag(void) {
    uint8_t closing_quote;

    while (scan_ahead == ' ') {
        advance();
    }
    take_word();
    memcpy(scan_name, scan_text, SCAN_NAME_SIZE - 1);
    while (scan_ahead != '"' || !scan_name[0]) {
        if (scan_ahead == ']') {
            return SCAN_ASIDE;
        }
        if (!is_in_line()) {
            return SCAN_BROKEN;
        }
        advance();
    }
    advance();
    begin_text();
    closing_quote = NO_QUOTE;
    while (scan_ahead != ']' || closing_quote == NO_QUOTE) {
        if (!is_in_line()) {
            return SCAN_BROKEN;
        }
        if (scan_ahead == '"') {
            closing_quote = length;
        } else if (scan_ahead != ' ') {
            closing_quote = NO_QUOTE;
        }
        if (scan_ahead == SCAN_FOREIGN) {
            scan_ahead = ' ';
        }
        take();
    }
    scan_text[closing_quote] = '\0';
    return SCAN_TAG;
}

uint8_t scan_next(void) {
    uint8_t first;

    for (;;) {
        first = scan_ahead;
        if (first == END_OF_FILE) {
            return SCAN_END;
        }
        scan_check = save_check;
        if (is_in_word()) {
            take_word();
            return SCAN_WORD;
        }
        advance();
        if (first == '#' && (uint8_t)(scan_ahead - '0') > 9) {
            take_until('\n');
            if (length && last_taken == ' ') {
                --length;
                scan_text[length] = '\0';
            }
            return SCAN_COMMENT;
        }
        if (first == '[') {
            return scan_tag();
        }
        if (first == '{') {
            while (!take_until('}')) {
                if (scan_ahead == END_OF_FILE) {
                    return SCAN_BROKEN;
                }
                advance();
            }
            return SCAN_COMMENT;
        }
    }
}

/* cc65's strcasecmp would bring a table of 256 bytes with it. */
bool scan_is_check(void) {
    return length > CHECK_PREFIX_LENGTH &&
           !strcmp(scan_text + CHECK_PREFIX_LENGTH, number_text(scan_check));
}

bool scan_name_is(const char *name) {
    return text_is_same(scan_name, name);
}

bool scan_text_is(const char *text) {
    return text_is_same(scan_text, text);
}
