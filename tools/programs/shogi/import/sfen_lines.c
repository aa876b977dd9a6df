/* A problem to a line: perhaps a title, the SFEN, and perhaps the solution in USI or a remark. */
#include <stdlib.h>
#include <string.h>

#include "shogi/import/entry.h"
#include "shogi/notation/sfen.h"
#include "shogi/notation/usi.h"
#include "shogi/record.h"
#include "shogi/rules/legality.h"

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

static void read_solution(const ImportFile *source, const char *at) {
    for (; *at && entry_start(&entry, source); at = next_word(at)) {
        char *word = copy_word(at);
        Move move = move_from_text(word);

        entry_play_move(&entry, source, move,
                        move == NO_MOVE ? "not a move" : refusal_text(judge_move(move)), word,
                        strlen(word));
        free(word);
    }
}

static void read_line(const ImportFile *source, const char *at) {
    for (; *at && !word_is(shogi_rules.dialect.is_position, at); at = next_word(at)) {
        if (strncmp(at, "position ", strlen("position ")) != 0 &&
            strncmp(at, "sfen ", strlen("sfen ")) != 0) {
            entry_add(&entry, FIELD_TITLE, at, strcspn(at, SEPARATORS));
        }
    }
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
    if (take(&rest, "moves ") || word_is(shogi_rules.dialect.is_move_shaped, rest)) {
        read_solution(source, rest + strspn(rest, SEPARATORS));
    } else {
        entry_add(&entry, FIELD_REMARK, rest, strlen(rest));
    }
}

void read_sfen_lines(ImportFile *source, Shelf *shelf) {
    bool is_first = true;

    for (const char *line; (line = source_line(source)); is_first = false) {
        bool is_heading = is_first && !strchr(line, '/') && strchr(source->next, '/');

        if (*line == '#' && !shogi_rules.dialect.is_position(line)) {
            continue;
        }
        if (is_heading) {
            write_tag(shelf->out, "Remark", line);
        } else {
            entry_begin(&entry, source);
            read_line(source, line + strspn(line, SEPARATORS));
            entry_finish(&entry, source, shelf);
        }
    }
}
