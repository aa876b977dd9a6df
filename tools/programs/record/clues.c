#include "record/clues.h"

#include <ctype.h>
#include <string.h>
#include <strings.h>

#include "record/walls.h"
#include "shell/game.h"

#define ELLIPSIS 0x2026

static bool starts_line(Source source, const char *at) {
    while (at > source.text->plain && strchr(" \"|", at[-1])) {
        --at;
    }
    return at == source.text->plain || at[-1] == '\n';
}

/* "1:05" is a clock and "0.3" a score, but a spreadsheet may start a row with "3.0". */
static bool counts_moves(Source source, Token token) {
    return token.kind == TOKEN_BARE_NUMBER ||
           (token.kind == TOKEN_MOVE_NUMBER &&
            (!isdigit((unsigned char)token.end[-1]) ||
             (strncmp(token.end - 2, ".0", 2) == 0 && starts_line(source, token.start))));
}

static bool ends_in_dots(Source source, const char *start, const char *end) {
    return TEXT_CODE_AT(source.text, end - 1) == ELLIPSIS ||
           (end - start > 1 && strncmp(end - 2, "..", 2) == 0);
}

static const char *note_mark_at(const char *at) {
    static const char *const marks[] = {";", "--", "->", "=>"};

    for (size_t i = 0; i < sizeof marks / sizeof *marks; ++i) {
        if (strncmp(at, marks[i], strlen(marks[i])) == 0) {
            return marks[i];
        }
    }
    return NULL;
}

static bool is_alone(Source source, const char *at, const char *mark) {
    for (const char *before = at; before > source.text->plain && before[-1] != '\n'; --before) {
        if (note_mark_at(before - 1) == mark) {
            return false;
        }
    }
    for (at += strspn(at, mark); *at && *at != '\n'; ++at) {
        if (note_mark_at(at) == mark) {
            return false;
        }
    }
    return true;
}

void clues_gather(Clues *next, Source source, const char *gap, Token token) {
    for (const char *at = gap; at < token.start; ++at) {
        next->is_bracketed = *at == '[' || (next->is_bracketed && *at != ']');
        if (at[0] == '/' && (at[1] == '/' || at[1] == '*')) {
            next->slashes = at[1] == '/' ? "//" : "/*";
        }
        next->has_dots |= ends_in_dots(source, gap, at + 1);
        /* Not the semicolon that ends "&nbsp;". */
        if (next->follows_move && !next->mark && note_mark_at(at) &&
            (at == gap || !isalnum((unsigned char)at[-1]))) {
            next->mark = note_mark_at(at);
            next->is_mark_spaced = at[-1] == ' ';
            next->is_mark_alone = is_alone(source, at, next->mark);
        }
    }
    if (counts_moves(source, token)) {
        next->number = token;
        next->has_dots = ends_in_dots(source, token.start, token.end);
    }
    if (token.kind == TOKEN_NEWLINE || counts_moves(source, token)) {
        next->follows_move = false;
        next->mark = NULL;
    }
    if (token.kind == TOKEN_NEWLINE) {
        next->slashes = NULL;
        next->has_dots &= next->number.start != NULL;
    }
}

void clues_gather_aside(Clues *last, Clues *next, Token aside) {
    const Token inside = {TOKEN_PROSE, aside.start + 1, aside.end - 1};
    const size_t length = (size_t)(inside.end - inside.start);
    const int side = side_named(inside);

    if (length && strspn(inside.start, "0123456789") == length) {
        if (!next->follows_move && !next->number.start) {
            next->number = (Token){TOKEN_BARE_NUMBER, inside.start, inside.end};
        }
    } else if (side >= 0 && length == strlen(game_side_names[side])) {
        (last && next->follows_move && !last->side.start ? last : next)->side = inside;
    } else if (last && !last->is_called_wall &&
               (mentions_wall(inside.start, inside.end) ||
                (length == 1 && strchr("-_", *inside.start)))) {
        last->beside = inside;
        last->is_called_wall = calls_it_wall(inside.start, inside.end);
    }
}

Clues clues_take(Clues *next) {
    const Clues taken = *next;

    *next = (Clues){.is_bracketed = taken.is_bracketed, .follows_move = true};
    return taken;
}

static bool starts_with_word(Token token, const char *word) {
    const size_t length = strlen(word);

    return (size_t)(token.end - token.start) >= length &&
           strncasecmp(token.start, word, length) == 0 &&
           !isalnum((unsigned char)token.start[length]);
}

/* B may be Black, who moves first in QTP, and a 1 may count from 0: neither is sure. */
int side_named(Token name) {
    for (int side = 0; name.start && side < GAME_SIDES; ++side) {
        const char digit = (char)('1' + side);
        const int letter = name.end - name.start == 1 ? toupper((unsigned char)*name.start) : 'B';

        if (starts_with_word(name, game_side_names[side]) ||
            starts_with_word(name, (char[]){'p', 'l', 'a', 'y', 'e', 'r', ' ', digit, '\0'}) ||
            starts_with_word(name, (char[]){'p', digit, '\0'}) ||
            (letter != 'B' && letter == *game_side_names[side]) ||
            (letter == digit && side == GAME_SIDES - 1)) {
            return side;
        }
    }
    return -1;
}

bool is_chess_side(Token name) {
    return starts_with_word(name, "white") || starts_with_word(name, "black");
}

static bool says_it_starts(Token rest) {
    static const char *const phrases[] = {" to move", " to play", " starts", " first",
                                          " moves first"};
    bool is_said = false;

    for (size_t i = 0; i < sizeof phrases / sizeof *phrases; ++i) {
        is_said |= starts_with_word(rest, phrases[i]);
    }
    return is_said;
}

void find_heading_sides(Source title, const char *start, Token sides[MAX_SIDES]) {
    Token named[MAX_SIDES];
    int count = 0, words = 0;
    bool follows_side = false, is_heading = false;

    for (Token token = next_token(title, start);
         token.kind != TOKEN_END && token.kind != TOKEN_UNCLOSED;
         token = next_token(title, token.end)) {
        const bool is_side = token.kind == TOKEN_LABEL && side_named(token) >= 0;

        if (is_side && count < GAME_SIDES) {
            named[count++] = token;
        }
        is_heading |=
            is_side && (follows_side ||
                        (count == 1 && says_it_starts((Token){TOKEN_PROSE, token.end, title.end})));
        follows_side = is_side || (follows_side && token.kind == TOKEN_ASIDE);
        words += token.kind != TOKEN_ASIDE;
    }
    for (int ply = 0; ply < count && (is_heading || words == 1); ++ply) {
        if (side_named(named[ply]) != ply) {
            sides[ply] = named[ply];
        }
    }
}
