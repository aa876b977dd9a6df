/* Collectors' book files (docs/shogi.md). */
#include <ctype.h>
#include <string.h>

#include "shogi/import/readers.h"

/* By kind, from PAWN. */
static const char letters[] = "PLNSBRGKTXYZMD";

static Import entry;

static bool is_entry_line(const char *line) {
    return line[0] == '#' && isdigit((unsigned char)line[1]) && strstr(line, " /");
}

/* A damaged entry must be reported, and not pass for a remark. */
static bool resembles_entry(const char *line) {
    const char *slash = strstr(line, " / ");

    return (line[0] == '#' && isdigit((unsigned char)line[1])) ||
           (slash && strstr(slash + 1, " / ") && !take(&line, "☆"));
}

bool is_collection(const ImportFile *source) {
    for (const char *at = source->text; (at = strchr(at, '#'));) {
        const char *end = at + strcspn(at, "/\n");

        if (isdigit((unsigned char)at[1]) && *end == '/' && end[-1] == ' ') {
            return true;
        }
        at = end;
    }
    return strstr(source->text, "書名");
}

static uint8_t piece_of(char letter) {
    const char *found = strchr(letters, toupper((unsigned char)letter));

    return found ? (uint8_t)((found - letters + PAWN) | (islower(letter) ? GOTE : SENTE)) : EMPTY;
}

/* A row ends at file 1, so it is read backwards. */
static void read_row(const ImportFile *source, const char *row, size_t length, unsigned rank) {
    unsigned files = 0;

    for (const char *at = row + length; at-- > row;) {
        uint8_t piece = piece_of(*at);

        files += *at >= '1' && *at <= '9' ? (unsigned)(*at - '0') : 1;
        if (files > BOARD_SIZE || rank > BOARD_SIZE) {
            entry_fail(&entry, source, "row %u, %.*s: off the board", rank, (int)length, row);
        } else if (piece) {
            position.cells[SQUARE(files, rank)] = piece;
        } else if (!strchr("-123456789", *at)) {
            entry_fail(&entry, source, "row %u, %.*s: no such piece", rank, (int)length, row);
        }
    }
}

static const char *read_hand(const ImportFile *source, const char *at) {
    for (; *at && *at != '/'; ++at) {
        uint8_t piece = piece_of(*at);

        if (piece & SENTE && KIND_OF(piece) <= GOLD &&
            position.in_hand[piece] <= set_counts[PAWN]) {
            ++position.in_hand[piece];
        } else if (take(&at, "なし")) {
            --at;
        } else if (*at != ' ' && *at != '-') {
            entry_fail(&entry, source, "the hand must be a capital letter for each piece");
        }
    }
    return at + (*at == '/');
}

/* "author :date: source" */
static void read_credits(const char *at) {
    static const Field fields[] = {FIELD_AUTHOR, FIELD_DATE};

    for (size_t i = 0; i < sizeof fields / sizeof *fields; ++i) {
        size_t length = strcspn(at, ":");

        entry_add(&entry, fields[i], at, length);
        at += length + (at[length] == ':');
    }
    entry_add(&entry, FIELD_SOURCE, at, strlen(at));
}

static void read_entry_line(const ImportFile *source, const char *at) {
    bool is_whole = is_entry_line(at);

    take(&at, "#");
    size_t length = strcspn(at, " ");

    entry_begin(&entry, source);
    entry_add(&entry, FIELD_NUMBER, at, length);
    if (!is_whole) {
        entry_fail(&entry, source, "it must be: #number rows / hand / credits");
        return;
    }
    for (unsigned rank = 1; at += length, skip_spaces(&at), *at != '/'; ++rank) {
        length = strcspn(at, " /");
        read_row(source, at, length, rank);
    }
    entry_note_goal(&entry, at);
    read_credits(read_hand(source, at + 1));
}

void read_collection(ImportFile *source, Shelf *shelf) {
    bool is_open = false, is_in_remarks = false;

    for (const char *line; (line = source_line(source));) {
        bool is_title = take(&line, "書名"), is_heading = is_title || take(&line, "章名");
        bool is_entry = !is_heading && resembles_entry(line);

        if (is_open && (is_heading || is_entry)) {
            shelve_entry(shelf, &entry);
            is_open = false;
        }
        if (is_heading) {
            skip_spaces(&line);
            shelve_heading(shelf, is_title ? "Book" : "Chapter", line);
        } else if (is_entry) {
            read_entry_line(source, line);
            is_open = true;
            is_in_remarks = false;
        } else if (!is_open) {
            shelve_heading(shelf, "Remark", line);
        } else if (take(&line, "☆") || is_in_remarks || entry.stated_length) {
            entry_add(&entry, FIELD_REMARK, line, strlen(line));
            entry_note_goal(&entry, line);
            is_in_remarks = entry.line.length;
        } else {
            entry_read_moves(&entry, source, line);
        }
    }
    if (is_open) {
        shelve_entry(shelf, &entry);
    }
}
