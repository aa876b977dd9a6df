/* A problem to a line: perhaps a title, the SFEN, and perhaps the solution in USI or a remark. */
#include <stdlib.h>
#include <string.h>

#include "pc_game.h"
#include "shogi/import/readers.h"
#include "shogi/notation/sfen.h"
#include "shogi/notation/usi.h"
#include "shogi/rules/legality.h"
#include "shogi/rules/lists.h"

#define SEPARATORS " ,;\""

static Import entry;

static const char *next_word(const char *at) {
    at += strcspn(at, SEPARATORS);
    return at + strspn(at, SEPARATORS);
}

static char *copy_word(const char *at) {
    return copy_text(at, strcspn(at, SEPARATORS));
}

static bool word_is(bool (*test)(const char *), const char *at) {
    char *word = copy_word(at);
    bool passes = test(word);

    free(word);
    return passes;
}

/* Adds words as they were written, less the separators and quotation marks round them. */
static void add_words(Field field, const char *at, const char *end) {
    while (end > at && strchr(SEPARATORS, end[-1])) {
        --end;
    }
    entry_add(&entry, field, at, (size_t)(end - at));
}

static bool is_remark_after_mate(const char *at) {
    Move moves[MAX_MOVES];

    return list_moves(moves) == moves && !word_is(pc_game.is_move_shaped, at);
}

static void read_solution(const ImportFile *source, const char *at) {
    for (; *at && entry_start(&entry, source); at = next_word(at)) {
        if (is_remark_after_mate(at)) {
            add_words(FIELD_REMARK, at, strchr(at, '\0'));
            return;
        }
        char *word = copy_word(at);
        Move move = move_from_text(word);

        entry_play_move(&entry, source, move,
                        move == NO_MOVE ? "not a move" : refusal_text(judge_move(move)), word,
                        strlen(word));
        free(word);
    }
}

static void read_line(const ImportFile *source, const char *at) {
    const char *title = at, *title_end = at;

    for (; *at && !word_is(pc_game.is_position, at); at = next_word(at)) {
        if (strncmp(at, "position ", strlen("position ")) != 0 &&
            strncmp(at, "sfen ", strlen("sfen ")) != 0) {
            title_end = next_word(at);
        }
    }
    add_words(FIELD_TITLE, title, title_end);

    const char *hands = next_word(next_word(at)), *rest = next_word(hands);
    char *sfen = copy_text(at, (size_t)(hands - at) + strcspn(hands, SEPARATORS));
    const char *reason = *at ? position_from_sfen(sfen) : "no SFEN on this line";

    free(sfen);
    if (reason) {
        entry_fail(&entry, source, "%s", reason);
    }
    if (strspn(rest, "0123456789") == strcspn(rest, SEPARATORS)) {
        rest = next_word(rest);
    }
    if (take(&rest, "moves ") || word_is(pc_game.is_move_shaped, rest)) {
        read_solution(source, rest + strspn(rest, SEPARATORS));
    } else {
        add_words(FIELD_REMARK, rest, strchr(rest, '\0'));
    }
}

/* The lines above the first SFEN are a title or a table's heading. Below it, each is a problem. */
void read_sfen_lines(ImportFile *source, Shelf *shelf) {
    bool is_above = strchr(source->text, '/');

    for (const char *line; (line = source_line(source));) {
        const char *start = line + strspn(line, SEPARATORS);

        if (!*start || take(&line, "```") || (*line == '#' && !pc_game.is_position(line))) {
            continue;
        }
        is_above = is_above && !strchr(line, '/');
        if (is_above) {
            shelve_heading(shelf, "Remark", line);
        } else {
            entry_begin(&entry, source);
            read_line(source, start);
            entry_note_goal(&entry, line);
            shelve_entry(shelf, &entry);
        }
    }
}
