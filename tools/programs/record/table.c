#include "record/table.h"

#include <ctype.h>
#include <string.h>
#include <strings.h>

#include "shell/game.h"

#define HEADING_WITHIN 100 /* lines */
#define DELIMITERS     "\t;|,"

static const char *const players[MAX_SIDES] = {"player 1", "player 2", "player 3", "player 4"};

static const char *const notes[] = {"note",   "remark",      "comment", "better", "best",
                                    "engine", "alternative", "suggest", "hint",   NULL};
static const char *const replies[] = {"repl", "respon", "answer", "move", NULL};

/* A quoted cell may hold delimiters and line breaks. */
static void cut_row(const Table *table, const char *at, Row *row) {
    row->count = 0;
    do {
        Token cell = {TOKEN_PROSE, at, NULL};

        for (const char *close; *at == '"' && (close = strchr(at + 1, '"')) != NULL;) {
            at = close + 1;
        }
        while (*at && *at != '\n' && TEXT_CODE_AT(table->source.text, at) != table->delimiter) {
            ++at;
        }
        for (cell.end = at; cell.start < cell.end && strchr(" \"*", cell.end[-1]);) {
            --cell.end;
        }
        cell.start += cell.start < cell.end ? strspn(cell.start, " \"*") : 0;
        row->cells[row->count < MAX_COLUMNS ? row->count : MAX_COLUMNS] = cell;
        ++row->count;
        row->end = at;
    } while (*at && *at++ != '\n');
    for (int column = row->count; column <= MAX_COLUMNS; ++column) {
        row->cells[column] = (Token){TOKEN_PROSE, row->end, row->end};
    }
}

/* A name of one letter must be a whole word: "Opening" is not O's column. */
static bool starts_with(Token cell, const char *text) {
    return (size_t)(cell.end - cell.start) >= strlen(text) &&
           strncasecmp(cell.start, text, strlen(text)) == 0 &&
           (text[1] || !isalnum((unsigned char)cell.start[1]));
}

static bool starts_with_any(Token cell, const char *const *words) {
    while (*words && !starts_with(cell, *words)) {
        ++words;
    }
    return *words != NULL;
}

static bool names_side(Token cell) {
    bool is_named = starts_with_any(cell, (const char *const[]){"white", "black", NULL});

    for (int side = 0; side < GAME_SIDES; ++side) {
        is_named |= starts_with(cell, game_side_names[side]) || starts_with(cell, players[side]);
    }
    return is_named;
}

/* The first from `column` on that has either name, or MAX_COLUMNS. */
static int find_column(const Row *row, int column, const char *name, const char *other) {
    while (column < MAX_COLUMNS && !starts_with(row->cells[column], name) &&
           !starts_with(row->cells[column], other)) {
        ++column;
    }
    return column < MAX_COLUMNS ? column : MAX_COLUMNS;
}

/* With a column for only some sides, the others' moves are missing, unless the rows show more. */
static bool read_heading(Table *table, const Row *row) {
    Source source = table->source;
    int *columns = table->move_columns;
    bool has_sides = false;
    bool has_notes = false;
    bool is_complete = true;

    table->is_wordy = table->is_reordered = false;
    for (int side = 0; side < GAME_SIDES; table->move_column_count = ++side) {
        Token cell =
            row->cells[columns[side] = find_column(row, 0, game_side_names[side], players[side])];

        has_sides |= columns[side] < MAX_COLUMNS;
        table->is_wordy |= count_words(source, cell.start, cell.end).prose > 0;
        table->is_reordered |= side && columns[side] < columns[side - 1];
    }
    /* White moves first in chess, and black in QTP. */
    for (int side = 0; !has_sides && side < table->move_column_count; ++side) {
        columns[side] = find_column(row, side ? columns[side - 1] + 1 : 0, "white", "black");
    }
    for (int side = 0; side < GAME_SIDES; ++side) {
        is_complete &= columns[side] < MAX_COLUMNS;
    }
    /* The last, since "Move number" would stand before "Move". */
    for (int column = MAX_COLUMNS; column--;) {
        Token cell = row->cells[column];

        if (!has_sides && columns[0] == MAX_COLUMNS && starts_with(cell, "move")) {
            columns[0] = column;
            table->move_column_count = 1;
        }
        table->is_note[column] = starts_with_any(cell, notes);
        table->is_other[column] = is_complete && cell.start < cell.end && !names_side(cell);
        has_notes |= table->is_note[column];
        table->is_wordy |=
            table->is_note[column] && count_words(source, cell.start, cell.end).prose > 1;
    }
    return has_sides || columns[0] < MAX_COLUMNS || (has_notes && !table->is_wordy);
}

bool may_be_heading(Source source, const char *line) {
    Table table = {.source = source};
    Row row;

    for (const char *delimiter = DELIMITERS; *delimiter; ++delimiter) {
        table.delimiter = (uint8_t)*delimiter;
        cut_row(&table, line, &row);
        if (row.count > 1 && read_heading(&table, &row)) {
            return true;
        }
    }
    return false;
}

int read_table_row(const Table *table, const char *line, Row *row) {
    int moves = 0;

    cut_row(table, line, row);
    for (int column = 0; column < row->count && row->count > 1; ++column) {
        Token cell = row->cells[column];
        size_t length = (size_t)(cell.end - cell.start);
        WordCount words = count_words(table->source, cell.start, cell.end);
        unsigned room = 0;

        for (int side = 0; side < table->move_column_count; ++side) {
            room += table->move_columns[side] == column;
        }
        if (column < MAX_COLUMNS && table->is_note[column] && (!table->is_wordy || words.prose)) {
            continue;
        }
        if (column < MAX_COLUMNS && table->is_other[column] && !table->is_wordy && !room) {
            continue;
        }
        if (column == MAX_COLUMNS || words.moves > room ||
            !memchr(cell.start, '{', length) != !memchr(cell.start, '}', length)) {
            return -1;
        }
        moves += (int)words.moves;
    }
    return moves;
}

static bool rows_fit(Table *table, Row *row) {
    int moves = 0;
    bool has_moves = false;

    while (*row->end && (moves = read_table_row(table, row->end + 1, row)) >= 0) {
        table->first_row = has_moves ? table->first_row : *row;
        has_moves |= moves > 0;
    }
    return has_moves && moves >= 0;
}

/* For rows that do not fit. They are read as a plain list, unless a column's name says that its
 * moves may not come next. */
static bool has_stray_moves(const Table *table, const Row *heading) {
    for (Row row = *heading; *row.end && !table->is_wordy;) {
        bool follows_move = false;

        cut_row(table, row.end + 1, &row);
        for (int column = 0; column < heading->count; ++column) {
            Token name = heading->cells[column];
            bool is_played = false;

            if (!count_words(table->source, row.cells[column].start, row.cells[column].end).moves) {
                continue;
            }
            for (int side = 0; side < table->move_column_count; ++side) {
                is_played |= table->move_columns[side] == column;
            }
            if (!is_played &&
                (table->is_note[column] || names_side(name) ||
                 (follows_move && name.start < name.end && !starts_with_any(name, replies)))) {
                return true;
            }
            follows_move |= is_played && table->move_column_count == 1;
        }
    }
    return false;
}

Table find_table(Source source) {
    Table table = {.source = source};
    const char *line = source.text->plain;
    Row row;

    for (int number = 0; number < HEADING_WITHIN && line < source.end; ++number) {
        Source one = {source.text, line_end(line)};

        if (next_token(one, line).kind == TOKEN_MOVE) {
            break;
        }
        for (const char *delimiter = DELIMITERS; *delimiter; ++delimiter) {
            table.delimiter = (uint8_t)*delimiter;
            cut_row(&table, line, &row);
            if (row.end == one.end && row.count > 1 && row.count <= MAX_COLUMNS &&
                !memchr(line, '{', (size_t)(one.end - line)) &&
                next_token(one, line).kind != TOKEN_TAG && !count_words(one, line, one.end).moves &&
                read_heading(&table, &row)) {
                table.names = row;
                table.heading = rows_fit(&table, &row) ? line : NULL;
                table.unclear =
                    !table.heading && has_stray_moves(&table, &table.names) ? line : NULL;
                return table;
            }
        }
        line = one.end + 1;
    }
    return table;
}
