/* A record kept as a table, in a spreadsheet or on a web page. Its heading says which columns hold
 * the moves, so they may come in any order, among others for times, scores and notes. */
#ifndef RECORD_TABLE_H
#define RECORD_TABLE_H

#include "record/lexer.h"

#define MAX_COLUMNS 32

typedef struct {
    Token cells[MAX_COLUMNS + 1]; /* the last is always empty */
    int count;                    /* may exceed MAX_COLUMNS */
    const char *end;
} Row;

typedef struct {
    Source source;
    const char *heading; /* NULL if the record is no table */
    Row names;
    Row first_row; /* that has a move */
    uint32_t delimiter;
    bool is_note[MAX_COLUMNS];
    bool is_other[MAX_COLUMNS];  /* it is named, but for no side, and each side has its own */
    const char *unclear;         /* a heading that does not say which of its columns are the game */
    int move_columns[MAX_SIDES]; /* MAX_COLUMNS for a side that has none */
    int move_column_count;
    bool is_wordy;     /* it may be only a sentence: "Blue won, red lost" */
    bool is_reordered; /* the sides' columns are not in the order of play */
} Table;

/* Looks for a heading that all the rows fit, so that to drop their other cells loses no move. */
Table find_table(Source source);

/* True if some rows below the line would make it a heading. */
bool may_be_heading(Source source, const char *line);

/* Reads the row that starts `line`, and returns how many moves it holds; -1 if it does not fit. */
int read_table_row(const Table *table, const char *line, Row *row);

#endif
