#include "record/table.h"

#include <string.h>
#include <strings.h>

#define MAX_COLUMNS    32
#define HEADING_WITHIN 100 /* lines */

typedef struct {
    const char *start;
    const char *end;
} Cell;

typedef struct {
    Cell cells[MAX_COLUMNS];
    int count; /* may exceed MAX_COLUMNS */
    const char *end;
} Row;

/* The kinds below MAX_SIDES are the sides' own columns. */
typedef enum {
    COLUMN_EITHER_SIDE = MAX_SIDES, /* white moves first in chess, black in QTP */
    COLUMN_MOVE,                    /* or the move's number */
    COLUMN_NOTES,
    COLUMN_OTHER
} ColumnKind;

typedef struct {
    Source source;
    uint32_t delimiter;
    int kinds[MAX_COLUMNS];
    int column_count;
    int move_columns[MAX_SIDES];
    int move_column_count;
    bool is_wordy; /* "Blue won, red lost" */
    Text *flat;    /* NULL while the text is only measured */
    size_t length;
    bool has_moves;
    bool lacks_move;
} Table;

static const struct {
    const char *heading;
    int kind;
} headings[] = {{"player 1", 0},
                {"player 2", 1},
                {"player 3", 2},
                {"player 4", 3},
                {"white", COLUMN_EITHER_SIDE},
                {"black", COLUMN_EITHER_SIDE},
                {"move", COLUMN_MOVE},
                {"note", COLUMN_NOTES},
                {"remark", COLUMN_NOTES},
                {"comment", COLUMN_NOTES}};

/* A quoted cell may hold delimiters and line breaks. */
static const char *skip_quoted(const char *cell) {
    const char *close;

    while (*cell == '"' && (close = strchr(cell + 1, '"')) != NULL) {
        cell = close + 1;
    }
    return cell;
}

static Row read_row(const Table *table, const char *at) {
    Row row = {.count = 0};

    do {
        const char *start = at;

        at = skip_quoted(at);
        while (*at && *at != '\n' && text_code_at(table->source.text, at) != table->delimiter) {
            ++at;
        }
        if (row.count < MAX_COLUMNS) {
            row.cells[row.count] = (Cell){start, at};
        }
        ++row.count;
        row.end = at;
    } while (*at && *at++ != '\n');
    return row;
}

static Cell trimmed(Cell cell) {
    while (cell.start < cell.end && strchr(" \"*", *cell.start)) {
        ++cell.start;
    }
    while (cell.start < cell.end && strchr(" \"*", cell.end[-1])) {
        --cell.end;
    }
    return cell;
}

static WordCount words_in(const Table *table, Cell cell) {
    return count_words(table->source, cell.start, cell.end);
}

static bool starts_with(Cell cell, const char *text) {
    return (size_t)(cell.end - cell.start) >= strlen(text) &&
           strncasecmp(cell.start, text, strlen(text)) == 0;
}

static int kind_of(const Table *table, Cell heading) {
    for (unsigned side = 0; side_name(table->source.dialect, side); ++side) {
        if (starts_with(heading, side_name(table->source.dialect, side))) {
            return (int)side;
        }
    }
    for (size_t i = 0; i < sizeof headings / sizeof *headings; ++i) {
        if (starts_with(heading, headings[i].heading)) {
            return headings[i].kind;
        }
    }
    return COLUMN_OTHER;
}

static int find_column(const Table *table, int kind, int from) {
    while (from < table->column_count && table->kinds[from] != kind) {
        ++from;
    }
    return from;
}

/* With a column for only some sides, the others' moves are missing, unless the rows show more. */
static bool read_heading(Table *table, const Row *row) {
    int *columns = table->move_columns;
    bool is_found = false;
    int side = 0;

    if (row->count < 2 || row->count > MAX_COLUMNS ||
        words_in(table, (Cell){row->cells[0].start, row->end}).moves) {
        return false;
    }
    table->column_count = row->count;
    table->is_wordy = false;
    for (int i = 0; i < row->count; ++i) {
        int kind = table->kinds[i] = kind_of(table, trimmed(row->cells[i]));

        table->is_wordy |= (kind < MAX_SIDES || kind == COLUMN_NOTES) &&
                           words_in(table, row->cells[i]).prose > (kind == COLUMN_NOTES);
    }
    for (; side_name(table->source.dialect, (unsigned)side); ++side) {
        columns[side] = find_column(table, side, 0);
        is_found |= columns[side] < row->count;
    }
    table->move_column_count = side;
    for (side = 0; !is_found && side < table->move_column_count; ++side) {
        columns[side] = find_column(table, COLUMN_EITHER_SIDE, side ? columns[side - 1] + 1 : 0);
    }
    /* The last, since "Move number" would stand before "Move". */
    for (int i = row->count; !is_found && columns[0] >= row->count && i--;) {
        if (table->kinds[i] == COLUMN_MOVE) {
            columns[0] = i;
            table->move_column_count = 1;
        }
    }
    return is_found || columns[0] < row->count;
}

static void put(Table *table, char plain, uint32_t code) {
    if (table->flat) {
        table->flat->plain[table->length] = plain;
        table->flat->codes[table->length] = code;
    }
    ++table->length;
}

static void put_ascii(Table *table, const char *text) {
    for (; *text; ++text) {
        put(table, *text, (uint8_t)*text);
    }
}

/* A line break would move the lines below it, a brace would end a note early, and a spreadsheet's
 * #N/A would hide the rest of the row. */
static void put_cell(Table *table, Cell cell, bool is_note) {
    for (const char *at = cell.start; at < cell.end; ++at) {
        if (*at == '\n' || *at == (is_note ? '}' : '#')) {
            put_ascii(table, " ");
        } else {
            put(table, *at, text_code_at(table->source.text, at));
        }
    }
}

static void put_verbatim(Table *table, const char *at, const char *end) {
    for (; at < end; ++at) {
        put(table, *at, text_code_at(table->source.text, at));
    }
}

static bool is_move_column(const Table *table, int column) {
    int side = 0;

    while (side < table->move_column_count && table->move_columns[side] != column) {
        ++side;
    }
    return side < table->move_column_count;
}

static Cell cell_in(const Row *row, int column) {
    return column < row->count ? trimmed(row->cells[column]) : (Cell){row->end, row->end};
}

static void put_moves(Table *table, const Row *row) {
    for (int side = 0; side < table->move_column_count; ++side) {
        Cell cell = cell_in(row, table->move_columns[side]);
        WordCount words = words_in(table, cell);

        if (words.moves && table->lacks_move) {
            put_ascii(table, TABLE_EMPTY_CELL);
        }
        /* Only the first cell may be empty, when the second player starts. */
        table->lacks_move = !words.moves && !words.prose && table->has_moves;
        table->has_moves |= words.moves > 0;
        put_cell(table, cell, false);
        put_ascii(table, " ");
    }
}

static void put_row(Table *table, const Row *row) {
    put_moves(table, row);
    for (int column = 0; column < row->count; ++column) {
        if (column < table->column_count && table->kinds[column] == COLUMN_NOTES) {
            put_ascii(table, "{");
            put_cell(table, cell_in(row, column), true);
            put_ascii(table, "}");
        }
    }
    for (const char *at = row->cells[0].start; at < row->end; ++at) {
        put_ascii(table, *at == '\n' ? "\n" : "");
    }
}

static bool has_unpaired_brace(Cell cell) {
    size_t length = (size_t)(cell.end - cell.start);

    return !memchr(cell.start, '{', length) != !memchr(cell.start, '}', length);
}

/* False if the row does not fit the heading, so that to drop its other cells might lose a move. */
static bool flatten_row(Table *table, const Row *row) {
    bool has_move = false;

    if (row->count > MAX_COLUMNS) {
        return false;
    }
    for (int column = 0; column < row->count && row->count > 1; ++column) {
        WordCount words = words_in(table, row->cells[column]);

        if (column < table->column_count && table->kinds[column] == COLUMN_NOTES &&
            (!table->is_wordy || words.prose)) {
            continue;
        }
        if (has_unpaired_brace(row->cells[column]) ||
            words.moves > (is_move_column(table, column) ? 1U : 0U)) {
            return false;
        }
        has_move |= words.moves > 0;
    }
    if (has_move) {
        put_row(table, row);
    } else {
        put_verbatim(table, row->cells[0].start, row->end);
    }
    return true;
}

static bool flatten(Table *table, const Row *heading) {
    table->length = 0;
    table->has_moves = table->lacks_move = false;
    put_verbatim(table, table->source.text->plain, heading->cells[0].start);
    for (int side = 1; side < table->move_column_count && table->is_wordy; ++side) {
        put_ascii(table,
                  table->move_columns[side] < table->move_columns[side - 1] ? TABLE_UNCLEAR : "");
    }
    for (const char *at = heading->end; *at;) {
        Row row = read_row(table, at + 1);

        put_ascii(table, "\n");
        if (!flatten_row(table, &row)) {
            return false;
        }
        at = row.end;
    }
    put(table, '\0', 0);
    return table->has_moves;
}

static bool find_heading(Table *table, Row *heading) {
    const char *line = table->source.text->plain;

    for (int number = 0; number < HEADING_WITHIN; ++number) {
        const char *end = line_end(line);
        TokenKind first =
            next_token((Source){table->source.text, table->source.dialect, end}, line).kind;

        for (const char *delimiter = "\t;|,"; *delimiter; ++delimiter) {
            table->delimiter = (uint8_t)*delimiter;
            *heading = read_row(table, line);
            if (heading->end == end && !memchr(line, '{', (size_t)(end - line)) &&
                first != TOKEN_TAG && read_heading(table, heading)) {
                return true;
            }
        }
        if (!*end || first == TOKEN_MOVE) {
            break;
        }
        line = end + 1;
    }
    return false;
}

bool table_flatten(Text *flat, Source source) {
    Table table = {.source = source};
    Row heading;

    if (!find_heading(&table, &heading) || !flatten(&table, &heading)) {
        return false;
    }
    flat->plain = resize(NULL, table.length);
    flat->codes = resize(NULL, table.length * sizeof *flat->codes);
    table.flat = flat;
    return flatten(&table, &heading);
}
