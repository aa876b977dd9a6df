#include "shogi/import/entry.h"

#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "shogi/import/japanese.h"
#include "shogi/rules/set_up.h"
#include "shogi/turning.h"

void entry_begin(Import *entry, const ImportFile *source) {
    *entry = (Import){.first_line = source->line_number};
    position_clear();
}

void entry_add(Import *entry, Field field, const char *text, size_t length) {
    const char *end = text + length;
    size_t used = entry->fields[field] ? entry->lengths[field] + 1 : 0;

    skip_spaces(&text);
    while (end > text && end[-1] == ' ') {
        --end;
    }
    if (end > text) {
        length = (size_t)(end - text);
        entry->fields[field] = resize(entry->fields[field], used + length + 1);
        memcpy(entry->fields[field] + used, text, length);
        entry->fields[field][used + length] = '\0';
        entry->lengths[field] = used + length;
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

static bool names_brinkmate(const char *text) {
    return strstr(text, "必至") || strstr(text, "必死");
}

void entry_note_goal(Import *entry, const char *text) {
    entry->mentions_brinkmate |= names_brinkmate(text);
}

/* What follows まで. A count that runs on from a game's moves is not the problem's length. */
static void read_summary(Import *entry, const char *text) {
    unsigned count = take_number(&text);

    entry->is_brinkmate = names_brinkmate(text);
    if (take(&text, "手で")) {
        entry->stated_length = take(&text, "詰") && count == entry->line.length ? count : 0;
        return;
    }
    entry->stated_length = count - (count > entry->moves_before ? entry->moves_before : 0);
    (void)(take(&text, "手詰み") || take(&text, "手詰") || take(&text, "手必至") ||
           take(&text, "手必死") || take(&text, "手"));
    entry_add(entry, FIELD_REMARK, text, strlen(text));
}

void entry_read_moves(Import *entry, const ImportFile *source, const char *text) {
    for (; *text && !*entry->fault.message; skip_spaces(&text)) {
        if (take(&text, "まで") || take(&text, "迄")) {
            skip_spaces(&text);
            read_summary(entry, text);
            return;
        }
        if (!take(&text, "、") && !take(&text, ",")) {
            entry_take_move(entry, source, &text);
        }
    }
}

void entry_reject(Import *entry, const char *reason) {
    entry_fail(entry, &(ImportFile){.line_number = entry->first_line}, "%s", reason);
}

bool entry_close(Import *entry) {
    if (!entry_start(entry, &(ImportFile){.line_number = entry->first_line})) {
        return false;
    }
    position = entry->start;
    entry->is_turned = turn_for_attacker();
    for (unsigned ply = 0; entry->is_turned && ply < entry->line.length; ++ply) {
        entry->line.moves[ply] = turned_move(entry->line.moves[ply]);
    }
    entry->start = position;
    return true;
}

void entry_free(Import *entry) {
    for (unsigned field = 0; field < FIELD_COUNT; ++field) {
        free(entry->fields[field]);
    }
}
