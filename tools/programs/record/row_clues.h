/* What the other cells of a table's row say about its moves. */
#ifndef RECORD_ROW_CLUES_H
#define RECORD_ROW_CLUES_H

#include "record/clues.h"
#include "record/table.h"

/* It has no `start` if the row has no number. */
Token row_number(const Table *table, const Row *row);

/* For the move in `table->move_columns[side]`. */
void add_row_clues(const Table *table, const Row *row, int side, Clues *clues);

#endif
