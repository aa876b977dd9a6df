#include "record/row_clues.h"

#include <ctype.h>
#include <string.h>
#include <strings.h>

#include "record/walls.h"

/* How the words in a column's name start. A space ends a whole word. */
static const char *const counters[] = {"#",    "n ",  "no ",   "nr ",  "num",   "move ",
                                       "turn", "ply", "round", "step", "index", NULL};
static const char *const players[] = {"player", "side",  "colo", "who",
                                      "by ",    "mover", "name", NULL};
static const char *const facts[] = {"time",  "clock", "sec",    "eval", "score", "date",  "game",
                                    "match", "event", "result", "win",  "next",  "oppon", NULL};

static bool has_word(Token name, const char *const *words) {
    for (; *words; ++words) {
        const size_t length = strcspn(*words, " ");

        for (const char *at = name.start; at + length <= name.end; ++at) {
            if ((at == name.start || !isalpha((unsigned char)at[-1])) &&
                strncasecmp(at, *words, length) == 0 &&
                (!(*words)[length] || !isalpha((unsigned char)at[length]))) {
                return true;
            }
        }
    }
    return false;
}

/* True for a column that may be about the order or the kind of the moves. */
static bool is_telling(const Table *table, int column) {
    for (int side = 0; side < table->move_column_count; ++side) {
        if (table->move_columns[side] == column) {
            return false;
        }
    }
    return !table->is_note[column] && !has_word(table->names.cells[column], facts);
}

static bool may_hold_numbers(const Table *table, int column) {
    const Token name = table->names.cells[column];

    return is_telling(table, column) && !has_word(name, players) &&
           !mentions_wall(name.start, name.end) &&
           isdigit((unsigned char)*table->first_row.cells[column].start);
}

/* The one that is named so, or else the first; MAX_COLUMNS if there is none. */
static int number_column(const Table *table) {
    for (int column = 0; column < table->names.count; ++column) {
        if (may_hold_numbers(table, column) && has_word(table->names.cells[column], counters)) {
            return column;
        }
    }
    return may_hold_numbers(table, 0) ? 0 : MAX_COLUMNS;
}

Token row_number(const Table *table, const Row *row) {
    const Token cell = row->cells[number_column(table)];
    const Token number = next_token((Source){table->source.text, cell.end}, cell.start);

    return number.kind == TOKEN_MOVE_NUMBER || number.kind == TOKEN_BARE_NUMBER ? number
                                                                                : (Token){0};
}

/* A kind has a name or a digit, and differs between rows; "12" and "+0.3" are amounts. */
static bool may_be_kind(const Table *table, int column, Token cell) {
    const Token name = table->names.cells[column];
    const Token first = table->first_row.cells[column];
    const size_t length = (size_t)(cell.end - cell.start);

    if (length > 1 && isdigit((unsigned char)cell.start[strspn(cell.start, "+-.")])) {
        return false;
    }
    return length != (size_t)(first.end - first.start) ||
           strncasecmp(cell.start, first.start, length) != 0 ||
           (length && calls_it_wall(name.start, name.end));
}

/* The move that a cell is about: the nearest to its left, or else the first. */
static int move_column_for(const Table *table, int column) {
    int nearest = -1, first = MAX_COLUMNS;

    for (int side = 0; side < table->move_column_count; ++side) {
        const int other = table->move_columns[side];

        nearest = other < column && other > nearest ? other : nearest;
        first = other < first ? other : first;
    }
    return nearest < 0 ? first : nearest;
}

void add_row_clues(const Table *table, const Row *row, int side, Clues *clues) {
    const int own = table->move_columns[side];
    const int numbers = number_column(table);

    if (table->move_column_count > 1) {
        clues->side = table->names.cells[own];
    }
    for (int column = 0; column < row->count && column < MAX_COLUMNS; ++column) {
        const Token cell = row->cells[column];
        const bool is_telling_cell = is_telling(table, column) && column != numbers;
        const WordCount words = count_words(table->source, cell.start, cell.end);

        if (words.moves || clues->is_called_wall) {
            continue;
        }
        if (is_telling_cell && !calls_it_wall(cell.start, cell.end) &&
            (has_word(table->names.cells[column], players) ||
             (side_named(cell) >= 0 && words.labels))) {
            if (table->move_column_count == 1 && cell.start < cell.end &&
                side_named(clues->side) < 0) {
                clues->side = cell;
            }
        } else if (move_column_for(table, column) == own &&
                   (mentions_wall(cell.start, cell.end) ||
                    (is_telling_cell && may_be_kind(table, column, cell)))) {
            clues->beside = cell.start < cell.end ? cell : table->names.cells[column];
            clues->is_called_wall = !table->is_note[column] && calls_it_wall(cell.start, cell.end);
        }
    }
}
