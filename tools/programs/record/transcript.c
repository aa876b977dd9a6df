#include "record/transcript.h"

#include <ctype.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

#include "record/save.h"
#include "record/table.h"
#include "record/title.h"

#define MAX_MENTIONS 8

/* A place above the moves where there are words. */
typedef struct {
    Token token;
    const char *title;
    unsigned line;
} Mention;

typedef struct {
    Transcript *transcript;
    Source source;
    Problem *problem;
    const char *at;
    unsigned line;
    Token previous;
    bool stopped;                   /* at a word that is no move */
    bool closed;                    /* by a result, a closing remark, or a tag after the moves */
    bool is_numbered;               /* the first move follows "1." */
    unsigned long last_number;      /* of the moves; 0 before the first */
    size_t comment_length;          /* of the last move, or of the one before the first */
    Mention loose_title;            /* the first with no tag below it */
    Mention mentions[MAX_MENTIONS]; /* of moves, in titles */
    unsigned mention_count;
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
    char *more = text_original(scanner->source.text, from, to);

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

static bool refuse_token(const Scanner *scanner, Token token, unsigned line, unsigned index,
                         const char *reason) {
    char *word = token_text(scanner->source, token);

    refuse(scanner->problem, line, "move %u, %s: %s", index + 1, word, reason);
    free(word);
    return false;
}

static bool refuse_here(const Scanner *scanner, Token token, const char *reason) {
    return refuse_token(scanner, token, scanner->line, scanner->transcript->move_count, reason);
}

/* A web page may run a move into the next number: "1.d1f92.d2f8". */
static const char *move_end(const Scanner *scanner, Token token) {
    char number[24];
    int length = snprintf(number, sizeof number, "%lu.", scanner->last_number + 1);
    const char *cut = token.end + 1 - length;

    return scanner->last_number && token.end - token.start > length &&
                   strncmp(cut, number, (size_t)length) == 0 &&
                   next_token(scanner->source, token.end).kind == TOKEN_MOVE
               ? cut
               : token.end;
}

static bool add_move(Scanner *scanner, Token token) {
    Transcript *transcript = scanner->transcript;
    bool follows_number = scanner->previous.kind == TOKEN_MOVE_NUMBER;

    scanner->at = token.end = move_end(scanner, token);
    scanner->stopped = token.kind != TOKEN_MOVE;
    if (scanner->closed) {
        return refuse_here(scanner, token, "follows the end of the record (one game to a file)");
    }
    if (transcript->move_count == RECORD_MAX_PLIES) {
        return refuse_here(scanner, token, TOO_LONG);
    }
    scanner->is_numbered |= !transcript->move_count && follows_number &&
                            opens_game(scanner->source, scanner->previous.start);
    transcript->moves[transcript->move_count++] =
        (WrittenMove){token_text(scanner->source, token), NULL, scanner->line, follows_number, 0};
    return true;
}

/* "Red" before a move and "Result" before a result are passed over. Words with no move among them
 * are a remark when they follow the result or say how the game ended. */
static bool add_word(Scanner *scanner, Token token) {
    Source line = {scanner->source.text, scanner->source.dialect, NULL};
    Token next = next_token(scanner->source, token.end);

    while (next.kind == TOKEN_MOVE_NUMBER || next.kind == TOKEN_BARE_NUMBER) {
        next = next_token(scanner->source, next.end);
    }
    if (token.kind == TOKEN_LABEL && (next.kind == TOKEN_MOVE || next.kind == TOKEN_RESULT)) {
        return true;
    }
    line.end = line_end(token.start);
    if (next_mention(line, token.start).kind == TOKEN_MOVE || !scanner->transcript->move_count ||
        !(scanner->closed ||
          (token.kind != TOKEN_PROSE && count_words(line, token.start, line.end).endings))) {
        return add_move(scanner, token);
    }
    add_remark(scanner, token.start, line.end);
    scanner->closed = true;
    scanner->at = line.end;
    return true;
}

/* A bare number must count the moves in some way: "33" is otherwise a slip for "e3". No number may
 * run ahead of them, unless the game starts from a position. */
static bool add_number(Scanner *scanner, Token token) {
    unsigned long number = strtoul(token.start, NULL, 10);
    unsigned long made = scanner->transcript->move_count;
    unsigned long rounds = made / (side_name(scanner->source.dialect, 2) ? MAX_SIDES : 2);
    bool is_bare = token.kind == TOKEN_BARE_NUMBER;
    bool is_dotted = !isdigit((unsigned char)token.end[-1]); /* unlike a clock's "1:05" */

    if (is_bare && made && !scanner->closed && number != scanner->last_number + 1 &&
        number != made && number != made + 1 && number != rounds && number != rounds + 1) {
        return refuse_here(scanner, token, "not a move");
    }
    if (is_dotted && number > made + 1 && !scanner->closed &&
        !transcript_tag(scanner->transcript, "Position")) {
        return refuse_here(scanner, token, "moves are missing before this number");
    }
    /* Numbering that starts again is a second game. */
    scanner->closed |= number == 1 && scanner->last_number > 1 && made > 2 && is_dotted &&
                       token.end - token.start == 2;
    if (is_bare || is_dotted || number == scanner->last_number + 1) {
        scanner->last_number = number;
    }
    return true;
}

/* Notes the moves that a title names, and is true if there are any. "C64" and "U12" are names. */
static bool note_mentions(Scanner *scanner, const char *title, const char *end) {
    Source source = {scanner->source.text, scanner->source.dialect, end};
    Token token = next_mention(source, title);
    bool has_any = token.kind == TOKEN_MOVE;

    for (; token.kind == TOKEN_MOVE; token = next_mention(source, token.end)) {
        bool is_name = isupper((unsigned char)*token.start) && token.end - token.start > 2 &&
                       token.start + 1 + strspn(token.start + 1, "0123456789") == token.end;

        if (!is_name && scanner->mention_count < MAX_MENTIONS) {
            scanner->mentions[scanner->mention_count++] = (Mention){token, title, scanner->line};
        }
    }
    return has_any;
}

/* Parentheses hold a remark, or a variation that starts with a move number already reached. Other
 * moves in them might belong to the game, and so might the letter in "e3(h)". */
static bool add_aside(Scanner *scanner, Token token) {
    WordCount count = count_words(scanner->source, token.start + 1, token.end - 1);
    Token first = next_token(scanner->source, token.start + 1);
    unsigned made = scanner->transcript->move_count;
    bool is_variation = made && first.kind == TOKEN_MOVE_NUMBER &&
                        strtoul(first.start, NULL, 10) <=
                            (scanner->last_number ? scanner->last_number : (made + 1) / 2);
    bool is_remark =
        count.prose && !count.runs && !memchr(token.start, '\n', (size_t)(token.end - token.start));

    if (strncmp(token.start, TABLE_EMPTY_CELL, strlen(TABLE_EMPTY_CELL)) == 0) {
        return refuse_here(scanner, token, "a move is missing from the table");
    }
    if (strncmp(token.start, TABLE_UNCLEAR, strlen(TABLE_UNCLEAR)) == 0) {
        return refuse_here(scanner, token, "put the first player's column first, or # before it");
    }
    if (token.end - token.start == 3 && strchr("hvHV", token.start[1])) {
        return refuse_here(scanner, token, "not a move");
    }
    if (count.moves && !is_remark && !is_variation) {
        return refuse_here(scanner, token, "moves in parentheses: use {braces} for a comment");
    }
    if (!made) {
        note_mentions(scanner, token.start + 1, token.end);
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
    end = tag_read(tag, scanner->source.text, scanner->at, false);
    if (!end) {
        return refuse(scanner->problem, scanner->line, "a tag must be written [Name \"value\"]");
    }
    tag->line = scanner->line;
    ++transcript->tag_count;
    scanner->at = end;
    scanner->loose_title.title = NULL;
    scanner->closed |= transcript->move_count > 0;
    if (tag_is(tag, "Position") &&
        (transcript->move_count || transcript_tag(transcript, "Position") != tag)) {
        return refuse(scanner->problem, tag->line, "one Position tag may come before the moves");
    }
    if (tag == transcript->tags && is_save_format(tag)) {
        transcript->is_save = true;
        return save_verify(scanner->source, tag, scanner->problem);
    }
    return true;
}

/* A position string on a line above the moves, or before USI's word "moves", is a Position tag. */
static bool take_position(Scanner *scanner) {
    Transcript *transcript = scanner->transcript;
    const char *end = scanner->at;
    char *line;

    while (*end && *end != '\n' && strncmp(end, " moves ", strlen(" moves ")) != 0) {
        ++end;
    }
    line = text_original(scanner->source.text, scanner->at, end);
    if (!scanner->source.dialect->is_position || strpbrk(line, "\"#{") ||
        transcript->tag_count == TRANSCRIPT_MAX_TAGS || transcript_tag(transcript, "Position") ||
        !scanner->source.dialect->is_position(line)) {
        free(line);
        return false;
    }
    transcript->tags[transcript->tag_count++] =
        (Tag){copy_text("Position", strlen("Position")), line, scanner->line};
    scanner->loose_title.title = NULL;
    scanner->at = end;
    return true;
}

/* At the start of a line above the moves: passes over it if it is a title. The first is kept as the
 * title, and any more as a comment. "Move,Red,Blue" and the like says nothing about the game. */
static void take_title(Scanner *scanner) {
    Transcript *transcript = scanner->transcript;
    const char *start = scanner->at;
    const char *end = title_end(scanner->source, start);
    WordCount count;
    bool names_moves;

    if (!end) {
        return;
    }
    count = count_words(scanner->source, start, end);
    names_moves = note_mentions(scanner, start, end);
    if (!scanner->loose_title.title) {
        scanner->loose_title = (Mention){next_token(scanner->source, start), start, scanner->line};
    }
    scanner->at = end;
    if (strncasecmp(start, "sep=", strlen("sep=")) == 0 || (count.labels && !count.prose)) {
        return;
    }
    while (end[-1] == ' ' || end[-1] == ':') {
        --end;
    }
    if (transcript->title) {
        add_remark(scanner, start, end);
    } else {
        transcript->title = text_original(scanner->source.text, start, end);
        transcript->is_title_doubtful =
            names_moves || !isalpha((unsigned char)*start) || start + strcspn(start, ",;|") < end;
    }
}

static bool take_token(Scanner *scanner, Token token) {
    switch (token.kind) {
    case TOKEN_MOVE:
        return add_move(scanner, token);
    case TOKEN_LABEL:
    case TOKEN_ENDING:
    case TOKEN_PROSE:
        return add_word(scanner, token);
    case TOKEN_MOVE_NUMBER:
    case TOKEN_BARE_NUMBER:
        return add_number(scanner, token);
    case TOKEN_RESULT:
        if (result_at(token.start) != OUTCOME_NONE) {
            scanner->transcript->result = result_at(token.start);
        }
        scanner->closed |= *token.start != '*' || scanner->transcript->move_count > 0;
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

static bool is_played(const Transcript *transcript, Token mention) {
    size_t length = (size_t)(mention.end - mention.start);
    unsigned i = 0;

    while (i < transcript->move_count &&
           (strncasecmp(transcript->moves[i].word, mention.start, length) != 0 ||
            transcript->moves[i].word[length])) {
        ++i;
    }
    return i < transcript->move_count;
}

/* A title may name two moves that the game then plays, since neither can have been played just
 * before. Above "1." it may name more of them, and one word besides, such as a table's "B2". */
static bool check_titles(const Scanner *scanner) {
    unsigned strays = 0;

    for (unsigned i = 0; i < scanner->mention_count; ++i) {
        const Mention *mention = &scanner->mentions[i];
        Token word = next_token(scanner->source, mention->title);
        char reason[160];

        strays += !is_played(scanner->transcript, mention->token);
        if (scanner->is_numbered ? strays > 1 : strays || i > 1) {
            while (word.kind == TOKEN_BARE_NUMBER) {
                word = next_token(scanner->source, word.end);
            }
            snprintf(reason, sizeof reason,
                     "not a move, yet %.*s follows: write 1. before the first move, or # before a "
                     "title",
                     (int)(mention->token.end - mention->token.start), mention->token.start);
            return refuse_token(scanner, word, mention->line, 0, reason);
        }
    }
    return true;
}

/* A record with no moves must not have hidden any. A forfeit has tags and a result. */
static bool check_emptiness(const Scanner *scanner) {
    const Transcript *transcript = scanner->transcript;

    if (scanner->loose_title.title) {
        return refuse_token(scanner, scanner->loose_title.token, scanner->loose_title.line, 0,
                            "not a move");
    }
    if (!transcript->tag_count && scanner->last_number > 1) {
        return refuse(scanner->problem, 0, "not a game: it has numbers but no moves");
    }
    return transcript->is_save || transcript_tag(transcript, "Position") ||
           (transcript->tag_count && transcript->result != OUTCOME_NONE) ||
           next_mention(scanner->source, scanner->source.text->plain).kind != TOKEN_MOVE ||
           refuse(scanner->problem, 0, "not a record: its only moves are in comments or tags");
}

static bool scan(Scanner *scanner) {
    const Transcript *transcript = scanner->transcript;
    Token token = {.kind = TOKEN_NEWLINE};

    while (token.kind != TOKEN_END && !scanner->stopped) {
        if (token.kind == TOKEN_NEWLINE && transcript->move_count == 0 && !take_position(scanner)) {
            take_title(scanner);
        }
        scanner->previous = token;
        token = next_token(scanner->source, scanner->at);
        advance_to(scanner, token.start);
        if (!take_token(scanner, token)) {
            return false;
        }
        if (scanner->at == token.start) {
            advance_to(scanner, token.end);
        }
    }
    return (scanner->stopped || check_titles(scanner)) &&
           (transcript->move_count || check_emptiness(scanner));
}

/* Outside a save, the Game tag may well be a number or a name for this one game. */
static bool is_for_this_game(const Scanner *scanner) {
    const Tag *game = transcript_tag(scanner->transcript, "Game");
    const char *name = scanner->source.dialect->name;

    return !game || !scanner->transcript->is_save || strcasecmp(game->value, name) == 0 ||
           refuse(scanner->problem, game->line, "a save of %.40s, not of %s (see --game)",
                  game->value, name);
}

bool transcript_scan(Transcript *transcript, const Text *text, const Dialect *dialect,
                     Problem *problem) {
    Source source = {text, dialect, strchr(text->plain, '\0')};
    Text flat = {0};
    Scanner scanner;
    bool scanned;

    *transcript = (Transcript){.result = OUTCOME_NONE};
    if (table_flatten(&flat, source)) {
        source = (Source){&flat, dialect, strchr(flat.plain, '\0')};
    }
    scanner = (Scanner){transcript, source, problem, .at = source.text->plain, .line = 1};
    scanned = scan(&scanner);
    text_free(&flat);
    if (!is_for_this_game(&scanner) || !scanned) {
        transcript_free(transcript);
        return false;
    }
    if (transcript->result == OUTCOME_NONE) { /* the closing result outranks the tag */
        transcript->result = result_at(transcript_value(transcript, "Result"));
    }
    return true;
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

const char *transcript_value(const Transcript *transcript, const char *name) {
    const Tag *tag = transcript_tag(transcript, name);

    return tag ? tag->value : "";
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
