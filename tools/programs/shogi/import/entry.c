#include "shogi/import/entry.h"

#include <stdarg.h>
#include <stdlib.h>
#include <string.h>

#include "record/tag.h"
#include "shogi/commands.h"
#include "shogi/import/japanese.h"
#include "shogi/notation/sfen.h"
#include "shogi/record.h"
#include "shogi/rules/set_up.h"

void entry_begin(Import *entry, const ImportFile *source) {
    *entry = (Import){.first_line = source->line_number};
    position_clear();
}

void entry_add(Import *entry, Field field, const char *text, size_t length) {
    const char *end = text + length;
    size_t used = entry->fields[field] ? strlen(entry->fields[field]) + 1 : 0;

    skip_spaces(&text);
    while (end > text && end[-1] == ' ') {
        --end;
    }
    if (end > text) {
        length = (size_t)(end - text);
        entry->fields[field] = resize(entry->fields[field], used + length + 1);
        snprintf(entry->fields[field] + used, length + 1, "%s", text);
        if (used) {
            entry->fields[field][used - 1] = ' ';
        }
    }
}

void entry_fail(Import *entry, const ImportFile *source, const char *format, ...) {
    va_list values;

    if (!*entry->fault.message) {
        entry->fault.line = source->line_number;
        va_start(values, format);
        vsnprintf(entry->fault.message, sizeof entry->fault.message, format, values);
        va_end(values);
    }
}

/* The defender, who is not to move, holds the rest of the set. */
static const char *settle_start(void) {
    memset(position.in_hand + OTHER(position.mover), 0, GOLD + 1);
    const char *reason = position_settle();

    if (reason) {
        return reason;
    }
    const Position written = position;
    bool is_turned = turn_for_attacker();

    give_defender_the_rest();
    reason = problem_fault();
    if (is_turned) {
        const Position turned = position;

        position = written;
        memcpy(position.in_hand + SENTE, turned.in_hand + GOTE, GOLD + 1);
    }
    return reason;
}

bool entry_start(Import *entry, const ImportFile *source) {
    if (!entry->is_started && !*entry->fault.message) {
        const char *reason = settle_start();

        if (reason) {
            entry_fail(entry, source, "%s", reason);
        }
        entry->start = position;
        entry->is_started = true;
    }
    return !*entry->fault.message;
}

void entry_play_move(Import *entry, const ImportFile *source, Move move, const char *reason,
                     const char *written, size_t length) {
    if (!reason && entry->line.length == DFPN_MAX_PLIES) {
        reason = "the solution is too long";
    }
    if (reason) {
        entry_fail(entry, source, "move %u, %.*s: %s", entry->line.length + 1, (int)length, written,
                   reason);
    } else {
        entry->line.moves[entry->line.length++] = move;
        make_move(move);
    }
}

void entry_take_move(Import *entry, const ImportFile *source, const char **at) {
    const Line *line = &entry->line;
    const char *written = *at;
    Move move = NO_MOVE;

    if (entry_start(entry, source)) {
        const char *reason =
            take_move(at, line->length ? line->moves[line->length - 1] : NO_MOVE, &move);

        /* Show at least the character that is no move. */
        while (*at == written ? **at : (**at & 0xC0) == 0x80) {
            ++*at;
        }
        entry_play_move(entry, source, move, reason, written, (size_t)(*at - written));
    }
}

void entry_read_moves(Import *entry, const ImportFile *source, const char *text) {
    for (; *text && !*entry->fault.message; skip_spaces(&text)) {
        if (take(&text, "まで") || take(&text, "迄")) {
            skip_spaces(&text);
            entry->stated_length = take_number(&text);
            entry->is_brinkmate = strstr(text, "必至") || strstr(text, "必死");
            (void)(take(&text, "手詰み") || take(&text, "手詰") || take(&text, "手必至") ||
                   take(&text, "手必死") || take(&text, "手で詰み") || take(&text, "手"));
            entry_add(entry, FIELD_REMARK, text, strlen(text));
            return;
        }
        if (!take(&text, "、") && !take(&text, ",")) {
            entry_take_move(entry, source, &text);
        }
    }
}

static void find_solution(Import *entry, const ImportFile *source, uint64_t effort) {
    static Solution solution;

    search_afresh();
    solve(&solution, effort, effort / POLISH_SHARE);
    if (solution.finding == DFPN_MATE) {
        entry->line = solution.line;
    } else {
        entry_fail(entry, source,
                   solution.finding == DFPN_NO_MATE
                       ? "no mate"
                       : "no solution is given, and the solver gave up");
    }
}

static void write_entry(const Import *entry, FILE *out) {
    static const char *const names[FIELD_COUNT] = {"Puzzle", "Title", "Author",
                                                   "Source", "Date",  "Remark"};

    fputc('\n', out);
    for (unsigned field = 0; field < FIELD_COUNT; ++field) {
        if (entry->fields[field]) {
            write_tag(out, names[field], entry->fields[field]);
        }
        if (field == FIELD_NUMBER) {
            write_tag(out, "Position", position_to_sfen());
        }
    }
    if (entry->is_brinkmate) {
        write_tag(out, "Goal", "brinkmate");
    }
    if (entry->stated_length) {
        fprintf(out, "[Length \"%u\"]\n", entry->stated_length);
    }
    if (entry->line.length) {
        fputs("[Solution \"", out);
        write_moves(out, entry->line.moves, entry->line.length);
        fputs("\"]\n", out);
    }
}

static void report(const Import *entry, const ImportFile *source, unsigned line,
                   const char *message) {
    Problem problem;

    refuse(&problem, line, "puzzle %s: %s", entry->fields[FIELD_NUMBER], message);
    complain_of(source->path, &problem);
}

void entry_finish(Import *entry, const ImportFile *source, Shelf *shelf) {
    const ImportFile at_start = {.line_number = entry->first_line};
    char number[16];

    ++shelf->entries;
    if (!entry->fields[FIELD_NUMBER]) {
        entry_add(entry, FIELD_NUMBER, number, (size_t)sprintf(number, "%u", shelf->entries));
    }
    if (entry_start(entry, &at_start)) {
        position = entry->start;
        for (unsigned ply = turn_for_attacker() ? entry->line.length : 0; ply--;) {
            entry->line.moves[ply] = turned_move(entry->line.moves[ply]);
        }
        if (!entry->line.length && shelf->effort) {
            find_solution(entry, &at_start, shelf->effort);
        }
    }
    if (*entry->fault.message) {
        report(entry, source, entry->fault.line, entry->fault.message);
        ++shelf->failures;
    } else {
        if (entry->is_brinkmate) {
            report(entry, source, entry->first_line, "kept, but a brinkmate is no mate problem");
        }
        write_entry(entry, shelf->out);
    }
    for (unsigned field = 0; field < FIELD_COUNT; ++field) {
        free(entry->fields[field]);
    }
}
