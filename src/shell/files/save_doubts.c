#include "shell/files/save_doubts.h"

#include <string.h>

#include "files.h"
#include "shell/core/scanner.h"
#include "shell/files/wall_words.h"
#include "shell/game.h"

/* What the punctuation before a move has held. */
enum {
    DOTS = 1,
    SLASHES = 2,
    SEMICOLON = 4,
    SPACED_SEMICOLON = 8,
    SAME_LINE = 16, /* as the last move, with no number between */
    NUMBER = 32,
    OTHER_SEPARATOR = 64,
    PLAYER = 128 /* that word or a side, as in "Player 2: 1. e3h" */
};

/* The ways to number a game. The second player's first move may start a round or end one. */
enum {
    ROUNDS_FROM_FIRST_MOVE,
    ROUNDS_FROM_FIRST_SIDE,
    PLIES,
    SCHEME_COUNT
};

static struct {
    uint8_t bytes[3]; /* the latest last; the scanner is two ahead of its token */
    bool is_in_comment;
    uint8_t marks;
    uint8_t all_marks;
    uint8_t number;
    uint8_t first_number;
    bool has_counted_on;
    bool lacks_number; /* some move */
    bool is_ruled_out[SCHEME_COUNT];
    uint8_t first_mover;
    uint8_t sides_in_title;
    bool follows_square;
} seen;

/* The scanner is resident and passes over punctuation, so that is noted on its way there. */
static int16_t watch_byte(void) {
    int16_t byte;
    uint8_t before;
    uint8_t mark;

    byte = file_read();
    if (!byte) {
        return byte;
    }
    before = seen.bytes[0];
    mark = seen.bytes[0] = seen.bytes[1];
    seen.bytes[1] = seen.bytes[2];
    seen.bytes[2] = (uint8_t)byte;
    if (seen.is_in_comment) {
        return byte;
    }
    if (mark == '#' || mark == '{' || mark == '[') {
        seen.is_in_comment = true;
    } else if (mark == '\n' || mark == '\r') {
        seen.marks &= seen.marks & NUMBER ? DOTS | NUMBER : 0;
    } else if (mark == '.' && before == '.') {
        seen.marks |= DOTS;
    } else if (mark == '/' && before == '/') {
        seen.marks |= SLASHES;
    } else if (mark == ';' && (seen.marks & SAME_LINE)) {
        seen.marks |= SEMICOLON;
        if ((uint8_t)(before - '!') > '~' - '!') {
            seen.marks |= SPACED_SEMICOLON;
        }
    }
    return byte;
}

void doubts_begin(void) {
    memset(&seen, 0, sizeof seen);
    seen.first_number = 1;
    seen.bytes[2] = scan_after_next;
    scan_source = watch_byte;
}

uint8_t doubts_next_token(void) {
    seen.is_in_comment = false;
    return scan_next();
}

void doubts_take_number(uint8_t number) {
    seen.number = number;
    seen.marks = (uint8_t)((seen.marks & (SLASHES | PLAYER)) | NUMBER);
}

void doubts_drop_number(void) {
    seen.marks &= (uint8_t)~NUMBER;
}

static bool is_letter(char character) {
    return (uint8_t)((character | ' ') - 'a') <= 'z' - 'a';
}

/* A long word may be only the start of one. */
static bool starts_with_word(const char *text, const char *word) {
    uint8_t at;

    for (at = 0; word[at]; ++at) {
        if ((text[at] | ' ') != (word[at] | ' ')) {
            return false;
        }
    }
    return at >= SHORTEST_WALL_STEM || !is_letter(text[at]);
}

/* "Blue Red" may head two columns. */
const char *doubt_title_word(void) {
    const char *text;
    uint8_t side;

    if (scan_text_is("player")) {
        seen.marks |= PLAYER;
    }
    for (text = scan_text; *text; ++text) {
        for (side = 0; side != GAME_SIDES; ++side) {
            if ((text == scan_text || !is_letter(text[-1])) &&
                starts_with_word(text, game_side_names[side])) {
                if (side != seen.sides_in_title) {
                    return "a table needs a PC";
                }
                ++seen.sides_in_title;
                seen.marks |= PLAYER;
            }
        }
    }
    return NULL;
}

/* Once a second number has come, no round may go without. */
static bool fits_scheme(uint8_t scheme, uint16_t ply) {
    uint8_t turn;
    bool starts_round;

    turn = (uint8_t)ply;
    if (scheme != ROUNDS_FROM_FIRST_MOVE) {
        ply += seen.first_mover;
    }
    starts_round = !(ply % GAME_SIDES);
    if (scheme != PLIES) {
        turn = (uint8_t)(ply / GAME_SIDES);
    }
    if (!(seen.marks & NUMBER)) {
        return scheme != PLIES && !(starts_round && seen.has_counted_on);
    }
    if (seen.number != (uint8_t)(seen.first_number + turn)) {
        return false;
    }
    if (seen.marks & DOTS) {
        return !starts_round;
    }
    return starts_round || !seen.lacks_number;
}

const char *doubt_move(uint16_t ply) {
    const char *reason;
    uint8_t scheme;

    if (!ply) {
        seen.first_mover = game_mover();
        if (seen.marks & NUMBER) {
            seen.first_number = seen.number;
        }
        if ((seen.marks & PLAYER) || (seen.first_mover ? seen.sides_in_title : seen.marks & DOTS)) {
            return "whose move is it?";
        }
    }
    reason = seen.marks & NUMBER ? "its number is wrong" : "it lacks a number";
    for (scheme = 0; scheme != SCHEME_COUNT; ++scheme) {
        if (!fits_scheme(scheme, ply)) {
            seen.is_ruled_out[scheme] = true;
        }
        if (!seen.is_ruled_out[scheme]) {
            reason = NULL;
        }
    }
    if (!(seen.marks & NUMBER)) {
        seen.lacks_number = true;
    } else if (seen.number != seen.first_number) {
        seen.has_counted_on = true;
    }
    seen.all_marks |= seen.marks;
    if ((seen.marks & (SAME_LINE | SEMICOLON)) == SAME_LINE) {
        seen.all_marks |= OTHER_SEPARATOR;
    }
    if (seen.marks & SLASHES) {
        reason = "a note? Use {braces}";
    } else if ((seen.all_marks & OTHER_SEPARATOR) &&
               ((seen.all_marks & SPACED_SEMICOLON) ||
                (seen.all_marks & (SEMICOLON | NUMBER)) == (SEMICOLON | NUMBER))) {
        reason = "is ; a note? Use {}";
    }
    seen.marks = SAME_LINE;
    seen.follows_square = strlen(scan_text) == sizeof "e3" - 1;
    return reason;
}

const char *doubt_comment(void) {
    static const char *const words[] = {WALL_WORDS};
    uint8_t at;

    /* The scanner keeps a space before a closing brace. */
    if (seen.follows_square && strlen(scan_text) <= LONGEST_WALL_COMMENT + 1) {
        for (at = 0; at != sizeof words / sizeof *words; ++at) {
            if (starts_with_word(scan_text, words[at])) {
                return "a wall? Write as e3h";
            }
        }
    }
    return NULL;
}
