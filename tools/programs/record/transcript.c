#include "record/transcript.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

#include "pc_game.h"
#include "record/row_clues.h"
#include "record/save.h"
#include "record/table.h"
#include "record/title.h"

#define MAX_MENTIONS 8
#define LINE_OF(at)  TEXT_LINE_AT(scanner->source.text, at)

typedef struct {
    Transcript *transcript;
    Source source;
    Problem *problem;
    Table table;
    const char *at;
    Token previous;
    Clues next; /* for the next move */
    Token heading_sides[MAX_SIDES];
    bool stopped;                 /* at a word that is no move */
    bool closed;                  /* by a result, a closing remark, or a tag after the moves */
    bool is_numbered;             /* the first move follows "1.", and not "1..." */
    bool lacks_move;              /* the table's last cell was empty */
    unsigned long last_number;    /* of the moves; 0 before the first */
    size_t comment_length;        /* of the last move, or of the one before the first */
    const char *loose_title;      /* the first with no tag below it */
    Token mentions[MAX_MENTIONS]; /* of moves, in titles */
    unsigned mention_count;
    const char *counted; /* how far moves_named has got */
    size_t moves_named;  /* whether played, or in a title, tag or comment */
} Scanner;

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

static bool refuse_here(const Scanner *scanner, Token token, const char *reason) {
    return refuse(scanner->problem, LINE_OF(token.start), "move %u, %s: %s",
                  scanner->transcript->move_count + 1, token_text(scanner->source, token).text,
                  reason);
}

/* A web page may run a move into the next number: "1.d1f92.d2f8". */
static bool add_move(Scanner *scanner, Token token) {
    Transcript *transcript = scanner->transcript;
    bool follows_number = token.kind == TOKEN_MOVE && scanner->previous.kind == TOKEN_MOVE_NUMBER;
    char number[24];
    int digits = snprintf(number, sizeof number, "%lu.", scanner->last_number + 1) - 1;

    if (scanner->last_number && token.end - token.start > digits + 1 &&
        strncmp(token.end - digits, number, (size_t)digits + 1) == 0) {
        scanner->at = token.end -=
            next_token(scanner->source, token.end).kind == TOKEN_MOVE ? digits : 0;
    }
    if (scanner->closed || transcript->move_count == RECORD_MAX_PLIES) {
        return refuse_here(scanner, token,
                           scanner->closed ? "follows the end of the record (one game to a file)"
                                           : TOO_LONG);
    }
    scanner->stopped = token.kind != TOKEN_MOVE;
    scanner->is_numbered |= !transcript->move_count && follows_number &&
                            opens_game(scanner->source, scanner->previous.start, ".:-");
    if (transcript->move_count < MAX_SIDES) {
        scanner->next.heading = scanner->heading_sides[transcript->move_count];
    }
    transcript->moves[transcript->move_count++] =
        (WrittenMove){token_text(scanner->source, token), NULL, LINE_OF(token.start),
                      follows_number, clues_take(&scanner->next)};
    return true;
}

/* "Red" before a move and "Result" before a result are labels. Words with no move among them
 * are a remark when they follow the result or say how the game ended. */
static bool add_word(Scanner *scanner, Token token) {
    Source line = scanner->source;
    Token next = next_token(scanner->source, token.end);
    const Token player = {TOKEN_LABEL, token.start, next.end}; /* as in "Player 2:" */

    while (next.kind == TOKEN_MOVE_NUMBER || next.kind == TOKEN_BARE_NUMBER) {
        next = next_token(scanner->source, next.end);
    }
    if (token.kind == TOKEN_LABEL && (next.kind == TOKEN_MOVE || next.kind == TOKEN_RESULT)) {
        if (side_named(token) >= 0 || is_chess_side(token)) {
            scanner->next.side = token;
        } else if (side_named(player) >= 0 && player.end[-1] != '.') {
            scanner->next.side = player;
            scanner->at = player.end;
        }
        return true;
    }
    line.end = line_end(token.start) < line.end ? line_end(token.start) : line.end;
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

static bool has_unplayed_moves(Scanner *scanner, const char *end) {
    Source source = {scanner->source.text, end};

    for (Token token = next_mention(source, scanner->counted); token.kind == TOKEN_MOVE;
         token = next_mention(source, token.end)) {
        ++scanner->moves_named;
    }
    scanner->counted = end;
    return scanner->moves_named > scanner->transcript->move_count;
}

/* A bare number must count the moves in some way: "33" is otherwise a slip for "e3". One that runs
 * ahead of them may be counting moves that were passed over, unless there is a Position. */
static bool add_number(Scanner *scanner, Token token) {
    unsigned long number = strtoul(token.start, NULL, 10);
    unsigned long made = scanner->transcript->move_count;
    unsigned long rounds = made / GAME_SIDES;
    bool is_bare = token.kind == TOKEN_BARE_NUMBER;
    bool is_dotted = !isdigit((unsigned char)token.end[-1]); /* unlike a clock's "1:05" */

    if (is_bare && made && !scanner->closed && number != scanner->last_number + 1 &&
        number != made && number != made + 1 && number != rounds && number != rounds + 1) {
        return refuse_here(scanner, token, "not a move");
    }
    if (is_dotted && number > made + 1 && !scanner->closed &&
        !transcript_tag(scanner->transcript, "Position") &&
        has_unplayed_moves(scanner, token.start)) {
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

/* Notes the moves that a title names. "C64" and "U12" are names. */
static void note_mentions(Scanner *scanner, const char *title, const char *end) {
    Source source = {scanner->source.text, end};

    for (Token token = next_mention(source, title); token.kind == TOKEN_MOVE;
         token = next_mention(source, token.end)) {
        bool is_name = isupper((unsigned char)*token.start) && token.end - token.start > 2 &&
                       token.start + 1 + strspn(token.start + 1, "0123456789") == token.end;

        if (!is_name && scanner->mention_count < MAX_MENTIONS) {
            scanner->mentions[scanner->mention_count++] = token;
        }
    }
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

    if (token.end - token.start == 3 && strchr("hvHV|", token.start[1])) {
        return refuse_here(scanner, token, "not a move");
    }
    if (count.moves && !is_remark && !is_variation) {
        return refuse_here(scanner, token, "moves in parentheses: use {braces} for a comment");
    }
    if (!made) {
        note_mentions(scanner, token.start + 1, token.end);
    }
    clues_gather_aside(made ? &scanner->transcript->moves[made - 1].clues : NULL, &scanner->next,
                       token);
    if (count.moves || count.labels || count.prose) {
        add_remark(scanner, token.start + 1, token.end - 1);
    }
    return true;
}

/* A start under some other name, or a misspelt one, must not be passed over. */
static const Tag *stray_position(const Transcript *transcript) {
    for (const Tag *tag = transcript->tags; tag < transcript->tags + transcript->tag_count; ++tag) {
        bool is_above = !transcript->move_count || tag->line <= transcript->moves[0].line;

        if (is_above && strncasecmp(tag->name, "final", strlen("final")) != 0 &&
            pc_game.is_position(tag->value)) {
            return tag;
        }
    }
    return NULL;
}

static bool keep_tag(Scanner *scanner, Tag tag) {
    Transcript *transcript = scanner->transcript;
    bool is_misplaced = tag_is(&tag, "Position") &&
                        (transcript->move_count || transcript_tag(transcript, "Position"));

    if (is_misplaced || transcript->tag_count == TRANSCRIPT_MAX_TAGS) {
        tag_free(&tag);
        return refuse(scanner->problem, tag.line,
                      is_misplaced ? "one Position tag may come before the moves"
                                   : "more than " IN_DIGITS(TRANSCRIPT_MAX_TAGS) " tags");
    }
    transcript->tags[transcript->tag_count++] = tag;
    scanner->loose_title = NULL;
    scanner->closed |= transcript->move_count > 0;
    if (transcript->tag_count == 1 && tag_is(&tag, "Format") && *tag.value &&
        !tag.value[strspn(tag.value, "0123456789")]) {
        transcript->is_save = true;
        return save_verify(scanner->source, &tag, scanner->problem);
    }
    return true;
}

/* A position string on a line above the moves, or before USI's word "moves", is a Position tag. */
static bool take_position(Scanner *scanner) {
    const char *end = scanner->at;
    char *line;

    while (*end && *end != '\n' && strncmp(end, " moves ", strlen(" moves ")) != 0) {
        ++end;
    }
    line = text_original(scanner->source.text, scanner->at, end);
    if (strpbrk(line, "\"#{") || !pc_game.is_position(line)) {
        free(line);
        return true;
    }
    scanner->at = end;
    return keep_tag(scanner, (Tag){copy_text("Position", strlen("Position")), line, LINE_OF(end)});
}

/* At the start of a line above the moves: passes over it if it is a title. The first is kept as the
 * title, and any more as a comment. "Move,Red,Blue", "```csv" and the like say nothing of the game.
 */
static void take_title(Scanner *scanner) {
    Transcript *transcript = scanner->transcript;
    const char *start = scanner->at;
    const char *end = title_end(scanner->source, start);
    WordCount count;

    if (!end) {
        return;
    }
    count = count_words(scanner->source, start, end);
    note_mentions(scanner, start, end);
    find_heading_sides((Source){scanner->source.text, end}, start, scanner->heading_sides);
    scanner->loose_title = scanner->loose_title ? scanner->loose_title : start;
    scanner->at = end;
    if (strncasecmp(start, "sep=", strlen("sep=")) == 0 || (count.labels && !count.prose) ||
        (strncmp(start, "```", strlen("```")) == 0 && count.prose == 1)) {
        return;
    }
    while (strchr(" :,;", end[-1])) {
        --end;
    }
    if (transcript->title) {
        add_remark(scanner, start, end);
    } else {
        transcript->title = text_original(scanner->source.text, start, end);
        transcript->is_title_doubtful = scanner->mention_count || !isalpha((unsigned char)*start) ||
                                        may_be_heading(scanner->source, start);
    }
}

static bool take_token(Scanner *scanner, Token token) {
    size_t length;
    Tag tag;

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
        if (*token.start != '*') {
            scanner->transcript->result = result_at(token.start, &length);
        }
        scanner->closed |= *token.start != '*' || scanner->transcript->move_count > 0;
        return true;
    case TOKEN_TAG:
        scanner->at = tag_read(&tag, scanner->source.text, token.start,
                               scanner->transcript->is_save ? TAG_OF_SAVE : TAG_ON_ONE_LINE);
        return scanner->at ? keep_tag(scanner, tag)
                           : refuse(scanner->problem, LINE_OF(token.start),
                                    "a tag must be written [Name \"value\"]");
    case TOKEN_COMMENT:
        if (!is_check_comment(token.start)) {
            add_remark(scanner, token.start + 1, token.end - (*token.start != '#'));
        }
        return true;
    case TOKEN_ASIDE:
        return add_aside(scanner, token);
    case TOKEN_UNCLOSED:
        return refuse(scanner->problem, LINE_OF(token.start), "the %c is never closed",
                      *token.start);
    default:
        return true;
    }
}

/* Reads on to the end of the line, or of the table's cell. */
static bool take_tokens(Scanner *scanner) {
    do {
        Token token = next_token(scanner->source, scanner->at);

        clues_gather(&scanner->next, scanner->source, scanner->at, token);
        scanner->at = token.end;
        if (!take_token(scanner, token)) {
            return false;
        }
        scanner->previous = token;
    } while (scanner->previous.kind > TOKEN_NEWLINE && !scanner->stopped);
    return true;
}

/* Only the first cell may be empty, when the second player starts. */
static bool take_row(Scanner *scanner, const Row *row) {
    scanner->next.number = row_number(&scanner->table, row);
    for (int side = 0; side < scanner->table.move_column_count && !scanner->stopped; ++side) {
        Token cell = row->cells[scanner->table.move_columns[side]];
        WordCount words = count_words(scanner->source, cell.start, cell.end);

        if (words.moves && scanner->lacks_move) {
            return refuse(scanner->problem, LINE_OF(cell.start),
                          "move %u, (empty cell): a move is missing from the table",
                          scanner->transcript->move_count + 1);
        }
        scanner->lacks_move |= !words.moves && !words.prose && scanner->transcript->move_count;
        scanner->source.end = cell.end;
        if (words.moves) {
            add_row_clues(&scanner->table, row, side, &scanner->next);
        }
        for (scanner->at = cell.start; scanner->at < cell.end && !scanner->stopped;) {
            if (!take_tokens(scanner)) {
                return false;
            }
        }
    }
    for (int column = 0; column < row->count; ++column) {
        Token cell = row->cells[column];

        if (scanner->table.is_note[column] ||
            (scanner->table.is_other[column] &&
             count_words(scanner->table.source, cell.start, cell.end).moves)) {
            add_remark(scanner, cell.start, cell.end);
        }
    }
    scanner->source = scanner->table.source;
    scanner->at = row->end;
    return true;
}

static bool take_line(Scanner *scanner) {
    const Table *table = &scanner->table;
    Row row;

    if (scanner->at == table->unclear) {
        return refuse(scanner->problem, LINE_OF(table->unclear),
                      "which columns are the game? Name one for each side, and no more");
    }
    if (scanner->at == table->heading) {
        scanner->at = line_end(scanner->at);
        if (table->is_wordy && table->is_reordered) {
            return refuse(scanner->problem, LINE_OF(table->heading),
                          "a heading or a title? Name the columns plainly, or put # before it");
        }
    } else if (table->heading && scanner->at > table->heading &&
               read_table_row(table, scanner->at, &row) > 0) {
        return take_row(scanner, &row) && (scanner->stopped || take_tokens(scanner));
    } else if (!scanner->transcript->move_count) {
        if (!take_position(scanner)) {
            return false;
        }
        take_title(scanner);
    }
    return take_tokens(scanner);
}

/* Refuses a title by its first word. */
static bool refuse_title(const Scanner *scanner, const char *at, const char *move) {
    Token word;

    while (at > scanner->source.text->plain && at[-1] != '\n') {
        --at;
    }
    word = next_token(scanner->source, at);
    word = word.kind == TOKEN_BARE_NUMBER ? next_token(scanner->source, word.end) : word;
    return refuse(scanner->problem, LINE_OF(at), "move 1, %s: not a move%s%s%s",
                  token_text(scanner->source, word).text, *move ? ", yet " : "", move,
                  *move ? " follows: write 1. before the first move, or # before a title" : "");
}

/* A title may name two moves that the game then plays, since neither can have been played just
 * before. Above "1." it may name more of them, and one word besides, such as a table's "B2". A
 * record with no moves may hide none, unless it has a start, or tags and a result (a forfeit). */
static bool check_nothing_is_lost(const Scanner *scanner) {
    const Transcript *transcript = scanner->transcript;
    unsigned strays = 0;

    for (unsigned i = 0; i < scanner->mention_count; ++i) {
        Word word = token_text(scanner->source, scanner->mentions[i]);
        unsigned ply = 0;

        while (ply < transcript->move_count &&
               strcasecmp(transcript->moves[ply].word.text, word.text) != 0) {
            ++ply;
        }
        strays += ply == transcript->move_count;
        if (scanner->is_numbered ? strays > 1 : strays || i > 1) {
            return refuse_title(scanner, scanner->mentions[i].start, word.text);
        }
    }
    if (transcript->move_count || scanner->loose_title) {
        return transcript->move_count || refuse_title(scanner, scanner->loose_title, "");
    }
    if (!transcript->tag_count && scanner->last_number > 1) {
        return refuse(scanner->problem, 0, "not a game: it has numbers but no moves");
    }
    return transcript->is_save || transcript_tag(transcript, "Position") ||
           (transcript->tag_count && transcript->result != OUTCOME_NONE) ||
           next_mention(scanner->source, scanner->source.text->plain).kind != TOKEN_MOVE ||
           refuse(scanner->problem, 0, "not a record: its only moves are in comments or tags");
}

bool transcript_scan(Transcript *transcript, const Text *text, Problem *problem) {
    Source source = {text, strchr(text->plain, '\0')};
    Scanner scanner = {
        transcript, source, problem, find_table(source), .at = text->plain, .counted = text->plain};
    bool is_read;
    const Tag *game, *stray;
    size_t length;

    *transcript = (Transcript){.result = OUTCOME_NONE};
    do {
        is_read = take_line(&scanner);
    } while (is_read && !scanner.stopped && *scanner.at);
    is_read = is_read && (scanner.stopped || check_nothing_is_lost(&scanner));

    stray = transcript_tag(transcript, "Position") ? NULL : stray_position(transcript);
    if (is_read && stray) {
        is_read = refuse(problem, stray->line, "the tag %.24s holds a position: name it Position",
                         stray->name);
    }

    /* Outside a save, the Game tag may well be a number or a name for this one game. */
    game = transcript_tag(transcript, "Game");
    if (game && transcript->is_save && strcasecmp(game->value, game_name) != 0) {
        is_read = refuse(problem, game->line, "a save of %.40s, not of %s (see --game)",
                         game->value, game_name);
    }
    if (!is_read) {
        transcript_free(transcript);
    } else if (transcript->result == OUTCOME_NONE) { /* the closing result outranks the tag */
        transcript->result = result_at(transcript_value(transcript, "Result"), &length);
    }
    return is_read;
}

const Tag *transcript_tag(const Transcript *transcript, const char *name) {
    for (unsigned i = 0; i < transcript->tag_count; ++i) {
        if (tag_is(&transcript->tags[i], name)) {
            return &transcript->tags[i];
        }
    }
    return NULL;
}

const char *transcript_value_or(const Transcript *transcript, const char *name,
                                const char *fallback) {
    const Tag *tag = transcript_tag(transcript, name);

    return tag ? tag->value : fallback;
}

const char *transcript_value(const Transcript *transcript, const char *name) {
    return transcript_value_or(transcript, name, "");
}

void transcript_free(Transcript *transcript) {
    free(transcript->title);
    free(transcript->comment);
    while (transcript->tag_count) {
        tag_free(&transcript->tags[--transcript->tag_count]);
    }
    while (transcript->move_count) {
        free(transcript->moves[--transcript->move_count].comment);
    }
    transcript->title = transcript->comment = NULL;
}
