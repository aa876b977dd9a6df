#include "record/transcript.h"

#include <ctype.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

#include "record/save.h"
#include "record/table.h"
#include "record/title.h"

typedef struct {
    Transcript *transcript;
    const Text *text;
    const Dialect *dialect;
    Problem *problem;
    const char *at;
    unsigned line;
    bool stopped;              /* at a word that is no move */
    bool closed;               /* by a result, a closing remark, or a tag after the moves */
    unsigned long last_number; /* of the moves; 0 before the first */
    size_t comment_length;     /* of the last move, or of the one before the first */
    const char *title;         /* the last title line, and the first with no tag below it */
    const char *loose_title;
    unsigned title_line, loose_title_line;
} Scanner;

static void advance_to(Scanner *scanner, const char *to) {
    while (scanner->at < to) {
        scanner->line += *scanner->at++ == '\n';
    }
}

/* Joins what was written from `from` to `to` onto the last move's comment. */
static void add_remark(Scanner *scanner, const char *from, const char *to) {
    Transcript *transcript = scanner->transcript;
    unsigned count = transcript->move_count;
    char **comment = count ? &transcript->moves[count - 1].comment : &transcript->comment;
    size_t used = *comment ? scanner->comment_length : 0;
    char *more = text_original(scanner->text, from, to);

    if (*more) {
        scanner->comment_length = used + (used > 0) + strlen(more);
        *comment = resize(*comment, scanner->comment_length + 1);
        snprintf(*comment + used, scanner->comment_length + 1 - used, used ? " %s" : "%s", more);
    }
    free(more);
}

static void add_comment(Scanner *scanner, Token token) {
    if (!is_check_comment(token.start)) {
        add_remark(scanner, token.start + 1, token.end - (*token.start != '#'));
    }
}

static bool is_ascii(const char *plain, size_t length) {
    return !memchr(plain, PLAIN_OTHER, length) && !memchr(plain, PLAIN_HALF, length);
}

/* A move in full-width letters comes out in plain ones. */
static char *written_word(const Scanner *scanner, Token token) {
    char word[WORD_MAX * 4 + sizeof "..."];
    bool is_long = token.end - token.start > WORD_MAX;
    size_t length = is_long ? WORD_MAX : (size_t)(token.end - token.start);
    char *written = word_kind(scanner->dialect, token) == WORD_MOVE && is_ascii(token.start, length)
                        ? copy_text(token.start, length)
                        : text_original(scanner->text, token.start, token.start + length);

    snprintf(word, sizeof word, "%s%s", written, is_long ? "..." : "");
    free(written);
    return copy_text(word, strlen(word));
}

static bool refuse_token(const Scanner *scanner, Token token, unsigned line, unsigned index,
                         const char *reason) {
    char *word = written_word(scanner, token);

    refuse(scanner->problem, line, "move %u, %s: %s", index + 1, word, reason);
    free(word);
    return false;
}

static bool refuse_here(const Scanner *scanner, Token token, const char *reason) {
    return refuse_token(scanner, token, scanner->line, scanner->transcript->move_count, reason);
}

static bool add_move(Scanner *scanner, Token token) {
    Transcript *transcript = scanner->transcript;

    scanner->stopped = word_kind(scanner->dialect, token) != WORD_MOVE;
    if (scanner->closed) {
        return refuse_here(scanner, token, "follows the end of the record (one game to a file)");
    }
    if (transcript->move_count == RECORD_MAX_PLIES) {
        char reason[64];

        snprintf(reason, sizeof reason, "the game is too long: the limit is %d moves",
                 RECORD_MAX_PLIES);
        return refuse_here(scanner, token, reason);
    }
    if (transcript->move_count == 0 && scanner->title && scanner->last_number != 1 &&
        title_hides_moves(scanner->dialect, scanner->title, token)) {
        return refuse_token(scanner, next_token(scanner->title), scanner->title_line, 0,
                            "not a move");
    }
    transcript->moves[transcript->move_count++] =
        (WrittenMove){.word = written_word(scanner, token), .line = scanner->line};
    return true;
}

static Token after_numbers(const char *at) {
    Token token = next_token(at);

    while (token.kind == TOKEN_MOVE_NUMBER || token.kind == TOKEN_BARE_NUMBER) {
        token = next_token(token.end);
    }
    return token;
}

/* "Red" before a move and "Result" before a result are passed over. Words with no move among them
 * are a remark when they follow the result or say how the game ended. */
static bool add_word(Scanner *scanner, Token token) {
    WordKind kind = word_kind(scanner->dialect, token);
    const char *end;
    WordCount rest;

    if (kind == WORD_MOVE) {
        return add_move(scanner, token);
    }
    if (kind == WORD_LABEL && (word_kind(scanner->dialect, after_numbers(token.end)) == WORD_MOVE ||
                               next_token(token.end).kind == TOKEN_RESULT)) {
        return true;
    }
    end = line_end(token.start);
    rest = count_words(scanner->dialect, token.start, end);
    if (rest.moves || !scanner->transcript->move_count ||
        !(scanner->closed || (rest.endings && kind != WORD_OTHER))) {
        return add_move(scanner, token);
    }
    add_remark(scanner, token.start, end);
    scanner->closed = true;
    scanner->at = end;
    return true;
}

/* A bare number must count the moves in some way: "33" is otherwise a slip for "e3". */
static bool add_number(Scanner *scanner, Token token) {
    unsigned long number = strtoul(token.start, NULL, 10);
    unsigned long made = scanner->transcript->move_count;

    if (token.kind == TOKEN_BARE_NUMBER && made && !scanner->closed &&
        number != scanner->last_number + 1 && number != made && number != made + 1 &&
        number != made / 2 && number != made / 2 + 1) {
        return refuse_here(scanner, token, "not a move");
    }
    /* Numbering that starts again is a second game. A clock's "1:05" is no move number. */
    scanner->closed |= number == 1 && scanner->last_number > 1 && made > 2 &&
                       token.kind == TOKEN_MOVE_NUMBER && token.end - token.start == 2;
    if (token.kind == TOKEN_BARE_NUMBER || !isdigit((unsigned char)token.end[-1]) ||
        number == scanner->last_number + 1) {
        scanner->last_number = number;
    }
    return true;
}

/* Parentheses hold a remark, or a variation that starts with its move number. Moves without a
 * number might belong to the game, and so might the letter in "e3(h)". */
static bool add_aside(Scanner *scanner, Token token) {
    WordCount count = count_words(scanner->dialect, token.start + 1, token.end - 1);
    bool is_variation =
        scanner->transcript->move_count && next_token(token.start + 1).kind == TOKEN_MOVE_NUMBER;
    bool is_letter = token.end - token.start == 3 && strchr("hvHV", token.start[1]);

    if (strncmp(token.start, TABLE_EMPTY_CELL, strlen(TABLE_EMPTY_CELL)) == 0) {
        return refuse_here(scanner, token, "a move is missing from the table");
    }
    if (is_letter) {
        return refuse_here(scanner, token, "not a move");
    }
    if (count.moves && !count.prose && !is_variation) {
        return refuse_here(scanner, token, "moves in parentheses: use {braces} for a comment");
    }
    if (count.moves || count.labels || count.prose) {
        add_comment(scanner, token);
    }
    return true;
}

static bool add_tag(Scanner *scanner) {
    Transcript *transcript = scanner->transcript;
    Tag *tag = &transcript->tags[transcript->tag_count];
    const char *end;

    if (transcript->tag_count == TRANSCRIPT_MAX_TAGS) {
        return refuse(scanner->problem, scanner->line, "more than %d tags", TRANSCRIPT_MAX_TAGS);
    }
    end = tag_read(tag, scanner->text, scanner->at);
    if (!end) {
        return refuse(scanner->problem, scanner->line, "a tag must be written [Name \"value\"]");
    }
    tag->line = scanner->line;
    ++transcript->tag_count;
    scanner->at = end;
    scanner->loose_title = NULL;
    scanner->closed |= transcript->move_count > 0;
    if (tag_is(tag, "Position") &&
        (transcript->move_count || transcript_tag(transcript, "Position") != tag)) {
        return refuse(scanner->problem, tag->line, "one Position tag may come before the moves");
    }
    if (tag_is(tag, "Format") && transcript_tag(transcript, "Format") == tag) {
        return save_verify(scanner->text, tag, scanner->problem);
    }
    return true;
}

/* At the start of a line above the moves: passes over it if it is a title. The first is kept as the
 * title, and any more as a comment. */
static void take_title(Scanner *scanner) {
    const char *start = scanner->at;
    const char *end = title_end(scanner->dialect, start);

    if (!end) {
        return;
    }
    scanner->title = start;
    scanner->title_line = scanner->line;
    if (!scanner->loose_title) {
        scanner->loose_title = start;
        scanner->loose_title_line = scanner->line;
    }
    scanner->at = end;
    if (is_column_heading(scanner->dialect, start, end)) {
        return;
    }
    if (scanner->transcript->title) {
        add_remark(scanner, start, end);
    } else {
        scanner->transcript->title = text_original(scanner->text, start, end);
        scanner->transcript->is_title_doubtful = is_doubtful_title(scanner->dialect, start, end);
    }
}

static bool take_token(Scanner *scanner, Token token) {
    switch (token.kind) {
    case TOKEN_WORD:
        return add_word(scanner, token);
    case TOKEN_MOVE_NUMBER:
    case TOKEN_BARE_NUMBER:
        return add_number(scanner, token);
    case TOKEN_RESULT:
        if (token.result != OUTCOME_NONE) {
            scanner->transcript->result = token.result;
        }
        scanner->closed |= token.result != OUTCOME_NONE || scanner->transcript->move_count > 0;
        return true;
    case TOKEN_TAG:
        return add_tag(scanner);
    case TOKEN_COMMENT:
        add_comment(scanner, token);
        return true;
    case TOKEN_ASIDE:
        return add_aside(scanner, token);
    case TOKEN_UNCLOSED:
        return refuse(scanner->problem, scanner->line, "the %c is never closed", *token.start);
    default:
        return true;
    }
}

static bool scan(Scanner *scanner) {
    const Transcript *transcript = scanner->transcript;
    Token token = {.kind = TOKEN_NEWLINE};

    while (token.kind != TOKEN_END && !scanner->stopped) {
        if (token.kind == TOKEN_NEWLINE && transcript->move_count == 0) {
            take_title(scanner);
        }
        token = next_token(scanner->at);
        advance_to(scanner, token.start);
        if (!take_token(scanner, token)) {
            return false;
        }
        advance_to(scanner, token.end);
    }
    if (transcript->move_count == 0 && scanner->loose_title) {
        return refuse_token(scanner, next_token(scanner->loose_title), scanner->loose_title_line, 0,
                            "not a move");
    }
    if (transcript->move_count == 0 && transcript->tag_count == 0 && scanner->last_number > 1) {
        return refuse(scanner->problem, 0, "not a game: it has numbers but no moves");
    }
    return true;
}

/* The closing result outranks the tag. */
static void take_result_tag(Transcript *transcript) {
    const Tag *tag = transcript_tag(transcript, "Result");

    if (tag && transcript->result == OUTCOME_NONE && next_token(tag->value).kind == TOKEN_RESULT) {
        transcript->result = next_token(tag->value).result;
    }
}

/* Outside a save, the Game tag may well be a number or a name for this one game. */
static bool is_for_this_game(const Scanner *scanner) {
    const Tag *game = transcript_tag(scanner->transcript, "Game");

    if (game && transcript_tag(scanner->transcript, "Format") &&
        strcasecmp(game->value, scanner->dialect->name) != 0) {
        return refuse(scanner->problem, game->line, "a save of %.40s, not of %s (see --game)",
                      game->value, scanner->dialect->name);
    }
    return true;
}

static bool scan_text(Transcript *transcript, const Text *text, const Dialect *dialect,
                      Problem *problem) {
    Scanner scanner = {transcript, text, dialect, problem, .at = text->plain, .line = 1};
    bool scanned;

    *transcript = (Transcript){.result = OUTCOME_NONE};
    scanned = scan(&scanner);
    if (!is_for_this_game(&scanner) || !scanned) {
        transcript_free(transcript);
        return false;
    }
    take_result_tag(transcript);
    return true;
}

bool transcript_scan(Transcript *transcript, const Text *text, const Dialect *dialect,
                     Problem *problem) {
    Text flat;
    bool scanned;

    if (!table_flatten(&flat, text, dialect)) {
        return scan_text(transcript, text, dialect, problem);
    }
    scanned = scan_text(transcript, &flat, dialect, problem);
    text_free(&flat);
    return scanned;
}

bool transcript_read_file(Transcript *transcript, const char *path, const Dialect *dialect,
                          Problem *problem) {
    Text text;
    bool scanned;

    if (!text_read_file(&text, path, problem)) {
        return false;
    }
    scanned = transcript_scan(transcript, &text, dialect, problem);
    text_free(&text);
    return scanned;
}

const Tag *transcript_tag(const Transcript *transcript, const char *name) {
    for (unsigned i = 0; i < transcript->tag_count; ++i) {
        if (tag_is(&transcript->tags[i], name)) {
            return &transcript->tags[i];
        }
    }
    return NULL;
}

bool refuse_move(Problem *problem, const Transcript *transcript, unsigned index,
                 const char *reason) {
    const WrittenMove *move = &transcript->moves[index];

    return refuse(problem, move->line, "move %u, %s: %s", index + 1, move->word, reason);
}

void transcript_free(Transcript *transcript) {
    free(transcript->title);
    free(transcript->comment);
    while (transcript->tag_count) {
        tag_free(&transcript->tags[--transcript->tag_count]);
    }
    while (transcript->move_count) {
        free(transcript->moves[--transcript->move_count].word);
        free(transcript->moves[transcript->move_count].comment);
    }
    transcript->title = transcript->comment = NULL;
}
